"""The hints on the game page. Only what has been asked for gets as far as the template."""

from solver.engine.advice import Advice
from solver.engine.analysis.hints import Ask, Hints
from solver.game.state import State
from solver.sentences.hints import OFFERS, statement, warning

from ..coach.idea import verdict_on
from .best import Card


class HintPanel:
    def __init__(self, advice: Advice, state: State, query: str, idea: str | None) -> None:
        chosen = advice.each[state.hinted_board]
        position = chosen if chosen.playable else advice.position
        hints = Hints(position, state.hinted.asks)
        self.board = advice.each.index(position) + 1
        self.given = [statement(hint) for hint in hints.given]
        self.offers = [(ask, OFFERS[ask], warning(ask, hints)) for ask in hints.offered]
        wants_a_guess = Ask.GUESS in state.hinted.asks
        self.card = Card(advice, f"{query}&hint=1", is_hint=True) if wants_a_guess else None
        # Without JavaScript, an idea comes in the page's own address.
        self.idea = (idea or "")[:20]
        self.verdict = "" if idea is None else verdict_on(advice, idea)
