"""Text in a link, hidden from a glance and checked for damage. It is no secret, and needs no key.

It is URL-safe base64 of four bytes of the text's SHA-256, and then the text, in UTF-8, XORed with
SHAKE-128 of those four bytes.
"""

import hashlib

from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from solver.language import gettext_lazy

CHECK_BYTES = 4
STRAY = "/.,;:!?)]}>'\"”“’»«… "  # what clings to a link that is copied out of a sentence
DAMAGED = gettext_lazy(
    "This link is damaged. Perhaps part of it was lost when it was copied: ask for it again."
)


def scramble(text: str) -> str:
    data = text.encode()
    return urlsafe_base64_encode(_check(data) + _mask(data, _check(data)))


def unscramble(scrambled: str) -> str:
    """Raise ValueError if it is damaged."""
    data = urlsafe_base64_decode(scrambled)
    check = data[:CHECK_BYTES]
    text = _mask(data[CHECK_BYTES:], check)
    if check != _check(text):
        raise ValueError
    return text.decode()


def _check(text: bytes) -> bytes:
    return hashlib.sha256(text).digest()[:CHECK_BYTES]


def _mask(data: bytes, seed: bytes) -> bytes:
    return bytes(
        a ^ b for a, b in zip(data, hashlib.shake_128(seed).digest(len(data)), strict=True)
    )
