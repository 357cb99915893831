"""Real NYT answers, each played with what was known the day before."""

from dataclasses import replace
from datetime import date
from pathlib import Path

import numpy as np
from django.conf import settings

from solver.data import shipped
from solver.engine.advice import Options, Strategy, Vocabulary
from solver.engine.boards import Boards
from solver.engine.history import UsedWord
from solver.engine.lexicon import Lexicon
from solver.engine.replay import Follower, Scorecard
from solver.engine.rules import Rules
from solver.reading import read_past_answers

from .measure import header, lexicon, row

PLAYERS = {
    "best, familiar": Options(vocabulary=Vocabulary.FAMILIAR),
    **{strategy.value: Options(strategy=strategy) for strategy in Strategy},
}


def surprise(nyt, word, day):
    weights = nyt.chances(day).weights
    return -np.log2(weights[nyt.index[word]] / weights.sum())


def mean_and_lost(player, hard, puzzles):
    new = Boards.new(Rules(hard=hard))
    record = Scorecard.of(player.play([word], new, day) for word, day in puzzles)
    return f"{record.mean:.3f} ({record.lost})"


def run(options):
    if not options.answers:
        print("Needs --answers FILE, with the dated answers, which are not shipped.")
        return
    days = read_past_answers(Path(options.answers).read_bytes(), length=5).days
    history = (*shipped.content("nyt").history, *(UsedWord(*entry) for entry in days.items()))
    daily = Lexicon(replace(shipped.content("nyt"), history=history), settings.MATRIX_DIR)
    played = {day: word for day, word in days.items() if day >= date.fromisoformat(options.since)}
    print(f"{len(played)} days, {min(played)} to {max(played)}. Mean guesses, and games lost:\n")
    header("history", "surprise, bits", "mode", *PLAYERS)
    for name, nyt in {"daily": daily, "shipped": lexicon("nyt"), "none": lexicon("nyt")}.items():
        puzzles = [(word, None if name == "none" else day) for day, word in played.items()]
        bits = np.mean([surprise(nyt, *puzzle) for puzzle in puzzles])
        for hard in (False, True):
            means = (mean_and_lost(Follower(nyt, each), hard, puzzles) for each in PLAYERS.values())
            row(name, bits, "hard" if hard else "normal", *means)
