"""Reading screenshots on a server: one at a time, since each can take much memory."""

import threading

from solver.engine.lexicon import Lexicon
from solver.screenshot import Lettered, Squares

from .turns import turns

_reading = threading.Lock()


def read(data: bytes, lexicon: Lexicon, boards: int) -> Lettered | Squares:
    from solver.screenshot.reader import read_screenshot  # Most workers never need its libraries.

    with _reading:
        turns.wait_for_a_gap()
        return read_screenshot(data, lexicon, boards)
