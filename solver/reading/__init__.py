"""The one reader of word lists, word counts and past answers. Nothing here imports Django.

A file becomes records of cells (`plain_text`, `json_text`, `hunspell`, `workbook`) and loses its
titles and header (`headings`). Its `columns` give `entries`, each a word with its count or date as
written, and `readers` checks those. A whole-list file has a strict reader, in `list_file`.
"""

from .limits import MAX_FILE_BYTES, MAX_LENGTH, MAX_WORDS, MIN_LENGTH
from .readers import read_counts, read_past_answers, read_words
from .types import DateOrder, EmptyFileError, Header, Reading, Skipped

__all__ = [
    "MAX_FILE_BYTES",
    "MAX_LENGTH",
    "MAX_WORDS",
    "MIN_LENGTH",
    "DateOrder",
    "EmptyFileError",
    "Header",
    "Reading",
    "Skipped",
    "read_counts",
    "read_past_answers",
    "read_words",
]
