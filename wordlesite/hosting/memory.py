"""Having the C library give large blocks of memory back to the system."""

import ctypes
import platform

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # These are from glibc's malloc.h.
LARGE = 1 << 20  # A tap's arrays are smaller, so their memory is still used again.


def give_back_large_blocks() -> None:
    """Left to itself, glibc lets each thread keep twice the largest block freed so far, to 64 MB.

    One search's memo, or the building of one list, would then stay with a worker for good.
    """
    if platform.libc_ver()[0] == "glibc":
        library = ctypes.CDLL(None)
        library.mallopt(M_MMAP_THRESHOLD, LARGE)
        library.mallopt(M_TRIM_THRESHOLD, 2 * LARGE)
