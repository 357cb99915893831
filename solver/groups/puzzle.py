"""One puzzle in a group: who has played it and, for a viewer who has too, how it went."""

from functools import lru_cache
from typing import NamedTuple

from solver.engine.types import InputError
from solver.game.daily import colours_text
from solver.links.link import read_link
from solver.models import ChatResult

from .scorecards import NO_SKILL, followed_games, loss_counts_as
from .table import Person, Table


class Details(NamedTuple):
    colours: str = ""
    words: str = ""
    answer: str = ""


class Line(NamedTuple):
    person: Person
    has_played: bool
    guesses: int  # This is 0 if there is nothing to be seen.
    is_lost: bool
    skill: int | None
    colours: str
    words: str


def lines(table: Table, number: int) -> list[Line]:
    """The best comes first, as far as the viewer can see, and those who have not played last."""
    details = _details(table, number) if table.finished[number] else {}
    trusted = _trusted_answers(details, table.viewer)
    columns = (each[:, number].tolist() for each in (table.played, table.guesses, table.skills))
    found = []
    for person, has_played, guesses, skill in zip(table.people, *columns, strict=True):
        if not (person.member or has_played):
            continue
        colours, words, answer = details.get(person, Details())
        shows_words = person.member and person.member.shows_words and answer in trusted
        line = Line(
            person,
            has_played,
            guesses,
            is_lost=guesses == loss_counts_as(table.game),
            skill=None if skill == NO_SKILL else skill,
            colours=colours,
            words=words if shows_words else "",
        )
        found.append(line)
    return sorted(found, key=lambda line: (not line.has_played, line.guesses, line.person.order))


def _trusted_answers(details: dict[Person, Details], viewer: Person) -> set[str]:
    """A game with another answer has the wrong day, so its words may be of tomorrow's puzzle."""
    if own := details.get(viewer, Details()).answer:
        return {own, ""}
    known = {each.answer for each in details.values()} - {""}
    return {*known, ""} if len(known) <= 1 else set()


def _details(table: Table, number: int) -> dict[Person, Details]:
    puzzle = {"game": table.game.name, "number": number}
    by_player = {each.member.player_id: each for each in table.people if each.member}
    by_sender = {sender.id: each for each in table.people for sender in each.senders}
    details: dict[Person, Details] = {}
    games = followed_games().filter(player__in=by_player, **puzzle).order_by("id")
    for player, colours, link, *words in games.values_list(
        "player", "colours", "link", "guesses", "answer"
    ):
        details.setdefault(by_player[player], Details(colours or _colours_in(link), *words))
    results = ChatResult.objects.filter(sender__in=by_sender, **puzzle).order_by("sender_id")
    for sender, colours in results.values_list("sender", "colours"):
        details.setdefault(by_sender[sender], Details(colours))
    return details


@lru_cache(maxsize=1000)  # Reading every member's link would take longer than the rest of the page.
def _colours_in(token: str) -> str:
    try:
        return colours_text([row.patterns for row in read_link(token).game.rows])
    except InputError:  # A result that was only a score has no link.
        return ""
