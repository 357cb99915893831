"""The real settings, on a data folder that lasts for one run."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

SCRATCH = Path(tempfile.mkdtemp(prefix="wordlesite-tests-"))
atexit.register(shutil.rmtree, SCRATCH, ignore_errors=True)
os.environ["WORDLESITE_DATA_DIR"] = str(SCRATCH / "data")
# Compiled code is kept between runs, and shared with the servers that the tests start.
os.environ["NUMBA_CACHE_DIR"] = str(Path(__file__).resolve().parent.parent / ".cache" / "numba")

os.environ["WORDLESITE_RATE_LIMIT"] = "0"

from wordlesite.settings import *  # noqa: E402, F403
from wordlesite.settings import STATIC_ROOT, STORAGES  # noqa: E402

STATIC_ROOT.mkdir()
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
