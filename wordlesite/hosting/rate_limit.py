"""Requests a minute from each client, counted in memory that a host's workers share.

Counting in the database would add a write to every tap, and Django's cache is each worker's own.
"""

import mmap
import struct
import time
from collections.abc import Hashable
from math import ceil

WINDOW = 60  # seconds, from a client's first request
SLOTS = 1 << 16  # Clients that share a slot displace each other, which errs on the lenient side.
SLOT = struct.Struct("qdQ")  # the client's hash, when its window ends, its requests


class RateLimit:
    """Workers share a limit made before they fork. They take no lock, so a count can run low."""

    def __init__(self) -> None:
        self._slots = mmap.mmap(-1, SLOTS * SLOT.size)

    def wait_for(self, client: Hashable, limit: int) -> int:
        """Count a request. Returns the seconds that the client must wait, or 0."""
        name, now = hash(client), time.monotonic()
        offset = name % SLOTS * SLOT.size
        owner, ends, count = SLOT.unpack_from(self._slots, offset)
        if owner != name or ends <= now:
            ends, count = now + WINDOW, 0
        self._slots[offset : offset + SLOT.size] = SLOT.pack(name, ends, count + 1)
        return ceil(ends - now) if count >= limit else 0
