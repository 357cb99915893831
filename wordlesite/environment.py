"""What the settings read from outside: variables, and the data folder.

A message names the variable but never repeats its value, which may hold a password.
"""

import errno
import os
import secrets
import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import ParseResult, urlparse

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from marshmallow import ValidationError, fields, validate
from platformdirs import user_data_path

DEFAULT_PORTS = {"http": 80, "https": 443}


def text(name: str) -> str:
    """A blank variable counts as unset, which is how a unit or a container clears one."""
    return os.environ.get(name, "").strip()


@contextmanager
def _advising(name: str, advice: str) -> Iterator[None]:
    """A library's complaint about a variable becomes one message that says how to mend it."""
    try:
        yield
    except (ValueError, ValidationError):
        raise ImproperlyConfigured(f"{name} is not right. {advice}") from None


def flag(name: str) -> bool:
    with _advising(name, "Set it to 1 or 0."):
        return bool(fields.Boolean().deserialize(text(name) or False))


def number(name: str, default: float) -> float:
    with _advising(name, f"Set it to a number, 0 or more, such as {default}."):
        return fields.Float(validate=validate.Range(min=0)).deserialize(text(name) or default)


def _web_address(name: str) -> ParseResult | None:
    if not text(name):
        return None
    if not text(name).isascii():
        raise ValueError
    return urlparse(validate.URL(schemes=set(DEFAULT_PORTS), require_tld=False)(text(name)))


def url(name: str, default: str) -> str:
    with _advising(name, "Give a whole address, starting with http:// or https://."):
        address = _web_address(name)
    return address.geturl().rstrip("/") if address else default


def origin(name: str) -> str:
    """The site's address as a browser writes it: in lower case, with no default port."""
    with _advising(
        name, "Give the site's address with no path, such as https://wordle.example.org"
    ):
        if not (address := _web_address(name)):
            return ""
        if address.path.strip("/") or address.query or address.fragment or address.username:
            raise ValueError
    with _advising(name, "Give a port from 1 to 65535, or none."):
        if address.port == 0:
            raise ValueError
    host = address.netloc.lower().removesuffix(f":{DEFAULT_PORTS[address.scheme]}")
    return f"{address.scheme}://{host}"


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    parts = text(name).replace(",", " ").split()
    with _advising(name, "Give addresses or ranges, such as 127.0.0.1,10.0.0.0/8."):
        return [ip_network(part, strict=False) for part in parts]


def choices(name: str, known: Collection[str]) -> frozenset[str]:
    chosen = frozenset(text(name).lower().replace(",", " ").split())
    with _advising(name, f"Give any of {','.join(known)}."):
        if not chosen.issubset(known):
            raise ValueError
    return chosen


def database(name: str, folder: Path) -> dict[str, Any]:
    if not text(name):
        return sqlite(folder / "wordlesite.sqlite3")
    _need_extra(name, "postgres", "psycopg", "dj_database_url")
    import dj_database_url

    form = "postgres://USER:PASSWORD@HOST:PORT/NAME"
    with _advising(name, f"Give {form}, with any symbols in them percent-encoded."):
        given = dj_database_url.parse(text(name), conn_max_age=None, conn_health_checks=True)
        if given["ENGINE"] != "django.db.backends.postgresql" or not given["NAME"]:
            raise ValueError
    options = {"connect_timeout": 2, **given.get("OPTIONS", {})}
    return {**given, "ENGINE": "wordlesite.hosting.postgresql", "OPTIONS": options}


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


def redis_url(name: str) -> str:
    if not text(name):
        return ""
    _need_extra(name, "redis", "redis")
    from redis.connection import parse_url

    with _advising(name, "Give redis://HOST:PORT/NUMBER."):
        parse_url(text(name))  # type: ignore[no-untyped-call]
    return text(name)


def _need_extra(name: str, extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise ImproperlyConfigured(
            f"{name} needs an extra: run pip install '.[{extra}]' in the checkout."
        )


def data_folder(name: str) -> Path:
    folder = (
        Path(text(name) or user_data_path("wordlesite", appauthor=False)).expanduser().resolve()
    )
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        if error.errno == errno.ENOSPC and folder.is_dir():  # What is stored can still be read.
            return folder
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder} ({error.strerror}). "
            f"Make room or allow writing there, or set {name} to another folder."
        ) from error
    return folder


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    with FileLock(folder / "secret-key.lock"):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()
