"""How the hot loops are compiled."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np

from .source import SOURCE_DIGEST

F = TypeVar("F", bound=Callable[..., Any])

# In a kernel this gives a plain int, of one width, so that callees are compiled only once.
int64 = cast(Callable[[Any], int], np.int64)

# numba notices a change to a kernel's own file, but not to the functions and constants that it
# takes from other files. So each version of the engine keeps its machine code in its own folder.
_CACHE_ROOT = Path(numba.config.CACHE_DIR or Path(__file__).parent / "__pycache__")
numba.config.CACHE_DIR = str(_CACHE_ROOT / SOURCE_DIGEST)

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
