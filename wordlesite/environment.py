"""What the settings read from outside: variables, and the data folder."""

import os
import re
import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def wrong(name: str, advice: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"{name} is not right. {advice}")


def flag(name: str) -> bool:
    value = text(name).lower()
    if value not in ("", "0", "false", "no", "1", "true", "yes"):
        raise wrong(name, "Set it to 1 or 0.")
    return value in ("1", "true", "yes")


def number(name: str, default: float) -> float:
    if not re.fullmatch(r"(\d{1,9}(\.\d+)?)?", text(name)):
        raise wrong(name, f"Set it to a number, 0 or more, such as {default}.")
    return float(text(name) or default)


def url(name: str) -> str:
    value = text(name).rstrip("/")
    if value and not re.fullmatch(
        r"https?://([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?(/[\w./-]*)?", value, re.A
    ):
        raise wrong(name, "Give a whole address, such as https://wordle.example.org.")
    return value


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
