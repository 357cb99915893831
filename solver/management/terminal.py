"""Advice and results as lines of text."""

import math
import os
import sys
from collections.abc import Iterator
from itertools import zip_longest

from solver.engine.advice import Advice, Pick
from solver.engine.analysis.effect import effects
from solver.engine.analysis.review import Review
from solver.engine.board import Clue
from solver.engine.boards import Boards
from solver.engine.position import Position
from solver.engine.replay import Scorecard
from solver.engine.search.planner import Plan
from solver.engine.spelling import AS_WRITTEN, Spelling
from solver.engine.strategies.letters import LettersPick
from solver.english import counted
from solver.sentences import review as say
from solver.sentences.boards import purpose
from solver.wording import percent

WORDS_SHOWN = 10
BAR = 40
TILE_STYLES = ("1;97;100", "1;30;43", "1;30;42")  # grey, yellow, green
PLAIN_TILES = (" {} ", "({})", "[{}]")


def wants_colour() -> bool:
    return (
        sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )


def draw(row: Clue, coloured: bool, spelling: Spelling = AS_WRITTEN) -> str:
    tiles = zip(spelling.capitals(row.guess), row.colours, strict=True)
    if coloured:
        return "".join(f"\x1b[{TILE_STYLES[colour]}m {letter} \x1b[0m" for letter, colour in tiles)
    return (
        "".join(PLAIN_TILES[colour].format(letter) for letter, colour in tiles) + f"  {row.digits}"
    )


def draw_boards(boards: Boards, coloured: bool, spelling: Spelling) -> Iterator[str]:
    """Several boards stand two abreast, as in the games."""
    if board := boards.only:
        yield from (draw(clue, coloured, spelling) for clue in board.clues)
        return
    seen = boards.each[: boards.unseen.start]
    for left in range(0, len(seen) if boards.guesses else 0, 2):
        pair = seen[left : left + 2]
        drawn = [[draw(row, coloured, spelling) for row in board.clues] for board in pair]
        length = len(boards.guesses[0])
        blank = " " * (3 * length if coloured else 4 * length + 2)
        titles = [f"Board {left + n}".ljust(len(blank)) for n in range(1, len(pair) + 1)]
        for line in [titles, *zip_longest(*drawn, fillvalue=blank)]:
            yield "    ".join(line).rstrip()


def describe(advice: Advice) -> Iterator[str]:
    boards = advice.boards
    if boards.won:
        yield f"Solved in {boards.won_at}."
        return
    if boards.over and not any(position.dead_row for position in advice.in_play):
        yield "Out of guesses."
    for board, position in enumerate(advice.each):
        yield about(boards, board) + (
            "Not seen yet." if board in boards.unseen else _words(position)
        )
    if awaits_given_rows(boards):
        given = counted(boards.rules.given, "row")
        yield f"The game begins with {given} of its own. Enter those first."
    elif pick := advice.best:
        does = purpose(effects(advice, pick.word)) if boards.guesses and not boards.only else ""
        position = advice.position
        name = position.lexicon.spelling.capitals(pick.word)
        yield f"Play {name}{_reason(pick, position)}. {does}".rstrip()


def awaits_given_rows(boards: Boards) -> bool:
    return len(boards.guesses) < boards.rules.given


def about(boards: Boards, board: int) -> str:
    """The start of a line that is about one board."""
    return "" if boards.only else f"Board {board + 1}: "


def _words(position: Position) -> str:
    if position.board.won and position.dead_row:
        return f"Solved in {position.board.won_at}, though no word fits row {position.dead_row}."
    if position.board.won:
        return f"Solved in {position.board.won_at}."
    if position.dead_row:
        return f"No word fits. A tile in row {position.dead_row} is probably the wrong colour."
    capitals = position.lexicon.spelling.capitals
    words = [f"{capitals(w.word)} {percent(w.chance)}" for w in position.words(slice(WORDS_SHOWN))]
    more = ", ..." if len(position.remaining) > WORDS_SHOWN else ""
    return f"{counted(len(position.remaining), 'word')} left: {', '.join(words)}{more}"


def _reason(pick: Pick, position: Position) -> str:
    if isinstance(pick, LettersPick):
        letters = position.lexicon.spelling.capital_letters(pick.letters)
        return f", narrowed by {', '.join(letters)}"
    if not isinstance(pick, Plan) or pick.is_lost_already:
        return ""
    figures = [f"{pick.expected_guesses:.2f} guesses expected"]
    if pick.wins_within(position.board.guesses_left):
        figures.append(f"{pick.worst_case} at worst")
    elif pick.worst_case:
        figures.append(f"{percent(pick.win_chance)} chance to win")
    return f": {', '.join([*figures, 'proven best'] if pick.proven else figures)}"


def describe_suggestions(advice: Advice) -> Iterator[str]:
    capitals = advice.lexicon.spelling.capitals
    for suggestion in () if awaits_given_rows(advice.boards) else advice.ranking.suggestions:
        mark = "" if suggestion.possible else "  cannot be the answer"
        yield f"  {capitals(suggestion.word)}  {suggestion.bits:.2f} bits{mark}"


def describe_review(review: Review, coloured: bool, spelling: Spelling) -> Iterator[str]:
    yield say.verdict(review)
    yield f"{say.praise(review)} {say.key_turn(review)}".lstrip()
    yield f"Skill {review.skill} (100 is the best play), luck {review.luck} (50 is average)."
    for turn in review.turns:
        skill = "no skill score" if turn.skill is None else f"skill {turn.skill}"
        row = spelling.capitals(turn.guess)
        if review.game.only:
            row = draw(turn.outcomes[0].clue, coloured, spelling)
        yield f"{row}  {skill}, luck {turn.luck:.0f}"
        yield f"  {say.remark(turn, review)} {say.unlisted_note(turn)}".rstrip()
        yield f"  {say.comparison(turn, review)} {say.luck(turn)}"
    yield f"The solver plays {', '.join(map(spelling.capitals, review.solver.guesses))}."


def histogram(record: Scorecard) -> Iterator[str]:
    counts = {**{str(n): wins for n, wins in record.distribution.items()}, "lost": record.lost}
    for name, count in counts.items():
        bar = "#" * math.ceil(count * BAR / max(counts.values()))
        yield f"{name:>4} {count:>6,} {bar}".rstrip()
    games = counted(record.games, "game")
    yield f"{games}, {record.total_guesses:,} guesses, {record.mean:.4f} a game"
