"""What the commands that store a list share."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings

from solver.engine.content import ListContent
from solver.engine.matrix import MatrixFile
from solver.engine.types import InputError
from solver.runtime import lexicons

from .base import progress_bar


@contextmanager
def matrix_first(content: ListContent) -> Iterator[None]:
    """Build a list's matrix before the list is saved, so that a failure leaves nothing behind."""
    try:
        _build(content)
        yield
    finally:
        lexicons.remove_unused_matrices()


def _build(content: ListContent) -> None:
    file = MatrixFile(settings.MATRIX_DIR, content.words, len(content.answers))
    try:
        with progress_bar("Building the matrix", "words") as progress:
            file.open_or_build(progress)
    except OSError as error:
        raise InputError(
            f"The matrix could not be written in {settings.MATRIX_DIR}, so nothing was saved: "
            f"{error.strerror or error}."
        ) from error
