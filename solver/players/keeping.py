"""Keeping each finished game under its id, and putting it right when it is corrected."""

from dataclasses import replace
from datetime import date
from itertools import groupby
from operator import attrgetter
from typing import Any

from solver.engine.advice import advise
from solver.engine.analysis.answers import answers_shown
from solver.game.game import Game
from solver.game.history import Move
from solver.game.puzzles import puzzle_number
from solver.game.rows import Source
from solver.game.screen import Screen
from solver.language import gettext_lazy
from solver.links.link import Link
from solver.models import KeptGame, Player
from solver.runtime import lexicons

from . import cookie
from .kinds import Kind
from .results import forget_pasted, keep_pasted
from .room import check_room
from .session import Saved

ANOTHER_RESULT = gettext_lazy(
    "Progress has another result for that puzzle, which stays. If it is wrong, delete it there, "
    "and paste this again."
)

UNREVIEWED = {"reviewed": False, "skill": None, "luck": None, "lessons": "", "solver_took": None}


def answers(player: Player) -> frozenset[str]:
    return frozenset(" ".join(player.games.values_list("answer", flat=True).distinct()).split())


def keep_practice(player: Player, link: Link, today: date) -> None:
    """A word that has been played already is not counted again."""
    if not is_a_repeat(player, link):
        keep(player, link, KeptGame.Source.PRACTICE, today)


def is_a_repeat(player: Player, link: Link) -> bool:
    """Tell whether a game that belongs to no day, as in practice, is of a word already played."""
    return not link.game.puzzle_day and player.games.filter(answer=" ".join(link.answers)).exists()


def keep_typed(player: Player, link: Link, today: date) -> None:
    """Keep a game that came as words or as a link, or correct the one that it is."""
    if kept := player.games.filter(game_id=link.game.id).first() or find(player, link):
        correct(kept, link)
    else:
        keep(player, link, KeptGame.Source.REVIEW, today)


def keep(player: Player, link: Link, source: KeptGame.Source, today: date) -> None:
    """Keep a game under its id. A corrected one stays marked by where it first came from."""
    if not (kept := player.games.filter(game_id=link.game.id).first()):
        _add(player, link.game.id, {"source": source, "day": today} | columns_of(link))
        return
    is_the_same_loss = not kept.solved_in and kept.guesses.split() == link.game.boards.guesses
    if is_the_same_loss and not link.answers:  # The board does not show a lost game's answer.
        link = replace(link, answers=tuple(kept.answer.split()))
    correct(kept, link)


def _add(player: Player, game_id: str, columns: dict[str, Any]) -> None:
    same = ("word_list", "boards", "day", "guesses")
    alike = player.games.filter(**{name: columns[name] for name in same})
    if alike.exclude(source=columns["source"]).exists():
        return  # It has come by two ways, as when practice is played with the solver's help.
    check_room(player)
    cookie.store(player)
    game = KeptGame(player=player, game_id=game_id, **columns)
    # It may be there already, if its last press was sent twice at once.
    KeptGame.objects.bulk_create([game], ignore_conflicts=True)
    _drop_its_result(game)


def _drop_its_result(game: KeptGame) -> None:
    """A game with its words takes the place of the result that told of it."""
    same_puzzle = {"game": game.game, "number": game.number, "solved_in": game.solved_in}
    same_day = {} if game.number is not None else {"day": game.day}
    if game.source != KeptGame.Source.PRACTICE:
        game.player.games.filter(link="", **same_puzzle, **same_day).delete()


def correct(kept: KeptGame, link: Link) -> None:
    """Practice is coloured by the site, so there is nothing in it to correct."""
    if link.token != kept.link and kept.source != KeptGame.Source.PRACTICE:
        KeptGame.objects.filter(id=kept.id).update(**columns_of(link), **UNREVIEWED)
        for corrected in KeptGame.objects.filter(id=kept.id):
            _drop_its_result(corrected)


