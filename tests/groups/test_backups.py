"""A site's own migrations make the groups' tables, and its backup holds them."""

ROUND_TRIP = """
from pathlib import Path
from solver.game.daily import Daily
from solver.groups import membership, past, table
from solver.models import ChatResult, Group, Member, Player, Sender
from wordlesite.hosting import backups

player = Player(id="a" * 32)
group = membership.start(player, "Família 👪", "Ann")
membership.join(Player(id="b" * 32), group, "Bob")
ann, bob = group.members.all()
results = [Daily("wordle", 5, 2, "01022,22222")]
past.fill(group, [past.Offer(0, "Annie", results, ann.id), past.Offer(1, "Rob", results, None)])
past.claim(bob, group.senders.get(name="Rob"))
table.people_in(group)

def rows():
    models = Group, Member, Sender, ChatResult
    return [list(model.objects.order_by("id").values()) for model in models]

before = rows()
backups.back_up(Path("site.backup").resolve())
Group.objects.all().delete()
backups.restore(Path("site.backup"))
print("whole:", rows() == before, list(map(len, before)), membership.start(player, "Next", "Ann"))
"""


def test_a_restored_backup_has_every_group(new_site):
    assert "whole: True [1, 2, 2, 2] Next" in new_site().shell(ROUND_TRIP)
