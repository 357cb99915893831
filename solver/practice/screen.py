"""The practice page's state, and what each press does to it."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from solver.engine.games import GAMES
from solver.engine.lexicon import Lexicon
from solver.engine.types import InputError
from solver.game.game import Game
from solver.game.rows import new_key
from solver.game.screen import Screen
from solver.language import gettext, gettext_lazy
from solver.runtime import lexicons
from solver.runtime.lexicons import Listing

from .game import Help, Practice

MOST_WAITING = 20
OUT_OF_DATE = gettext_lazy(
    "That page was out of date, so nothing was played. This is your game as it stands."
)
LIST_CHANGED = gettext_lazy(
    "The word list has changed, so that game could not go on. This is a new one."
)


class Picked(NamedTuple):
    """A game that was picked here while Solve had one in play. It holds for as long as that."""

    name: str
    beside: str  # This is the id of Solve's game.


@dataclass(frozen=True)
class SavedPractice:
    practice: Practice | None = None
    help: Help = Help.NONE
    hard: bool | None = None  # Until it is chosen here, the solver's mode holds.
    waiting: tuple[Practice, ...] = ()  # These were under way when another game came.
    picked: Picked | None = None


@dataclass(frozen=True)
class PracticeScreen:
    practice: Practice
    listing: Listing
    lexicon: Lexicon
    help: Help
    hard: bool | None
    waiting: tuple[Practice, ...]
    picked: Picked | None
    is_first: bool = False  # Nothing is stored yet, so the game has the id that its form gives.
    played: frozenset[str] = frozenset()  # These answers are looked up only to hide a new word.
    note: str = ""
    typed: str = ""
    error: str = ""

    @classmethod
    def of(cls, saved: SavedPractice, solver: Screen) -> Self:
        """Return the game in play, or else a new one of the kind that the player has chosen."""
        last, chosen, note = saved.practice, _chosen(saved, solver), ""
        settings = saved.help, saved.hard, saved.waiting, saved.picked
        if last and last.words and not _gives_way(last, chosen):
            listing = solver.listings.get(last.game.word_list)
            if listing and last.suits(lexicon := lexicons.load(listing)):
                return cls(last, listing, lexicon, *settings)
            note = str(LIST_CHANGED)
        # A game that was cut short may have been kept, so its id is not used again.
        name = last.game.id if last and not last.words else ""
        practice = Practice(replace(chosen, id=name or new_key()))
        listing = solver.listings[chosen.word_list]
        lexicon = solver.lexicon if listing == solver.listing else lexicons.load(listing)
        return cls(practice, listing, lexicon, *settings, is_first=not name, note=note)

    @property
    def saved(self) -> SavedPractice:
        return SavedPractice(self.practice, self.help, self.hard, self.waiting, self.picked)

    def taking_up(self, practice: Practice) -> Self:
        """Start another game. One that is under way waits until that is over."""
        begun = [*self.waiting, self.practice] if self.practice.is_under_way else [*self.waiting]
        # A challenge that has been begun goes on where it stood.
        practice = next(filter(practice.is_the_same_challenge, begun), practice)
        waiting = tuple(other for other in begun if other is not practice)
        if len(waiting) > MOST_WAITING:
            raise InputError(
                gettext(
                    "%(most)s practice games are waiting. Finish this one first.", most=MOST_WAITING
                )
            )
        return replace(self, practice=practice, waiting=waiting)

    def turning_to(self, chosen: Game) -> Self:
        """Make way for a game that was picked. One of that kind which was begun goes on."""
        if _is_own(self.practice, chosen) and not self.practice.over:
            return self
        begun = (other for other in self.waiting if _is_own(other, chosen))
        return self.taking_up(next(begun, Practice(Game(id=new_key()))))

    def dealt(self) -> Self:
        return replace(self, practice=self.practice.dealt(self.lexicon, self.played))

    def pressed(self, press: str, name: str, turn: int) -> Self:
        """`name` and `turn` say which game the page showed, and with how many rows."""
        practice = self.practice
        if self.is_first:
            practice = replace(practice, game=replace(practice.game, id=name))
        screen = replace(self, practice=practice, note="")
        match press.split(":"):
            case ["help", level] if level in Help.__members__.values():
                return replace(screen, help=Help(level))
            case ["key", letter]:
                return replace(screen, typed=(self.typed + letter)[: self.lexicon.length])
            case ["erase"]:
                return replace(screen, typed=self.typed[:-1])
            case ["add"]:
                return screen._added(name, turn)
            case _ if name != practice.game.id:
                return screen
            case ["hard", "0" | "1" as hard] if not practice.words and practice.boards.only:
                return screen._in_mode(hard=hard == "1")
            case ["hint", ask]:
                return replace(screen, practice=practice.hint(ask, self.lexicon))
            case ["give-up"] if practice.has_own_rows and not practice.over:
                return replace(screen, practice=replace(practice, given_up=True), typed="")
            case ["new"] if practice.over or practice.is_second_try:
                *waiting, following = self.waiting or [Practice(Game(id=new_key()))]
                return replace(screen, practice=following, waiting=tuple(waiting), typed="")
        return screen

    def _in_mode(self, *, hard: bool) -> Self:
        game = replace(self.practice.game, rules=replace(self.practice.game.rules, hard=hard))
        return replace(self, practice=replace(self.practice, game=game), hard=hard)

    def _added(self, name: str, turn: int) -> Self:
        practice, guesses = self.practice, self.practice.boards.guesses
        if (name, turn) != (practice.game.id, len(guesses)) or practice.over:
            played_then = guesses[turn] if turn < len(guesses) else None
            was_sent_twice = self.lexicon.spelling.clean(self.typed) == played_then
            if was_sent_twice:
                return replace(self, typed="")
            return replace(self, error=str(OUT_OF_DATE))
        try:
            practice = practice.play(self.typed, self.lexicon, self.played)
            return replace(self, practice=practice, typed="")
        except InputError as error:
            return replace(self, error=str(error))


def _chosen(saved: SavedPractice, solver: Screen) -> Game:
    """Return an empty game of the player's choice. Past answers play no part in practice."""
    own, picked = solver.game, saved.picked
    named = GAMES.get(picked.name) if picked and picked.beside == own.id else None
    if named and named.word_list in solver.listings:
        own = own.as_named(named)
    hard = own.chosen.hard if saved.hard is None else saved.hard
    return Game(
        own.word_list, own.rules.with_mode(hard=hard, past_answers=False), custom=own.custom
    )


def _is_own(practice: Practice, chosen: Game) -> bool:
    """Tell whether a game is of this kind, in any mode, and did not come from a link."""
    game = practice.game
    rules = chosen.rules.with_mode(hard=game.rules.hard, past_answers=False)
    is_alike = (game.word_list, game.rules) == (chosen.word_list, rules)
    return is_alike and not practice.challenge and not practice.is_second_try


def _gives_way(practice: Practice, chosen: Game) -> bool:
    """A game that has only its given rows is not yet the player's, so it follows their choice."""
    is_taken_up = practice.has_own_rows or practice.challenge or practice.is_second_try
    return not is_taken_up and not _is_own(practice, chosen)