def columns_of(link: Link) -> dict[str, object]:
    game = link.game
    return {
        **Kind.of(game)._asdict(),
        "number": puzzle_number(game),
        "opener": game.boards.guesses[game.rules.given],
        "guesses": " ".join(game.boards.guesses),
        "answer": " ".join(link.answers),
        "solved_in": game.boards.won_at,
        "link": link.token,
    } | ({"day": game.puzzle_day} if game.puzzle_day else {})


def find(player: Player, link: Link) -> KeptGame | None:
    """Look for a game that came as a link or a typed line, by its kind, guesses and day."""
    game = link.game
    alike = Kind.of(game).among(player.games.all()).filter(guesses=" ".join(game.boards.guesses))
    same_day = alike.filter(day=game.puzzle_day) if game.puzzle_day else alike
    # A game that was typed has its day. A link's may be missing, or other than the kept one.
    same_link = (same_day if game.id else alike).filter(link=link.token)
    return same_link.last() or same_day.last()


def follow(player: Player, before: Saved, screen: Screen) -> None:
    """Bring the kept games into line with each game that a press in the solver went through."""
    stored = {game.id: game for game in (*before.history.games, before.state.game)}
    for game_id, run in groupby((*screen.passed, screen.game), attrgetter("id")):
        values = list(run)
        first, last, was = values[0], values[-1], stored.get(game_id)
        if last.has(Source.SHARED) or _outcome(last) == _outcome(was):
            continue
        if ending := _ending(last, was, screen):
            source = (
                KeptGame.Source.SCREENSHOT if last.has(Source.SCANNED) else KeptGame.Source.SOLVER
            )
            keep(player, ending, source, screen.today)
        elif _ended_by_a_slip(first, last, screen.today):
            player.games.filter(game_id=game_id).delete()


def follow_pastes(player: Player, was: Game, screen: Screen) -> str:
    """A pasted result is kept at once. Undo or Forget takes it out again, and New game does not.

    Return a note for the player, if it could not be.
    """
    game, history = screen.game, screen.history
    if (game.pasted, game.pasted_by) == (was.pasted, was.pasted_by):
        return ""
    is_undone = any((step.move, step.game) == (Move.PASTE, was) for step in history.undone[-1:])
    is_forgotten = any(step.move is Move.FORGET for step in history.earlier[-1:])
    if was.pasted and (is_undone or is_forgotten):
        forget_pasted(player, was.pasted_by)
    if not game.pasted:
        return ""
    kept = keep_pasted(player, game.pasted, game.pasted_by, game.puzzle_day or screen.today)
    return str(ANOTHER_RESULT) if kept.differing and not game.over else ""


def _outcome(game: Game | None) -> tuple[object, ...] | None:
    if not game or not game.finished:
        return None
    return game.finished, game.word_list, game.rules, game.day, game.number, game.refused


def _ending(game: Game, was: Game | None, screen: Screen) -> Link | None:
    """Return the link to a game's review. A loss that no word fits has a tile to be mended."""
    if not (boards := game.finished) or len(boards.guesses) <= game.rules.given:
        return None
    lexicon = lexicons.load(screen.listings.get(game.word_list, screen.listing))
    advice = advise(lexicon, game.boards, screen.options)
    dead = [position.board for position in advice.each if position.dead_row]
    if not all(board.won for board in dead):
        return None
    if dead and was and was.finished and was.finished.each == boards.each:
        return None  # The player has moved on to a list that does not have this game's word.
    shown = answers_shown(advice)
    to_its_end = replace(game, rows=game.rows[: len(boards.guesses)])
    return Link.to_review(to_its_end, shown if all(shown) else (), screen.state.preferences)


def _ended_by_a_slip(first: Game, last: Game, today: date) -> bool:
    """Tell whether the player has recoloured an ending, as when a tile passes through green.

    Nothing else takes a game out of Progress: not a stale tab, a stray tap on a later day, or
    removing rows, which may be how they clear the board.
    """
    is_recoloured = first.boards != last.boards or last.uncoloured
    has_its_rows = last.played.keys() >= first.played.keys()
    return bool(first.finished and is_recoloured and has_its_rows and last.started == today)
