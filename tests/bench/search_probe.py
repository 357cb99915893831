"""One measurement for search.py, made by whichever version of the site is on the path.

Usage: search_probe.py MATRIX_FOLDER JOB [POSITIONS]. It prints its figures as JSON.
"""

import csv
import json
import sys
import time
from pathlib import Path

from solver.engine.advice import Options, advise
from solver.engine.board import Board
from solver.engine.content import ListContent
from solver.engine.lexicon import Lexicon
from solver.engine.replay import Follower, Record
from solver.engine.spelling import Spelling

try:
    from solver.engine.search.plans import best_plan, exact_plan
except ImportError:  # Release 1 has them here.
    from solver.engine.plans import best_plan, exact_plan


def lexicon(folder, *names):
    parts = (Path(f"solver/data/{name}.txt").read_text().split() for name in names)
    words = Lexicon(ListContent(*map(frozenset, parts)), Path(folder))
    _ = advise(words, Board.parse(["salet:00011"], 5, Spelling()), Options(hard=True)).best
    return words  # The compiled code has now been loaded.


def from_tarse(folder, hard):
    likely = lexicon(folder, "likely-answers", "accepted")
    player = Follower(likely, Options(hard), "tarse")
    record = Record.of(player.play(likely.words[answer], None) for answer in likely.answers)
    return {"guesses": record.total_guesses, "lost": record.lost}


def picks(folder, planner, path):
    original = lexicon(folder, "original-answers", "original-guesses")
    seconds, proven, optimal = [], 0, 0
    for line in csv.DictReader(Path(path).read_text().splitlines()):
        board = Board.parse(line["rows"].split(","), 5, Spelling())
        start = time.process_time()
        advice = advise(original, board, Options(line["hard"] == "1", planner=planner))
        total = round(advice.best.expected_guesses * len(advice.position.remaining))
        seconds.append(time.process_time() - start)
        proven += advice.best.proven
        optimal += total == int(line["optimal_total"])
    return {"seconds": seconds, "proven": proven, "optimal": optimal}


if __name__ == "__main__":
    folder, job, *positions = sys.argv[1:]
    if positions:
        print(json.dumps(picks(folder, exact_plan if job == "exact" else best_plan, *positions)))
    else:
        print(json.dumps(from_tarse(folder, hard=job == "hard")))
