"""What an opener costs. It is a word or a fixed set, which is written with spaces between.

A set is played to its end whatever the colours, unless the game is won. Its own guesses count.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from solver.language import gettext

from .. import look_ahead
from ..look_ahead import Positions
from ..position import Position
from ..rules import Rules
from ..search import plans
from ..search.pause import Pause, carry_on
from ..search.planner import Node, Plan, Planner
from ..several.deals import sample_deals
from ..several.joint import JointPosition, grouped
from ..several.planner import RACE_PROBES
from ..several.plans import LEAST_DOUBT
from ..several.playouts import play_out
from ..several.probes import probes_of
from ..several.race import MEASURING_SEED
from ..several.state import Remaining
from ..types import Indices, InputError
from .estimates import estimates

SIZES = (1, 2, 3)
WORK_FOR_EACH_DEAL = 625_000  # of an opening's budget
FEWEST_DEALS = 200
DEALS_BETWEEN_PAUSES = 100


def check_size(rules: Rules, size: int) -> None:
    if size not in SIZES:
        raise InputError(gettext("Give one word, or a set of up to %(most)s.", most=SIZES[-1]))
    if size > 1 and rules.hard:
        raise InputError(
            gettext("Hard mode does not allow a fixed set: each guess must use the colours.")
        )
    if size > 1 and size >= rules.guesses:
        raise InputError(
            gettext("A set of %(size)s words leaves no guess to follow it in this game.", size=size)
        )


def plan_of(positions: Positions, opener: str, pause: Pause = carry_on) -> Plan:
    """Return what comes of playing an opener, and then the best play found."""
    match positions, opener.split():
        case [position], [word]:
            return plans.plan_after(position, word, pause)
        case [position], words:
            return _SetPlanner(position, words, pause).plan()
        case _, [word]:
            pause()
            return look_ahead.plan_after(positions, word)
    return _SetOnBoards(positions, opener.split()).plan(pause)


class _SetPlanner(Planner):
    """One board, on which the plan is followed for every answer."""

    def __init__(self, position: Position, words: list[str], pause: Pause) -> None:
        super().__init__(position, plans.BUDGET, pause=pause)
        self._words = words

    def plan(self) -> Plan:
        nodes = [self._root()]
        for word in self._words:
            nodes = [child for node in nodes for child in self._children(node, word)]
        self._improve([node for node in nodes if len(node.words) > 2 and node.left > 1])
        return replace(self._play_out(self._words[0]), word=" ".join(self._words))

    def _children(self, node: Node, guess: str) -> list[Node]:
        groups = self._groups(guess, node.words)
        return [self._child(node, guess, pattern, group) for pattern, group in groups.items()]

    def _follow(self, guess: str, node: Node) -> Iterator[tuple[int, int]]:
        played = self.left - node.left + 1
        if played >= len(self._words):
            yield from super()._follow(guess, node)
            return
        if (number := self.position.lexicon.index.get(guess, -1)) in node.words:
            yield number, node.left - 1
        for child in self._children(node, guess):
            yield from self._follow(self._words[played], child)


class _SetOnBoards:
    """Several boards, played out on a sample of deals that is the same for every set."""

    def __init__(self, positions: Positions, words: list[str]) -> None:
        self._joint = joint = JointPosition(positions)
        self._words = words
        self._earlier = [joint.lexicon.index.get(word, -1) for word in words[:-1]]
        self._groups = grouped(joint.positions[0], words[:-1])
        to_come = grouped(joint.unseen[0], words) if joint.unseen else joint.to_come
        self._last = joint.first_guess(words[-1])._replace(to_come=to_come)
        # After a set, a probe needs other letters than the best openers, so all kinds are kept.
        guesses = positions[0].guesses if len(positions[0].guesses) else joint.words
        ranked = guesses[np.argsort(estimates(positions[0])[guesses], kind="stable")]
        probes = ranked[:: max(len(ranked) // (2 * RACE_PROBES), 1)][:RACE_PROBES].copy()
        self._probes = probes_of(joint.lexicon.matrix, joint.lexicon.answers, probes)

    def plan(self, pause: Pause) -> Plan:
        count = max(plans.OPENING_BUDGET // WORK_FOR_EACH_DEAL, FEWEST_DEALS)
        games = []
        for number, deal in enumerate(sample_deals(self._joint.dealt, count, MEASURING_SEED)):
            if not number % DEALS_BETWEEN_PAUSES:
                pause()
            games.append(self.play(deal))
        guesses, risk = np.mean(games, axis=0).round(9).tolist()
        return Plan(" ".join(self._words), guesses, 1 - max(risk, LEAST_DOUBT))

    def play(self, deal: Indices) -> tuple[float, float]:
        """Return a deal's guesses, and its chance of being lost."""
        joint = self._joint
        unsolved = [answer for answer in deal.tolist() if answer not in self._earlier]
        if not unsolved:
            return max(map(self._earlier.index, deal.tolist())) + 1, 0
        missed = len(self._earlier) - (len(deal) - len(unsolved))
        if missed > joint.spare:
            return len(deal) + joint.spare + 1, 1
        start = self._remaining(unsolved[: len(joint.positions)])
        deals = np.array([unsolved], np.int32)
        spare = joint.spare - missed
        misses, lost = play_out(joint.space, start, spare, self._last, self._probes, deals)
        return len(deal) + missed + misses, lost

    def _remaining(self, answers: list[int]) -> Remaining:
        """Return the words that fit each of these answers' boards before the set's last word."""
        words, starts, labels = self._groups
        groups = [words[starts[label] : starts[label + 1]] for label in labels[answers]]
        sizes = np.array([*map(len, groups)], np.int64)
        rows = np.zeros((len(groups), sizes.max()), np.int32)
        for row, group in zip(rows, groups, strict=True):
            row[: len(group)] = group
        return Remaining(rows, sizes)
