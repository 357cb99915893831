"""The one reader of word lists, word counts and past answers. Nothing here imports Django.

A file becomes rows of cells (`source`), loses its titles and header (`headings`), and gives
up the cells that hold words, counts and dates (`table`), which `readers` then check.
"""

from .limits import MAX_FILE_BYTES, MAX_LENGTH, MAX_WORDS, MIN_LENGTH
from .readers import read_counts, read_past_answers, read_words
from .types import DateOrder, Header, Reading, Skipped

__all__ = [
    "MAX_FILE_BYTES",
    "MAX_LENGTH",
    "MAX_WORDS",
    "MIN_LENGTH",
    "DateOrder",
    "Header",
    "Reading",
    "Skipped",
    "read_counts",
    "read_past_answers",
    "read_words",
]
