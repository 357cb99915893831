"""The Django app: word lists, the game in the session, pages and commands."""
