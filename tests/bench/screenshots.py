"""Real and drawn screenshots against their labels, and the time and memory that reading takes."""

import io
import json
import random
import threading
import time
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

import requests
from django.conf import settings
from PIL import Image

from solver.engine.types import InputError
from solver.screenshot import MAX_BYTES, Lettered
from solver.screenshot.picture import open_picture
from solver.screenshot.reader import read_screenshot

from ..crowd import CONTROLS, hidden_fields
from ..helpers import board, lexicon_of
from ..screenshot.altering import ALTERATIONS, painted_over, photographed
from ..screenshot.drawing import DARK, ROUND, Screen, random_screen, saved
from ..screenshot.drawing_boards import STYLES, Page, marked_or_right, played, random_page
from ..screenshot.test_reader import WORDS, as_one_board, wrong_tiles
from ..servers import Site, wait_until
from .measure import header, lexicon, median_and_p95, private_memory, row, timed

# No list ships for these languages, so they are read by their letters alone.
LATIN = "abcdefghijklmnopqrstuvwxyz"
ALPHABETS = {
    "pt": LATIN,
    "de": f"{LATIN}äöü",
    "sk": f"{LATIN}áäčďéíĺľňóôŕšťúýž",
    "tr": "abcçdefgğhıijklmnoöprsştuüvyz",
    "ru": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
}
OUTCOMES = ["right", "right, with a mark", "wrong, and marked", "wrong, unmarked", "refused"]
ROW_KEY = "1"
DRAWN = 40  # of each kind
GAME = Screen(
    board("plain:00000", "sorry:20100", "strut:22200", "strew:22222").clues, DARK, scale=3
)


def group_of(case):
    if case["kind"] in ("negative", "multi"):
        return {"negative": "no lettered game", "multi": "several boards"}[case["kind"]]
    if case["language"] != "en":
        return "other languages"
    return "covered" if case.get("covered") else {"nyt": "NYT", "clone": "clones"}[case["kind"]]


def outcome(case, data):
    letters = ALPHABETS.get(case["language"])
    words = lexicon_of([letter * 5 for letter in letters]) if letters else lexicon("nyt")
    try:
        reading = read_screenshot(data, words)
    except InputError:
        return "refused"
    if not isinstance(reading, Lettered):
        return "refused"
    if case.get("kind") == "multi":
        shown = [list(map(str, reading.clues(number))) for number in range(reading.boards)]
        if shown != case["boards"]:
            return "wrong, unmarked"
        return "right, with a mark" if reading.is_unsure else "right"
    if reading.boards > 1:
        return "wrong, unmarked"
    rows, reading = board(*case.get("rows", [])).clues, as_one_board(reading)
    if reading.rows == rows:
        return "right, with a mark" if reading.unsure else "right"
    unsure, kept = set(reading.unsure), reading._replace(rows=reading.rows[: len(rows)])
    spare = {
        (number, place) for number in range(len(rows), len(reading.rows)) for place in range(5)
    }
    marked = len(kept.rows) == len(rows) > 0 and wrong_tiles(kept, rows) | spare <= unsure
    return "wrong, and marked" if marked else "wrong, unmarked"


def labelled(folder):
    """Each picture as it is, and the English games altered in each way."""
    rng = random.Random(1)
    for case in json.loads((folder / "labels.json").read_text(encoding="utf-8")):
        data = (folder / case["file"]).read_bytes()
        yield group_of(case), outcome(case, data)
        if case["language"] == "en" and case.get("rows"):
            picture = open_picture(data)
            picture.thumbnail((1300, 1300))
            for alter in ALTERATIONS:
                group = "real, photographed" if alter is photographed else "real, altered"
                yield group, outcome(case, saved(alter(picture, rng)))


def drawn():
    rng = random.Random(1)
    for _ in range(DRAWN):
        screen = replace(random_screen(rng, WORDS), whole=True, scale=1)
        case = {"language": "en", "rows": list(map(str, screen.rows))}
        for kind, picture in versions(screen, rng):
            yield f"drawn, {kind}", outcome(case, saved(picture))


def versions(screen, rng):
    plain = screen.picture()
    top, last = (130 + 67 * row for row in (rng.randrange(len(screen.rows)), len(screen.rows) - 1))
    bar = rng.choice([10, 100]), top + rng.choice([-2, 8, 25]), rng.choice([250, 380]), top + 64
    band, cut = (0, top - 2, 390, top + 64), rng.randint(6, 56)
    yield "plain", plain
    yield "lower case", replace(screen, lower_case=True).picture()
    yield "round", replace(screen, radius=ROUND, letter_size=32).picture()
    yield "photographed", photographed(replace(screen, scale=1.5).picture(), rng)
    yield "a row covered", painted_over(plain, bar, rng.choice(["red", "black", "white", "gray"]))
    yield "a row faded", painted_over(plain, band, screen.theme.page, rng.uniform(0.3, 0.92))
    yield "a row cut", plain.crop(rng.choice([(0, 130 + cut, 390, 844), (0, 0, 390, last + cut)]))


