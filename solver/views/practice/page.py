"""What the practice page shows. Until the game is over, nothing here gives away its word."""

import math
from itertools import chain

from django.utils.functional import cached_property

from solver.engine.advice import NotNowError
from solver.engine.colour_text import squares
from solver.engine.patterns import COLOUR_NAMES
from solver.links.challenge import challenge_token
from solver.players import keeping
from solver.practice.game import Help
from solver.practice.keyboard import key_rows
from solver.practice.screen import PracticeScreen
from solver.runtime import coach
from solver.sentences.hints import OFFERS, remark_in_practice
from solver.sentences.practice import score
from solver.wording import counted

from ..links.share import absolute
from ..links.spoilers import own_address
from ..support.request import Request

REMARK_PATIENCE = 2  # seconds
# Beyond this many rows, tiles are larger in two columns, unless the words are long.
MOST_ROWS_IN_A_COLUMN = 9
MOST_LETTERS_IN_TWO_COLUMNS = 6


class PracticePage:
    def __init__(self, request: Request, screen: PracticeScreen) -> None:
        self._request = request
        self.screen = screen
        self.practice = screen.practice
        self.rules = screen.practice.game.rules
        self.board = screen.practice.board
        self.length = screen.lexicon.length
        self.has_remarks = screen.help is Help.REMARKS
        self.key_rows = key_rows(screen.lexicon.alphabet.letters, screen.listing.language)

    @property
    def headline(self) -> str:
        if self.board.won:
            return f"Solved in {self.board.won_at}!"
        if self.practice.over:
            return f"It was {self.screen.lexicon.spelling.capitals(self.practice.word)}"
        if self.practice.is_second_try:
            return "Second try"
        return "Challenge" if self.practice.challenge else "Practice"

    @property
    def column_height(self) -> int:
        is_long = self.rules.guesses > MOST_ROWS_IN_A_COLUMN
        columns = 2 if is_long and self.length <= MOST_LETTERS_IN_TWO_COLUMNS else 1
        return math.ceil(self.rules.guesses / columns)

    @cached_property
    def key_colours(self) -> dict[str, str]:
        """The best colour that each letter has had."""
        tiles = (zip(row.colours, row.guess, strict=True) for row in self.board.clues)
        return {letter: COLOUR_NAMES[colour] for colour, letter in sorted(chain(*tiles))}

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
    def not_counted(self) -> str:
        """Why a finished game is not in Progress, if it is not."""
        player = self._request.player
        if self.practice.is_second_try:
            return "A second try is not counted in Progress."
        if player.games.filter(game_id=self.practice.game.id).exists():
            return ""
        if player.games.filter(answer=self.practice.word).exists():
            return "You have played this word before, so it is not counted again in Progress."
        return keeping.FULL if keeping.is_full(player) else ""

    @property
    def review_address(self) -> str:
        return own_address(self._request, "review", self.practice.review_link)

    @property
    def summary(self) -> str:
        """The colours, and the link that challenges a friend to the same word."""
        star = "*" if self.rules.hard and self.board.over else ""
        rows = [squares(row.colours) for row in self.board.clues]
        link = absolute(
            self._request, "challenge", challenge_token(self.practice.game, self.practice.word)
        )
        heading = f"Wordlesite practice {score(self.board)}{star}"
        invitation = "See both games" if self.practice.rival else "Try the same word"
        return "\n".join([heading, *rows, f"{invitation}: {link}"])
