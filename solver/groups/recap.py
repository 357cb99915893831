"""The text to paste into a group's chat. Anybody may read that, so it tells of no one puzzle."""

from itertools import compress

from solver.days import last_ended_day
from solver.language.formats import figure
from solver.models import Group

from .standings import Measure, standings
from .table import Table

DAYS = 7
LEAST_DAYS = 3  # A mean of fewer puzzles would give their scores away.
# No line starts with a name, which a spreadsheet could take for a formula.
TITLE = "{game} in {group}"
HEADINGS = {
    Measure.GUESSES: "Mean guesses, puzzles {first} to {last}:",
    Measure.SKILL: "Mean skill, puzzles {first} to {last}:",
}
LINE = "{place}. {name}: mean {mean} over {days} days"
PLAYED = "Played puzzle {number} so far: {names}"
NOBODY = "Nobody has played puzzle {number} yet."


def recap_of(group: Group, table: Table, today: int) -> str:
    """It has the last puzzles that are over in every time zone, and only who has played today's."""
    last = table.number_on(last_ended_day())
    first = last - DAYS + 1
    parts = [TITLE.format(game=table.game.title, group=group.name)]
    for measure, heading in HEADINGS.items():
        if lines := _lines(table, slice(first, last + 1), measure):
            parts.append("\n".join([heading.format(first=first, last=last), *lines]))
    players = sorted(compress(table.people, table.played[:, today]), key=lambda each: each.order)
    names = ", ".join(dict.fromkeys(person.name for person in players))  # A claim may be waiting.
    parts.append((PLAYED if players else NOBODY).format(number=today, names=names))
    return "\n\n".join(parts)


def _lines(table: Table, puzzles: slice, measure: Measure) -> list[str]:
    decimals = 1 if measure is Measure.GUESSES else 0
    return [
        LINE.format(place=place, name=person.name, mean=figure(mean, decimals), days=days)
        for place, person, days, mean in standings(table, puzzles, measure, LEAST_DAYS)
        if place
    ]
