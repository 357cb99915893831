"""Adding what a picture shows to the same game: its rows by their words, its boards by colours."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.engine.board import Clue
from solver.engine.lexicon import Lexicon
from solver.engine.patterns import score
from solver.game.game import Game
from solver.game.rows import Row, Source, new_key
from solver.screenshot import Lettered, ReadRow


class Pair(NamedTuple):
    """One guess, as the game has it and as the picture shows it. Either may lack it."""

    known: Row | None
    seen: ReadRow | None


def joined(game: Game, reading: Lettered, lexicon: Lexicon) -> tuple[Row, ...] | None:
    """Return the rows of the game and the picture together, or None if it is of another game."""
    if game.blanks:
        return None
    known = [_as_coloured(row) for row in game.rows]
    for pairs in _alignments(known, reading.rows):
        if places := _places(pairs, reading, game.rules.boards, lexicon):
            rows = [_together(pair, places, game.rules.boards) for pair in pairs]
            # A row that the picture lacks stays as it was, even if it awaits its colours.
            rows = [
                row if pair.seen else game.played[row.key]
                for row, pair in zip(rows, pairs, strict=True)
            ]
            for board in range(game.rules.boards - 1) if game.rules.in_sequence else ():
                rows = _with_its_win(rows, board)
            return tuple(rows)
    return None


def _with_its_win(rows: list[Row], board: int) -> list[Row]:
    """Once a sequence shows the next board, this one is solved: by the one guess that fits it."""
    clues = [clue for row in rows if (clue := row.on(board))]
    wins = [
        number
        for number, row in enumerate(rows)
        if all(clue == Clue.against(clue.guess, row.guess) for clue in clues)
    ]
    if not clues or len(wins) != 1 or not any(row.patterns[board + 1] for row in rows):
        return rows
    answer = rows[wins[0]].guess
    solved = (row.coloured(board, score(row.guess, answer)) for row in rows[: wins[0] + 1])
    return [*solved, *rows[wins[0] + 1 :]]


def _as_coloured(row: Row) -> Row:
    """The tiles of a row that awaits its colours are no evidence."""
    is_waiting = row.source is Source.UNCOLOURED
    return row._replace(patterns=(None,) * len(row.patterns)) if is_waiting else row


def _alignments(known: list[Row], seen: tuple[ReadRow, ...]) -> Iterator[list[Pair]]:
    """Yield each way in which the words overlap. Top rows may have scrolled off either."""
    for shift in sorted(range(1 - len(seen), len(known)) if known else (), key=abs):
        first, second = dict(enumerate(known)), dict(enumerate(seen, shift))
        pairs = [Pair(first.get(n), second.get(n)) for n in sorted(first | second)]
        if all(_is_one_word(*pair) for pair in pairs):
            yield pairs


def _is_one_word(known: Row | None, seen: ReadRow | None) -> bool:
    if not known or not seen:
        return True
    letters = enumerate(zip(known.guess, seen.guess, strict=True))
    differing = {place for place, (first, second) in letters if first != second}
    return len(differing) < 3 and differing <= {place for _, place in known.unsure + seen.unsure}


def _places(pairs: list[Pair], reading: Lettered, boards: int, lexicon: Lexicon) -> dict[int, int]:
    """Return the game's board for each in view, or nothing if some have no place.

    Boards that stand abreast stay together, so two that begin alike are not taken for one.
    """
    width, places = reading.abreast, dict[int, int]()
    for first in range(0, reading.boards, width):
        is_whole = reading.boards == boards
        starts = [first] if is_whole else range(0, boards - width + 1, width)
        fits = {
            start: _fit(pairs, {first + n: start + n for n in range(width)}, lexicon)
            for start in starts
            if start not in places.values()
        }
        # Of places that fit as well, the one that follows the tier above comes first.
        after = places.get(first - 1, -1) + 1
        best = max(fits, key=lambda start: (fits[start], start == after), default=None)
        if best is None or fits[best] < 0:
            return {}
        places |= {first + n: best + n for n in range(width)}
    return places


def _fit(pairs: list[Pair], places: dict[int, int], lexicon: Lexicon) -> int:
    """Count the signs that these boards are the same. It is 0 for new ones, and -1 for a clash."""
    signs = 0
    for shown, board in places.items():
        known = [clue for row, _ in pairs if row and (clue := row.on(board))]
        seen = [Clue(row.guess, each) for _, row in pairs if row and (each := row.patterns[shown])]
        both = [
            _agree(row, board, other, shown)
            for row, other in pairs
            if row and other and row.patterns[board] and other.patterns[shown]
        ]
        if known and seen:
            if not (all(both) if both else _leave_a_word(known + seen, lexicon)):
                return -1
            signs += 1 + len(both)
    return signs


def _agree(known: Row, board: int, seen: ReadRow, shown: int) -> bool:
    colours = zip(known.patterns[board] or (), seen.patterns[shown] or (), strict=True)
    return all(
        first == second or (board, place) in known.unsure or (shown, place) in seen.unsure
        for place, (first, second) in enumerate(colours)
    )


def _leave_a_word(clues: list[Clue], lexicon: Lexicon) -> bool:
    answers = lexicon.answers
    for clue in clues:
        answers = answers[lexicon.alphabet.patterns(clue.guess, answers) == clue.pattern]
    return len(answers) > 0


def _together(pair: Pair, places: dict[int, int], boards: int) -> Row:
    """What is sure stands against what is not, and a doubt that was settled does not come back."""
    known, seen = pair
    row = known or Row(new_key(), "", (None,) * boards)
    if not seen:
        return row
    guess = seen.guess if not row.guess or (row.unsure and not seen.unsure) else row.guess
    for shown, board in places.items():
        colours = seen.patterns[shown]
        if colours and (not row.patterns[board] or row.unsure_on(board)):
            others = [tile for tile in row.unsure if tile[0] != board]
            own = [(board, place) for its_board, place in seen.unsure if its_board == shown]
            if not row.patterns[board] or len(own) <= len(row.unsure_on(board)):
                row = row._replace(source=Source.SCANNED, unsure=tuple(sorted(others + own)))
                row = row.coloured(board, colours)
    return row._replace(guess=guess)
