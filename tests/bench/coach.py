"""How often the true fix is offered first, and what a cold review costs."""

import random
from urllib.parse import urlencode

from django.conf import settings

from solver.data import shipped
from solver.engine.analysis.repair import find_doubts, find_fixes
from solver.engine.board import Board, Clue

from ..crowd import OPENERS
from ..helpers import advice_on
from ..servers import Site, wait_until
from .measure import header, lexicon, median_and_p95, row, timed

GAMES = 1000


def slipped_game(words, answer, rng):
    """Follow the advice with one tile wrong, until fixes are offered: those, and the true one."""
    slip_row, place, board, truth = rng.randint(1, 3), rng.randrange(words.length), Board(), None
    guess = rng.choice(OPENERS)
    while guess != answer:
        played = Clue.against(guess, answer)
        if len(board.clues) + 1 == slip_row:
            truth = slip_row, place + 1, played.colours[place]
            played = played.recoloured(place, (played.colours[place] + rng.randint(1, 2)) % 3)
        advice = advice_on(words, board := board.add(played))
        if truth and (offered := find_fixes(advice.position) or find_doubts(advice.position)):
            return [(fix.row, fix.tile, fix.colour) for fix in offered], truth
        if not advice.best:
            break
        guess = advice.best.word
    return None


def run(options):
    header("list", "games", "true fix first, %", "in the first three, %")
    for slug, answers in {
        "original": shipped.tiers().original,
        "nyt": shipped.tiers().likely,
    }.items():
        rng, ranks, answers = random.Random(0), [], sorted(answers)
        while len(ranks) < GAMES:
            if game := slipped_game(lexicon(slug), rng.choice(answers), rng):
                fixes, truth = game
                ranks.append(fixes.index(truth) if truth in fixes else len(fixes) + 3)
        row(slug, GAMES, *(100 * sum(rank < top for rank in ranks) / GAMES for top in (1, 3)))

    print()
    header("six-row review, cold", "median, ms", "slowest, ms", "median ÷ healthz")
    with Site(settings.SCRATCH / "coach").start("--workers", 1) as site:
        wait_until(lambda: site.advice()["best"]["expected_guesses"])
        health = median_and_p95([timed(site.get, "/healthz")[0] for _ in range(100)])[0]
        lines = [" ".join([opener, *rng.sample(answers, 5)]) for opener in OPENERS * 2]
        times = [timed(site.get, f"/review?{urlencode({'words': line})}")[0] for line in lines]
        median = median_and_p95(times)[0]
        row(f"{len(lines)} games on nyt", median, max(times), median / health)
