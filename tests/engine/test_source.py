import shutil
from pathlib import Path

import pytest

from solver.engine import source
from solver.engine.search import solve
from solver.engine.several import endings, playouts
from solver.engine.strategies import bits

ENGINE = Path(source.__file__).parent


def test_the_digest_for_pickles_follows_every_file_but_not_the_folder(tmp_path):
    copy = shutil.copytree(ENGINE, tmp_path / "copy", ignore=shutil.ignore_patterns("__pycache__"))
    digests = [source._digest_of(copy)]
    assert digests == [source.SOURCE_DIGEST]
    for path in copy.rglob("*.py"):
        path.write_bytes(path.read_bytes() + b"\n")
        digests.append(source._digest_of(copy))
    assert len(set(digests)) == len(digests) > 30


@pytest.mark.parametrize("kernels", [solve, endings, playouts, bits])
def test_no_kernel_is_compiled_again_for_an_edit_to_the_game_or_the_planners(kernels):
    behind = {path.stem for path in source.files_behind(kernels.__name__)}
    assert "jit" in behind
    assert not behind & {"board", "position", "lexicon", "planner", "plans"}
