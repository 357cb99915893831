"""What the practice page shows. Until the game is over, nothing here gives away its word."""

import unicodedata

from django.utils.functional import cached_property

from solver.engine.advice import NotNowError
from solver.engine.board import Board
from solver.engine.colour_text import squares
from solver.engine.patterns import COLOUR_NAMES
from solver.links.challenge import challenge_token
from solver.players import keeping
from solver.practice.game import Help
from solver.practice.screen import PracticeScreen
from solver.runtime import coach
from solver.sentences.hints import OFFERS, remark_in_practice
from solver.wording import counted

from ..links.share import absolute
from ..links.spoilers import own_address
from ..support.request import Request

MOST_KEYS = 48  # A larger alphabet is left to the phone's own keyboard.
REMARK_PATIENCE = 2  # seconds
HELP_NAMES = {Help.NONE: "None", Help.REMARKS: "Remarks", Help.HINTS: "Hints"}


class PracticePage:
    def __init__(self, request: Request, screen: PracticeScreen) -> None:
        self._request = request
        self.screen = screen
        self.practice = screen.practice
        self.rules = screen.practice.game.rules
        self.board = screen.practice.board
        self.help_names = HELP_NAMES

    @property
    def mode(self) -> str:
        parts = ["A friend’s challenge"] if self.practice.challenge else []
        parts += [self.screen.listing.name, *(["hard mode"] if self.rules.hard else [])]
        return ", ".join(parts)

    @property
    def headline(self) -> str:
        if self.board.won:
            return f"Solved in {self.board.won_at}!"
        if self.practice.over:
            return f"It was {self.screen.lexicon.spelling.capitals(self.practice.word)}"
        if not self.board.clues:
            return "Find the word"
        return f"{counted(self.board.guesses_left, 'guess')} left"

    @property
    def keys(self) -> list[tuple[str, str]]:
        """Each letter, with the best colour that it has had, if it has been played."""
        letters, best = self.screen.lexicon.alphabet.letters, _best_colours(self.board)
        if len(letters) > MOST_KEYS:
            return []
        in_order = sorted(letters, key=lambda letter: unicodedata.normalize("NFD", letter))
        return [(key, COLOUR_NAMES[best[key]] if key in best else "") for key in in_order]

    @property
    def remark(self) -> str:
        """A word on the latest guess, or nothing yet. The reply to a press does not wait for it."""
        if self._request.method == "POST":
            return ""
        lexicon, guess = self.screen.lexicon, self.board.guesses[-1]
        before = self.practice.position(lexicon, len(self.board.guesses) - 1)
        try:
            rating = coach.rating(before, guess, REMARK_PATIENCE)
        except NotNowError:
            return ""
        left = counted(len(self.practice.position(lexicon).in_the_running), "likely word")
        return f"{remark_in_practice(before, guess, rating)} It leaves {left}."

    @cached_property
    def hint_offers(self) -> list[tuple[str, str]]:
        return [(ask, OFFERS[ask]) for ask in self.practice.hints_left(self.screen.lexicon)]

    @property
    def refusal(self) -> str:
        """What to say of a finished game for which Progress had no room."""
        player = self._request.player
        is_kept = player.games.filter(game_id=self.practice.game.id).exists()
        return keeping.FULL if not is_kept and keeping.is_full(player) else ""

    @property
    def review_address(self) -> str:
        return own_address(self._request, "review", self.practice.review_link)

    @property
    def summary(self) -> str:
        """The colours, and the link that challenges a friend to the same word."""
        score = f"{self.board.won_at or 'X'}/{self.rules.guesses}{'*' if self.rules.hard else ''}"
        score = "(given up)" if self.practice.given_up else score
        rows = [squares(row.colours) for row in self.board.clues]
        link = absolute(
            self._request, "challenge", challenge_token(self.practice.game, self.practice.word)
        )
        return "\n".join([f"Wordlesite practice {score}", *rows, f"Try the same word: {link}"])


def _best_colours(board: Board) -> dict[str, int]:
    best: dict[str, int] = {}
    for row in board.clues:
        for letter, colour in zip(row.guess, row.colours, strict=True):
            best[letter] = max(colour, best.get(letter, colour))
    return best
