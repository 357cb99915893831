"""The cores that this process may run on. Only Linux tells which they are."""

import os
import sys

CORES = sorted(os.sched_getaffinity(0) if sys.platform == "linux" else range(os.cpu_count() or 1))
