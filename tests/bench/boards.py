"""Seeded games of Dordle, Quordle and Octordle, beside summed bits on the same games."""

import time
from dataclasses import replace

import numpy as np

from solver.engine.advice import Options, Strategy, Vocabulary, advise_game
from solver.engine.boards import Boards
from solver.engine.replay import Follower, Record, seeded_answers
from solver.engine.rules import Rules
from solver.engine.several.plans import joint_plan, load

from .measure import header, lexicon, median_and_p95, row, timed

SEED = 0
TIMED_GAMES = 200
BITS_OPENER = "salet"
RUNS = [  # The last item has the number of games for each number of boards.
    ("original", Vocabulary.ANY, {2: 5000, 4: 5000, 8: 1000}),
    ("original", Vocabulary.FAMILIAR, {2: 500, 4: 200, 8: 60}),
    ("nyt", Vocabulary.ANY, {2: 200, 4: 100, 8: 40}),
    ("nyt", Vocabulary.FAMILIAR, {2: 200, 4: 100, 8: 40}),
]


class HastyPlayer(Follower):
    """Plays a board's last word without asking. The advice would be that, so games take as long."""

    def _advised_guess(self, boards, day):
        positions = advise_game(self.lexicon, boards, self.options).positions
        last = (self.lexicon.words[p.remaining[0]] for p in positions if len(p.remaining) == 1)
        return next(last, None) or super()._advised_guess(boards, day)


class TimedPlanner:
    """Notes each pick's milliseconds, on the clock and of CPU, and whether it had a choice."""

    def __init__(self):
        self.picks = []

    def __call__(self, positions):
        start = time.process_time()
        on_the_clock, plan = timed(joint_plan, positions)
        has_choice = all(len(position.remaining) > 1 for position in positions)
        self.picks.append((on_the_clock, (time.process_time() - start) * 1000, has_choice))
        return plan

    def figures(self):
        on_the_clock, cpu, has_choice = map(np.array, zip(*self.picks, strict=True))
        times = on_the_clock, cpu, cpu[has_choice]
        return ["{:.0f}, {:.0f}".format(*median_and_p95(values)) for values in times]


def play_all(player, rules, answers):
    return [player.play_game(words, Boards(rules)) for words in answers]


def results(games):
    """The record, and the guesses that each game took."""
    return Record.of(games), np.array([game.won_at or game.rules.guesses + 1 for game in games])


def compare(slug, vocabulary, boards, games):
    words, rules, planner = lexicon(slug), Rules.of(boards), TimedPlanner()
    answers = seeded_answers(words, boards, games, SEED)
    options = Options(vocabulary=vocabulary)
    start = time.process_time()
    opening = advise_game(words, Boards(rules), options).best
    seconds = time.process_time() - start
    watched = Follower(words, replace(options, joint_planner=planner), opening.word)
    by_plan = HastyPlayer(words, options, opening.word)
    by_bits = HastyPlayer(words, replace(options, strategy=Strategy.BITS), BITS_OPENER)
    best, best_guesses = results(
        play_all(watched, rules, answers[:TIMED_GAMES])
        + play_all(by_plan, rules, answers[TIMED_GAMES:])
    )
    bits, bits_guesses = results(play_all(by_bits, rules, answers))
    gains = bits_guesses - best_guesses
    row(
        *(slug, vocabulary, boards, f"{games:,}"),
        *(f"{opening.word.upper()}, {seconds:.1f} s", opening.expected_guesses),
        f"{best.mean:.3f} ± {best_guesses.std() / games**0.5:.3f} ({best.lost})",
        f"{bits.mean:.3f} ({bits.lost})",
        f"{gains.mean():.3f} ± {gains.std() / games**0.5:.3f}",
        *planner.figures(),
    )


def run(options):
    load(lexicon("original"))
    print("Means have their standard error, and games lost. Times are a median and p95 in ms.\n")
    header(
        *("list", "vocabulary", "boards", "games", "opening", "its estimate"),
        *("best", "bits", "gain", "a pick", "its CPU", "CPU, with no board down to one word"),
    )
    for slug, vocabulary, sizes in RUNS:
        for boards, games in sizes.items():
            compare(slug, vocabulary, boards, games)
