"""The text to paste into a group's chat. Anybody may read that, so it tells of no one puzzle."""

from itertools import compress

from solver.days import last_ended_day
from solver.language import gettext, ngettext
from solver.language.formats import figure, listed
from solver.models import Group

from .standings import Measure, standings
from .table import Table

DAYS = 7
LEAST_DAYS = 3  # A mean of fewer puzzles would give their scores away.


def recap_of(group: Group, table: Table, today: int) -> str:
    """It has the last puzzles that are over in every time zone, and only who has played today's.

    No line starts with a name, which a spreadsheet could take for a formula. Nor does any look like
    a result's heading, since the recap comes back when its chat is imported.
    """
    last = table.number_on(last_ended_day())
    first = last - DAYS + 1
    # Translators: A recap's title, for a chat. Start with the game, and put a word after it.
    parts = [gettext("%(game)s in %(group)s", game=table.game.title, group=group.name)]
    for measure in Measure:
        if lines := _lines(table, slice(first, last + 1), measure):
            parts.append("\n".join([_heading(measure, str(first), str(last)), *lines]))
    return "\n\n".join([*parts, _who_has_played(table, today)])


def _heading(measure: Measure, first: str, last: str) -> str:
    if measure is Measure.GUESSES:
        return gettext("Mean guesses, puzzles %(first)s to %(last)s:", first=first, last=last)
    return gettext("Mean skill, puzzles %(first)s to %(last)s:", first=first, last=last)


def _lines(table: Table, puzzles: slice, measure: Measure) -> list[str]:
    decimals = 1 if measure is Measure.GUESSES else 0
    return [
        # Translators: A line of a recap. Start with the place, and write no score like 4/6.
        ngettext(
            "%(place)s. %(name)s: mean %(mean)s over %(count)s day",
            "%(place)s. %(name)s: mean %(mean)s over %(count)s days",
            days,
            place=place,
            name=person.name,
            mean=figure(mean, decimals),
        )
        for place, person, days, mean in standings(table, puzzles, measure, LEAST_DAYS)
        if place
    ]


def _who_has_played(table: Table, number: int) -> str:
    players = sorted(compress(table.people, table.played[:, number]), key=lambda each: each.order)
    names = dict.fromkeys(person.name for person in players)  # A claim may be waiting.
    if not names:
        return gettext("Nobody has played puzzle %(number)s yet.", number=str(number))
    # Translators: The end of a recap. The form goes by how many names there are. Keep them last.
    return ngettext(
        "Played puzzle %(number)s so far: %(names)s",
        "Played puzzle %(number)s so far: %(names)s",
        len(names),
        number=str(number),
        names=listed(names),
    )
