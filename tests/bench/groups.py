"""The pages of a group of 50 with three years of games, beside a tap."""

from django.conf import settings

from ..servers import Site, wait_until
from .games import Visitor, played_out, tap_by_tap
from .measure import header, lexicon, median_and_p95, row, timed

MEMBERS, DAYS = 50, 3 * 365
# The games that were really played are dealt out to every member, for every day.
FILL = f"""
import random
from solver.groups import membership
from solver.models import Group
rng, played = random.Random(0), list(KeptGame.objects.values())
players = [Player.objects.get(), *(Player(id=f"{{n:032x}}") for n in range(1, {MEMBERS}))]
KeptGame.objects.all().delete()
group = membership.start(players[0], "Office", "Player 0")
for n, player in enumerate(players):
    membership.join(player, group, f"Player {{n}}")
    games = [KeptGame(**rng.choice(played)) for _ in range({DAYS})]
    for day, game in enumerate(games):
        game.id, game.player, game.game_id, game.number = None, player, day, game.number - day
        game.reviewed, game.skill = True, rng.randint(0, 100)
    KeptGame.objects.bulk_create(games)
group.members.update(shows_words=True)
print(group.id)
"""
PAGES = ["", "?period=all", "?period=all&by=skill", "/head-to-head", "/recap", "/settings"]


def run(options):
    games = list(played_out(lexicon("nyt"), 20))
    with Site(settings.SCRATCH / "groups").start("--workers", 1) as site:
        wait_until(lambda: site.advice()["best"]["expected_guesses"])
        visitor = Visitor(site.port)
        taps = [timed(visitor.reach, board)[0] for game in games for board in tap_by_tap(game)]
        group = f"/groups/{site.shell(FILL).split()[-1]}"
        visitor.connection.close()  # The server has given up on it meanwhile.
        times = {"a tap": taps}
        for page in PAGES:
            opened = [timed(visitor.request, "GET", group + page)[0] for _ in range(30)]
            times[f"`/groups/N{page}`"] = opened
    header("request", "median, ms", "p95, ms", "median ÷ a tap's")
    for name, taken in times.items():
        median, p95 = median_and_p95(taken)
        row(name, median, p95, median / median_and_p95(taps)[0])
