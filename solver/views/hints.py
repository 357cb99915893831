"""The hints on the game page. Only what has been asked for gets as far as the template."""

from collections.abc import Sequence

from solver.coaching.hints import OFFERS, statement, warning
from solver.engine.advice import Advice
from solver.engine.coach.hints import Ask, Hints

from .best import Card
from .idea import verdict_on


class HintPanel:
    def __init__(self, advice: Advice, asked: Sequence[Ask], query: str, idea: str | None) -> None:
        hints = Hints(advice.position, asked)
        self.given = [statement(hint) for hint in hints.given]
        self.offers = [(ask, OFFERS[ask], warning(ask, hints)) for ask in hints.offered]
        self.card = Card(advice, f"{query}&hint=1", is_hint=True) if Ask.GUESS in asked else None
        # Without JavaScript, an idea comes in the page's own address.
        self.idea = (idea or "")[:20]
        self.verdict = "" if idea is None else verdict_on(advice.position, idea)
