"""How a starting word compares with the best, in a sentence."""

from solver.engine.openers.ranking import Ranked, standing
from solver.engine.position import Position
from solver.engine.search.planner import Plan
from solver.wording import ordinal, percent

AS_GOOD = 0.002  # It costs less than a guess a year.
RISKIER = 0.001


def comparison(position: Position, plan: Plan, ranked: Ranked | None) -> str:
    capitals = position.lexicon.spelling.capitals
    takes = f"{capitals(plan.word)} takes {plan.expected_guesses:.2f} guesses on average"
    if not ranked or not ranked.openers:
        return f"{takes}."
    best, so_far = ranked.openers[0], "" if ranked.finished else " so far"
    if best.word == plan.word:
        return f"{takes}, and is the best starting word found{so_far}."
    rival = f"{capitals(best.word)}, the best{so_far}"
    return f"{takes}. {_beside(plan, best, rival)}. {_place(position, plan, ranked)}"


def _beside(plan: Plan, best: Plan, rival: str) -> str:
    extra = plan.expected_guesses - best.expected_guesses
    if extra < AS_GOOD and best.win_chance - plan.win_chance >= RISKIER:
        return f"It is as quick as {rival}, but loses {percent(1 - plan.win_chance)} of games"
    if extra <= -AS_GOOD:
        return f"That is even fewer than {rival} of those ranked"
    if extra < AS_GOOD:
        return f"It is as good as {rival}"
    if extra >= 2 / 3:
        return f"That is {extra:.1f} more than {rival}"
    return f"Choosing it over {rival}, costs a guess about every {round(1 / extra):,} games"


def _place(position: Position, plan: Plan, ranked: Ranked) -> str:
    others = [other for other in ranked.openers if other.word != plan.word]
    own = standing(position, plan), plan.word
    ahead = sum((standing(position, other), other.word) < own for other in others)
    if len(others) < ranked.searched:
        return f"It is {ordinal(ahead + 1)} of the {ranked.searched:,} searched in depth."
    if ahead == ranked.searched:
        return f"It comes after all {ranked.searched:,} that were searched in depth."
    return f"It would be {ordinal(ahead + 1)} among the {ranked.searched:,} searched in depth."
