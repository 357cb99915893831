"""Files named on the command line."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..engine.types import InputError
from ..reading import MAX_FILE_BYTES, Reading


def read_file(path: str, reader: Callable[..., Reading], **options: Any) -> Reading:
    try:
        with Path(path).open("rb") as file:
            return reader(file.read(MAX_FILE_BYTES + 1), **options)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
