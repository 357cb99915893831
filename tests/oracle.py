"""Slow, obvious versions of what the engine does fast."""

from collections import Counter
from math import log2


def digits(guess, answer):
    colours = ["2" if g == a else "0" for g, a in zip(guess, answer, strict=True)]
    unmatched = [a for g, a in zip(guess, answer, strict=True) if g != a]
    for place, letter in enumerate(guess):
        if colours[place] == "0" and letter in unmatched:
            colours[place] = "1"
            unmatched.remove(letter)
    return "".join(colours)


def fitting(answers, rows):
    return [a for a in answers if all(digits(row.guess, a) == row.digits for row in rows)]


def bits(guess, weights):
    groups = Counter()
    for answer, weight in weights.items():
        groups[digits(guess, answer)] += weight / sum(weights.values())
    return -sum(chance * log2(chance) for chance in groups.values())
