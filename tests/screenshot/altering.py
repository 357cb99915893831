"""What befalls a picture on its way to us. Each alteration takes a picture and a random source."""

import io

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageEnhance, ImageFilter

from .drawing import saved


def compressed(picture, rng):
    return Image.open(io.BytesIO(saved(picture, "JPEG", quality=rng.randint(12, 40))))


def shrunk(picture, rng):
    scale = rng.uniform(0.35, 0.7)
    return picture.resize([round(side * scale) for side in picture.size], Image.BICUBIC)


def blurred(picture, rng):
    return picture.filter(ImageFilter.GaussianBlur(rng.uniform(1, 3) * min(picture.size) / 600))


def tinted(picture, rng):
    warmth = rng.uniform(0.3, 1)
    tint = 255, round(255 - 55 * warmth), round(255 - 115 * warmth)
    return ImageChops.multiply(picture, Image.new("RGB", picture.size, tint))


def dulled(picture, rng):
    picture = ImageEnhance.Color(picture).enhance(rng.uniform(0.4, 1))
    return ImageEnhance.Brightness(picture).enhance(rng.uniform(0.55, 1))


def photographed(picture, rng):
    """A screen as a camera sees it: askew, unevenly lit, with glare, moiré, blur and noise."""
    pixels = np.asarray(askew(picture, rng.uniform(-9, 9), rng.uniform(-0.12, 0.12)), np.float32)
    height, width = pixels.shape[:2]
    y, x = np.ogrid[:height, :width]

    def spot(spread):
        far = np.hypot(x - rng.uniform(0, width), y - rng.uniform(0, height))
        return np.exp(-((far / width / spread) ** 2))

    ripple = np.sin(x * rng.uniform(0.1, 0.7) + y * rng.uniform(0, 0.4) + 9 * spot(1))
    light = (1 - rng.uniform(0, 0.4) * spot(0.8)) * (1 + rng.uniform(0, 0.07) * ripple)
    glare = rng.uniform(0, 0.1) + rng.uniform(0, 0.5) * spot(rng.uniform(0.15, 0.5))
    pixels = pixels * light[..., np.newaxis] * [rng.uniform(0.8, 1) for _ in "rgb"]
    pixels += (255 - pixels) * glare[..., np.newaxis]
    pixels += np.random.default_rng(rng.randrange(99)).normal(0, rng.uniform(1, 8), pixels.shape)
    photo = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
    return photo.filter(ImageFilter.GaussianBlur(rng.uniform(0.3, 1.5)))


def askew(picture, degrees, lean=0):
    """Turn a picture, and lean its top away, on a table."""
    table = {"fillcolor": "#5a4a40", "resample": Image.BILINEAR}
    width, height = picture.size
    leaning = 1.2 + lean, 0, -0.1 * width, 0, 1.2 + lean, -0.05 * height, 0, lean / height
    return picture.transform(picture.size, Image.PERSPECTIVE, leaning, **table).rotate(
        degrees, expand=True, **table
    )


def painted_over(picture, box, colour, opacity=1):
    painted = picture.copy()
    ImageDraw.Draw(painted).rectangle(box, colour)
    return Image.blend(picture, painted, opacity)


ALTERATIONS = [compressed, shrunk, blurred, tinted, dulled, photographed]
