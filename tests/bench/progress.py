"""The progress page with as many games as are kept, and a tap on several boards, beside a tap."""

from functools import partial

from django.conf import settings
from solver.play.progress.store import MOST_GAMES

from solver.engine.boards import Boards
from solver.engine.replay import seeded_answers
from solver.engine.rules import Rules

from ..servers import Site, wait_until
from .games import Visitor, played_out, tap_by_tap
from .measure import header, lexicon, median_and_p95, row, timed

# The one game that was really played is copied, with other days, openings and scores.
FILL = f"""
import random
from datetime import timedelta
from solver.data import shipped
rng, game, words = random.Random(0), KeptGame.objects.first(), shipped.read("original-answers")
KeptGame.objects.all().delete()
KeptGame.objects.bulk_create(
    KeptGame(
        player_id=game.player_id, fingerprint=n, source=game.source, word_list=game.word_list,
        day=game.day - timedelta(n // 10), opener=rng.choice(words), guesses=game.guesses,
        answer=game.answer, solved_in=rng.choice([2, 3, 4, 5, 6, None]), link=game.link,
        reviewed=True, skill=rng.randint(0, 100), luck=rng.randint(0, 100),
        lessons=" ".join(rng.choices(["used", "retested", "separates", "slower"], k=n % 4)),
    )
    for n in range({MOST_GAMES})
)
"""


def several_boards(nyt, boards):
    for answers in seeded_answers(nyt, boards, 40, 0):
        game = Boards(Rules.of(boards))
        for guess in ("slate", "crony", "humid"):
            yield (game := game.played(guess, answers))


def run(options):
    nyt = lexicon("nyt")
    games = list(played_out(nyt, 30))
    boards = list(dict.fromkeys(board for game in games for board in tap_by_tap(game)))
    with Site(settings.SCRATCH / "progress").start("--workers", 1) as site:
        wait_until(lambda: site.advice()["best"]["expected_guesses"])
        visitor = Visitor(site.port)
        visitor.post(games[0])
        site.shell(FILL)
        times = {"a tap": [timed(visitor.post, board)[0] for board in boards if not board.won]}
        for count in (2, 4, 8):
            post = partial(visitor.post, boards=count)
            taps = [timed(post, game)[0] for game in several_boards(nyt, count)]
            times[f"a tap on {count} boards"] = taps
        for path in ("/progress", "/progress.csv"):
            times[path] = [timed(visitor.request, "GET", path)[0] for _ in range(30)]
    header("request", "median, ms", "p95, ms", "median ÷ a tap's")
    for name, taken in times.items():
        median, p95 = median_and_p95(taken)
        row(name, median, p95, median / median_and_p95(times["a tap"])[0])
