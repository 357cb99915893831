"""Every answer of `original` from SALET, and the whole command beside doddle's."""

import json
import subprocess

from django.conf import settings

from solver.engine.advice import Options, Strategy
from solver.engine.boards import Boards
from solver.engine.look_ahead import exactly
from solver.engine.replay import Follower, Scorecard
from solver.engine.rules import Rules

from ..servers import Site
from .measure import header, lexicon, row, timed

DODDLE_CAP = 240  # seconds


def play_all(original, hard, options):
    player, new = Follower(original, options, "salet"), Boards.new(Rules(hard=hard))
    return Scorecard.of(player.play([original.words[answer]], new) for answer in original.answers)


def doddle_finishes(program):
    command = [program, "benchmark", "--guess=SALET", "--solver=ENTROPY"]
    capped = ["timeout", str(DODDLE_CAP), *command]  # which also ends its worker processes
    status = subprocess.run(capped, capture_output=True).returncode
    assert status in (0, 124), status
    return status == 0


def run(options):
    original = lexicon("original")
    header("strategy", "mode", "guesses", "mean", "lost")
    picks = {strategy.value: Options(strategy=strategy) for strategy in Strategy}
    for name, pick in {**picks, "best, exact": Options(planner=exactly)}.items():
        for hard in (False, True):
            record = play_all(original, hard, pick)
            row(
                name,
                "hard" if hard else "normal",
                record.total_guesses,
                f"{record.mean:.4f}",
                record.lost,
            )
    site = Site(settings.SCRATCH / "replay")
    ours, result = timed(site.run, "replay", "--list", "original", "--opener", "salet", "--json")
    assert json.loads(result.stdout)["games"] == len(original.answers)
    print(f"\n`wordlesite replay`, from an empty data folder but compiled: {ours / 1000:.1f} s")
    if options.doddle:
        theirs, finished = timed(doddle_finishes, options.doddle)
        bound = "" if finished else "more than "
        print(f"doddle: {bound}{theirs / 1000:.0f} s, or {bound}{theirs / ours:.0f} times as long")
