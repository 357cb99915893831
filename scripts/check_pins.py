"""Check that constraints.txt has wheels for every platform and Python that the README names.

Needs uv, since pip reads markers only for the machine that it runs on. Run `make check-pins`.
"""

import os
import subprocess
import sys

PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
PLATFORMS = {
    "x86_64-manylinux_2_28": PYTHONS,
    "aarch64-manylinux_2_28": PYTHONS,
    "aarch64-apple-darwin": PYTHONS,
    "x86_64-apple-darwin": PYTHONS[:3],
    "x86_64-pc-windows-msvc": PYTHONS,
}
RESOLVE = (
    "-m uv pip compile pyproject.toml --constraint constraints.txt --only-binary :all: --quiet"
)


def resolves(platform: str, python: str) -> bool:
    target = ["--extra=dev", f"--python-platform={platform}", f"--python-version={python}"]
    result = subprocess.run(
        [sys.executable, *RESOLVE.split(), *target],
        env={**os.environ, "MACOSX_DEPLOYMENT_TARGET": "14.0"},
        stdout=subprocess.DEVNULL,
    )
    print(platform, python, "has no wheels" if result.returncode else "ok")
    return not result.returncode


if __name__ == "__main__":
    results = [resolves(name, python) for name, pythons in PLATFORMS.items() for python in pythons]
    sys.exit(not all(results))
