"""A list's content as column values, within the limits."""

import re
from collections.abc import Iterable
from typing import Any

from solver.engine.content import ListContent
from solver.engine.matrix import matrix_bytes, matrix_digest
from solver.engine.types import InputError
from solver.reading import MAX_WORDS

MAX_MATRIX_BYTES = 2_000_000_000  # 30,000 answers of eight letters fit
MAX_LETTERS = 200


def check_limits(content: ListContent) -> None:
    if not content.answers:
        raise InputError("A list needs at least one answer.")
    words = content.answers | content.guesses
    if len(words) > MAX_WORDS:
        raise InputError(f"{len(words):,} answers and guesses are past the limit of {MAX_WORDS:,}.")
    size = matrix_bytes(len(content.answers), len(words), content.length)
    if size > MAX_MATRIX_BYTES:
        raise InputError(
            f"{len(content.answers):,} answers by {len(words):,} guesses need a matrix of "
            f"{size / 1e9:.2f} GB, and the limit is {MAX_MATRIX_BYTES / 1e9:.0f} GB. "
            "Make some answers extra guesses, or leave some words out."
        )
    if (letters := len(set("".join(words)))) > MAX_LETTERS:
        raise InputError(f"The words use {letters} different letters; the limit is {MAX_LETTERS}.")


def lines(words: Iterable[str]) -> str:
    return "".join(f"{word}\n" for word in sorted(words))


def count_text(count: float) -> str:
    if count == int(count):
        return f"{count:.0f}"
    text = repr(count)
    # With exactly three decimals, 1.234 could be read back as thousands.
    return f"{text}0" if re.search(r"\.\d{3}$", text) else text


def _spare_counts(content: ListContent, earlier: ListContent | None) -> list[str]:
    """The removed words whose counts stay, in case they are added again."""
    held = content.counts.keys() & earlier.counts.keys() if earlier else set()
    removed = held - content.answers - content.guesses
    return sorted(word for word in removed if len(word) == content.length)[:MAX_WORDS]


def word_fields(content: ListContent, earlier: ListContent | None = None) -> dict[str, Any]:
    check_limits(content)
    words, extra = content.words, content.guesses - content.answers
    counted = content.counts.keys() & {*words, *_spare_counts(content, earlier)}
    spelt = content.spellings.keys() & {*words, *counted}
    return {
        "length": content.length,
        "answer_count": len(content.answers),
        "guess_count": len(extra),
        "matrix": matrix_digest(words, len(content.answers)),
        "weighing": content.weighing.value,
        "fold_accents": content.spelling.fold_accents,
        "keep_letters": content.spelling.keep,
        "spell_out": content.spelling.spell_out,
        "dotless_i": content.spelling.dotless_i,
        "blocked": lines(content.blocked),
        "answers": lines(content.answers),
        "guesses": lines(extra),
        "counts": lines(f"{word} {count_text(content.counts[word])}" for word in counted),
        "spellings": lines(content.spellings[word] for word in spelt),
    }
