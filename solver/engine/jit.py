"""How the hot loops are compiled, and where their machine code is kept.

numba has no public hook for a damaged cache, or for leaving out reference counts and wrappers. So
this file uses its insides, and pyproject.toml bounds its version.
"""

import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self, TypeVar, cast

import numba
import numpy as np
from numba.core.caching import CompileResultCacheImpl, FunctionCache
from numba.core.serialize import dumps

from .source import digest_behind

F = TypeVar("F", bound=Callable[..., Any])

# In a kernel this gives a plain int, of one width, so that callees are compiled only once.
int64 = cast(Callable[[Any], int], np.int64)
# numba checks a signed index for being negative, which slows a hot loop.
unsigned = cast(Callable[[Any], int], np.uintp)

# Without Python's division check, loops that divide can be vectorised.
_OPTIONS = {
    "nogil": True,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "fastmath": {"contract"},
}


class SourceLocator:
    """Tells numba where to keep a kernel: in a folder named by all the source that it can use.

    numba's own locators notice a change to the kernel's file, but not to the functions, constants
    and types that it imports.
    """

    def __init__(self, module: str) -> None:
        self._digest = digest_behind(module)
        root = Path(numba.config.CACHE_DIR or Path(__file__).parent / "__pycache__")
        self._folder = root / f"{module}-{self._digest}"

    @classmethod
    def from_function(cls, function: Callable[..., Any], file: str) -> Self:
        return cls(function.__module__)

    def get_cache_path(self) -> str:
        return str(self._folder)

    def ensure_cache_path(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)

    def get_source_stamp(self) -> str:
        return self._digest

    def get_disambiguator(self) -> str:
        return ""  # No two kernels of a module share a name.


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
    # numba resets its configuration whenever one of its variables changes, so once would not do.
    numba.config.CACHE_LOCATOR_CLASSES = f"{__name__}.{SourceLocator.__name__}"
    dispatcher._cache = _DispensableCache(function)  # `cache=True` does this with numba's own.
    return cast(F, dispatcher)


def kernel_part(function: F) -> F:
    """Compile a function that only kernels call. Leaving out its wrapper shortens a first start."""
    return cast(F, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inlined_part(function: F) -> F:
    """Compile a part that takes a large tuple, which a call would have to copy field by field."""
    return cast(F, numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))
