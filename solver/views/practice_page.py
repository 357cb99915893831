"""What the practice page shows. Until the game is over, nothing here gives away its word."""

import unicodedata

from django.http import HttpRequest
from django.urls import reverse
from django.utils.functional import cached_property

from solver.engine.advice import NotNowError
from solver.engine.board import Board
from solver.engine.colour_text import squares
from solver.engine.patterns import COLOUR_NAMES
from solver.play.practice.challenge import challenge_token
from solver.play.practice.game import Help
from solver.play.practice.table import Table
from solver.runtime import coach
from solver.sentences.hints import OFFERS, remark_in_practice
from solver.wording import counted

from .share import absolute

MOST_KEYS = 48  # A larger alphabet is left to the phone's own keyboard.
REMARK_PATIENCE = 2  # seconds
HELP_NAMES = {Help.NONE: "None", Help.REMARKS: "Remarks", Help.HINTS: "Hints"}


class PracticePage:
    def __init__(self, request: HttpRequest, table: Table) -> None:
        self._request = request
        self.table = table
        self.game = table.game
        self.board = table.game.board
        self.help_names = HELP_NAMES

    @property
    def mode(self) -> str:
        parts = ["A friend’s challenge"] if self.game.challenge else []
        parts += [self.table.listing.name, *(["hard mode"] if self.game.hard else [])]
        return ", ".join(parts)

    @property
    def headline(self) -> str:
        if self.board.won:
            return f"Solved in {self.board.won_at}!"
        if self.game.over:
            return f"It was {self.table.lexicon.spelling.capitals(self.game.word)}"
        if not self.board.clues:
            return "Find the word"
        return f"{counted(self.board.guesses_left, 'guess')} left"

    @property
    def keys(self) -> list[tuple[str, str]]:
        """Each letter, with the best colour that it has had, if it has been played."""
        letters, best = self.table.lexicon.alphabet.letters, _best_colours(self.board)
        if len(letters) > MOST_KEYS:
            return []
        in_order = sorted(letters, key=lambda letter: unicodedata.normalize("NFD", letter))
        return [(key, COLOUR_NAMES[best[key]] if key in best else "") for key in in_order]

    @property
    def remark(self) -> str:
        """A word on the latest guess, or nothing yet. The reply to a press does not wait for it."""
        if self._request.method == "POST":
            return ""
        lexicon, guess = self.table.lexicon, self.game.guesses[-1]
        before = self.game.position(lexicon, len(self.game.guesses) - 1)
        try:
            rating = coach.rating(before, guess, REMARK_PATIENCE)
        except NotNowError:
            return ""
        left = counted(len(self.game.position(lexicon).in_the_running), "likely word")
        return f"{remark_in_practice(before, guess, rating)} It leaves {left}."

    @cached_property
    def hint_offers(self) -> list[tuple[str, str]]:
        return [(ask, OFFERS[ask]) for ask in self.game.hints_left(self.table.lexicon)]

    @property
    def review_address(self) -> str:
        return reverse("review", args=[self.game.review_link().token], query={"show": 1})

    @property
    def summary(self) -> str:
        """The colours, and the link that challenges a friend to the same word."""
        score = f"{self.board.won_at or 'X'}/{self.game.max_guesses}{'*' if self.game.hard else ''}"
        score = "(given up)" if self.game.given_up else score
        rows = [squares(row.colours) for row in self.board.clues]
        link = absolute(self._request, "challenge", challenge_token(self.game))
        return "\n".join([f"Wordlesite practice {score}", *rows, f"Try the same word: {link}"])


def _best_colours(board: Board) -> dict[str, int]:
    best: dict[str, int] = {}
    for row in board.clues:
        for letter, colour in zip(row.guess, row.colours, strict=True):
            best[letter] = max(colour, best.get(letter, colour))
    return best
