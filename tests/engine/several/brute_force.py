"""The best play on several boards, found by trying everything."""

from collections import defaultdict
from functools import cache
from itertools import product
from math import prod

from tests.oracle import digits


def costs(boards, weights, guesses, left):
    """For each guess, the least (chance of losing, expected guesses). A board is a list of words.

    A deal has an answer for each board, which becomes None once it is found.
    """

    @cache
    def best(deals, left):
        total = sum(weight for _, weight in deals)
        if not any(deals[0][0]):
            return 0, 0
        return min(after(guess, deals, left) for guess in guesses) if left else (total, total)

    @cache
    def split(guess, deals):
        groups = defaultdict(list)
        for answers, weight in deals:
            patterns = tuple(answer and digits(guess, answer) for answer in answers)
            groups[patterns].append((tuple(None if a == guess else a for a in answers), weight))
        return [tuple(group) for group in groups.values()]

    def after(guess, deals, left):
        later = [best(group, left - 1) for group in split(guess, deals)]
        total = sum(weight for _, weight in deals)
        return sum(lost for lost, _ in later), total + sum(cost for _, cost in later)

    deals = tuple(
        (answers, prod(weights[answer] for answer in answers))
        for answers in product(*boards)
        if len(set(answers)) == len(answers)
    )
    total = sum(weight for _, weight in deals)
    return {guess: tuple(x / total for x in after(guess, deals, left)) for guess in guesses}
