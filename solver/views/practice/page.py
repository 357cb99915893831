"""What the practice page shows. Until the game is over, nothing here gives away its words."""

import math
from itertools import chain

from django.utils.functional import cached_property

from solver.engine.advice import NotNowError
from solver.engine.analysis.hints import Hint
from solver.engine.board import Board
from solver.engine.colour_text import squares
from solver.engine.patterns import COLOUR_NAMES
from solver.language import Text, gettext, ngettext, pgettext
from solver.links.challenge import challenge_token
from solver.players import room
from solver.practice.game import Help
from solver.practice.keyboard import key_rows
from solver.practice.screen import PracticeScreen
from solver.runtime import coach, lexicons
from solver.sentences import practice as say
from solver.sentences.hints import OFFERS, fact, remark_in_practice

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
        self.boards = screen.practice.boards
        # A sequence is played as a single board is, with each of its boards in turn.
        self.is_abreast = self.rules.boards > 1 and not self.rules.in_sequence
        self.in_focus = min(self.boards.in_play, default=0)
        self.length = screen.lexicon.length
        self.has_remarks = screen.help is Help.REMARKS
        self.spoken_colours = say.spoken_colours()
        self.key_rows = key_rows(screen.lexicon.alphabet.letters, screen.listing.language)

    @property
    def headline(self) -> str:
        if self.boards.won_at:
            return say.solved_in(self.boards.won_at)
        if self.practice.over:
            capitals = self.screen.lexicon.spelling.capitals
            return say.missed(
                [capitals(self.practice.words[board]) for board in self.boards.unsolved]
            )
        if self.practice.is_second_try:
            return pgettext("heading", "Second try")
        if self.practice.challenge:
            return pgettext("heading", "Challenge")
        return pgettext("navigation", "Practice")

    @property
    def column_height(self) -> int:
        is_long = self.rules.guesses > MOST_ROWS_IN_A_COLUMN
        columns = 2 if is_long and self.length <= MOST_LETTERS_IN_TWO_COLUMNS else 1
        return math.ceil(self.rules.guesses / columns)

    @property
    def games(self) -> dict[str, lexicons.Listing]:
        """The lists whose games the picker offers."""
        return lexicons.published()

    @cached_property
    def key_colours(self) -> dict[int, dict[str, str]]:
        """For each board in play, the best colour that each letter has had there."""
        return {board: _best_colours(self.boards.each[board]) for board in self.boards.in_play}

    @cached_property
    def _spoken_marks(self) -> dict[tuple[int, str], str]:
        """The keys share these few, so each is translated once."""
        return {
            # Translators: a key's spoken name has one for each board: "E, board 1 green".
            (board, colour): gettext("board %(board)s %(colour)s", board=board + 1, colour=spoken)
            for board in self.boards.in_play
            for colour, spoken in self.spoken_colours.items()
        }

    def spoken_key(self, letter: str) -> str:
        colours, marks = self.key_colours.items(), self._spoken_marks
        tried = [marks[board, known[letter]] for board, known in colours if letter in known]
        return ", ".join([self.screen.lexicon.spelling.capitals(letter), *tried])

    @property
    def remark(self) -> str:
        """A word on the latest guess, or nothing yet. The reply to a press does not wait for it."""
        if self._request.method == "POST":
            return ""
        lexicon, guess = self.screen.lexicon, self.boards.guesses[-1]
        before = self.practice.advice(lexicon, len(self.boards.guesses) - 1)
        if before.boards.guesses_left < len(before.boards.unsolved):
            return gettext("There are more boards left than guesses. Solve as many as you can.")
        try:
            rating = coach.rating(before.planned, guess, REMARK_PATIENCE)
        except NotNowError:
            return ""
        in_play = self.practice.advice(lexicon).in_play
        # Translators: "It" is the player's guess.
        leaves = ngettext(
            "It leaves %(count)s likely word.",
            "It leaves %(count)s likely words.",
            sum(len(position.in_the_running) for position in in_play),
        )
        return f"{remark_in_practice(before, guess, rating)} {leaves}"

    @property
    def hints(self) -> list[str]:
        spelling = self.screen.lexicon.spelling
        return [fact(Hint(ask, value, 1.0, spelling)) for ask, value in self.practice.facts]

    @cached_property
    def hint_offers(self) -> list[tuple[str, Text]]:
        return [(ask, OFFERS[ask]) for ask, _ in self.practice.hints_left(self.screen.lexicon)]

    @property
    def not_counted(self) -> str:
        """Why a finished game is not in Progress, if it is not."""
        player = self._request.player
        if self.practice.is_second_try:
            return gettext("A second try is not counted in Progress.")
        if player.games.filter(game_id=self.practice.game.id).exists():
            return ""
        if player.games.filter(answer=" ".join(self.practice.words)).exists():
            return gettext(
                "You have played this word before, so it is not counted again in Progress."
            )
        return str(room.FULL) if room.is_full(player) else ""

    @property
    def review_address(self) -> str:
        return own_address(self._request, "review", self.practice.review_link)

    @property
    def summary(self) -> str:
        """The colours, and the link that challenges a friend to the same word."""
        game, only = self.practice.game, self.boards.only
        rows = (
            [squares(row.colours) for row in only.clues] if only else [say.solved_at(self.boards)]
        )
        link = absolute(self._request, "challenge", challenge_token(game, self.practice.words))
        ending = say.invitation(self.boards, link, is_an_answer=bool(self.practice.rival))
        return "\n".join([say.shared_heading(self.boards, game.title), *rows, ending])


def _best_colours(board: Board) -> dict[str, str]:
    tiles = (zip(row.colours, row.guess, strict=True) for row in board.clues)
    return {letter: COLOUR_NAMES[colour] for colour, letter in sorted(chain(*tiles))}
