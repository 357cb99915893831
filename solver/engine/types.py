"""Names for the arrays that the engine passes around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.language import pgettext

Indices = NDArray[np.int32]  # places in a lexicon's words
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Bytes = NDArray[np.uint8]
PatternArray = NDArray[np.unsignedinteger[Any]]  # uint8 up to five letters, uint16 beyond


class InputError(ValueError):
    """Bad input. The message is written for the person who gave it."""


def quoted(text: str, limit: int = 24) -> str:
    """A person's text for a message: short, and free of control characters."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:limit])
    cut_short = "…" if len(text) > limit else ""
    return pgettext("quotation marks", "“%(text)s”", text=shown + cut_short)
