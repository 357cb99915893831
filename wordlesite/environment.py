"""What the settings read from outside: variables, and the data folder.

A message names the variable but never repeats its value, which may hold a password.
"""

import os
import re
import secrets
import tempfile
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path

ORIGIN = r"https?://([a-z\d][a-z\d.-]*|\[[\da-f:]+\])(:\d{1,5})?"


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
    if (value := text(name).rstrip("/")) and not re.fullmatch(
        rf"{ORIGIN}(/[\w./-]*)?", value, re.A
    ):
        raise wrong(name, "Give a whole address, starting with http:// or https://.")
    return value


def origin(name: str) -> str:
    """As a browser writes it: lower case, with no default port."""
    if (value := text(name).rstrip("/").lower()) and not re.fullmatch(ORIGIN, value, re.A):
        raise wrong(
            name, "Give the site's address with no path, such as https://wordle.example.org"
        )
    if (port := re.search(r":(\d+)$", value)) and not 0 < int(port[1]) < 1 << 16:
        raise wrong(name, "Give a port from 1 to 65535, or none.")
    return value.removesuffix(":443" if value.startswith("https") else ":80")


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(part, strict=False) for part in text(name).replace(",", " ").split()]
    except ValueError:
        raise wrong(name, "Give addresses or ranges, such as 127.0.0.1,10.0.0.0/8.") from None


def database(folder: Path) -> dict[str, Any]:
    if not text("DATABASE_URL"):
        return sqlite(folder / "wordlesite.sqlite3")
    advice = (
        "Give postgres://USER:PASSWORD@HOST:PORT/NAME, with any symbols in them percent-encoded."
    )
    if not re.match("postgres(ql)?://", text("DATABASE_URL")):
        raise wrong("DATABASE_URL", advice)
    _need_extra("DATABASE_URL", "postgres", "psycopg", "dj_database_url")
    import dj_database_url

    try:
        given = dict(
            dj_database_url.parse(text("DATABASE_URL"), conn_max_age=None, conn_health_checks=True)
        )
    except ValueError:
        raise wrong("DATABASE_URL", advice) from None
    if not given["NAME"]:
        raise wrong("DATABASE_URL", advice)
    options: Any = given.get("OPTIONS", {})
    return given | {"OPTIONS": {"connect_timeout": 5, **options}}


def sqlite(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # Without IMMEDIATE, a transaction that reads and then writes fails instead of waiting.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
        },
    }


def redis_url() -> str:
    if value := text("CACHE_URL"):
        advice = "Give redis://HOST:PORT/NUMBER."
        if not re.match("(rediss?|unix)://", value):
            raise wrong("CACHE_URL", advice)
        _need_extra("CACHE_URL", "redis", "redis")
        from redis.connection import parse_url

        try:
            parse_url(value)  # type: ignore[no-untyped-call]
        except ValueError:
            raise wrong("CACHE_URL", advice) from None
    return value


def _need_extra(name: str, extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise ImproperlyConfigured(
            f"{name} needs an extra: run pip install '.[{extra}]' in the checkout."
        )


def data_folder() -> Path:
    given = text("WORDLESITE_DATA_DIR")
    folder = Path(given).expanduser().resolve() if given else user_data_path("wordlesite", False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            probe.write(b"?")
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder} ({error.strerror}). "
            "Make room or allow writing there, or set WORDLESITE_DATA_DIR to another folder."
        ) from error
    return folder


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    with FileLock(folder / "secret-key.lock"):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()
