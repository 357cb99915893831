"""Advice and results as lines of text."""

import math
import os
import sys
from collections.abc import Iterator

from solver.coaching.review import narrowing, remark, unlisted_note, verdict
from solver.engine.advice import Advice, Pick
from solver.engine.board import Row
from solver.engine.coach.review import Review
from solver.engine.replay import Record
from solver.engine.search.planner import Plan
from solver.engine.spelling import capitals
from solver.engine.strategies.letters import LettersPick
from solver.wording import counted, percent

WORDS_SHOWN = 10
BAR = 40
TILE_STYLES = ("1;97;100", "1;30;43", "1;30;42")  # grey, yellow, green
PLAIN_TILES = (" {} ", "({})", "[{}]")


def wants_colour() -> bool:
    return (
        sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )


def draw(row: Row, coloured: bool) -> str:
    tiles = zip(capitals(row.guess), row.colours, strict=True)
    if coloured:
        return "".join(f"\x1b[{TILE_STYLES[colour]}m {letter} \x1b[0m" for letter, colour in tiles)
    return (
        "".join(PLAIN_TILES[colour].format(letter) for letter, colour in tiles) + f"  {row.digits}"
    )


def describe(advice: Advice) -> Iterator[str]:
    position = advice.position
    if position.board.won:
        yield f"Solved in {position.board.won_at}."
        return
    if position.dead_row:
        yield f"No word fits. A tile in row {position.dead_row} is probably the wrong colour."
        return
    if position.board.over:
        yield "Out of guesses."
    words = [f"{capitals(w.word)} {percent(w.chance)}" for w in position.words(slice(WORDS_SHOWN))]
    more = ", ..." if len(position.remaining) > WORDS_SHOWN else ""
    yield f"{counted(len(position.remaining), 'word')} left: {', '.join(words)}{more}"
    if advice.best:
        reason = _reason(advice.best, position.board.guesses_left)
        yield f"Play {capitals(advice.best.word)}{reason}."


def _reason(pick: Pick, guesses_left: int) -> str:
    if isinstance(pick, LettersPick):
        return f", narrowed by {', '.join(capitals(pick.letters))}"
    if not isinstance(pick, Plan):
        return ""
    sure = pick.worst_case <= guesses_left
    risk = f"{pick.worst_case} at worst" if sure else f"{percent(pick.win_chance)} chance to win"
    proof = ", proven best" if pick.proven else ""
    return f": {pick.expected_guesses:.2f} guesses expected, {risk}{proof}"


def describe_suggestions(advice: Advice) -> Iterator[str]:
    for suggestion in advice.ranking.suggestions:
        mark = "" if suggestion.possible else "  cannot be the answer"
        yield f"  {capitals(suggestion.word)}  {suggestion.bits:.2f} bits{mark}"


def describe_review(review: Review, coloured: bool) -> Iterator[str]:
    yield verdict(review)
    yield f"Skill {review.skill} (100 is the best play), luck {review.luck} (50 is average)."
    for turn in review.turns:
        skill = "no skill score" if turn.skill is None else f"skill {turn.skill}"
        yield f"{draw(turn.row, coloured)}  {skill}, luck {turn.luck:.0f}"
        yield f"  {remark(turn)} {narrowing(turn, review)}. {unlisted_note(turn)}".rstrip()
    yield f"The solver plays {', '.join(map(capitals, review.solver.guesses))}."


def histogram(record: Record) -> Iterator[str]:
    counts = {**{str(n): wins for n, wins in record.distribution.items()}, "lost": record.lost}
    for name, count in counts.items():
        bar = "#" * math.ceil(count * BAR / max(counts.values()))
        yield f"{name:>4} {count:>6,} {bar}".rstrip()
    games = counted(record.games, "game")
    yield f"{games}, {record.total_guesses:,} guesses, {record.mean:.4f} a game"
