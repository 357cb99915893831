"""The practice page's state, and what each press does to it."""

from dataclasses import dataclass, replace
from typing import Self

from solver.engine.lexicon import Lexicon
from solver.engine.rules import Rules
from solver.engine.types import InputError
from solver.game.game import Game
from solver.game.rows import new_key
from solver.game.screen import Screen
from solver.links.review import own_wordle
from solver.runtime import lexicons
from solver.runtime.lexicons import Listing

from .game import Help, Practice

MOST_WAITING = 20
OUT_OF_DATE = "That page was out of date, so nothing was played. This is your game as it stands."
LIST_CHANGED = "The word list has changed, so that game could not go on. This is a new one."


@dataclass(frozen=True)
class SavedPractice:
    practice: Practice | None = None
    help: Help = Help.NONE
    hard: bool | None = None  # Until it is chosen here, the solver's mode holds.
    waiting: tuple[Practice, ...] = ()  # These were under way when a link brought another game.


@dataclass(frozen=True)
class PracticeScreen:
    practice: Practice
    listing: Listing
    lexicon: Lexicon
    help: Help
    hard: bool | None
    waiting: tuple[Practice, ...]
    is_first: bool = False  # Nothing is stored yet, so the game has the id that its form gives.
    played: frozenset[str] = frozenset()  # These answers are looked up only to hide a new word.
    note: str = ""
    typed: str = ""
    error: str = ""

    @classmethod
    def of(cls, saved: SavedPractice, solver: Screen) -> Self:
        """Return the game in play, or else a new one with the solver's list and guesses."""
        last = saved.practice
        if last and last.word:
            listing = solver.listings.get(last.game.word_list)
            if listing and last.suits(lexicon := lexicons.load(listing)):
                return cls(last, listing, lexicon, saved.help, saved.hard, saved.waiting)
        own = own_wordle(solver.game)
        hard = own.chosen.hard if saved.hard is None else saved.hard
        rules = Rules(1, own.rules.guesses, hard=hard, past_answers=False)
        # A game that was cut short may have been kept, so its id is not used again.
        name = last.game.id if last and not last.word else ""
        return cls(
            Practice(Game(own.word_list, rules, id=name or new_key())),
            solver.listing,
            solver.lexicon,
            saved.help,
            saved.hard,
            saved.waiting,
            is_first=not name,
            note=LIST_CHANGED if last and last.word else "",
        )

    @property
    def saved(self) -> SavedPractice:
        return SavedPractice(self.practice, self.help, self.hard, self.waiting)

    def taking_up(self, practice: Practice) -> Self:
        """Start a game from a link. One that is under way waits until that is over."""
        begun = [*self.waiting, self.practice] if self.practice.is_under_way else [*self.waiting]
        # A challenge that has been begun goes on where it stood.
        practice = next(filter(practice.is_the_same_challenge, begun), practice)
        waiting = tuple(other for other in begun if other is not practice)
        if len(waiting) > MOST_WAITING:
            raise InputError(f"{MOST_WAITING} practice games are waiting. Finish this one first.")
        return replace(self, practice=practice, waiting=waiting)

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
            case ["hard", "0" | "1" as hard] if not practice.word:
                return screen._in_mode(hard=hard == "1")
            case ["hint", ask]:
                return replace(screen, practice=practice.hint(ask, self.lexicon))
            case ["give-up"] if practice.game.rows and not practice.over:
                return replace(screen, practice=replace(practice, given_up=True), typed="")
            case ["new"] if practice.over or practice.is_second_try:
                *waiting, following = self.waiting or [Practice(Game(id=new_key()))]
                return replace(screen, practice=following, waiting=tuple(waiting), typed="")
        return screen

    def _in_mode(self, *, hard: bool) -> Self:
        game = replace(self.practice.game, rules=replace(self.practice.game.rules, hard=hard))
        return replace(self, practice=replace(self.practice, game=game), hard=hard)

    def _added(self, name: str, turn: int) -> Self:
        practice, guesses = self.practice, self.practice.board.guesses
        if (name, turn) != (practice.game.id, len(guesses)) or practice.over:
            played_then = guesses[turn] if turn < len(guesses) else None
            was_sent_twice = self.lexicon.spelling.clean(self.typed) == played_then
            return replace(self, typed="") if was_sent_twice else replace(self, error=OUT_OF_DATE)
        try:
            practice = practice.play(self.typed, self.lexicon, self.played)
            return replace(self, practice=practice, typed="")
        except InputError as error:
            return replace(self, error=str(error))
