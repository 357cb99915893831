"""The Best play card and the other guesses. A search that is not yet done loads after the tap."""

import numpy as np
from django.http import HttpRequest, HttpResponse
from django.utils.functional import cached_property
from django.views.decorators.http import require_safe

from solver.api.query import AdviceForm
from solver.engine.advice import Advice, BitsPick
from solver.engine.analysis.effect import effects
from solver.engine.board import Board
from solver.engine.position import Vocabulary, Word
from solver.engine.search.planner import Plan
from solver.engine.strategies.letters import LettersPick
from solver.engine.strategies.suggestions import Suggestion, position_bits
from solver.language import gettext, gettext_lazy, ngettext, pgettext
from solver.runtime.searches import BUSY, NOT_ASKED, OPENING
from solver.sentences.boards import purpose
from solver.wording import is_risky, is_worth_naming, percent

from ..support.query import advice_for
from ..support.spelled import render_words

OTHERS_AT_FIRST = 6
TEMPTING = 0.4  # A word with this chance looks like the one to play.
STAND_IN_REASONS = {
    OPENING: gettext_lazy("The best opening is still being worked out."),
    BUSY: gettext_lazy("The site is too busy to look ahead."),
}


class Card:
    """What to play next, in a player's words. As a hint, it names no other word."""

    def __init__(self, advice: Advice, query: str, is_hint: bool = False) -> None:
        self.advice = advice
        self.query = query
        self.is_hint = is_hint
        self.position = advice.position
        self.spelling = self.position.lexicon.spelling
        self.loading = advice.delay == NOT_ASKED
        self.standing_in = advice.delay in STAND_IN_REASONS  # It then asks again by itself.
        self.pick = None if self.loading else advice.best
        self.word = self.pick.word if self.pick else ""
        self.last_guess = self.position.board.guesses_left == 1

    @property
    def title(self) -> str:
        if self.is_hint:
            return gettext("A good next guess")
        match self.pick:
            case LettersPick():
                return gettext("Commonest letters")
            case BitsPick():
                return (
                    pgettext("the word to play", "Likeliest")
                    if self.last_guess
                    else gettext("Most bits")
                )
        return gettext("Best play") if self.position.board.clues else gettext("Best opening")

    @property
    def unusual(self) -> bool:
        familiar_only = self.position.vocabulary is Vocabulary.FAMILIAR
        return familiar_only and not self.position.is_familiar(self.word)

    @property
    def prospect(self) -> str:
        """What the pick may do at once, as a sentence."""
        if not self.position.board.clues:
            return ""
        if not self.advice.boards.only:
            return self._prospect_by_board()
        if not (chance := self.position.chance_of(self.word)):
            # Translators: "it" is the word to play.
            return gettext("It cannot be the answer, but narrows it down.")
        if len(self.position.remaining) == 1:
            return gettext("It is the only word that fits.")
        if chance > 0.999:
            return gettext("It is almost certainly the answer.")
        if not is_worth_naming(chance):
            return gettext("It is a long shot, but narrows it down.")
        return gettext("Its chance of being the answer is %(chance)s.", chance=percent(chance))

    def _prospect_by_board(self) -> str:
        does = effects(self.advice, self.word)
        match does:
            case [last] if last.chance and not last.solves:
                return gettext(
                    "Its chance of solving board %(board)s is %(chance)s.",
                    board=last.board,
                    chance=percent(last.chance),
                )
        return purpose(does)

    @cached_property
    def tempting(self) -> Word | None:
        """A likely win that the look-ahead passes up to be safe. The player may prefer it."""
        if self.is_hint or not self.advice.alone or not isinstance(self.pick, Plan):
            return None
        [favourite] = self.position.words(slice(1))
        is_passed_up = self.position.chance_of(self.word) < favourite.chance / 2
        may_be_suggested = self.position.allowed_if_any_word[self.position.remaining[0]]
        is_tempting = favourite.chance >= TEMPTING and may_be_suggested
        return favourite if is_tempting and is_passed_up else None

    @property
    def outlook(self) -> str:
        """What comes of playing the pick, as a sentence."""
        if len(self.advice.boards.unsolved) > self.advice.boards.guesses_left:
            return gettext("Too few guesses are left to solve every board.")
        if self.last_guess:
            return gettext("This is your last guess.")
        match self.pick:
            case Plan():
                return _outlook_of(self.pick, self.position.board)
            case LettersPick():
                letters = ", ".join(self.spelling.capital_letters(self.pick.letters))
                # Translators: the word to play was found by keeping those with these letters.
                return gettext("Narrowed by %(letters)s.", letters=letters)
        if self.standing_in:
            return str(STAND_IN_REASONS[self.advice.delay])
        # Translators: "it" is the word to play.
        return gettext("It is likely to reveal the most.")

    @cached_property
    def as_suggestion(self) -> Suggestion | None:
        """The pick's entry among the leaders by bits, which the other guesses then leave out."""
        leaders = self.advice.ranking.suggestions if self.advice.alone else ()
        return next((leader for leader in leaders if leader.word == self.word), None)

    @property
    def bits(self) -> float:
        """The pick's bits, to set beside those of the other guesses."""
        if self.as_suggestion:
            return self.as_suggestion.bits
        guesses = np.array([self.position.lexicon.index[self.word]], np.int32)
        return float(position_bits(self.position, guesses)[0])

    @cached_property
    def others(self) -> list[Suggestion]:
        """With one guess left, or two words in the running, there is nothing else to consider.

        While several boards are in play, each one's own words are choice enough.
        """
        is_open = self.advice.alone and len(self.position.in_the_running) > 2
        if self.is_hint or self.last_guess or not is_open:
            return []
        others = [s for s in self.advice.ranking.suggestions if s.word != self.word]
        return others if self.position.board.clues else others[:OTHERS_AT_FIRST]

    @property
    def first_others(self) -> list[Suggestion]:
        return self.others[:OTHERS_AT_FIRST]

    @property
    def more_others(self) -> list[Suggestion]:
        return self.others[OTHERS_AT_FIRST:]


