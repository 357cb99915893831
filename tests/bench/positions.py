"""The look-ahead beside proven optima on `original`: cold, in CPU time."""

import csv
import random
from pathlib import Path

from solver.engine.advice import Options, Strategy, advise
from solver.engine.board import Board, Clue
from solver.engine.look_ahead import exactly
from solver.engine.replay import Follower, Scorecard

from ..crowd import OPENERS
from ..helpers import alone, board
from .measure import cpu_timed, fastest, header, lexicon, median_and_p95, row

PICKS = {
    "best": Options(),
    "best, exact": Options(planner=exactly),
    "bits": Options(strategy=Strategy.BITS),
    "letters": Options(strategy=Strategy.LETTERS),
}


def from_file(path):
    with Path(path).open() as file:
        for line in csv.DictReader(file):
            played = alone(board(*line["rows"].split(",")), hard=line["hard"] == "1")
            yield played, int(line["optimal_total"])


def seeded(original, count=200):
    """Boards after one or two rows, with the optimum by our own exact search."""
    rng, found = random.Random(0), {}
    while len(found) < count:
        answer, hard = original.words[rng.choice(original.answers)], rng.random() < 0.4
        guesses = [rng.choice(OPENERS), original.words[rng.choice(original.answers)]]
        clues = tuple(Clue.against(guess, answer) for guess in guesses[: rng.choice([1, 1, 2])])
        played = alone(Board(clues), hard)
        advice = advise(original, played, Options(planner=exactly))
        if len(advice.position.remaining) > 5 and advice.best.win_chance == 1:
            found[played] = round(advice.best.expected_guesses * len(advice.position.remaining))
    return list(found.items())


def first_pick(original, played, options):
    return advise(original, played, options).best


def total_by_play(original, played, options):
    """Guesses to finish every remaining word, asking afresh at each turn as a player would."""
    player, remaining = Follower(original, options), advise(original, played).position.remaining
    record = Scorecard.of(player.play([original.words[word]], played) for word in remaining)
    return record.total_guesses - len(played.guesses) * len(remaining)


def report(original, cases):
    header(
        "pick",
        "at the optimum",
        "over, %",
        "proven",
        "falsely",
        "median, ms",
        "p95, ms",
        "all, s",
        "p95 ÷ one read of the matrix",
    )
    yardstick = fastest(lambda: original.matrix.sum(axis=0, dtype="u4"), runs=3)
    for name, options in PICKS.items():
        times, excess, proven = [], [], []
        for played, optimum in cases:
            time, pick = cpu_timed(first_pick, original, played, options)
            times.append(time)
            excess.append(total_by_play(original, played, options) - optimum)
            proven.append(getattr(pick, "proven", False))
        falsely = sum(bool(over) for over, claimed in zip(excess, proven, strict=True) if claimed)
        over = f"{100 * sum(excess) / sum(optimum for _, optimum in cases):.3f}"
        median, p95 = median_and_p95(times)
        at_optimum = f"{excess.count(0)} of {len(cases)}"
        row(
            name,
            at_optimum,
            over,
            sum(proven),
            falsely,
            median,
            p95,
            sum(times) / 1000,
            p95 / yardstick,
        )


def run(options):
    original = lexicon("original")
    first_pick(original, alone(board("salet:00011")), Options())  # This loads the compiled search.
    if options.positions:
        print("From the file:\n")
        report(original, list(from_file(options.positions)))
    print("\nSeeded boards:\n")
    report(original, seeded(original))
