"""The review of a finished game, at its link."""

from dataclasses import replace
from datetime import date, timedelta

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect, ensure_csrf_cookie

from solver.api.query import as_query, puzzle_day
from solver.engine.analysis.review import Review, Turn
from solver.engine.boards import Boards
from solver.engine.colour_text import squares
from solver.engine.types import InputError
from solver.game.game import Game
from solver.game.history import Move
from solver.game.puzzles import puzzle_number
from solver.game.rows import Source, new_key, rows_of
from solver.game.screen import name_of
from solver.language import gettext
from solver.language.formats import figure
from solver.links.link import Link, read_link
from solver.links.review import pinned, reviewable
from solver.models import KeptGame
from solver.players import keeping, room, session
from solver.players.saving import save
from solver.runtime import coach, lexicons
from solver.sentences import review as sentences
from solver.sentences.practice import solved_at

from ..links.share import absolute, colours_page
from ..links.spoilers import keeps_cookies, may_see_letters, own_address
from ..support.query import API_PATIENCE
from ..support.request import Request, page_or_form, saved_screen
from ..support.spelled import render_words
from .review_bars import bars, words_left


@csrf_exempt  # Asking for the letters changes nothing, and must work without cookies.
@page_or_form
@never_cache
@ensure_csrf_cookie
def reviewed(request: Request, token: str) -> HttpResponse:
    link = read_link(token)
    if "show" in request.POST:
        return _onward(request, link) if keeps_cookies(request) else review_page(request, link)
    if request.method == "POST":
        return csrf_protect(_pressed)(request, link)
    if not may_see_letters(request, link):
        return colours_page(request, link, is_review=True)
    return review_page(request, link)


def _onward(request: Request, link: Link) -> HttpResponse:
    return redirect(own_address(request, "review", link))


def _pressed(request: Request, link: Link) -> HttpResponse:
    if "date" in request.POST and link.game.boards.only:
        return _onward(request, _redated(request, link, puzzle_day(request.POST["date"])))
    if _is_played_again(request, link) and not keeping.find(request.player, link):
        return _onward(request, link)
    boards = reviewable(link, lexicons.load(listing_of(link.game)))
    own = replace(link.game, id=new_key(), rows=rows_of(boards, Source.TYPED))
    keeping.keep_typed(request.player, replace(link, game=own), request.today)
    return _onward(request, link)


def _redated(request: Request, link: Link, day: date | None) -> Link:
    """If it is the player's own game, the date reaches Progress too, and the board that has it."""
    if day and day > request.today + timedelta(days=1):  # Some zones are a day ahead.
        raise InputError(gettext("That day has not come yet, so the date is as it was."))
    redated = replace(link, game=_on_day(link.game, day), opener="")
    # After Back, the page still has the day that was assumed, and the kept game another.
    undated = replace(link, game=replace(link.game, started=None))
    if kept := keeping.find(request.player, link) or keeping.find(request.player, undated):
        saved, screen = saved_screen(request)
        if screen.game.id == kept.game_id:
            save(request.device, saved, screen.after(Move.DATE, _on_day(screen.game, day)))
            kept.refresh_from_db()
        keeping.correct(kept, redated)
    return redated


def _on_day(game: Game, day: date | None) -> Game:
    """With no day, past answers are ignored."""
    return replace(game, day=day, rules=replace(game.rules, past_answers=day is not None))


def listing_of(game: Game) -> lexicons.Listing:
    slug = game.word_list
    if listing := lexicons.published().get(slug):
        return listing
    if name := name_of(slug):
        raise lexicons.UnknownListError(
            gettext("This game needs the word list “%(name)s”, which this site lacks.", name=name)
        )
    raise lexicons.UnknownListError(gettext("This game needs a word list, which this site lacks."))


def review_page(request: Request, link: Link) -> HttpResponse:
    listing = listing_of(link.game)
    lexicon = lexicons.load(listing)
    game = reviewable(link, lexicon)
    was_pinned, link = bool(link.opener), pinned(link, lexicon)
    if "for" in request.GET and not was_pinned:  # The address in the bar must give one result too.
        return _onward(request, link)
    review = coach.reviewed(lexicon, game, link.answers, link.options, link.opener, API_PATIENCE)
    kept = keeping.find(request.player, link)
    is_practice = kept and kept.source == KeptGame.Source.PRACTICE
    is_kept = kept and (tuple(kept.answer.split()) == link.answers or is_practice)
    context = {
        "review": review,
        "say": sentences,
        "rows": [(turn, bars(turn), _why(link, game, turn)) for turn in review.turns],
        "link": link,
        "address": reverse("review", args=[link.token]),
        "listing": listing,
        "number": _puzzle_number(link.game) if link.game.number is None else "",
        "summary": f"{_summary(link.game, review)}\n{absolute(request, 'review', link.token)}",
        "past_days": lexicon.model.history.before(link.options.day or request.today).days_of(
            link.answers[0]
        ),
        "is_kept": is_kept,
        "may_be_claimed": not is_kept and not _is_played_again(request, link),
        "refusal": room.FULL if not kept and room.is_full(request.player) else "",
    }
    return render_words(request, "coach/review.html", context, lexicon.spelling)


def _is_played_again(request: Request, link: Link) -> bool:
    """Neither a second try nor a word that has been played before is counted."""
    practice = session.read_practice(request.device).practice
    is_that_game = practice and practice.game.boards.guesses == link.game.boards.guesses
    is_second_try = practice and is_that_game and practice.is_second_try
    return bool(is_second_try) or keeping.is_a_repeat(request.player, link)


def _why(link: Link, game: Boards, turn: Turn) -> str:
    """The address that explains a guess, on the board as it stood before it."""
    query = as_query(link.game.word_list, game.first(turn.number - 1), link.options)
    return reverse("explain", query=query | {"word": turn.guess, "past": 1})


def _puzzle_number(game: Game) -> str:
    """It has a separator for its thousands, as in the game's own share text."""
    number = puzzle_number(game)
    return "" if number is None else figure(number)


def _summary(game: Game, review: Review) -> str:
    """The heading and the squares are in no message, since a paste is read by them."""
    star = "*" if game.rules.hard else ""
    score = f"{review.game.won_at or 'X'}/{game.rules.guesses}"
    title = "Wordle" if game.boards.only and not game.named else game.title
    lines = [" ".join(filter(None, [title, _puzzle_number(game), score + star]))]
    if review.game.only:
        for row in (turn.outcomes[0] for turn in review.turns):
            left = "" if row.clue.won else f" {words_left(row.after.count)}"
            lines.append(squares(row.clue.colours) + left)
    else:
        lines.append(solved_at(review.game))
    # Translators: the last line of a shared review. Both are scores out of 100.
    lines.append(gettext("Skill %(skill)s, luck %(luck)s", skill=review.skill, luck=review.luck))
    return "\n".join(lines)
