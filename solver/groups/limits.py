"""What a group and a player may have. The pages state these, and so does docs/groups.md."""

MOST_MEMBERS = 100
MOST_GROUPS = 20  # for one player
MOST_SENDERS = 200
MOST_RESULTS = 200_000  # from chats
LONGEST_GROUP_NAME = 40
LONGEST_NAME = 30
