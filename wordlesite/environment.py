"""What the settings read from outside: variables, and the data folder."""

import os
import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path


def data_folder() -> Path:
    given = os.environ.get("WORDLESITE_DATA_DIR")
    folder = Path(given).expanduser().resolve() if given else user_data_path("wordlesite", False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use {folder} as the data folder ({error.strerror}). "
            "Set WORDLESITE_DATA_DIR to a folder that you can write to."
        ) from error
    return folder


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    with FileLock(folder / "secret-key.lock"):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()
