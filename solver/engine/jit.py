"""How the hot loops are compiled."""

import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.caching import CompileResultCacheImpl, FunctionCache
from numba.core.serialize import dumps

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


class _Checksummed(CompileResultCacheImpl):  # type: ignore[misc]
    """Machine code that is damaged would crash the process. zlib notices before it is loaded."""

    def reduce(self, compiled: Any) -> bytes:
        return zlib.compress(dumps(super().reduce(compiled)))

    def rebuild(self, context: Any, payload: bytes) -> Any:
        return super().rebuild(context, pickle.loads(zlib.decompress(payload)))


class _DispensableCache(FunctionCache):  # type: ignore[misc]
    """numba's cache, but what cannot be read or written is simply compiled again."""

    _impl_class = _Checksummed

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # A damaged pickle can raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(Exception):  # On a full disk, a damaged index is still there to be read.
            super().save_overload(signature, compiled)


def kernel(function: F) -> F:
    """Compile a function that Python calls, and keep the result on disk."""
    return _kept_on_disk(function)


def frugal_kernel(function: F) -> F:
    """Compile a kernel that makes no array and returns none, and whose parts do not either.

    numba can then leave out its count of each array's users, which slows every call.
    """
    return _kept_on_disk(function, _nrt=False)


def _kept_on_disk(function: F, **options: bool) -> F:
    dispatcher = numba.njit(**_OPTIONS, **options)(function)
    dispatcher._cache = _DispensableCache(function)  # `cache=True` does this with numba's own.
    return cast(F, dispatcher)


def kernel_part(function: F) -> F:
    """Compile a function that only kernels call. Leaving out its wrapper shortens a first start."""
    return cast(F, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))
