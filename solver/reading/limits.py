"""The limits on a file and on what is kept from it."""

from ..engine.types import InputError
from ..language import gettext

MIN_LENGTH = 4
MAX_LENGTH = 8
MAX_WORDS = 50_000
MAX_FILE_BYTES = 20_000_000
MAX_CELLS = MAX_FILE_BYTES // (MIN_LENGTH + 1)  # A full file of the shortest words fits.
MAX_WORKBOOK_CELLS = 500_000
MAX_CELL_LENGTH = 100  # No word, number or date comes near this.
MAX_SKIPPED = 1_000  # The rest are counted, but not listed.


def check_size(size: int, limit: int = MAX_FILE_BYTES) -> None:
    if size > limit:
        raise InputError(f"The file is larger than the limit of {limit // 10**6} MB.")


def check_unpacked_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(
            gettext(
                "Unpacked, the workbook is larger than the limit of %(limit)s MB.",
                limit=MAX_FILE_BYTES // 10**6,
            )
        )


def check_cells(count: int, limit: int | None = None) -> None:
    limit = limit or MAX_CELLS
    if count > limit:
        raise InputError(
            gettext("The file has more than the limit of %(limit)s lines or cells.", limit=limit)
        )


def check_kept(count: int, line: int, what: str) -> None:
    if count > MAX_WORDS:
        raise InputError(f"Line {line} takes the file past the limit of {MAX_WORDS:,} {what}.")
