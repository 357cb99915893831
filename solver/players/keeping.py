"""Keeping each finished game under its id, and putting it right when it is corrected."""

from dataclasses import replace
from datetime import date
from typing import Any

from solver.engine.advice import advise
from solver.engine.types import InputError
from solver.game.game import Game
from solver.game.rows import Source
from solver.game.screen import Screen
from solver.links.link import Link
from solver.models import KeptGame, Player
from solver.runtime import lexicons

from . import cookie
from .session import Saved

MOST_GAMES = 100_000  # This is three a day for ninety years.
FULL = (
    f"This game is not kept, as Progress is full: it holds {MOST_GAMES:,}. "
    "Download them there, and delete some."
)


class FullError(InputError):
    pass


def is_full(player: Player) -> bool:
    return player.games.count() >= MOST_GAMES


def keep_typed(player: Player, link: Link, today: date) -> None:
    """Keep a game that came as words or as a link, or correct the one that it is."""
    if kept := player.games.filter(game_id=link.game.id).first() or find(player, link):
        correct(kept, link)
    else:
        keep(player, link, KeptGame.Source.REVIEW, today)


def keep(player: Player, link: Link, source: KeptGame.Source, today: date) -> None:
    """Keep a game under its id. A corrected one stays marked by where it first came from."""
    if not (kept := player.games.filter(game_id=link.game.id).first()):
        _add(player, link.game.id, {"source": source, "day": today} | _columns(link))
        return
    if not link.answer and not kept.solved_in and kept.guesses.split() == link.game.boards.guesses:
        link = replace(link, answer=kept.answer)  # The board does not show a lost game's answer.
    correct(kept, link)


def _add(player: Player, game_id: str, columns: dict[str, Any]) -> None:
    alike = player.games.filter(**{name: columns[name] for name in ("word_list", "day", "guesses")})
    if alike.exclude(source=columns["source"]).exists():
        return  # It has come by two ways, as when practice is played with the solver's help.
    if is_full(player):
        raise FullError(FULL)
    Player.objects.get_or_create(id=player.id, defaults={"expires": cookie.expiry()})
    player.needs_cookie |= player.is_new
    player.games.get_or_create(game_id=game_id, defaults=columns)


def correct(kept: KeptGame, link: Link) -> None:
    """Practice is coloured by the site, so there is nothing in it to correct."""
    if link.token != kept.link and kept.source != KeptGame.Source.PRACTICE:
        unreviewed = {"reviewed": False, "skill": None, "luck": None, "lessons": ""}
        KeptGame.objects.filter(id=kept.id).update(**_columns(link), **unreviewed)


def _columns(link: Link) -> dict[str, object]:
    game = link.game
    return {
        "word_list": game.word_list,
        "opener": game.boards.guesses[0],
        "guesses": " ".join(game.boards.guesses),
        "answer": link.answer,
        "solved_in": game.boards.won_at,
        "link": link.token,
    } | ({"day": game.puzzle_day} if game.puzzle_day else {})


def find(player: Player, link: Link) -> KeptGame | None:
    """A link or a typed line has no id, so it is known by its list, its guesses and its day."""
    game = link.game
    alike = player.games.filter(word_list=game.word_list, guesses=" ".join(game.boards.guesses))
    same_day = alike.filter(day=game.puzzle_day) if game.puzzle_day else alike
    return alike.filter(link=link.token).last() or same_day.last()


def follow(player: Player, before: Saved, screen: Screen) -> None:
    """Bring the kept games into line with a press in the solver."""
    stored, games = before.state.game, [screen.game]
    if screen.game.id != stored.id and screen.history.earlier:
        games.insert(0, screen.history.last_left())
    for game in games:
        was = stored if game.id == stored.id else before.history.last_value(game.id)
        if not game.has(Source.SHARED) and _outcome(game) != _outcome(was):
            _follow(player, was, game, screen)


def _outcome(game: Game | None) -> tuple[object, ...] | None:
    if not game or not game.finished_board:
        return None
    return game.finished_board, game.word_list, game.rules, game.day, game.refused


def _follow(player: Player, was: Game | None, game: Game, screen: Screen) -> None:
    kept = player.games.filter(game_id=game.id)
    if not (board := game.finished_board):
        # Removing rows leaves it kept, as that may be how the player clears the board.
        if was and game.played.keys() >= was.played.keys():
            kept.delete()
        return
    listing = screen.listings.get(game.word_list, screen.listing)
    position = advise(lexicons.load(listing), game.boards, screen.options).position
    if position.dead_row and was and was.finished_board == board:
        return  # The player has moved on to a list that does not have this game's word.
    if position.dead_row and not board.won:  # A tile is yet to be mended.
        kept.delete()
        return
    only_word = position.only_word if len(position.remaining) == 1 else None
    answer = board.guesses[-1] if board.won else only_word or ""
    to_its_end = replace(game, rows=game.rows[: len(board.clues)])
    source = KeptGame.Source.SCREENSHOT if game.has(Source.SCANNED) else KeptGame.Source.SOLVER
    keep(player, Link.to_review(to_its_end, answer, screen.state.preferences), source, screen.today)
