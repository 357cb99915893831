"""A review: its verdict, and what there is to say of each row."""

from .rows import has_rival, headline, luck, remark, unlisted_note
from .summing_up import key_turn, praise, verdict
from .words_left import comparison

__all__ = [
    "comparison",
    "has_rival",
    "headline",
    "key_turn",
    "luck",
    "praise",
    "remark",
    "unlisted_note",
    "verdict",
]
