"""A tap beside /healthz on one server."""

from django.conf import settings

from solver.engine.advice import advise
from solver.engine.board import Board
from solver.engine.boards import Boards
from solver.engine.rules import WORDLE

from ..servers import Site, wait_until
from .games import Visitor, played_out, tap_by_tap
from .measure import header, lexicon, median_and_p95, private_memory, row, timed


def dead_ends(nyt, games):
    """Each game but for its last row, with a first tile wrong, where that leaves no word."""
    for game in games:
        first, *others = game.clues[:-1] or game.clues
        slipped = Board((first.recoloured(0, (first.colours[0] + 1) % 3), *others))
        if advise(nyt, Boards(WORDLE, (slipped,))).position.dead_row:
            yield slipped


def run(options):
    games = list(played_out(lexicon("nyt"), 150))
    boards = [board for game in games for board in tap_by_tap(game)]
    finished = {game.first(n) for game in games for n in range(1, len(game.clues))}
    with Site(settings.SCRATCH / "taps").start("--workers", 2) as site:
        wait_until(lambda: site.advice()["best"]["expected_guesses"])
        visitor, health, taps = Visitor(site.port), [], []
        for board in boards:
            health.append(timed(visitor.request, "GET", "/healthz")[0])
            taps.append((board, timed(visitor.reach, board)[0]))
        dead = [visitor.time_last_row(board) for board in dead_ends(lexicon("nyt"), games)]
        memory = max(map(private_memory, site.workers))
    base = median_and_p95(health)[0]
    header("request", "count", "median, ms", "p95, ms", "median ÷ healthz", "p95 ÷ healthz")
    for name, times in {
        "/healthz": health,
        "every tap": [taken for _, taken in taps],
        "taps that finish a row": [taken for board, taken in taps if board in finished],
        "dead ends, with fixes": dead,
    }.items():
        row(name, len(times), *median_and_p95(times), *median_and_p95(times) / base)
    print(f"\nLargest private memory of a worker: {memory / 1e6:.0f} MB")
