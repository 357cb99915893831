"""What a guess does for several boards, in words. Nothing here names a word but the guess."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from solver.engine.analysis.effect import Effect
from solver.language import gettext, ngettext, npgettext
from solver.language.formats import listed
from solver.wording import percent

WORTH_MENTIONING = 0.05  # A smaller chance to solve a board is no reason to play a word.
MOST_LISTED = 4


class _Gist(NamedTuple):
    """What is worth saying of a guess. A sentence takes the values that it needs."""

    solves: int  # This and the next count boards.
    narrows: int
    narrows_all: bool
    may_solve: bool
    values: dict[str, object]

    @classmethod
    def of(cls, effects: Sequence[Effect]) -> Self:
        solved = [effect.board for effect in effects if effect.solves]
        narrowed = [effect.board for effect in effects if effect.narrows]
        likeliest = max(effects, key=lambda effect: effect.chance)
        values: dict[str, object] = {"boards": listed(narrowed or solved)}
        if solved:
            values["solved"] = _boards_solved(solved)
        else:
            values |= {"board": likeliest.board, "chance": percent(likeliest.chance)}
        narrows_all = len(narrowed) == len(effects) > MOST_LISTED
        may_solve = likeliest.chance >= WORTH_MENTIONING
        return cls(len(solved), len(narrowed), narrows_all, may_solve, values)


def _boards_solved(numbers: Sequence[int]) -> str:
    # Translators: this is %(solved)s in "It solves %(solved)s, and narrows…".
    return npgettext(
        "it solves", "board %(boards)s", "boards %(boards)s", len(numbers), boards=listed(numbers)
    )


def purpose(effects: Sequence[Effect]) -> str:
    """Say which boards a guess solves and narrows, where it has just been named."""
    solves, narrows, narrows_all, may_solve, values = _Gist.of(effects)
    if solves and narrows:
        # Translators: "It" is a guess, %(solved)s is such as "board 3", and %(boards)s "1 and 4".
        return ngettext(
            "It solves %(solved)s, and narrows board %(boards)s.",
            "It solves %(solved)s, and narrows boards %(boards)s.",
            narrows,
            **values,
        )
    if solves:
        return ngettext(
            "It solves board %(boards)s.", "It solves boards %(boards)s.", solves, **values
        )
    if narrows_all and may_solve:
        return gettext(
            "It narrows all %(count)s boards, and may solve board %(board)s (%(chance)s).",
            count=narrows,
            **values,
        )
    if narrows_all:
        return gettext("It narrows all %(count)s boards.", count=narrows)
    if narrows and may_solve:
        return ngettext(
            "It narrows board %(boards)s, and may solve board %(board)s (%(chance)s).",
            "It narrows boards %(boards)s, and may solve board %(board)s (%(chance)s).",
            narrows,
            **values,
        )
    if narrows:
        # Translators: to narrow a board is to leave fewer words that fit it.
        return ngettext(
            "It narrows board %(boards)s.", "It narrows boards %(boards)s.", narrows, **values
        )
    if may_solve:
        return gettext("It may solve board %(board)s (%(chance)s).", **values)
    return gettext("It tells apart only rare words.")


def _purpose_of(word: str, effects: Sequence[Effect]) -> str:
    solves, narrows, narrows_all, may_solve, values = _Gist.of(effects)
    values["word"] = word
    if solves and narrows:
        # Translators: %(solved)s is such as "board 3", and %(boards)s such as "1 and 4".
        return ngettext(
            "%(word)s solves %(solved)s, and narrows board %(boards)s.",
            "%(word)s solves %(solved)s, and narrows boards %(boards)s.",
            narrows,
            **values,
        )
    if solves:
        return ngettext(
            "%(word)s solves board %(boards)s.",
            "%(word)s solves boards %(boards)s.",
            solves,
            **values,
        )
    if narrows_all and may_solve:
        return gettext(
            "%(word)s narrows all %(count)s boards, and may solve board %(board)s (%(chance)s).",
            count=narrows,
            **values,
        )
    if narrows_all:
        return gettext("%(word)s narrows all %(count)s boards.", word=word, count=narrows)
    if narrows and may_solve:
        return ngettext(
            "%(word)s narrows board %(boards)s, and may solve board %(board)s (%(chance)s).",
            "%(word)s narrows boards %(boards)s, and may solve board %(board)s (%(chance)s).",
            narrows,
            **values,
        )
    if narrows:
        return ngettext(
            "%(word)s narrows board %(boards)s.",
            "%(word)s narrows boards %(boards)s.",
            narrows,
            **values,
        )
    if may_solve:
        return gettext("%(word)s may solve board %(board)s (%(chance)s).", **values)
    return gettext("%(word)s tells apart only rare words.", word=word)


def for_boards_to_come(unseen: int, is_planned: bool) -> str:
    """Say what a guess means for a sequence's later boards, and whether it was picked for that."""
    if is_planned:
        return ngettext(
            "It also helps the board to come, and was picked with that in mind.",
            "It also helps the %(count)s boards to come, and was picked with them in mind.",
            unseen,
        )
    return ngettext(
        "Its colours will also show on the board to come.",
        "Its colours will also show on the %(count)s boards to come.",
        unseen,
    )


def what_it_does_for_all(name: str, effects: Sequence[Effect], unseen: int = 0) -> str:
    if any(effect.chance or effect.narrows for effect in effects):
        return _purpose_of(name, effects)
    if unseen:
        return gettext("%(word)s does not help on the board that you can see.", word=name)
    return gettext("%(word)s helps on no board.", word=name)
