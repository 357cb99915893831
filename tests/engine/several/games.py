import random

from solver.engine.advice import Options, advise
from solver.engine.boards import Boards
from solver.engine.rules import Rules
from tests.helpers import lexicon_of


def positions_after(lexicon, answers, guesses, most=None, **options):
    boards = Boards.new(Rules.of(len(answers), most))
    for guess in guesses:
        boards = boards.played(guess, answers)
    return advise(lexicon, boards, Options(**options)).in_play


def small_game(seed, weighted=False):
    """Two or three boards on a list of words that differ in one letter, with few guesses left."""
    rng = random.Random(seed)
    length = rng.choice([4, 5, 6])
    stems = ["".join(rng.choices("abc", k=length - 1)) for _ in range(2)]
    boards, size = rng.choice([(2, 6), (2, 6), (3, 5)])
    family = [letter + stem for stem in dict.fromkeys(stems) for letter in "defghijk"]
    words = rng.sample(family, size)
    weights = {word: rng.choice([1, 2, 5, 20]) if weighted else 1 for word in words}
    extra = {"".join(rng.choices("abcdefghijk", k=length)) for _ in range(rng.randint(0, 4))}
    lexicon = lexicon_of(weights, extra, weights)
    answers = rng.sample(words, boards)
    first = rng.choice(["z" * length, "z" + stems[0], words[0][0] + "z" * (length - 1)])
    most = 1 + boards + rng.randint(0, 3)
    return positions_after(lexicon, answers, [first], most), weights
