import random
import struct
import zlib

import pytest
from PIL import Image, ImageCms

from solver.engine.types import InputError
from solver.screenshot import MAX_BYTES
from solver.screenshot.picture import WORKING_PIXELS, open_picture

from .drawing import saved

ORIENTATION = 0x112


def claiming(width, height):
    """A PNG whose header gives this size, and which has no such pixels to decode."""
    data = bytearray(saved(Image.new("RGB", (8, 8))))
    data[16:24] = struct.pack(">II", width, height)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data)


def with_scans(count):
    data = saved(Image.new("L", (8, 8)), "JPEG", progressive=True)
    return data[:-2] + data[data.rindex(b"\xff\xda") : -2] * count + data[-2:]


def test_a_thumbnails_end_does_not_hide_endless_scans():
    data = with_scans(99)
    with pytest.raises(InputError, match="damaged"):
        open_picture(data[:2] + b"\xff\xe1\x00\x06\xff\xd8\xff\xd9" + data[2:])


@pytest.mark.parametrize("progressive", [False, True])
def test_a_motion_photo_is_its_still_picture(progressive):
    still = saved(Image.effect_noise((99, 99), 50), "JPEG", progressive=progressive)
    video = b"\0\0\0\x18ftypmp42" + random.Random(1).randbytes(8_000_000)
    assert open_picture(still + video) == open_picture(still)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_picture_is_turned_upright(kind):
    lying, exif = Image.new("RGB", (60, 40), "white"), Image.Exif()
    lying.paste("black", (0, 0, 20, 20))
    exif[ORIENTATION] = 6
    picture = open_picture(saved(lying, kind, exif=exif))
    assert picture.size == (40, 60)
    assert max(picture.getpixel((35, 5))) < 20


def test_colours_go_by_the_profile_and_a_bad_profile_is_passed_over():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"gXYZ", b"rXYZ").replace(b"?XYZ", b"gXYZ")
    red = Image.new("RGB", (8, 8), "red")
    assert open_picture(saved(red, icc_profile=swapped)).getpixel((0, 0)) == (0, 255, 0)
    assert open_picture(saved(red, icc_profile=b"junk")).getpixel((0, 0)) == (255, 0, 0)


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGBA", "CMYK"])
def test_any_colour_mode(mode):
    picture = Image.new("RGB", (8, 8), "white").convert(mode)
    data = saved(picture, "JPEG" if mode == "CMYK" else "PNG")
    assert open_picture(data).getpixel((4, 4)) == (255, 255, 255)


def test_a_large_picture_is_shrunk_whole():
    large = Image.new("L", (3001, 2001))
    large.paste(255, (0, 1990, 3001, 2001))
    picture = open_picture(saved(large))
    assert picture.size == (1501, 1001)
    assert picture.width * picture.height < WORKING_PIXELS
    assert picture.getpixel((1500, 1000)) == (255, 255, 255)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (lambda: b"", "not a PNG, JPEG or WebP"),
        (lambda: saved(Image.new("RGB", (8, 8)), "GIF"), "not a PNG, JPEG or WebP"),
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a PNG, JPEG or WebP"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(99), "HEIC"),
        (lambda: saved(Image.effect_noise((99, 99), 9))[:2000], "damaged"),
        (lambda: with_scans(99), "damaged"),
        (lambda: claiming(8, 8)[:33] + b"\0\0\0\0prIv\0\0\0\0" * 30_000, "damaged"),
        (lambda: bytes(MAX_BYTES + 1), "limit is 15 MB"),
        (lambda: claiming(8000, 5001), "40.0 megapixels, and the limit is 40"),
        (lambda: claiming(2**31 - 1, 2**31 - 1), "the limit is 40"),
        (lambda: claiming(1, 30_000_000), "too long"),
    ],
    ids=range(11),
)
def test_what_cannot_be_opened_is_named(data, message):
    with pytest.raises(InputError, match=message):
        open_picture(data())
