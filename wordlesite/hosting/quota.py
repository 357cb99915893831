"""The CPU time that a container or a systemd unit is allowed, which its count of cores hides."""

from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from pathlib import Path

# cgroup version 2 has both numbers in one file. Version 1 has a folder and two files.
QUOTA_FILES = {"": ["cpu.max"], "cpu": ["cpu.cfs_quota_us", "cpu.cfs_period_us"]}


def cpu_quota(root: Path = Path("/")) -> int | None:
    """Return the tightest quota on this process in cores, rounded up, or None if there is none."""
    return min(_quotas(root), default=None)


def _quotas(root: Path) -> Iterator[int]:
    for controller, group in _groups(root):
        for folder in (group, *group.parents):
            place = root / "sys/fs/cgroup" / controller / folder
            files = [place / name for name in QUOTA_FILES[controller]]
            with suppress(OSError, ValueError):  # Version 2 says "max" for no quota, and 1 says -1.
                quota, period = map(int, " ".join(file.read_text() for file in files).split())
                if quota > 0:
                    yield ceil(quota / period)


def _groups(root: Path) -> Iterator[tuple[str, Path]]:
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            _, controllers, group = line.split(":", 2)
            for controller in QUOTA_FILES.keys() & set(controllers.split(",")):
                yield controller, Path(group.lstrip("/"))
