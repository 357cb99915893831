"""How a starting word or a fixed set compares with the best, in sentences."""

from solver.engine.openers.table import Table
from solver.engine.search.planner import Plan
from solver.language import gettext, ngettext
from solver.language.formats import figure
from solver.wording import ordinal, percent

AS_GOOD = 0.002  # It costs less than a guess a year.
RISKIER = 0.001


def comparison(plan: Plan, table: Table) -> str:
    capitals = table.position.lexicon.spelling.capitals
    # Translators: `word` is a starting word, or a set of two or three.
    takes = gettext(
        "%(word)s takes %(mean)s guesses on average.",
        word=capitals(plan.word),
        mean=figure(plan.expected_guesses, 2),
    )
    is_of_another_day = table.made_for and plan not in table.ranked.openers
    if not table.plans or is_of_another_day:
        return takes
    best = table.ranked.openers[0]
    if best.word == plan.word:
        return " ".join([takes, gettext("It is the best start found.")])
    return f"{takes} {_beside(plan, best, capitals(best.word))} {_place(plan, table)}".strip()


def _beside(plan: Plan, best: Plan, rival: str) -> str:
    extra = plan.expected_guesses - best.expected_guesses
    if extra < AS_GOOD and best.win_chance - plan.win_chance >= RISKIER:
        # Translators: "It" is the player's starting word or set, and `chance` a percentage.
        return gettext(
            "It is as quick as %(best)s, the best found, but loses %(chance)s of games.",
            best=rival,
            chance=percent(1 - plan.win_chance),
        )
    if extra <= -AS_GOOD:
        # Translators: fewer guesses on average than the starting word `best` takes.
        return gettext("That is even fewer than %(best)s, the best of those ranked.", best=rival)
    if extra < AS_GOOD:
        # Translators: "It" is the player's starting word or set.
        return gettext("It is as good as %(best)s, the best found.", best=rival)
    if extra >= 2 / 3:
        # Translators: `extra` is a number of guesses, such as 0.8.
        return gettext(
            "That is %(extra)s more than %(best)s, the best found.",
            extra=figure(extra, 1),
            best=rival,
        )
    # Translators: "it" is the player's starting word or set. `games` is at least 2.
    return gettext(
        "Choosing it over %(best)s, the best found, costs a guess about every %(games)s games.",
        best=rival,
        games=round(1 / extra),
    )


def _place(plan: Plan, table: Table) -> str:
    place, words = table.searched_ahead_of(plan) + 1, table.count
    if table.size > 1:
        return _place_among_sets(plan, table, place)
    if plan.word in table.plans:
        # Translators: "It" is a starting word, and `place` an ordinal, such as 3rd.
        return gettext("It is %(place)s of %(total)s.", place=ordinal(place), total=words)
    if place <= table.ranked.searched:
        # Translators: "It" is a starting word, and `place` an ordinal, such as 3rd.
        return gettext("It would be %(place)s of %(total)s.", place=ordinal(place), total=words)
    if plan.word not in table.position.lexicon.index:
        return ""
    # Translators: "it" is a starting word, and `place` an ordinal, such as 3rd.
    return gettext(
        "By a quick estimate it comes about %(place)s of %(total)s.",
        place=ordinal(max(table.place_of(plan.word).number, place)),
        total=words,
    )


def _place_among_sets(plan: Plan, table: Table, place: int) -> str:
    """Of all the sets that there are, only a few promising ones are ranked."""
    if plan.word in table.plans:
        # Translators: "It" is a set of starting words, and `place` an ordinal, such as 3rd.
        return ngettext(
            "It is %(place)s on a shortlist of %(count)s promising set.",
            "It is %(place)s on a shortlist of %(count)s promising sets.",
            table.count,
            place=ordinal(place),
        )
    if place <= table.count:
        # Translators: "It" is a set of starting words, and `place` an ordinal, such as 3rd.
        return ngettext(
            "It would be %(place)s on a shortlist of %(count)s promising set.",
            "It would be %(place)s on a shortlist of %(count)s promising sets.",
            table.count,
            place=ordinal(place),
        )
    return ""
