"""Write solver/screenshot/fonts/ from npm's packages of Google Fonts. Needs npm and fonttools."""

import io
import subprocess
import sys
import tarfile
import tempfile
import unicodedata
from pathlib import Path

from fontTools import subset

FONTS = Path(__file__).resolve().parent.parent / "solver" / "screenshot" / "fonts"
PACKAGES = {
    "arimo@0.4.3": ["Arimo_400Regular", "Arimo_700Bold"],
    "libre-franklin@0.4.2": ["LibreFranklin_700Bold"],
    "montserrat@0.4.2": ["Montserrat_700Bold"],
    "open-sans@0.4.2": ["OpenSans_700Bold"],
    "roboto-slab@0.4.2": ["RobotoSlab_700Bold"],
}
# Tiles show letters in either case, or those of a script that has only one.
LETTERS = [n for n in range(sys.maxunicode) if unicodedata.category(chr(n)) in ("Lu", "Ll", "Lo")]


def read(archive: tarfile.TarFile, name: str) -> bytes:
    member = archive.extractfile(f"package/{name}")
    assert member is not None
    return member.read()


def keep_letters(data: bytes, target: Path) -> None:
    options = subset.Options(hinting=False, layout_features=[], notdef_outline=False)
    font = subset.load_font(io.BytesIO(data), options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=LETTERS)
    subsetter.subset(font)
    subset.save_font(font, target, options)


def extract(package: str, names: list[str], folder: Path) -> None:
    pack = ["npm", "pack", "--silent", f"@expo-google-fonts/{package}"]
    packed = subprocess.run(pack, cwd=folder, check=True, capture_output=True, text=True).stdout
    with tarfile.open(folder / packed.strip()) as archive:
        (FONTS / f"{package.partition('@')[0]}.txt").write_bytes(read(archive, "LICENSE_FONT"))
        for name in names:
            weight = name.partition("_")[2]
            keep_letters(read(archive, f"{weight}/{name}.ttf"), FONTS / f"{name}.ttf")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for package, names in PACKAGES.items():
            extract(package, names, Path(scratch))
