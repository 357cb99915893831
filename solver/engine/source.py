"""A name for this version of the engine's source, for keeping apart what each version stores."""

import hashlib
from pathlib import Path


def _digest_of(folder: Path) -> str:
    """Return a short digest of the names and contents of all Python files under a folder."""
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.py")}
    digest = hashlib.sha256()
    for name, path in sorted(files.items()):
        digest.update(name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:12]


SOURCE_DIGEST = _digest_of(Path(__file__).parent)
