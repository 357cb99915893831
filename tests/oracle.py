"""Slow, obvious versions of what the engine does fast."""

from collections import Counter, defaultdict
from functools import cache
from math import log2


@cache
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


def legal(guess, rows):
    """Hard mode, for rows given as (word, digits)."""
    for word, colours in rows:
        shown = [letter for letter, colour in zip(word, colours, strict=True) if colour != "0"]
        if any(c == "2" and g != w for g, w, c in zip(guess, word, colours, strict=True)):
            return False
        if any(guess.count(letter) < shown.count(letter) for letter in shown):
            return False
    return True


def costs(weights, guesses, left, hard):
    """For each guess, the least (weight lost, weighted guesses), by trying everything."""

    @cache
    def best(words, guesses, left):
        if not left:
            return weight(words), weight(words)
        return min(after(guess, words, guesses, left) for guess in guesses)

    @cache
    def legal_after(guess, colours, guesses):
        return tuple(g for g in guesses if not hard or legal(g, [(guess, colours)]))

    @cache
    def split(guess, words):
        groups = defaultdict(tuple)
        for word in words:
            if word != guess:
                groups[digits(guess, word)] += (word,)
        return groups.items()

    @cache
    def weight(words):
        return sum(weights[word] for word in words)

    def after(guess, words, guesses, left):
        lost, cost = 0, weight(words)
        for colours, group in split(guess, words):
            more = best(group, legal_after(guess, colours, guesses), left - 1)
            lost, cost = lost + more[0], cost + more[1]
        return lost, cost

    return {guess: after(guess, tuple(weights), tuple(guesses), left) for guess in guesses}
