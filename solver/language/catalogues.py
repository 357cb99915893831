"""Which languages there are, and which of them is being spoken."""

import io
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from babel import Locale
from babel.localedata import locale_identifiers
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from .checking import faults_of, is_translated

logger = logging.getLogger(__name__)

FOLDER = Path(__file__).parent / "translations"


class Language:
    """Nothing is read until it is needed, so a language that nobody asks for costs nothing."""

    def __init__(self, tag: str, file: Path | None = None) -> None:
        self.tag = tag  # This is as a page has it, such as pt-BR.
        self.file = file
        self._regions: dict[str, Language] = {}

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse(self.tag, sep="-")

    @cached_property
    def translations(self) -> NullTranslations:
        return compiled(without_faults(read(self.file))) if self.file else NullTranslations()

    def as_written_in(self, region: str) -> "Language":
        """The same words, with a region's figures and dates: 3.766 in Spain is 3,766 in Mexico."""
        name = f"{self.locale.language}_{region.upper()}"
        if name not in self._regions and name in _locales():
            regional = Language(self.tag, self.file)
            regional.locale, regional.translations = Locale.parse(name), self.translations
            self._regions[name] = regional
        return self._regions.get(name, self)


@cache
def _locales() -> frozenset[str]:
    return frozenset(locale_identifiers())


def read(file: Path) -> Catalog:
    with file.open(encoding="utf-8-sig") as lines:
        return read_po(lines, abort_invalid=True)


def without_faults(catalogue: Catalog) -> Catalog:
    """A slip in one translation leaves that message in English, and does not break its page."""
    for message in [each for each in catalogue if each.id and is_translated(each)]:
        if fault := next(faults_of(message), None):
            logger.warning("A translation for %s is not used, as %s", catalogue.locale, fault)
            catalogue.delete(message.id, message.context)
    return catalogue


def compiled(catalogue: Catalog) -> GNUTranslations:
    """Compile in memory: then nothing needs gettext's tools, and no compiled file can be stale."""
    binary = io.BytesIO()
    write_mo(binary, catalogue)
    binary.seek(0)
    return GNUTranslations(binary)


ENGLISH = Language("en-GB")
_TRANSLATED = [Language(file.stem.replace("_", "-"), file) for file in sorted(FOLDER.glob("*.po"))]
# Django has its tags in lower case.
TAGS = {language.tag.lower(): language for language in [ENGLISH, *_TRANSLATED]}

_active = ContextVar("language", default=ENGLISH)
active = _active.get


def activate(language: Language) -> None:
    """Speak a language in this thread from now on. A new thread starts in English."""
    _active.set(language)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _active.set(language)
    try:
        yield
    finally:
        _active.reset(token)
