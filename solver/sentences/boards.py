"""What a guess does for several boards, in words. Nothing here names a word but the guess."""

from collections.abc import Sequence

from solver.engine.analysis.effect import Effect
from solver.language.formats import listed
from solver.wording import percent

WORTH_MENTIONING = 0.05  # A smaller chance to solve a board is no reason to play a word.


def boards_named(numbers: Sequence[int]) -> str:
    return f"{'board' if len(numbers) == 1 else 'boards'} {listed(list(map(str, numbers)))}"


def reasons(effects: Sequence[Effect]) -> list[str]:
    """Return phrases such as "solves board 3" and "narrows boards 1 and 4", the chief one first."""
    phrases = []
    solved = [effect.board for effect in effects if effect.solves]
    narrowed = [effect.board for effect in effects if effect.narrows]
    likeliest = max(effects, key=lambda effect: effect.chance)
    if solved:
        phrases.append(f"solves {boards_named(solved)}")
    if len(narrowed) == len(effects) > 4:
        phrases.append(f"narrows all {len(narrowed)} boards")
    elif narrowed:
        phrases.append(f"narrows {boards_named(narrowed)}")
    if not solved and likeliest.chance >= WORTH_MENTIONING:
        phrases.append(f"may solve board {likeliest.board} ({percent(likeliest.chance)})")
    return phrases or ["tells apart only rare words"]


def for_boards_to_come(unseen: int, is_planned: bool) -> str:
    """Say what a guess means for a sequence's later boards, and whether it was picked for that."""
    if unseen == 1:
        if is_planned:
            return "It also helps the board to come, and was picked with that in mind."
        return "Its colours will also show on the board to come."
    if is_planned:
        return f"It also helps the {unseen} boards to come, and was picked with them in mind."
    return f"Its colours will also show on the {unseen} boards to come."


def what_it_does_for_all(name: str, effects: Sequence[Effect], unseen: int = 0) -> str:
    helps = any(effect.chance or effect.narrows for effect in effects)
    if unseen and not helps:
        return f"{name} does not help on the board that you can see."
    return f"{name} {', and '.join(reasons(effects)) if helps else 'helps on no board'}."
