"""What keeping to familiar words costs on `nyt`: every word played out, weighed by its chance."""

import numpy as np

from solver.days import today
from solver.engine.advice import Options, Vocabulary, advise
from solver.engine.board import USUAL_GUESSES
from solver.engine.boards import Boards
from solver.engine.replay import Follower
from solver.engine.rules import Rules

from .measure import header, lexicon, row


def play_every_word(nyt, new, options):
    """The opening, the expected guesses, the chance of losing, and that of an unfamiliar guess."""
    start = advise(nyt, new, options)
    position, player = start.position, Follower(nyt, options)
    games = [player.play([nyt.words[word]], new, options.day).only for word in position.remaining]
    guesses = np.array([game.won_at or USUAL_GUESSES + 1 for game in games])
    unfamiliar = np.array(
        [
            any(not played.won and not position.is_familiar(played.guess) for played in game.clues)
            for game in games
        ]
    )
    chances = position.chances
    return (
        start.best.word,
        chances @ guesses,
        chances @ (guesses > USUAL_GUESSES),
        chances @ unfamiliar,
    )


def run(options):
    header("mode", "vocabulary", "opening", "expected guesses", "lost, %", "unfamiliar guess, %")
    for hard in (False, True):
        for vocabulary in Vocabulary:
            new, chosen = Boards.new(Rules(hard=hard)), Options(day=today(), vocabulary=vocabulary)
            opening, guesses, lost, unfamiliar = play_every_word(lexicon("nyt"), new, chosen)
            figures = f"{guesses:.3f}", f"{100 * lost:.3f}", f"{100 * unfamiliar:.1f}"
            row("hard" if hard else "normal", vocabulary, opening.upper(), *figures)
