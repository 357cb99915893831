"""The progress page with many years of games, and a row on several boards, beside a tap."""

from urllib.parse import urlsplit

from django.conf import settings

from solver.engine.boards import Boards
from solver.engine.replay import seeded_answers
from solver.engine.rules import Rules

from ..player import Player, RealClient
from ..servers import Site, wait_until
from .games import Visitor, played_out, tap_by_tap
from .measure import header, lexicon, median_and_p95, row, timed

GAMES = 50_000
# The one game that was really played is copied, with other days, openings and scores.
FILL = f"""
import random
from datetime import timedelta
from solver.data import shipped
rng, game, words = random.Random(0), KeptGame.objects.first(), shipped.read("original-answers")
KeptGame.objects.all().delete()
KeptGame.objects.bulk_create(
    KeptGame(
        player_id=game.player_id, game_id=n, source=game.source, word_list=game.word_list,
        game=game.game, day=game.day - timedelta(n // 30), number=game.number - n // 30,
        opener=rng.choice(words), guesses=game.guesses, solver_took=rng.randint(2, 5),
        answer=game.answer, solved_in=game.solved_in, link=game.link,
        reviewed=True, skill=rng.randint(0, 100), luck=rng.randint(0, 100),
        lessons=" ".join(rng.choices(["used", "retested", "separates", "slower"], k=n % 4)),
    )
    for n in range({GAMES})
)
"""


def several_boards(nyt, boards):
    for answers in seeded_answers(nyt, boards, 40, 0):
        game = Boards.new(Rules.of(boards))
        for guess in ("slate", "crony", "humid"):
            yield (game := game.played(guess, answers))


def moving(site, visitor):
    """Time the whole history's way into an empty browser, and then joining the two."""
    cookie = {"wordlesite_player": visitor.cookies["wordlesite_player"]}
    own, other = Player(RealClient(site.url, cookie)), Player(RealClient(site.url))
    file = {"file": own.client.get("/progress.csv").content}
    times, count = {}, len(own.kept)
    for name in ("importing it", "importing it again"):
        times[name] = [
            timed(lambda: other.open("/progress").post("/progress/import", files=file))[0]
        ]
    assert f"You had {count:,} already" in other.text()
    link = own.open("/progress").click("Use on another").text("[data-device-link]")
    times["joining two such"] = [timed(other.open(urlsplit(link).path).click, "Join")[0]]
    assert len(other.kept) == count
    return times


def run(options):
    nyt = lexicon("nyt")
    games = list(played_out(nyt, 30))
    boards = [board for game in games for board in tap_by_tap(game)]
    with Site(settings.SCRATCH / "progress").start("--workers", 1) as site:
        wait_until(lambda: site.advice()["best"]["expected_guesses"])
        visitor = Visitor(site.port)
        visitor.time_last_row(games[0])
        site.shell(FILL)
        times = {"a tap": [timed(visitor.reach, board)[0] for board in boards]}
        for count in (2, 4, 8):
            size = {"chosen_boards": count, "chosen_guesses": Rules.of(count).guesses}
            rows = [visitor.time_last_row(game, **size) for game in several_boards(nyt, count)]
            times[f"a row on {count} boards"] = rows
        for path in ("/progress", "/progress.csv"):
            times[path] = [timed(visitor.request, "GET", path)[0] for _ in range(10)]
        times |= moving(site, visitor)
    header("request", "median, ms", "p95, ms", "median ÷ a tap's")
    for name, taken in times.items():
        median, p95 = median_and_p95(taken)
        row(name, median, p95, median / median_and_p95(times["a tap"])[0])