def _outlook_of(plan: Plan, board: Board) -> str:
    if plan.usual_case is None:  # It is known only from a sample.
        if is_risky(plan.win_chance):
            # Translators: "them" is the boards.
            return gettext("%(chance)s chance to solve them all.", chance=percent(plan.win_chance))
        guess = len(board.clues) + round(plan.expected_guesses)
        # Translators: "all" is the boards. Guess 9 is the game's ninth.
        return gettext("All solved by about guess %(number)s.", number=guess)
    if plan.usual_case > board.guesses_left:
        return gettext("%(chance)s chance to win from here.", chance=percent(plan.win_chance))
    guess = len(board.clues) + plan.usual_case
    if is_risky(plan.win_chance):
        return gettext(
            "Usually solved by guess %(number)s; %(risk)s risk of losing.",
            number=guess,
            risk=percent(1 - plan.win_chance),
        )
    if plan.worst_case == 1:
        # Translators: "it" is the word to play, and `count` is a number of guesses.
        return ngettext("Play it to win in %(count)s.", "Play it to win in %(count)s.", guess)
    if plan.worst_case == plan.usual_case:
        return gettext("Solved by guess %(number)s at the latest.", number=guess)
    return gettext("Usually solved by guess %(number)s.", number=guess)


@require_safe
def best(request: HttpRequest) -> HttpResponse:
    query = request.GET.copy()
    polling = query.pop("poll", None)
    card = Card(advice_for(AdviceForm(query)), query.urlencode(), is_hint="hint" in query)
    if polling and card.standing_in:
        return HttpResponse(status=204)  # htmx leaves the card as it is.
    return render_words(request, "board/best.html", {"card": card}, card.spelling)
