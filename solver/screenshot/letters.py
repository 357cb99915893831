"""How much a tile's letter looks like each letter of an alphabet.

A shape is described by which way its outline runs in each part of it. That changes little with a
font's weight or width, where the pixels themselves change a lot.
"""

from functools import cache, lru_cache
from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

from solver.engine.lexicon import Lexicon
from solver.engine.spelling import Spelling, normalise
from solver.engine.types import Floats, Indices

from .cells import Cell

FONTS = sorted((Path(__file__).parent / "fonts").glob("*.ttf"))
BILINEAR = Image.Resampling.BILINEAR
FONT_SIZE = 64
SIDE = 32  # A shape is scaled into a square of this many pixels.
MARGIN = 3
NARROWEST = 0.55  # A shape is stretched to fill the square, but an I must not become a block.
DIRECTIONS = 8
ZONES = 6  # across and down
# A game may show accents that its list folds away, and a Turkish one shows i as İ.
ACCENTED = "ÁÀÂÃÄÇÉÈÊËÍÌÎÏİÓÒÔÕÖÚÙÛÜ"
OTHER_SMALL_FORMS = {"\N{LATIN SMALL LETTER ALPHA}": "a", "\N{GREEK SMALL LETTER FINAL SIGMA}": "σ"}

Forms = tuple[tuple[str, int], ...]  # Each is a character, with its letter's number.

_zone_centres = np.linspace(MARGIN, SIDE - 1 - MARGIN, ZONES)[:, np.newaxis]
_ZONE_WEIGHTS = np.exp(-0.5 * ((np.arange(SIDE) - _zone_centres) / (0.45 * SIDE / ZONES)) ** 2)
_ANGLES = np.linspace(0, 2 * np.pi, DIRECTIONS, endpoint=False).reshape(-1, 1, 1)


def likeness_of(cell: Cell, lexicon: Lexicon) -> Floats:
    """Return a tile's likeness to each capital, and then to each small letter: 1 is identical.

    Each is in the font that suits the shape best.
    """
    letters = lexicon.alphabet.letters
    best = np.zeros((2, len(letters)))
    if cell.letter is None:
        return best
    description = _describe(cell.letter, cell.aspect)
    for case, forms in zip(best, _forms(letters, lexicon.spelling), strict=True):
        described, owners = _templates(forms)
        np.maximum.at(case, owners, described @ description)
    return best


def _describe(shape: Floats, aspect: float = 1) -> Floats:
    square = ndimage.gaussian_filter(_in_a_square(shape, aspect), 1)
    down, across = np.gradient(square)
    turned = np.abs((np.arctan2(down, across) - _ANGLES + np.pi) % (2 * np.pi) - np.pi)
    outlines = np.hypot(down, across) * np.maximum(1 - turned * DIRECTIONS / (2 * np.pi), 0)
    zones = (_ZONE_WEIGHTS @ outlines @ _ZONE_WEIGHTS.T).ravel()
    return np.asarray(zones / np.linalg.norm(zones))


def _in_a_square(shape: Floats, aspect: float) -> Floats:
    rows, columns = np.nonzero(shape > 0.5)
    cut = shape[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    inner = SIDE - 2 * MARGIN
    width = round(inner * min(aspect * cut.shape[1] / cut.shape[0] / NARROWEST, 1)) or 1
    scaled = Image.fromarray(cut.astype(np.float32)).resize((width, inner), BILINEAR)
    square = np.zeros((SIDE, SIDE))
    left = (SIDE - width) // 2
    square[MARGIN:-MARGIN, left : left + width] = np.asarray(scaled)
    return square


@lru_cache(maxsize=16)
def _forms(letters: str, spelling: Spelling) -> tuple[Forms, ...]:
    """Return the ways to write the letters in capitals, and then in lower case."""
    upper = {form: spelling.clean(form) for form in ACCENTED}
    lower = {normalise(form): letter for form, letter in upper.items()} | OTHER_SMALL_FORMS
    upper |= {spelling.capitals(letter): letter for letter in letters}
    lower |= {letter: letter for letter in letters}
    numbers = {letter: number for number, letter in enumerate(letters)}
    return tuple(
        tuple((form, numbers[letter]) for form, letter in case.items() if letter in numbers)
        for case in (upper, lower)
    )


@lru_cache(maxsize=32)
def _templates(forms: Forms) -> tuple[Floats, Indices]:
    """Describe every form in each font that has it, and say whose each is."""
    described, owners = [], []
    for (form, owner), font in product(forms, FONTS):
        if (shape := _drawn(form, font)).max() > 0.5:
            described.append(_describe(shape))
            owners.append(owner)
    return np.reshape(described, (-1, DIRECTIONS * ZONES**2)), np.array(owners, np.int32)


def _drawn(form: str, font: Path) -> Floats:
    """Draw a letter. In these fonts, one that is missing comes out blank."""
    paper = Image.new("L", (2 * FONT_SIZE, 2 * FONT_SIZE))
    ImageDraw.Draw(paper).text((FONT_SIZE, FONT_SIZE), form, 255, _font(font), anchor="mm")
    return np.asarray(np.asarray(paper) / 255)


@cache
def _font(path: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, FONT_SIZE, layout_engine=ImageFont.Layout.BASIC)
