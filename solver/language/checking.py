"""Whether a translation can stand in for its English."""

import re
from collections.abc import Iterator, Sequence

from babel.messages.catalog import Message

PLACEHOLDER = re.compile(r"%\(\w+\)s")
TAG = re.compile("<[^<>]*>")


def forms(text: str | Sequence[str] | None) -> list[str]:
    """A message has one form, unless it is a plural."""
    return [text] if isinstance(text, str) else list(text or [""])


def is_translated(message: Message) -> bool:
    return all(forms(message.string)) and not message.fuzzy


def faults_of(message: Message) -> Iterator[str]:
    english = forms(message.id)
    for number, translation in enumerate(forms(message.string)):
        for difference in _differences(english[-1 if number else 0], translation):
            yield f"{difference}: {translation}"


def _differences(english: str, translation: str) -> Iterator[str]:
    """A template trusts its messages as HTML, also inside an attribute."""
    if set(PLACEHOLDER.findall(english)) != set(PLACEHOLDER.findall(translation)):
        yield "its placeholders differ"
    if "%" in PLACEHOLDER.sub("", translation.replace("%%", "")):
        yield "a per cent sign is not doubled"
    if sorted(TAG.findall(english)) != sorted(TAG.findall(translation)):
        yield "its tags differ"
    if set('<>"') & set(TAG.sub("", translation)) - set(TAG.sub("", english)):
        yield "it has a mark that means something in HTML"
