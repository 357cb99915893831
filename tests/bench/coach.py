"""How often the true fix is offered first, how lessons are spread, and what a review costs."""

import random
from collections import Counter
from datetime import date
from urllib.parse import urlencode

from django.conf import settings

from solver.data import shipped
from solver.engine.advice import Options, Vocabulary
from solver.engine.analysis.answers import finished_game
from solver.engine.analysis.repair import find_doubts, find_fixes
from solver.engine.analysis.review import review
from solver.engine.board import Board, Clue
from solver.engine.rules import Rules
from solver.sentences.lesson_choice import lesson_name

from ..crowd import OPENERS
from ..helpers import advice_on
from ..servers import Site, wait_until
from .measure import header, lexicon, median_and_p95, row, timed

GAMES = 1000
REVIEWS = 48
DAY = date(2026, 8, 1)
FAVOURITES = "adieu audio crane slate stare raise house arise about train heart great"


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


def casual_game(words, answer, rng):
    """Open with a favourite, then play any likely word. One time in five, forget the last row."""
    board = Board().add(Clue.against(rng.choice(FAVOURITES.split()), answer))
    while not board.over:
        heeded = board if rng.random() < 0.8 else board.first(len(board.clues) - 1)
        position = advice_on(words, heeded).position
        fitting = [word.word for word in position.words(position.in_the_running)]
        guess = rng.choice([word for word in fitting if word not in board.guesses] or [answer])
        board = board.add(Clue.against(guess, answer))
    return board.guesses


def spread_of_lessons():
    """Answers are drawn by their chances on the day, so most have not been the answer before."""
    nyt, rng, seen = lexicon("nyt"), random.Random(0), Counter()
    start = advice_on(nyt, Board(), day=DAY).position
    options = Options(day=DAY, vocabulary=Vocabulary.FAMILIAR)
    for answer in rng.choices([nyt.words[n] for n in start.remaining], start.chances, k=REVIEWS):
        game = finished_game(nyt, casual_game(nyt, answer, rng), [answer], Rules())
        lessons = review(nyt, game, [answer], options, "slate").lessons
        seen.update({lesson_name(turn.rating) for turn in lessons} or {"none"})
    header("lesson", f"reviews of {REVIEWS} that give it")
    for name, count in seen.most_common():
        row(name, count)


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
    spread_of_lessons()

    print()
    header("six-row review, cold", "median, ms", "slowest, ms", "median ÷ healthz")
    with Site(settings.SCRATCH / "coach").start("--workers", 1) as site:
        wait_until(lambda: site.advice()["best"]["expected_guesses"])
        health = median_and_p95([timed(site.get, "/healthz")[0] for _ in range(100)])[0]
        lines = [" ".join([opener, *rng.sample(answers, 5)]) for opener in OPENERS * 2]
        times = [timed(site.get, f"/review?{urlencode({'words': line})}")[0] for line in lines]
        median = median_and_p95(times)[0]
        row(f"{len(lines)} games on nyt", median, max(times), median / health)
