"""The hints on the game page. Only what has been asked for gets as far as the template."""

from solver.engine.advice import GameAdvice
from solver.engine.analysis.hints import Ask, Hints
from solver.play.hinted import Hinted
from solver.sentences.hints import OFFERS, statement, warning

from .best import card_for
from .idea import verdict_on


class HintPanel:
    def __init__(self, advice: GameAdvice, hinted: Hinted, query: str, idea: str | None) -> None:
        hints = Hints(advice.each[hinted.board].position, hinted.asks)
        self.board = hinted.board + 1
        self.given = [statement(hint) for hint in hints.given]
        self.offers = [(ask, OFFERS[ask], warning(ask, hints)) for ask in hints.offered]
        wants_a_guess = Ask.GUESS in hinted.asks
        self.card = card_for(advice, f"{query}&hint=1", is_hint=True) if wants_a_guess else None
        # Without JavaScript, an idea comes in the page's own address.
        self.idea = (idea or "")[:20]
        self.verdict = "" if idea is None else verdict_on(advice, idea)
