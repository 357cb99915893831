"""The state of the game page: a game on its word list, and what the page has to say about it."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, Self

from solver.data import shipped
from solver.engine.advice import Options
from solver.engine.games import NamedGame
from solver.engine.lexicon import Lexicon
from solver.engine.spelling import capitals
from solver.language import Text, gettext, gettext_lazy, ngettext
from solver.language.formats import listed
from solver.runtime import lexicons
from solver.runtime.languages import list_title
from solver.runtime.lexicons import Listing, NotReadyError

from .game import Game
from .history import History, Move, Step
from .next_game import as_the_next, begins_the_next
from .rows import new_key
from .state import Hinted, State

NO_LIST_FITS = gettext_lazy(
    "No list has words of that length now. Those rows are kept until one does."
)


def name_of(slug: str) -> str:
    """What players call a list that they can no longer use, or nothing if that is not known."""
    hidden = lexicons.every_list().get(slug)
    return hidden.title if hidden else list_title(slug, shipped.NAMES.get(slug, ""))


@dataclass(frozen=True)
class Screen:
    """Everything that the page shows, but for the advice."""

    state: State
    history: History
    today: date  # This is the player's own.
    listings: dict[str, Listing]
    lexicon: Lexicon
    # New rows and a new game are named after the press, so one that is sent twice names them alike.
    key: str = field(default_factory=new_key)
    passed: tuple[Game, ...] = ()  # The game had these values earlier in this request.
    note: str = ""
    error: str = ""
    better_list: Listing | None = None  # It would take the word that was refused.
    typed: str = ""  # The guess field holds this.
    editing: str = ""  # This is the key of the row whose word is being corrected.
    options_open: bool = False

    @classmethod
    def of(cls, state: State, history: History, today: date) -> Self:
        """Find the game's word list, and make the game fit it."""
        listings, slug = lexicons.published(), state.game.word_list
        listing = _usable(listings, slug) or lexicons.find(None, listings)
        screen = cls(state, history, today, listings, lexicons.load(listing))
        if slug and slug != listing.slug:
            screen = screen.noting(_instead_of(slug, listing, listings))
        game = _moved_to(state.game, listing, screen.lexicon)
        return (
            screen.having(game=game)
            if game.fits(screen.lexicon.length)
            else screen._cleared(listing)
        )

    def playing(self, named: NamedGame) -> Self:
        """Start a game of this name, unless that is the game already."""
        if self.game.named is named:
            return self.after(Move.GAME, replace(self.game, custom=False))
        return self.moving(Move.NEW, self.game.as_named(named))

    def on_list(self, slug: str) -> Self:
        return self.moving(Move.LIST, self.game.on_list(slug))

    def moving(self, move: Move, game: Game) -> Self:
        """Make a move that may change the list. It waits for one that is still to be built."""
        screen = self.having(awaited=None)
        if not (listing := _usable(self.listings, game.word_list)):
            return screen.noting(_instead_of(game.word_list, self.listing, self.listings))
        try:
            screen = replace(screen, lexicon=lexicons.load(listing))
        except NotReadyError:
            return self.having(awaited=Step(move, game))
        game = _moved_to(game, listing, screen.lexicon)
        return (
            screen.after(move, game)
            if game.fits(screen.lexicon.length)
            else screen._cleared(listing)
        )

    def _cleared(self, listing: Listing) -> Self:
        screen = self.after(Move.NEW, self.game.restart().on_list(listing.slug))
        return screen.noting(_had_to_go(self.game.boards.guesses, self.lexicon.length))

    @property
    def game(self) -> Game:
        return self.state.game

    @property
    def options(self) -> Options:
        return self.state.options(self.today)

    @property
    def own_opener(self) -> list[str]:
        """The player's own first words for this game, unless its list has outgrown them."""
        words = [
            *map(self.lexicon.spelling.clean, self.state.preferences.opener_for(self.game).split())
        ]
        return words if all(len(word) == self.lexicon.length for word in words) else []

    def having(self, **changes: Any) -> Self:
        """Change parts of the state, with no step for Undo."""
        return replace(self, state=replace(self.state, **changes))

    def after(self, move: Move, game: Game, word: str = "") -> Self:
        """Make a move, which Undo can take back. Every change to the game comes through here."""
        if game == self.game:
            return self
        passed = (*self.passed, self.game)
        if begins_the_next(move, self.game, game, self.history, self.today):
            # The rows that were removed on the way here were not corrections after all.
            game, passed = as_the_next(game), (*passed, self.history.before_clearing(self.game))
        game = self.begin(game) if game.rows else game.not_begun()
        if game.pasted and not (game.pasted_by and game.pasted == self.game.pasted):
            game = replace(game, pasted_by=self.key)
        hinted = self.state.hinted if game.rows == self.game.rows else Hinted()
        history = self.history.adding(Step(move, self.game, word))
        state = replace(self.state, game=game, hinted=hinted)
        return replace(self, state=state, history=history, passed=passed)

    def begin(self, game: Game) -> Game:
        return game.begun(self.key, self.today, self.lexicon.model.history.through)

    def undo(self) -> Self:
        if not self.history.earlier:
            return self
        if back := self._travelled(*self.history.undo(self.game)):
            return back
        return replace(self, history=self.history.putting_off()).noting(NO_LIST_FITS)

    def redo(self) -> Self:
        if not self.history.undone:
            return self
        return self._travelled(*self.history.redo(self.game)) or self.noting(NO_LIST_FITS)

    def _travelled(self, history: History, game: Game) -> Self | None:
        """Rows whose list has gone, or has changed its length, come back on any that fits them."""
        screen, note = self._showing(game, history), ""
        if not game.fits(screen.lexicon.length):
            fitting = (each for each, lexicon in screen.other_lists() if game.fits(lexicon.length))
            if not (listing := next(fitting, None)):
                return None
            screen = self._showing(game.on_list(listing.slug), history)
            note = gettext("Those rows are now on %(list)s, which fits them.", list=listing.title)
        return replace(screen, key=self.key, passed=(*self.passed, self.game)).noting(note)

    def _showing(self, game: Game, history: History) -> Self:
        return self.of(State(game, self.state.preferences), history, self.today)

    @property
    def listing(self) -> Listing:
        return self.listings[self.game.word_list]

    def noting(self, note: Text) -> Self:
        return replace(self, note=f"{self.note} {note}".strip()) if note else self

    def other_lists(self) -> list[tuple[Listing, Lexicon]]:
        """The other lists that this worker has ready."""
        others = [listing for listing in self.listings.values() if listing != self.listing]
        return [(listing, lexicon) for listing in others if (lexicon := lexicons.at_hand(listing))]

    def list_for(self, word: str) -> Listing | None:
        """Another list that has this word, or else one that could: its length and letters suit."""
        others = [each for each in self.listings.values() if each.pickable and each != self.listing]
        own_language = self.listing.language
        others.sort(key=lambda listing: (listing.on_demand, listing.language != own_language))
        if having := next((listing for listing in others if has_word(listing, word)), None):
            return having
        for listing, lexicon in self.other_lists():
            spelled = lexicon.spelling.clean(word)
            # A mistyped word is no reason to offer one of the lists that every site has.
            is_plausible = not listing.on_demand or listing.length == self.lexicon.length
            suits = len(spelled) == lexicon.length and set(spelled) <= set(lexicon.alphabet.letters)
            if suits and is_plausible:
                return listing
        return None


