"""Seeded games on several boards, beside a simpler way to play the same games."""

from dataclasses import replace

import numpy as np

from solver.engine.advice import Options, Strategy, Vocabulary, advise
from solver.engine.boards import Boards
from solver.engine.games import GAMES
from solver.engine.look_ahead import look_ahead
from solver.engine.replay import Follower, Scorecard, begun, seeded_answers
from solver.engine.rules import Rules
from solver.engine.several.plans import load

from .measure import cpu_timed, header, lexicon, median_and_p95, row

SEED = 0
TIMED_GAMES = 100
BITS_OPENER = "salet"
PLAIN_GAMES = 2000
NAMED_RUNS = {
    "quordle-sequence": 2000,
    "octordle-sequence": 2000,
    "dordle": 300,
    "quordle": 300,
    "octordle": 200,
    "quordle-rescue": 200,
}


class HastyPlayer(Follower):
    """Plays a board's last word without asking. The advice would be that, so games take as long."""

    def _advised_guess(self, boards, day):
        positions = advise(self.lexicon, boards, self.options).open
        last = (self.lexicon.words[p.remaining[0]] for p in positions if len(p.remaining) == 1)
        return next(last, None) or super()._advised_guess(boards, day)


class TimedPlanner:
    """Notes the CPU time of each pick for two or more boards, and whether it had a choice."""

    def __init__(self):
        self.picks = []

    def __call__(self, positions):
        milliseconds, plan = cpu_timed(look_ahead, positions)
        if len(positions) > 1:
            has_choice = not any(position.only_word for position in positions)
            self.picks.append((milliseconds, has_choice))
        return plan

    def figures(self):
        cpu, has_choice = map(np.array, zip(*self.picks, strict=True))
        times = cpu, cpu[has_choice]
        return ["{:.0f}, {:.0f}".format(*median_and_p95(values)) for values in times]


def play_all(player, rules, answers):
    """Each game's given rows go by its answers alone, so that all players get the same."""
    index = player.lexicon.index
    seeded = ((words, np.random.default_rng([index[word] for word in words])) for words in answers)
    return [player.play(words, begun(player.lexicon, rules, words, rng)) for words, rng in seeded]


def results(games):
    """The record, and the guesses that each game took."""
    return Scorecard.of(games), np.array([game.won_at or game.rules.guesses + 1 for game in games])


def simpler_player(words, rules, options):
    """In a sequence it solves each board for itself. Otherwise it goes by summed bits."""
    if rules.in_sequence:
        return Follower(words, replace(options, planner=lambda boards: look_ahead(boards[:1])))
    opener = None if rules.given else BITS_OPENER
    return HastyPlayer(words, replace(options, strategy=Strategy.BITS), opener)


def compare(title, slug, rules, vocabulary, games):
    words, planner = lexicon(slug), TimedPlanner()
    answers = seeded_answers(words, rules.boards, games, SEED, rules.pool)
    options = Options(vocabulary=vocabulary)
    opener = None if rules.given else advise(words, Boards.new(rules), options).best.word
    watched = Follower(words, replace(options, planner=planner), opener)
    by_plan = HastyPlayer(words, options, opener)
    best, best_guesses = results(
        play_all(watched, rules, answers[:TIMED_GAMES])
        + play_all(by_plan, rules, answers[TIMED_GAMES:])
    )
    other, other_guesses = results(play_all(simpler_player(words, rules, options), rules, answers))
    gains = other_guesses - best_guesses
    row(
        *(title, f"{games:,}", (opener or "").upper()),
        f"{best.mean:.3f} ± {best_guesses.std() / games**0.5:.3f} ({best.lost})",
        f"{other.mean:.3f} ({other.lost})",
        f"{gains.mean():.3f} ± {gains.std() / games**0.5:.3f}",
        *planner.figures(),
    )


def run(options):
    load(lexicon("original"))
    print("Means have their standard error, and games lost. Times: median and p95, ms of CPU.\n")
    header("game", "games", "opening", "best", "simpler", "gain", "a pick", "with a choice")
    for boards in (2, 4, 8):
        compare(f"{boards} boards", "original", Rules.of(boards), Vocabulary.ANY, PLAIN_GAMES)
    for name, games in NAMED_RUNS.items():
        game = GAMES[name]
        compare(game.title, game.word_list, game.rules, Vocabulary.FAMILIAR, games)
