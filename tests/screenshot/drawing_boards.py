"""Pictures of games with several boards, in the manner of the best known."""

from dataclasses import dataclass, replace
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from solver.engine.boards import Boards
from solver.engine.rules import Rules

from .drawing import KEYBOARD, TEST_FONTS, saved

HEADER, KEYS = 90, 150  # These are the heights, in points, of what does not scroll.


@dataclass(frozen=True)
class Style:
    page: str
    tiles: tuple[str, str, str]  # grey, yellow, green
    inks: tuple[str, str]  # on grey, and on a colour
    empty: str
    current: str
    outline: str | None = None
    shape: float = 1  # This is a tile's height over its width.
    current_height: float = 1
    between: int = 8  # Boards are so many points apart.


_QUORDLE = Style(
    "#fafafa", ("#e4e4e7", "#ffcc00", "#00cc88"), ("#000", "#000"), "#f1f1f2", "#d1d5db",
    shape=0.66, current_height=1.5, between=6,
)  # fmt: skip
_OCTORDLE = Style(
    "#181a1b", ("#555e55", "#ffdd66", "#00bb33"), ("#fff", "#222"), "#555e55", "#555e55", shape=0.7
)
STYLES = {
    "quordle": _QUORDLE,
    "quordle dark": replace(
        _QUORDLE, page="#1f2937", tiles=("#374151", "#ffcc00", "#00cc88"), inks=("#fff", "#000"),
        empty="#111827", current="#4b5563",
    ),
    "quordle contrast": replace(_QUORDLE, tiles=("#e4e4e7", "#60a5fa", "#fb923c")),
    "octordle": _OCTORDLE,
    "octordle contrast": replace(
        _OCTORDLE, tiles=("#181a1b", "#00aabb", "#ffa700"), empty="#181a1b", current="#181a1b",
        outline="#eee",
    ),
    "dordle": Style(
        "#fff", ("#fff", "#ffc425", "#00c681"), ("#000", "#000"), "#fff", "#fff", "#000", between=5
    ),
    "termo": Style(
        "#6e5c62", ("#312a2c", "#d3ad69", "#3aa394"), ("#fafaff", "#fafaff"), "#615458", "#6e5c62",
        between=16,
    ),
}  # fmt: skip


def played(answers, guesses, rules=None):
    boards = Boards.new(rules or Rules.of(len(answers)))
    for guess in guesses:
        boards = boards.played(guess, answers)
    return boards


@cache
def _font(path, size):
    return ImageFont.truetype(path, size) if path else ImageFont.load_default(size)


@dataclass(frozen=True)
class Page:
    """A screen whose boards scroll between a header and a keyboard."""

    boards: Boards
    style: Style = _QUORDLE
    font: object = TEST_FONTS[1]
    typed: str = ""
    abreast: int = 2
    size: tuple[int, int] = (390, 844)
    scrolled: float = 0  # rows
    scale: int = 2
    only: int | None = None  # No other board than this is drawn.

    def picture(self):
        width, height = self.size
        image = Image.new("RGB", (width * self.scale, height * self.scale), self.style.page)
        pen = ImageDraw.Draw(image)
        span = (width - 12 + self.style.between) / self.abreast
        pitch = (span - self.style.between + 2) / 5
        down = pitch * self.style.shape
        tier = down * (self.boards.rules.guesses + self.style.current_height - 1) + 10
        shown = range(self.boards.rules.boards) if self.only is None else [self.only]
        for place, number in enumerate(shown):
            top = HEADER + 6 + place // self.abreast * tier - self.scrolled * down
            self._board(pen, number, 6 + place % self.abreast * span, top, pitch)
        self._box(pen, 0, 0, width, HEADER, "#123456")
        self._write(pen, width / 2, 50, "Daily game", "#fff", 22)
        self._keyboard(pen)
        return image

    def _board(self, pen, number, left, y, pitch):
        style, board = self.style, self.boards.as_seen.each[number]
        for row in range(self.boards.rules.guesses):
            clue = board.clues[row] if row < len(board.clues) else None
            is_next = row == len(self.boards.guesses)
            is_current = is_next and number in self.boards.in_play
            height = pitch * style.shape * (style.current_height if is_next else 1)
            word = clue.guess if clue else self.typed if is_current else ""
            for place in range(5):
                x, colour = left + place * pitch, clue.colours[place] if clue else 0
                fill = style.tiles[colour] if clue else style.current if is_current else style.empty
                self._box(pen, x, y, pitch - 2, height - 2, fill, style.outline)
                if place < len(word):
                    middle, ink = (x + pitch / 2 - 1, y + height / 2 - 1), style.inks[colour > 0]
                    self._write(pen, *middle, word[place].upper(), ink, 0.66 * min(height, pitch))
            y += height

    def _keyboard(self, pen):
        (width, height), style = self.size, self.style
        self._box(pen, 0, height - KEYS, width, KEYS, style.page)
        for number, keys in enumerate(KEYBOARD):
            for place, key in enumerate(keys):
                x, y = width / 2 + 38 * place - 19 * len(keys) + 1, height - KEYS + 4 + 48 * number
                self._box(pen, x, y, 36, 44, style.tiles[0], style.outline)
                if ord(key) % 3:  # A key shows a colour for each board.
                    self._box(pen, x + 18, y, 18, 22 * (ord(key) % 3), style.tiles[ord(key) % 3])
                self._write(pen, x + 18, y + 22, key, style.inks[0], 20)

    def _box(self, pen, x, y, width, height, fill, outline=None):
        left, top, right, foot = (round(self.scale * at) for at in (x, y, x + width, y + height))
        pen.rounded_rectangle([left, top, right - 1, foot - 1], 2 * self.scale, fill, outline, 2)

    def _write(self, pen, x, y, text, colour, points):
        font = _font(self.font, round(self.scale * points))
        pen.text((self.scale * x, self.scale * y), text, colour, font, anchor="mm")

    def file(self, kind="PNG", shrink=1, **options):
        picture = self.picture()
        size = [round(side * shrink) for side in picture.size]
        return saved(picture.resize(size, Image.BICUBIC), kind, **options)


def random_page(rng, words):
    answers = rng.sample(words, rng.choice([2, 4, 4, 8]))
    guesses = rng.sample(words, rng.randint(1, 4)) + answers[: rng.randrange(len(answers))]
    rng.shuffle(guesses)
    style = rng.choice(list(STYLES.values()))
    page = Page(
        played(answers, guesses),
        style,
        rng.choice(TEST_FONTS),
        typed=rng.choice(words)[: rng.choice([0, 0, 2, 4, 5])],
        size=(390, 844 if style.shape < 1 else 1000),
        scale=rng.choice([2, 3]),
    )
    is_wide = len(answers) == 8 or (len(answers) == 4 and rng.random() < 0.3)
    wide = {"abreast": len(answers), "size": (200 * len(answers), 800), "scale": 1}
    return replace(page, **wide) if is_wide else page


def marked_or_right(reading, boards):
    """Tell whether every tile in which a reading differs from its game is marked."""
    if reading.boards != boards.rules.boards or len(reading.rows) < len(boards.rows):
        return False
    rows = [*boards.rows, *[("?????", [None] * reading.boards)] * len(reading.rows)]
    return all(
        (board, place) in read.unsure
        if not truly or (read.guess[place], colours[place]) != (guess[place], truly[place])
        else True
        for read, (guess, patterns) in zip(reading.rows, rows, strict=False)
        for board, (colours, truly) in enumerate(zip(read.patterns, patterns, strict=True))
        for place in range(5 if colours else 0)
    )
