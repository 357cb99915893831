"""The practice page's state, what each press does to it, and its place in the session."""

from dataclasses import asdict, dataclass, replace
from typing import NamedTuple, Self

from django.contrib.sessions.backends.base import SessionBase

from solver.engine.board import USUAL_GUESSES
from solver.engine.lexicon import Lexicon
from solver.engine.types import InputError
from solver.runtime import lexicons
from solver.runtime.lexicons import Listing

from ..game import Game
from ..screen import Screen
from .game import Help, Practice, can_be_hidden, new_name

NAME_IN_SESSION = "practice"
FORMAT = 1
OUT_OF_DATE = "That page was out of date, so nothing was played. This is your game as it stands."


@dataclass(frozen=True)
class Table:
    game: Practice
    listing: Listing
    lexicon: Lexicon
    help: Help = Help.NONE
    hard: bool | None = None  # Until it is chosen here, the solver's mode holds.
    is_first: bool = False  # Nothing is stored yet, so the game has the name that its form gives.
    note: str = ""
    typed: str = ""
    error: str = ""

    @classmethod
    def read(cls, session: SessionBase, in_solver: Game) -> Self:
        """Return the game in play, or else a new one with the solver's list and guesses."""
        stored = _stored(session)
        note = ""
        if game := stored.game:
            listing = lexicons.published().get(game.list)
            if listing and can_be_hidden(game.word, lexicon := lexicons.load(listing)):
                return cls(game, listing, lexicon, stored.help, stored.hard)
            note = "The word list has changed, so that game could not go on. This is a new one."
        screen = Screen.of(in_solver)
        guesses = USUAL_GUESSES if in_solver.rules.several else in_solver.rules.guesses
        hard = in_solver.hard if stored.hard is None else stored.hard
        game = Practice(screen.listing.slug, hard, guesses, stored.name or new_name())
        is_first = not stored.name
        return cls(game, screen.listing, screen.lexicon, stored.help, stored.hard, is_first, note)

    def write(self, session: SessionBase) -> None:
        session[NAME_IN_SESSION] = {
            "format": FORMAT,
            "name": self.game.name,
            "game": asdict(self.game) if self.game.word else None,
            "help": self.help.value,
            "hard": self.hard,
        }

    def pressed(self, press: str, name: str, turn: int) -> Self:
        """`name` and `turn` say which game the page showed, and with how many rows."""
        game = replace(self.game, name=name) if self.is_first else self.game
        table = replace(self, game=game, note="")
        match press.split(":"):
            case ["help", level] if level in Help.__members__.values():
                return replace(table, help=Help(level))
            case ["key", letter]:
                return replace(table, typed=(self.typed + letter)[: self.lexicon.length])
            case ["erase"]:
                return replace(table, typed=self.typed[:-1])
            case ["add"]:
                return table._added(name, turn)
            case _ if name != game.name:
                return table
            case ["hard", "0" | "1" as hard] if not game.word:
                return replace(table, hard=hard == "1")
            case ["hint", ask]:
                return replace(table, game=game.hint(ask, self.lexicon))
            case ["give-up"] if game.guesses and not game.over:
                return replace(table, game=replace(game, given_up=True), typed="")
            case ["new"] if game.over:
                return replace(table, game=Practice(game.list), typed="")
        return table

    def _added(self, name: str, turn: int) -> Self:
        game = self.game
        if (name, turn) != (game.name, len(game.guesses)) or game.over:
            was_sent_twice = self.lexicon.spelling.clean(self.typed) in game.guesses[turn:][:1]
            return replace(self, typed="") if was_sent_twice else replace(self, error=OUT_OF_DATE)
        try:
            return replace(self, game=game.play(self.typed, self.lexicon), typed="")
        except InputError as error:
            return replace(self, error=str(error))


class _Stored(NamedTuple):
    name: str = ""
    game: Practice | None = None  # There is none until its word is hidden.
    help: Help = Help.NONE
    hard: bool | None = None


def _stored(session: SessionBase) -> _Stored:
    stored = session.get(NAME_IN_SESSION, {})
    if stored.get("format") != FORMAT:
        return _Stored()
    if game := stored["game"]:
        game = Practice(**game | {"guesses": tuple(game["guesses"]), "told": tuple(game["told"])})
    return _Stored(stored["name"], game, Help(stored["help"]), stored["hard"])
