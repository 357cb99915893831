"""The look-ahead's pick for two or more unsolved boards."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from ..position import Position
from .bits import rank_by_summed_bits

VERSION = 1  # part of every stored plan's name: raise it when the search would pick differently


@dataclass(frozen=True)
class JointPlan:
    """A guess for every unsolved board, and what comes of playing on from it."""

    word: str
    expected_guesses: float | None = None  # They finish all the boards, and count this one.
    win_chance: float | None = None
    proven: bool = False


def joint_plan_name(positions: Sequence[Position]) -> str:
    digests = " ".join(position.digest for position in positions)
    return f"joint-{VERSION}-{hashlib.sha256(digests.encode()).hexdigest()[:32]}"


def joint_plan(positions: Sequence[Position]) -> JointPlan | None:
    """Return the best guess found, or None if no guess that would help may be suggested."""
    leaders = rank_by_summed_bits(positions).suggestions
    return JointPlan(leaders[0].word) if leaders else None