def _usable(listings: dict[str, Listing], slug: str) -> Listing | None:
    listing = listings.get(slug)
    return listing if listing and (listing.loaded or not lexicons.failure(listing)) else None


def _instead_of(slug: str, listing: Listing, listings: dict[str, Listing]) -> str:
    """Say why the player is on this list, and not on the one with that slug."""
    if slug in listings:
        return gettext(
            "The word list “%(name)s” is out of order, so you are now on %(list)s.",
            name=listings[slug].title,
            list=listing.title,
        )
    if name := name_of(slug):
        return gettext(
            "The word list “%(name)s” is gone, so you are now on %(list)s.",
            name=name,
            list=listing.title,
        )
    return gettext("That word list is gone, so you are now on %(list)s.", list=listing.title)


def _had_to_go(guesses: list[str], length: int) -> str:
    if not guesses:
        # Translators: "the paste" is the colours of a result that the player pasted.
        return gettext(
            "This list has words of %(length)s letters, so the paste had to go.", length=length
        )
    # Translators: the form goes by the number of `words`, which are the player's guesses.
    return ngettext(
        "This list has words of %(length)s letters, so %(words)s had to go.",
        "This list has words of %(length)s letters, so %(words)s had to go.",
        len(guesses),
        length=length,
        words=listed(map(capitals, guesses)),
    )


def _moved_to(game: Game, listing: Listing, lexicon: Lexicon) -> Game:
    """Spell a game as its list does. Words that were refused must leave that list an answer."""
    rows = tuple(row._replace(guess=lexicon.spelling.clean(row.guess)) for row in game.rows)
    refused = game.refused if len(game.refused) < len(lexicon.answers) else frozenset()
    is_unchanged = (listing.slug, rows, refused) == (game.word_list, game.rows, game.refused)
    return game if is_unchanged else replace(game.on_list(listing.slug), rows=rows, refused=refused)


def has_word(listing: Listing, word: str) -> bool:
    if lexicon := lexicons.at_hand(listing):
        return lexicon.spelling.clean(word) in lexicon.index
    return listing.on_demand and shipped.has_word(listing.shipped_as, word)
