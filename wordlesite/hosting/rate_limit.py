"""Requests a minute from each client, counted in memory that a host's workers share."""

import hashlib
import mmap
import struct
import threading
import time
from math import ceil

WINDOW = 60  # seconds, from a client's first request
SLOTS = 1 << 16  # clients that share a slot displace each other, which errs on the lenient side
SLOT = struct.Struct("QdQ")  # the client's hash, when its window ends, its requests


class RateLimit:
    """Workers share a limit made before they fork. They take no lock, so a count can run low."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._table = mmap.mmap(-1, SLOTS * SLOT.size)
        self._lock = threading.Lock()

    def wait_for(self, client: str) -> int:
        """Count a request. Returns the seconds that the client must wait, or 0."""
        name = int.from_bytes(hashlib.blake2b(client.encode(), digest_size=8).digest())
        offset, now = name % SLOTS * SLOT.size, time.monotonic()
        with self._lock:
            owner, ends, count = SLOT.unpack_from(self._table, offset)
            if owner != name or ends <= now:
                ends, count = now + WINDOW, 0
            self._table[offset : offset + SLOT.size] = SLOT.pack(name, ends, count + 1)
        return ceil(ends - now) if count >= self._limit else 0
