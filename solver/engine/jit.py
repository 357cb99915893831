"""How the hot loops are compiled."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np

F = TypeVar("F", bound=Callable[..., Any])

# In a kernel this gives a plain int, of one width, so that callees are compiled only once.
int64 = cast(Callable[[Any], int], np.int64)


def _kernel_digest() -> str:
    sources = [path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py"))]
    return hashlib.sha256(b"".join(s for s in sources if b"@kernel" in s)).hexdigest()[:12]


# numba notices a change to a function's own file, but not to the files of those it calls.
if numba.config.CACHE_DIR:
    numba.config.CACHE_DIR = str(Path(numba.config.CACHE_DIR) / _kernel_digest())

# Without Python's division check, loops that divide can be vectorised.
_OPTIONS = {
    "nogil": True,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "fastmath": {"contract"},
}


def kernel(function: F) -> F:
    """Compile a function that Python calls, and keep the result on disk."""
    return cast(F, numba.njit(cache=True, **_OPTIONS)(function))


def kernel_part(function: F) -> F:
    """Compile a function that only kernels call. Leaving out its wrapper shortens a first start."""
    return cast(F, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))
