"""Redis as a cache that the site can do without."""

import logging
import time
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis.exceptions import RedisError

logger = logging.getLogger(__name__)

REST = 30  # seconds for which Redis is left alone after it fails


class OptionalRedisCache(RedisCache):
    """While Redis is down, each worker falls back on a cache of its own."""

    resting_until = 0.0  # on the class: Django makes an instance for each thread
    local = LocMemCache("without-redis", {"TIMEOUT": 3600, "OPTIONS": {"MAX_ENTRIES": 10_000}})

    def get(self, *args: Any, **kwargs: Any) -> Any:
        return self._call("get", *args, **kwargs)

    def set(self, *args: Any, **kwargs: Any) -> None:
        self._call("set", *args, **kwargs)

    def _call(self, method: str, *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= self.resting_until:
            try:
                return getattr(super(), method)(*args, **kwargs)
            except RedisError as error:
                OptionalRedisCache.resting_until = time.monotonic() + REST
                logger.warning("Going without Redis for %d s: %s", REST, type(error).__name__)
        return getattr(self.local, method)(*args, **kwargs)
