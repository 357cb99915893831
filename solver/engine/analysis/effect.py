"""What one guess does for each of a game's unsolved boards."""

from dataclasses import dataclass

from ..advice import Advice
from ..position import Position
from .rating import Split


@dataclass(frozen=True)
class Effect:
    board: int  # Boards count from 1.
    chance: float  # This is the guess's chance of being that board's answer.
    solves: bool  # It is the only word in the running there.
    narrows: bool  # Its colours would rule out some of the words in the running.


def effects(advice: Advice, guess: str) -> list[Effect]:
    return [_effect(advice.each.index(position) + 1, position, guess) for position in advice.open]


def chance_to_solve_one(effects: list[Effect]) -> float:
    """Answers differ within a game, so the boards' chances add up."""
    return min(sum(effect.chance for effect in effects), 1.0)


def _effect(board: int, position: Position, guess: str) -> Effect:
    running = len(position.in_the_running)
    narrows = running > 1 and Split.of(position, guess).most_left < running
    return Effect(board, position.chance_of(guess), position.only_word == guess, narrows)
