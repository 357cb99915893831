"""A group's table and standings, head to head, and the recap."""

from dataclasses import dataclass
from functools import partial
from typing import Any
from urllib.parse import urlencode

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from solver.engine.games import NamedGame, UnknownGameError, named
from solver.engine.types import InputError
from solver.entry.results import read_result
from solver.game.daily import Daily
from solver.game.puzzles import day_of
from solver.groups import puzzle, standings
from solver.groups.recap import recap_of
from solver.groups.scorecards import FOLLOWED, loss_counts_as
from solver.groups.standings import Measure, Period
from solver.groups.table import Table, games_of, people_in
from solver.language import gettext
from solver.models import KeptGame, Member
from solver.players.results import keep_results
from solver.runtime import lexicons
from solver.wording import colour_names

from ..support.request import Request, saved_screen
from ..support.spelled import render_words
from .access import NotInError, for_members
from .grids import grids


@dataclass(frozen=True)
class Shown:
    """What the address asks for."""

    table: Table
    games: list[NamedGame]
    number: int
    today: int
    period: Period
    measure: Measure

    def query(self, **changes: object) -> str:
        """Today's puzzle goes unnamed, so that a bookmark is of today tomorrow too."""
        asked = {"game": self.table.game.name, "puzzle": self.number}
        asked |= {"period": self.period, "by": self.measure} | changes
        if asked["puzzle"] == self.today:
            del asked["puzzle"]
        return "?" + urlencode(asked)


def _shown(request: Request, member: Member) -> Shown:
    people, asked = people_in(member.group), request.GET
    if not (viewer := next((each for each in people if each.member == member), None)):
        raise NotInError  # They have only just been removed.
    games = games_of(people) or [_game_in_play(request)]
    game = _followed(named(asked["game"])) if asked.get("game") else games[0]
    table = Table.seen_by(viewer, people, game)
    today = table.todays(request.today)
    try:
        number = int(asked.get("puzzle") or today)
        period, measure = Period(asked.get("period", "week")), Measure(asked.get("by", "guesses"))
    except ValueError as error:
        raise InputError(
            gettext("The address asks for a puzzle or a table that there is not.")
        ) from error
    if not 0 <= number <= table.latest:
        raise InputError(gettext("That puzzle has not come out yet."))
    return Shown(table, games if game in games else [*games, game], number, today, period, measure)


def _game_in_play(request: Request) -> NamedGame:
    """A group with no results yet opens at the game that its visitor has on Solve."""
    own = saved_screen(request)[1].game.named
    return own if own and own.name in FOLLOWED else FOLLOWED["wordle"]


def _followed(game: NamedGame) -> NamedGame:
    if game.name not in FOLLOWED:
        raise UnknownGameError(
            gettext(
                "A group cannot follow %(game)s, as the days of its puzzles are not known.",
                game=game.title,
            )
        )
    return game


def _context(member: Member, shown: Shown) -> dict[str, Any]:
    return {"group": member.group, "shown": shown, "table": shown.table}


@for_members
def group(request: Request, member: Member) -> HttpResponse:
    shown, error = _shown(request, member), ""
    if request.method == "POST":
        try:
            return _keep_pasted(request, member, shown)
        except InputError as fault:
            error = str(fault)
    table = shown.table
    puzzles = shown.period.around(table, shown.number)
    is_owner = table.viewer is table.people[0]
    context = _context(member, shown) | {
        "error": error,
        "grids": partial(grids, spoken_names=colour_names()),
        "lines": puzzle.lines(table, shown.number),
        "is_played_later": table.played[:, shown.number + 1 :].any(),
        "standings": standings.standings(table, puzzles, shown.measure),
        "puzzles": puzzles,
        "left_out": standings.left_out(table, puzzles),
        "loss": loss_counts_as(table.game),
        "enough": standings.ENOUGH_DAYS,
        "has_claims": is_owner and any(p.member and p.member.claim_id for p in table.people),
        "can_claim": not table.viewer.senders and not table.people[-1].member,
    }
    spelling = lexicons.spelling_of(table.game.word_list)
    return render_words(request, "groups/group.html", context, spelling, 400 if error else 200)


def _keep_pasted(request: Request, member: Member, shown: Shown) -> HttpResponse:
    daily = _pasted(request.POST.get("result", ""), shown)
    if not keep_results(request.player, [daily], KeptGame.Source.PASTED, request.today).added:
        puzzle_games = request.player.games.filter(game=daily.game, number=daily.number)
        if not puzzle_games.filter(solved_in=daily.solved_in).exists():
            raise InputError(
                gettext(
                    "You have another result for that puzzle already. "
                    "If that one is wrong, delete it in Progress."
                )
            )
    is_shown_game = daily.game == shown.table.game.name
    query = shown.query(puzzle=daily.number)
    if not is_shown_game:
        query = "?" + urlencode({"game": daily.game, "puzzle": daily.number})
    return redirect(reverse("group", args=[member.group_id]) + query)


def _pasted(text: str, shown: Shown) -> Daily:
    """Squares with no heading are of the puzzle on the page."""
    own = shown.table.game
    result = read_result(text, own.length, own.rules)
    game = _followed(result.game or own)
    if result.game and result.number is None:
        raise InputError(gettext("That result has no number, so it is not a daily puzzle."))
    if (result.rules.boards, result.rules.guesses) != (game.rules.boards, game.rules.guesses):
        raise InputError(gettext("That is another game's result. Paste it with its heading."))
    if not (daily := result.as_daily(game)):
        raise InputError(gettext("That game has not ended. Paste the whole result."))
    number = shown.number if daily.number is None else daily.number
    if not day_of(game, number):
        raise InputError(gettext("That puzzle has not come out yet."))
    return daily._replace(number=number)


@for_members
def head_to_head(request: Request, member: Member) -> HttpResponse:
    shown = _shown(request, member)
    table = shown.table
    by_key = {person.key: person for person in table.people}
    one = by_key.get(request.GET.get("one", ""), table.viewer)
    somebody_else = next((person for person in table.people if person is not one), one)
    other = by_key.get(request.GET.get("other", ""), somebody_else)
    duels = {
        measure: {
            period: standings.duel(table, period.around(table, shown.number), measure, one, other)
            for period in Period
        }
        for measure in Measure
    }
    context = _context(member, shown) | {"one": one, "other": other, "duels": duels}
    return render(request, "groups/head_to_head.html", context)


@for_members
def recap(request: Request, member: Member) -> HttpResponse:
    shown = _shown(request, member)
    context = _context(member, shown) | {"recap": recap_of(member.group, shown.table, shown.today)}
    return render(request, "groups/recap.html", context)
