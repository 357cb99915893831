"""Reading screenshots on a server: one at a time, since each can take much memory."""

from concurrent.futures import ThreadPoolExecutor

from solver.engine.lexicon import Lexicon
from solver.screenshot import Lettered, Squares

from .cores import CORES, keep_to
from .turns import turns

# The requests that wait here are bounded by the threads that the server gives to uploads.
_reader = ThreadPoolExecutor(1, initializer=keep_to, initargs=(CORES,))


def read(data: bytes, lexicon: Lexicon) -> Lettered | Squares:
    return _reader.submit(_read_after_taps, data, lexicon).result()


def _read_after_taps(data: bytes, lexicon: Lexicon) -> Lettered | Squares:
    from solver.screenshot.reader import read_screenshot  # Most workers never need its libraries.

    turns.wait_for_a_gap()
    return read_screenshot(data, lexicon)
