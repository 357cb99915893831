"""Scoring every guess, beside a plain chunked numpy.bincount at its best chunk size."""

import numpy as np

from solver.engine.strategies.bits import guess_bits

from .measure import fastest, header, lexicon, row


def bincount_bits(nyt, remaining, chances, chunk):
    bits = []
    for start in range(0, len(nyt.words), chunk):
        patterns = nyt.matrix[remaining, start : start + chunk]
        width = patterns.shape[1]
        bins = (patterns + np.arange(width) * nyt.pattern_count).ravel()
        groups = np.bincount(bins, np.repeat(chances, width), width * nyt.pattern_count)
        terms = groups * np.log2(groups, where=groups > 0, out=np.zeros_like(groups))
        bits.append(-terms.reshape(width, -1).sum(axis=1))
    return np.concatenate(bits)


def run(options):
    nyt, rng = lexicon("nyt"), np.random.default_rng(0)
    header("remaining", "numpy.bincount, ms", "ours, ms", "ratio")
    for size in (20, 100, 1000):
        remaining = rng.choice(nyt.answers, size, replace=False)
        chances = rng.dirichlet(np.ones(size))
        arguments = nyt.matrix, nyt.pattern_count, remaining, chances, nyt.guesses
        assert np.allclose(guess_bits(*arguments), bincount_bits(nyt, remaining, chances, 256))
        plain = min(fastest(bincount_bits, nyt, remaining, chances, c) for c in (64, 256, 1024))
        ours = fastest(guess_bits, *arguments)
        row(size, plain, ours, plain / ours)
