"""How a long search makes way for other work, or is ended."""

from collections.abc import Callable

Pause = Callable[[], object]  # It is called between pieces of work, and may wait or raise.


def carry_on() -> None:
    """This is the pause of a search that makes way for nothing."""
