import platform
import subprocess
import sys

import pytest

from ..servers import ROOT

KEPT_AFTER_LARGE_WORK = """
import psutil
from wordlesite.hosting.memory import give_back_large_blocks

give_back_large_blocks()
before = psutil.Process().memory_info().rss
for megabytes in (25, 20):
    bytearray(b"x") * (megabytes * 10**6)
print(psutil.Process().memory_info().rss - before)
"""

if platform.libc_ver()[0] != "glibc":
    pytest.skip("Only glibc keeps large blocks.", allow_module_level=True)


def test_a_large_block_is_given_back_even_after_a_larger_one():
    kept = subprocess.check_output([sys.executable, "-c", KEPT_AFTER_LARGE_WORK], cwd=ROOT)
    assert int(kept) < 3_000_000
