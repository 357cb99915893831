"""What a reviewed row did to the words that fit.

They are counted as on the game page: the likely ones, or the rare if there are no others.
"""

from enum import Enum, auto

from solver.engine.analysis.review import Outcome, Review, Turn, WordsLeft
from solver.language import gettext, ngettext, npgettext

from .rows import has_rival


class _Kind(Enum):
    ANY = auto()  # The list has no rare words.
    LIKELY = auto()
    RARE = auto()


def _kind(words: WordsLeft, review: Review) -> _Kind:
    if not review.has_rare_words:
        return _Kind.ANY
    return _Kind.LIKELY if words.likely_count else _Kind.RARE


def comparison(turn: Turn, review: Review) -> str:
    """Say what a row left, beside what the best play would have left for the same answers."""
    row = turn.alone
    own = _narrowing(row, review) if row else _narrowing_on_several(turn)
    if not has_rival(turn):
        return own
    best = turn.rating.spelling.capitals(turn.rating.best.word)
    return f"{own} {_rival(best, row, review) if row else _rival_on_several(best, turn)}"


def _narrowing(row: Outcome, review: Review) -> str:
    if not row.clue.won:
        return _left(row.after.count, _kind(row.after, review))
    if row.before.likely != (row.clue.guess,):
        return _chosen_from(row.before.count, _kind(row.before, review))
    if row.before.rare_count:
        return gettext("It was the only likely word left.")
    return gettext("It was the only word left.")


def _left(count: int, kind: _Kind) -> str:
    if kind is _Kind.LIKELY:
        return ngettext("It left %(count)s likely word.", "It left %(count)s likely words.", count)
    if kind is _Kind.RARE:
        return ngettext("It left %(count)s rare word.", "It left %(count)s rare words.", count)
    # Translators: "It" is the player's guess, after which so many words still fit.
    return ngettext("It left %(count)s word.", "It left %(count)s words.", count)


def _chosen_from(count: int, kind: _Kind) -> str:
    if kind is _Kind.LIKELY:
        return ngettext(
            "It was chosen from %(count)s likely word.",
            "It was chosen from %(count)s likely words.",
            count,
        )
    if kind is _Kind.RARE:
        return ngettext(
            "It was chosen from %(count)s rare word.",
            "It was chosen from %(count)s rare words.",
            count,
        )
    # Translators: "It" is the player's winning guess.
    return ngettext(
        "It was chosen from %(count)s word.", "It was chosen from %(count)s words.", count
    )


def _rival(best: str, row: Outcome, review: Review) -> str:
    count, kind = row.after_best.count, _kind(row.after_best, review)
    if row.best_clue.won:
        return gettext("%(best)s would have won.", best=best)
    if row.clue.won or kind is not _kind(row.after, review):
        return _would_leave_words(best, count, kind)
    if count != row.after.count:
        return _would_leave(best, count)
    # Translators: the number is of words, and the same as in the sentence before.
    return ngettext(
        "%(best)s would have left %(count)s too.",
        "%(best)s would have left %(count)s too.",
        count,
        best=best,
    )


def _would_leave(best: str, count: int) -> str:
    # Translators: the number is of words, which the sentence before has named.
    return ngettext(
        "%(best)s would have left %(count)s.",
        "%(best)s would have left %(count)s.",
        count,
        best=best,
    )


def _would_leave_words(best: str, count: int, kind: _Kind) -> str:
    if kind is _Kind.LIKELY:
        return ngettext(
            "%(best)s would have left %(count)s likely word.",
            "%(best)s would have left %(count)s likely words.",
            count,
            best=best,
        )
    if kind is _Kind.RARE:
        return ngettext(
            "%(best)s would have left %(count)s rare word.",
            "%(best)s would have left %(count)s rare words.",
            count,
            best=best,
        )
    return ngettext(
        "%(best)s would have left %(count)s word.",
        "%(best)s would have left %(count)s words.",
        count,
        best=best,
    )


def _narrowing_on_several(turn: Turn) -> str:
    if not turn.solved:
        # Translators: "It" is the player's guess. The words in play are those that fit any board.
        return ngettext(
            "It left %(count)s word in play.", "It left %(count)s words in play.", _in_play(turn)
        )
    if not _in_play(turn):
        return gettext("It solved board %(board)s.", board=turn.solved[0])
    return ngettext(
        "It solved board %(board)s, and left %(count)s word in play.",
        "It solved board %(board)s, and left %(count)s words in play.",
        _in_play(turn),
        board=turn.solved[0],
    )


def _rival_on_several(best: str, turn: Turn) -> str:
    if solved := [each.board for each in turn.outcomes if each.best_clue.won]:
        return gettext("%(best)s would have solved board %(board)s.", best=best, board=solved[0])
    return _would_leave(best, sum(each.after_best.count for each in turn.outcomes))


def _in_play(turn: Turn) -> int:
    return turn.words_after - len(turn.solved)


def achievement(turn: Turn, review: Review) -> str:
    """Say why a good guess mattered most. It follows a colon."""
    if not (row := turn.alone):
        # Translators: this follows "Guess 2, CRANE, mattered most:". Both numbers are of words.
        return ngettext(
            "it took you from %(count)s word in play to %(left)s",
            "it took you from %(count)s words in play to %(left)s",
            turn.words_before,
            left=_in_play(turn),
        )
    count, kind = row.before.count, _kind(row.before, review)
    if turn.won:
        return _found_among(count, kind)
    return _took_you(count, kind, _down_to(row.after.count, _kind(row.after, review)))


def _found_among(count: int, kind: _Kind) -> str:
    if count == 1:
        # Translators: this follows "Guess 2, CRANE, mattered most:", as do those like it.
        return gettext("it found the answer")
    if kind is _Kind.LIKELY:
        return gettext("it found the answer among %(count)s likely words", count=count)
    if kind is _Kind.RARE:
        return gettext("it found the answer among %(count)s rare words", count=count)
    return gettext("it found the answer among %(count)s words", count=count)


def _took_you(count: int, kind: _Kind, left: str) -> str:
    if kind is _Kind.LIKELY:
        return ngettext(
            "it took you from %(count)s likely word to %(left)s",
            "it took you from %(count)s likely words to %(left)s",
            count,
            left=left,
        )
    if kind is _Kind.RARE:
        return ngettext(
            "it took you from %(count)s rare word to %(left)s",
            "it took you from %(count)s rare words to %(left)s",
            count,
            left=left,
        )
    # Translators: this follows "Guess 2, CRANE, mattered most:". %(left)s is such as "3 words".
    return ngettext(
        "it took you from %(count)s word to %(left)s",
        "it took you from %(count)s words to %(left)s",
        count,
        left=left,
    )


def _down_to(count: int, kind: _Kind) -> str:
    if kind is _Kind.LIKELY:
        return npgettext("it took you to", "%(count)s likely word", "%(count)s likely words", count)
    if kind is _Kind.RARE:
        return npgettext("it took you to", "%(count)s rare word", "%(count)s rare words", count)
    return npgettext("it took you to", "%(count)s word", "%(count)s words", count)
