"""The ranking of starting words: the whole command on `original`, then the page's work on `nyt`."""

import json
from functools import partial

from django.conf import settings

from solver.days import today
from solver.engine.board import Board
from solver.engine.look_ahead import Opening
from solver.engine.openers.playing import plan_of
from solver.engine.openers.ranking import OpenerRanking
from solver.engine.position import Position, Vocabulary

from ..crowd import OPENERS
from ..servers import Site
from .measure import cpu_timed, header, lexicon, row, timed


def commands(original):
    site = Site(settings.SCRATCH / "openers").borrow_matrices(settings.MATRIX_DIR)
    site.run("advise", "--list", "original", "salet:00011")  # This prepares the data folder.
    header("mode", "seconds on all cores", "total guesses")
    for mode, flags in {"normal": [], "hard": ["--hard"]}.items():
        command = partial(site.run, "openers", "--list", "original", "--json", *flags)
        milliseconds, result = timed(command)
        totals = (
            f"{each['word'].upper()} {each['expected_guesses'] * len(original.answers):,.0f}"
            for each in json.loads(result.stdout)["openers"]
        )
        row(mode, milliseconds / 1000, ", ".join(totals))


def for_the_page(nyt):
    header("mode", "ranking, s of CPU", "leaders", "Best opening", "slowest study, s")
    for hard in (False, True):
        position = Position(nyt, Board(), hard, today(), vocabulary=Vocabulary.FAMILIAR)
        opening = Opening([position]).search()
        milliseconds, ranked = cpu_timed(OpenerRanking([position]).search)
        leaders, seconds = ranked.openers[:3], milliseconds / 1000
        slowest = max(cpu_timed(plan_of, [position], word)[0] for word in OPENERS)
        shown = [f"{each.word.upper()} {each.expected_guesses:.4f}" for each in (*leaders, opening)]
        row("hard" if hard else "normal", seconds, ", ".join(shown[:-1]), shown[-1], slowest / 1000)


def run(options):
    commands(lexicon("original"))
    print()
    for_the_page(lexicon("nyt"))
