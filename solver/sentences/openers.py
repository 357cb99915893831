"""How a starting word or a fixed set compares with the best, in sentences."""

from solver.engine.openers.table import Table
from solver.engine.search.planner import Plan
from solver.wording import ordinal, percent

AS_GOOD = 0.002  # It costs less than a guess a year.
RISKIER = 0.001


def comparison(plan: Plan, table: Table) -> str:
    capitals = table.position.lexicon.spelling.capitals
    takes = f"{capitals(plan.word)} takes {plan.expected_guesses:.2f} guesses on average."
    is_of_another_day = table.made_for and plan not in table.ranked.openers
    if not table.plans or is_of_another_day:
        return takes
    best = table.ranked.openers[0]
    if best.word == plan.word:
        return f"{takes} It is the best start found."
    return f"{takes} {_beside(plan, best, capitals(best.word))} {_place(plan, table)}".strip()


def _beside(plan: Plan, best: Plan, rival: str) -> str:
    extra = plan.expected_guesses - best.expected_guesses
    if extra < AS_GOOD and best.win_chance - plan.win_chance >= RISKIER:
        risk = percent(1 - plan.win_chance)
        return f"It is as quick as {rival}, the best found, but loses {risk} of games."
    if extra <= -AS_GOOD:
        return f"That is even fewer than {rival}, the best of those ranked."
    if extra < AS_GOOD:
        return f"It is as good as {rival}, the best found."
    if extra >= 2 / 3:
        return f"That is {extra:.1f} more than {rival}, the best found."
    games = round(1 / extra)
    return f"Choosing it over {rival}, the best found, costs a guess about every {games:,} games."


def _place(plan: Plan, table: Table) -> str:
    place = table.searched_ahead_of(plan) + 1
    if table.size > 1:
        return _place_among_sets(plan, table, place)
    if plan.word in table.plans:
        return f"It is {ordinal(place)} of {table.count:,}."
    if place <= table.ranked.searched:
        return f"It would be {ordinal(place)} of {table.count:,}."
    if plan.word not in table.position.lexicon.index:
        return ""
    place = max(table.place_of(plan.word).number, place)
    return f"By a quick estimate it comes about {ordinal(place)} of {table.count:,}."


def _place_among_sets(plan: Plan, table: Table, place: int) -> str:
    """Of all the sets that there are, only a few promising ones are ranked."""
    if plan.word in table.plans:
        return f"It is {ordinal(place)} on a shortlist of {table.count:,} promising sets."
    if place <= table.count:
        return f"It would be {ordinal(place)} on a shortlist of {table.count:,} promising sets."
    return ""
