"""A group's scores in one game, as one member may see them.

The rule against spoilers is here, and nowhere else: of a puzzle that the viewer has not finished,
a table holds only who has played. Every page is made from a table, so it has nothing more to tell.
"""

from dataclasses import dataclass, field
from datetime import date
from typing import Self

import numpy as np
from numpy.typing import NDArray

from solver.engine.games import NamedGame
from solver.game.puzzles import latest_day
from solver.models import Group, Member, Sender

from .scorecards import FOLLOWED, NO_SKILL, entries, tally


@dataclass(eq=False)
class Person:
    """A member, with the names that are theirs in the chat, or a name that nobody has claimed."""

    key: str  # This is what an address calls them.
    name: str
    member: Member | None = None
    senders: list[Sender] = field(default_factory=list)

    @property
    def order(self) -> str:
        return self.name.casefold()

    @property
    def sources(self) -> list[Member | Sender]:
        """Where two have the same puzzle, the earlier one counts."""
        return [self.member, *self.senders] if self.member else [*self.senders]


def people_in(group: Group) -> list[Person]:
    """Return everybody, with their scorecards up to date. The owner comes first."""
    members = list(group.members.all())
    tally(members)
    by_id = {each.id: Person(f"m{each.id}", each.name, each) for each in members}
    unclaimed = []
    for sender in group.senders.all():
        if sender.member_id is None:
            unclaimed.append(Person(f"s{sender.id}", sender.name, senders=[sender]))
        elif sender.member_id in by_id:
            by_id[sender.member_id].senders.append(sender)
    return [*by_id.values(), *unclaimed]


def games_of(people: list[Person]) -> list[NamedGame]:
    """Return the games that any of them plays. Wordle is first, if it is one."""
    played = {name for person in people for each in person.sources for name in each.scorecards}
    return [game for name, game in FOLLOWED.items() if name in played]


@dataclass(frozen=True)
class Table:
    """Each array has a row for each person, and a column for each puzzle's number."""

    game: NamedGame
    people: list[Person]
    viewer: Person
    played: NDArray[np.bool_]
    finished: NDArray[np.bool_]  # This is the viewer's row of `played`.
    guesses: NDArray[np.uint8]  # It has 0 where there is no game, or none to be seen.
    skills: NDArray[np.int8]  # It has NO_SKILL there, and where the words are not known.

    @classmethod
    def seen_by(cls, viewer: Person, people: list[Person], game: NamedGame) -> Self:
        shape = len(people), (game.number_on(latest_day()) or 0) + 1
        guesses, skills = np.zeros(shape, np.uint8), np.full(shape, NO_SKILL, np.int8)
        for row, person in enumerate(people):
            for source in reversed(person.sources):
                card = entries(source, game)
                is_out = card["number"] < shape[1]
                numbers = card["number"][is_out]
                guesses[row, numbers] = card["guesses"][is_out]
                skills[row, numbers] = card["skill"][is_out]
        played = guesses > 0
        finished = played[people.index(viewer)]
        guesses[:, ~finished], skills[:, ~finished] = 0, NO_SKILL
        return cls(game, people, viewer, played, finished, guesses, skills)

    @property
    def latest(self) -> int:
        """No time zone has reached a later puzzle."""
        return len(self.finished) - 1

    def number_on(self, day: date) -> int:
        return min(self.game.number_on(day) or 0, self.latest)

    def day_of(self, number: int) -> date:
        day = self.game.day_of(number)
        assert day  # A group follows no game without its days.
        return day

    def todays(self, today: date) -> int:
        """A viewer who has finished tomorrow's puzzle is a day ahead, whatever their clock says."""
        number = self.number_on(today)
        return number + 1 if number < self.latest and self.finished[number + 1] else number
