"""Seeded games of Dordle, Quordle and Octordle, beside summed bits on the same games."""

from dataclasses import replace

import numpy as np

from solver.engine.advice import Options, Strategy, Vocabulary, advise
from solver.engine.boards import Boards
from solver.engine.look_ahead import look_ahead
from solver.engine.replay import Follower, Scorecard, seeded_answers
from solver.engine.rules import Rules
from solver.engine.several.plans import load

from .measure import cpu_timed, header, lexicon, median_and_p95, row

SEED = 0
TIMED_GAMES = 200
BITS_OPENER = "salet"
RUNS = [  # The last item has the number of games for each number of boards.
    ("original", Vocabulary.ANY, {2: 2000, 4: 1000, 8: 300}),
    ("original", Vocabulary.FAMILIAR, {2: 500, 4: 200, 8: 60}),
    ("nyt", Vocabulary.ANY, {2: 200, 4: 100, 8: 40}),
    ("nyt", Vocabulary.FAMILIAR, {2: 200, 4: 100, 8: 40}),
]


class HastyPlayer(Follower):
    """Plays a board's last word without asking. The advice would be that, so games take as long."""

    def _advised_guess(self, boards, day):
        positions = advise(self.lexicon, boards, self.options).in_play
        last = (self.lexicon.words[p.remaining[0]] for p in positions if len(p.remaining) == 1)
        return next(last, None) or super()._advised_guess(boards, day)


class TimedPlanner:
    """Notes the CPU time of each pick for two or more boards, and whether it had a choice."""

    def __init__(self):
        self.picks = []

    def __call__(self, positions):
        milliseconds, plan = cpu_timed(look_ahead, positions)
        if len(positions) > 1:
            has_choice = all(len(position.remaining) > 1 for position in positions)
            self.picks.append((milliseconds, has_choice))
        return plan

    def figures(self):
        cpu, has_choice = map(np.array, zip(*self.picks, strict=True))
        times = cpu, cpu[has_choice]
        return ["{:.0f}, {:.0f}".format(*median_and_p95(values)) for values in times]


def play_all(player, rules, answers):
    return [player.play(words, Boards.new(rules)) for words in answers]


def results(games):
    """The record, and the guesses that each game took."""
    return Scorecard.of(games), np.array([game.won_at or game.rules.guesses + 1 for game in games])


def compare(slug, vocabulary, boards, games):
    words, rules, planner = lexicon(slug), Rules.of(boards), TimedPlanner()
    answers = seeded_answers(words, boards, games, SEED)
    options = Options(vocabulary=vocabulary)
    milliseconds, opening = cpu_timed(lambda: advise(words, Boards.new(rules), options).best)
    watched = Follower(words, replace(options, planner=planner), opening.word)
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
        *(f"{opening.word.upper()}, {milliseconds / 1000:.1f} s", opening.expected_guesses),
        f"{best.mean:.3f} ± {best_guesses.std() / games**0.5:.3f} ({best.lost})",
        f"{bits.mean:.3f} ({bits.lost})",
        f"{gains.mean():.3f} ± {gains.std() / games**0.5:.3f}",
        *planner.figures(),
    )


def run(options):
    load(lexicon("original"))
    print("Means have their standard error, and games lost. Times: median and p95, ms of CPU.\n")
    header(
        *("list", "vocabulary", "boards", "games", "opening", "its estimate"),
        *("best", "bits", "gain", "a pick", "with no board down to one word"),
    )
    for slug, vocabulary, sizes in RUNS:
        for boards, games in sizes.items():
            compare(slug, vocabulary, boards, games)
