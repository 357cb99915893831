"""Whether the disk can hold a list's matrix. It is asked before the list is saved."""

import shutil
from typing import Any

from django.conf import settings

from solver.engine.matrix import matrix_bytes
from solver.engine.types import InputError

SPARE_BYTES = 5_000_000  # The database shares the disk, and games must still be saved.


def check_space(fields: dict[str, Any]) -> None:
    """An earlier matrix frees nothing, since it serves until the new one is built."""
    folder = settings.MATRIX_DIR
    if (folder / f"{fields['matrix']}.matrix").exists():
        return
    answers = fields["answer_count"]
    needed = matrix_bytes(answers, answers + fields["guess_count"], fields["length"]) + SPARE_BYTES
    free = shutil.disk_usage(folder if folder.exists() else settings.DATA_DIR).free
    if needed > free:
        raise InputError(
            f"This list needs {needed / 1e6:,.0f} MB of disk for its matrix, and the data folder "
            f"has {free / 1e6:,.0f} MB free, so nothing was saved. "
            "Make room, or make some answers extra guesses."
        )
