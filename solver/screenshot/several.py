"""Reading boards that share their guesses. Each guess is read once, from all that show it."""

from itertools import pairwise

import numpy as np

from solver.engine.board import USUAL_GUESSES
from solver.engine.boards import Patterns
from solver.engine.lexicon import Lexicon
from solver.engine.patterns import GREEN, score
from solver.engine.rules import MOST_BOARDS, MOST_GUESSES
from solver.engine.types import Floats, InputError
from solver.language import gettext

from . import Lettered, ReadRow, doubts
from .agreement import Agreement, Tile
from .cells import SAME_COLOUR, Cell, distance
from .evidence import DOUBT, candidates, letter_costs
from .lattices import Y
from .layout import LIKE_SIZE, Layout
from .palette import Colouring, colourings, looks_grey, odd_ones_out, untinted
from .played import NOTHING_PLAYED, ROW_HIDDEN
from .tiers import NOT_SHARED, Rank, Tier, differ

BETWEEN_TIERS = 2  # A gap, a heading and a tall row take up to this many rows' height.
AMBER = 41  # Octordle's high contrast has this hue, at most, for green.

Guess = dict[int, Rank]  # These are the places where one guess shows, by their tiers.


def read_boards(tiers: list[Tier], layout: Layout, lexicon: Lexicon) -> Lettered:
    if not tiers:
        raise InputError(NOTHING_PLAYED)
    abreast, steps = len(layout.columns), np.diff(layout.columns[:, 0])
    if abreast > 2 and np.ptp(steps) > 2 * LIKE_SIZE * steps.min():  # A board was missed.
        raise InputError(ROW_HIDDEN)
    guesses, scrolled = _lined_up(tiers)
    # More rows than any game has are blank boards below, as a sequence shows.
    boards = abreast * (len(tiers) + (tiers[-1].depth > MOST_GUESSES))
    if boards > MOST_BOARDS or len(guesses) > MOST_GUESSES:
        raise InputError(
            gettext(
                "That game is too large: the limit is %(boards)s boards and %(guesses)s guesses.",
                boards=MOST_BOARDS,
                guesses=MOST_GUESSES,
            )
        )
    rows = _read(guesses, boards, lexicon)
    if _may_be_unsent(guesses, tiers):
        rows = _with_last_in_doubt(rows)
    is_top_cut = len(tiers) == 1 and tiers[0].lacks_its_top  # A lower tier shows every first row.
    is_cut = is_top_cut or _lacks_its_end(tiers, rows, abreast)
    height = _height(tiers, layout, scrolled, is_whole=tiers[0].is_topmost and not is_cut)
    least = max(height.start, len(rows))
    return Lettered(_ended(rows), abreast, range(least, max(height.stop, least + 1)), is_cut)


def _lined_up(tiers: list[Tier]) -> tuple[list[Guess], int]:
    """Match the tiers' rows by their words. Only the top tier can have scrolled out of view."""
    guesses: list[Guess] = []
    offset = 0
    for number, tier in reversed(list(enumerate(tiers))):
        offsets = range(len(guesses) if number == 0 and guesses else 1)
        fitting = [each for each in offsets if _agree(guesses[each:], tier.played)]
        if not fitting:
            raise InputError(NOT_SHARED if not tiers[0].lacks_its_top else ROW_HIDDEN)
        offset = max(fitting, key=lambda each: _resemblance(guesses[each:], tier.played))
        guesses += [{} for _ in range(offset + len(tier.played) - len(guesses))]
        for guess, rank in zip(guesses[offset:], tier.played, strict=False):
            guess[number] = rank
    return guesses, offset


def _agree(guesses: list[Guess], ranks: list[Rank]) -> bool:
    pairs = zip(guesses, ranks, strict=False)
    return not any(differ(_pooled(guess), _pooled({0: rank})) for guess, rank in pairs)


def _resemblance(guesses: list[Guess], ranks: list[Rank]) -> float:
    pairs = zip(guesses, ranks, strict=False)
    apart = [np.abs(_pooled(guess) - _pooled({0: rank})).mean() for guess, rank in pairs]
    return -float(np.mean(apart)) if apart else 0


def _pooled(guess: Guess) -> Floats:
    """Average the witnesses' likenesses. One whose letter is hidden or unclear counts little."""
    looks = np.concatenate([rank.looks for rank in guess.values()])
    weights = looks.max(axis=(2, 3), keepdims=True) ** 16 + 1e-9
    return np.asarray((looks * weights).sum(axis=0) / weights.sum(axis=0))


