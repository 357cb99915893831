"""Pictures of games, drawn for the tests."""

import io
from dataclasses import dataclass, replace

from PIL import Image, ImageDraw, ImageFont

from solver.engine.board import Clue
from solver.engine.spelling import capitals
from solver.screenshot.letters import FONTS

# None stands for Pillow's own font, which the reader has never seen.
TEST_FONTS = [None, *FONTS]
ROUND = 99  # With so large a radius a tile is a disc.
KEYBOARD = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]


@dataclass(frozen=True)
class Theme:
    page: str
    tiles: tuple[str, str, str]  # grey, yellow, green
    outline: str
    key: str
    typed: str
    ink: str = "#ffffff"


LIGHT = Theme("#ffffff", ("#787c7e", "#c9b458", "#6aaa64"), "#d3d6da", "#d3d6da", "#000000")
DARK = Theme("#121213", ("#3a3a3c", "#b59f3b", "#538d4e"), "#3a3a3c", "#818384", "#ffffff")
THEMES = {
    "light": LIGHT,
    "dark": DARK,
    "light contrast": replace(LIGHT, tiles=("#787c7e", "#85c0f9", "#f5793a")),
    "dark contrast": replace(DARK, tiles=("#3a3a3c", "#85c0f9", "#f5793a")),
    "slate": replace(DARK, page="#0f172a", tiles=("#334155", "#eab308", "#22c55e")),
    "pale": replace(LIGHT, tiles=("#a4aec4", "#f3c237", "#79b851")),
    "black letters": replace(LIGHT, tiles=("#d0d0d0", "#ffe14d", "#55e06a"), ink="#000000"),
}


@dataclass(frozen=True)
class Screen:
    """A phone's screen, 390 points wide, or else a crop of its board."""

    rows: tuple[Clue, ...]
    theme: Theme = LIGHT
    font: object = None
    scale: float = 2
    typed: str = ""
    whole: bool = True
    lettered: bool = True
    lower_case: bool = False
    radius: int = 0
    gap: int = 5
    letter_size: int = 32
    toast_at: int | None = None  # This is its lower edge, in points below the board's top.

    def picture(self):
        length = len(self.rows[0].guess) if self.rows else 5
        pitch = min(67, 340 // length)
        left, top = (390 - length * pitch + 5) // 2, 130
        image = Image.new("RGB", (390 * 3, 844 * 3), self.theme.page)
        pen = ImageDraw.Draw(image)
        self._write(pen, 195, 70, "Wordle", self.theme.typed, 30)
        self._board(pen, left, top, pitch, length)
        self._keyboard(pen)
        if self.toast_at is not None:
            self._box(pen, 140, top + self.toast_at - 45, 110, 45, fill=self.theme.typed)
            self._write(pen, 195, top + self.toast_at - 22, "Splendid", self.theme.page, 14)
        if not self.whole:
            corners = left - 3, top - 3, left + length * pitch - 2, top + 6 * pitch - 2
            image = image.crop([3 * edge for edge in corners])
        return image.resize([round(side * self.scale / 3) for side in image.size], Image.BOX)

    def _board(self, pen, left, top, pitch, length):
        for number in range(6 if self.lettered else len(self.rows)):
            row = self.rows[number] if number < len(self.rows) else None
            word = row.guess if row else self.typed if number == len(self.rows) else ""
            for place in range(length):
                x, y, size = left + place * pitch, top + number * pitch, pitch - self.gap
                fill = self.theme.tiles[row.colours[place]] if row else None
                self._box(pen, x, y, size, size, fill=fill, outline=fill or self.theme.outline)
                if self.lettered and place < len(word):
                    ink = self.theme.ink if row else self.theme.typed
                    letter = word[place] if self.lower_case else capitals(word[place])
                    points = self.letter_size * size / 62
                    self._write(pen, x + size / 2, y + size / 2, letter, ink, points)

    def _keyboard(self, pen):
        for number, keys in enumerate(KEYBOARD):
            for place, key in enumerate(keys):
                x, y = 198 - 19 * len(keys) + 38 * place, 570 + 66 * number
                fill = self.theme.tiles[ord(key) % 3] if ord(key) % 2 else self.theme.key
                self._box(pen, x, y, 32, 58, fill=fill)
                self._write(pen, x + 16, y + 29, key, self.theme.ink, 18)

    def _box(self, pen, x, y, width, height, **paint):
        corners = [3 * x, 3 * y, 3 * (x + width) - 1, 3 * (y + height) - 1]
        pen.rounded_rectangle(corners, 3 * min(self.radius, width // 2), width=6, **paint)

    def _write(self, pen, x, y, text, colour, points):
        size = round(3 * points)
        font = ImageFont.truetype(self.font, size) if self.font else ImageFont.load_default(size)
        pen.text(
            (3 * x, 3 * y), text, colour, font, anchor="mm", stroke_width=0 if self.font else 2
        )

    def file(self, kind="PNG", **options):
        return saved(self.picture(), kind, **options)


def together(pictures, page, gap=80, stacked=False):
    """Boards side by side, or one above another."""
    width, height = pictures[0].size
    across, down = (0, height + gap) if stacked else (width + gap, 0)
    more = len(pictures) - 1
    whole = Image.new("RGB", (width + more * across, height + more * down), page)
    for number, picture in enumerate(pictures):
        whole.paste(picture, (number * across, number * down))
    return whole


def saved(picture, kind="PNG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **{"compress_level": 1, "method": 0} | options)
    return file.getvalue()


def random_screen(rng, words, fonts=TEST_FONTS):
    answer = rng.choice(words)
    guesses = [*rng.sample(words, rng.randint(1, 5)), *[answer] * rng.randint(0, 1)]
    return Screen(
        rows=tuple(Clue.against(guess, answer) for guess in guesses),
        theme=rng.choice(list(THEMES.values())),
        font=rng.choice(fonts),
        scale=rng.choice([0.6, 1, 1.3, 2, 3]),
        typed="" if answer in guesses else rng.choice(words)[: rng.choice([0, 0, 3, 5])],
        whole=rng.random() < 0.6,
        radius=rng.choice([0, 0, 4, 10]),
        letter_size=rng.choice([26, 32, 32, 42]),
    )
