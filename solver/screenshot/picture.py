"""From a file's bytes to an upright sRGB picture of a workable size."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from math import ceil, sqrt

from PIL import Image, ImageCms, ImageOps, JpegImagePlugin, PngImagePlugin, UnidentifiedImageError

from solver.engine.types import InputError
from solver.language import gettext, gettext_lazy
from solver.language.formats import figure

from . import MAX_BYTES, MAX_PIXELS, TOO_LARGE

FORMATS = ["PNG", "JPEG", "WEBP"]
WORKING_PIXELS = 4_200_000  # A phone's screen has fewer, and is read as it is.
MOST_DECODING_BYTES = 161_000_000
LONGEST_SIDE = 20_000
MOST_SCANS = 50
MOST_PARTS = 20_000
STRIP_PIXELS = 250_000
HEIF_BRANDS = (b"ftyphei", b"ftyphev", b"ftypmif", b"ftypmsf")
# These are the markers that end a JPEG or begin a segment. Others are bare, or only padding.
JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
JPEG_SCAN, JPEG_END = b"\xff\xda", b"\xff\xd9"

NOT_A_PICTURE = gettext_lazy("That is not a PNG, JPEG or WebP picture.")
HEIC = gettext_lazy(
    "That picture is HEIC, which cannot be read here. A screenshot, or a JPEG, can."
)
DAMAGED = gettext_lazy("That picture is damaged, or was cut short.")

Image.MAX_IMAGE_PIXELS = None  # Our own limit is lower, and gives a message instead of a warning.
PngImagePlugin.MAX_TEXT_MEMORY = 2_000_000
warnings.filterwarnings("ignore", module=r"PIL\.")  # Nothing about a picture may reach the log.


def open_picture(data: bytes) -> Image.Image:
    if len(data) > MAX_BYTES:
        raise InputError(TOO_LARGE)
    if _has_endless_parts(data):
        raise InputError(DAMAGED)
    try:
        with Image.open(io.BytesIO(data), formats=FORMATS) as image:
            _check_size(image)
            return _decode(image)
    except InputError:
        raise
    except UnidentifiedImageError:
        raise InputError(HEIC if data[4:].startswith(HEIF_BRANDS) else NOT_A_PICTURE) from None
    except Exception:  # Pillow's decoders raise errors of many kinds for a damaged file.
        raise InputError(DAMAGED) from None


def _has_endless_parts(data: bytes) -> bool:
    """A small file of very many JPEG scans or PNG chunks would take minutes to decode."""
    parts = _jpeg_segments(data) if data.startswith(b"\xff\xd8") else _png_chunks(data)
    kinds = list(islice(parts, MOST_PARTS))
    return len(kinds) == MOST_PARTS or kinds.count(JPEG_SCAN) > MOST_SCANS


def _jpeg_segments(data: bytes) -> Iterator[bytes]:
    """Stop at the picture's end, since a Motion Photo has a video after it."""
    place = 0
    while (marker := JPEG_MARKER.search(data, place)) and marker[0] != JPEG_END:
        yield marker[0]
        place = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2])


def _png_chunks(data: bytes) -> Iterator[bytes]:
    place = 8 if data.startswith(b"\x89PNG") else len(data)
    while (kind := data[place + 4 : place + 8]) not in (b"", b"IEND"):
        yield kind
        place += 12 + int.from_bytes(data[place : place + 4])


def _check_size(image: Image.Image) -> None:
    """Refuse from the header a picture that is too large, or would take too much to decode."""
    pixels = image.width * image.height
    most = min(MAX_PIXELS, MOST_DECODING_BYTES // _bytes_a_pixel(image))
    if pixels > most:
        raise InputError(_too_many(pixels, most))
    if max(image.size) > LONGEST_SIDE:
        raise InputError(
            gettext(
                "That picture is too long: the limit is %(most)s pixels a side.", most=LONGEST_SIDE
            )
        )


def _too_many(pixels: int, most: int) -> str:
    sizes = {"size": figure(pixels / 1e6, 1), "most": most // 10**6}
    if most == MAX_PIXELS:
        return gettext(
            "That picture is too large: it has %(size)s megapixels, and the limit is %(most)s.",
            **sizes,
        )
    return gettext(
        "That picture is too large: it has %(size)s megapixels, "
        "and the limit for its kind of file is %(most)s.",
        **sizes,
    )


def _bytes_a_pixel(image: Image.Image) -> int:
    if image.format == "WEBP":  # Its decoder keeps two canvases, and hands over a copy of one.
        return 16
    if isinstance(image, JpegImagePlugin.JpegImageFile) and image.info.get("progressive"):
        return 2 * len(image.getbands()) + 1  # Every coefficient is held until the last pass.
    return 4


def _decode(image: Image.Image) -> Image.Image:
    factor = shrinking(image, WORKING_PIXELS)
    image.draft(None, (image.width // factor or 1, image.height // factor or 1))
    picture = _shrunk(image, shrinking(image, WORKING_PIXELS))
    picture.info = {"exif": image.info.get("exif", b"")}
    if profile := image.info.get("icc_profile"):
        _convert_to_srgb(picture, profile)
    ImageOps.exif_transpose(picture, in_place=True)
    return picture


def shrinking(image: Image.Image, most_pixels: int) -> int:
    """Return the whole factor by which a picture must shrink to have so few pixels."""
    return ceil(sqrt(image.width * image.height / most_pixels))


def _shrunk(image: Image.Image, factor: int) -> Image.Image:
    """Work a strip at a time, since a second copy of a large picture would double the memory."""
    picture = Image.new("RGB", (ceil(image.width / factor), ceil(image.height / factor)))
    height = factor * ceil(STRIP_PIXELS / image.width / factor)
    for top in range(0, image.height, height):
        strip = image.crop((0, top, image.width, min(top + height, image.height)))
        picture.paste(_opaque(strip).reduce(factor), (0, top // factor))
    return picture


def _opaque(strip: Image.Image) -> Image.Image:
    if not strip.has_transparency_data:
        return strip.convert("RGB")
    layer = strip.convert("RGBA")
    paper = Image.new("RGB", strip.size, "white")
    paper.paste(layer, mask=layer)
    return paper


def _convert_to_srgb(picture: Image.Image, profile: bytes) -> None:
    with suppress(ImageCms.PyCMSError, OSError):  # As a browser does, go without a bad profile.
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        ImageCms.profileToProfile(picture, source, ImageCms.createProfile("sRGB"), inPlace=True)