def _read(guesses: list[Guess], boards: int, lexicon: Lexicon) -> list[ReadRow]:
    both = np.array([_pooled(guess) for guess in guesses])
    looks = max(np.moveaxis(both, 2, 0), key=lambda case: case.max(axis=2).sum())
    words = [candidates(row, lexicon) for row in letter_costs(looks)]
    shown = {
        (number, tier * len(rank.cells) + board): rank.cells[board]
        for number, guess in enumerate(guesses)
        for tier, rank in guess.items()
        for board in rank.written
    }
    cells = [cell for row in shown.values() for cell in row]
    colours, inks = np.array([(cell.colour, cell.ink) for cell in cells]).swapaxes(0, 1)
    page = np.median(np.concatenate([cell.corners for cell in cells[: 2 * lexicon.length]]), axis=0)
    faces = untinted(colours, inks, page)

    def patterns(colouring: Colouring) -> list[Patterns]:
        by_row = map(tuple, np.reshape(colouring.colours, (len(shown), -1)).tolist())
        found = dict(zip(shown, by_row, strict=True))
        return [tuple(found.get((n, b)) for b in range(boards)) for n in range(len(guesses))]

    ways = colourings(faces, orange_ends=AMBER)
    readings = {way: Agreement(words, patterns(way), way.cost, lexicon) for way in ways}
    way, best = min(readings.items(), key=lambda pair: pair[1].cost)

    tiles = [(*row, place) for row in shown for place in range(lexicon.length)]
    odd = odd_ones_out(faces, np.array(way.colours)) | doubts.obscured(cells, np.array(way.colours))
    unsure = best.clashes() | {tile for tile, is_odd in zip(tiles, odd, strict=True) if is_odd}
    for rival in readings.values():
        unsure |= best.differences(rival) if rival.cost < best.cost + DOUBT else set()
    unsure |= _doubtful_letters(best, looks, tiles, lexicon)
    return [
        ReadRow(word, row, tuple(sorted(tile[1:] for tile in unsure if tile[0] == number)))
        for number, (word, row) in enumerate(zip(best.guesses, best.rows, strict=True))
    ]


def _doubtful_letters(
    best: Agreement, looks: Floats, tiles: list[Tile], lexicon: Lexicon
) -> set[Tile]:
    letters = np.array([list(map(lexicon.alphabet.letters.index, word)) for word in best.guesses])
    doubted = doubts.unclear(looks, letters)
    for number, row in enumerate(doubted):
        row[list(best.doubtful_letters(number))] = True
    return {(row, board, place) for row, board, place in tiles if doubted[row, place]}


def _may_be_unsent(guesses: list[Guess], tiers: list[Tier]) -> bool:
    """Where an absent tile looks like an empty one, so does a whole word that is only typed."""
    faces = np.concatenate([rank.colours for rank in guesses[-1].values()])
    if not all(map(looks_grey, faces)):
        return False
    empty: list[Cell] = [r.cells[0][-1] for tier in tiers for r in tier.rest if r.is_whole]
    if len(guesses) == 1 or not empty:
        return True
    usual = np.median(faces, axis=0)
    return any(distance(cell.colour, usual) <= SAME_COLOUR for cell in empty)


def _with_last_in_doubt(rows: list[ReadRow]) -> list[ReadRow]:
    """Leave out an all-grey last row that has a letter known to be in a word, or else mark it."""
    *above, last = rows
    boards = [board for board, colours in enumerate(last.patterns) if colours]
    if any(
        colour and letter in last.guess
        for row in above
        for board in boards
        for letter, colour in zip(row.guess, row.patterns[board] or (), strict=False)
    ):
        return above
    whole = tuple((board, place) for board in boards for place in range(len(last.guess)))
    return [*above, last._replace(unsure=whole)]


def _wins(rows: list[ReadRow]) -> dict[int, int]:
    """Return, for each board that is solved, the row that first did it."""
    return {
        board: number
        for number, row in reversed(list(enumerate(rows)))
        for board, colours in enumerate(row.patterns)
        if colours and set(colours) == {GREEN}
    }


def _lacks_its_end(tiers: list[Tier], rows: list[ReadRow], abreast: int) -> bool:
    """Only a board in play can show that no more was played, by the empty row after its last."""
    unsolved = set(range(abreast * len(tiers))) - _wins(rows).keys()
    in_play = [tiers[board // abreast] for board in unsolved]
    shows_empty_rows = any(tier.rest for tier in tiers)
    ends = (tier.lacks_its_end or (shows_empty_rows and not tier.rest) for tier in in_play)
    return bool(in_play) and all(ends)


def _ended(rows: list[ReadRow]) -> tuple[ReadRow, ...]:
    """A board ends at its win, whose word gives the colours of any row above that is not shown."""
    wins, ended = _wins(rows), []
    for number, row in enumerate(rows):
        patterns = list(row.patterns)
        for board, win in wins.items():
            if number > win and any(patterns[board] or ()):
                raise InputError(
                    gettext("That picture has rows after a winning one, so it is not one game.")
                )
            above = patterns[board] or score(row.guess, rows[win].guess)
            patterns[board] = above if number <= win else None
        unsure = tuple(tile for tile in row.unsure if patterns[tile[0]])
        ended.append(ReadRow(row.guess, tuple(patterns), unsure))
    return tuple(row for row in ended if any(row.patterns))


def _height(tiers: list[Tier], layout: Layout, scrolled: int, *, is_whole: bool) -> range:
    """Return the numbers of guesses that boards of this height could hold."""
    tops = [tier.played[0].top / layout.pitch[Y] for tier in tiers]
    if len(tiers) > 1:
        span = tops[1] - tops[0] + scrolled
        least = max(int(span) - BETWEEN_TIERS, min(tiers[0].depth + scrolled, round(span)))
        return range(least, round(span) + 2)
    [tier] = tiers
    # Empty rows may be too faint to count, or behind a keyboard. The usual number is no accident.
    usual = USUAL_GUESSES + len(layout.columns) - 1
    if is_whole and tier.depth == usual and len(tier.rest) > 1:
        return range(usual, usual + 1)
    has_gap = any(not b.follows(a) for a, b in pairwise(tier.rest[1:]))
    has_more_below = has_gap or tier.depth > MOST_GUESSES
    return range(len(tier.played) if has_more_below else tier.depth, MOST_GUESSES + 1)