def drawn_boards():
    rng = random.Random(1)
    for _ in range(DRAWN):
        page = random_page(rng, WORDS)
        shrink = rng.choice([1, 0.8, 0.6]) if page.scale > 1 else 1
        data = page.file("JPEG", shrink, quality=rng.choice([50, 75, 90]))
        yield "drawn, several boards", outcome_of_boards(page.boards, data)


def outcome_of_boards(boards, data):
    try:
        reading = read_screenshot(data, lexicon("nyt"))
    except InputError:
        return "refused"
    if [row[:2] for row in reading.rows] == boards.rows:
        return "right, with a mark" if reading.is_unsure else "right"
    return "wrong, and marked" if marked_or_right(reading, boards) else "wrong, unmarked"


def reading_times():
    """The eight boards are a whole game of 13 rows, which has the most tiles to read."""
    words = random.Random(1).sample(WORDS, 13)
    eight = Page(
        played(words[5:], words), STYLES["octordle"], abreast=8, size=(1920, 1080), scale=1
    )
    files = {"one board, 1170×2532": GAME.file(), "eight, 1920×1080": eight.file()}
    files["eight, 3840×2160"] = replace(eight, scale=2).file()
    assert all(outcome_of_boards(eight.boards, data) == "right" for data in [*files.values()][1:])
    turns = [
        [timed(read_screenshot, data, lexicon("nyt"))[0] for data in files.values()]
        for _ in range(7)
    ]
    medians = [median_and_p95(times)[0] for times in zip(*turns, strict=True)]
    header("reading", "median, ms", "÷ one board")
    for name, median in zip(files, medians, strict=True):
        row(name, median, median / medians[0])
    print()


def tabulate(outcomes):
    tallies = defaultdict(Counter)
    for group, result in outcomes:
        tallies[group][result] += 1
    header("pictures", "all", *OUTCOMES)
    for group, tally in tallies.items():
        row(group, tally.total(), *(tally[name] for name in OUTCOMES))
    print()


class Visitor:
    def __init__(self, site):
        self.url, self.session = site.url, requests.Session()
        self.fields = CONTROLS | hidden_fields(self.session.get(self.url).text)
        self.session.headers["X-CSRFToken"] = self.session.cookies[settings.CSRF_COOKIE_NAME]
        self.fields |= hidden_fields(self.press("play:plain", key=ROW_KEY))

    def press(self, press, **more):
        fields = {**self.fields, "press": press, **more}
        reply = self.session.post(f"{self.url}/play", fields, headers={"HX-Request": "true"})
        assert reply.status_code == 200
        return reply.text

    def tap(self):
        self.press("sync", **{f"tile-{ROW_KEY}-1-0": 1})

    def upload(self, data):
        files = {"picture": io.BytesIO(data)}
        reply = self.session.post(f"{self.url}/screenshot", files=files, allow_redirects=False)
        assert reply.status_code == 302


def most_memory(worker, work):
    thread, memory = threading.Thread(target=work), []
    thread.start()
    while thread.is_alive():
        memory.append(private_memory(worker))
        time.sleep(0.002)
    return max(memory)


def largest_files():
    def sized(megapixels):
        scale = (megapixels * 1e6 / 1170 / 2532) ** 0.5
        return GAME.picture().resize((int(1170 * scale), int(2532 * scale)), Image.NEAREST)

    yield "PNG of 15 MB, 40", saved(sized(40)).ljust(MAX_BYTES, b"\0")
    yield "JPEG, 40", saved(sized(40), "JPEG")
    yield "progressive JPEG, 23", saved(sized(23), "JPEG", progressive=True, subsampling=0)
    yield "WebP, 10", saved(sized(10), "WEBP")


def upload_times(site):
    with site.start("--workers", 1):
        wait_until(lambda: site.advice()["best"]["expected_guesses"])
        visitor = Visitor(site)
        header("1170×2532, uploaded", "median, ms", "a tap, ms", "ratio")
        for kind in ("PNG", "JPEG", "WEBP"):
            data = GAME.file(kind)
            pairs = [(timed(visitor.upload, data)[0], timed(visitor.tap)[0]) for _ in range(21)]
            upload, tap = (median_and_p95(times)[0] for times in zip(*pairs, strict=True))
            row(kind, upload, tap, upload / tap)


def upload_memory(site):
    header("a new worker's first picture, megapixels", "memory added, MB", "÷ memory before")
    for name, data in largest_files():
        with site.start("--workers", 1):
            visitor, [worker] = Visitor(site), site.workers
            before = private_memory(worker)
            most = most_memory(worker, lambda: visitor.upload(data))  # noqa: B023
            row(name, (most - before) / 1e6, most / before)


def run(options):
    if options.screenshots:
        tabulate(labelled(Path(options.screenshots)))
    tabulate([*drawn(), *drawn_boards()])
    reading_times()
    site = Site(settings.SCRATCH / "screenshots")
    upload_times(site)
    print()
    upload_memory(site)
