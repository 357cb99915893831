"""The page in a real browser, as a player handles it."""

import os
import re
import shutil
from functools import cache
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from solver.language import ENGLISH, catalogues

from ..crowd import rows_in

COLOURS = ["grey", "yellow", "green"]
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
READ_ROWS = """rows => rows.map(row => [...row.querySelectorAll("[data-tile]")]
    .map(tile => [tile.textContent, tile.dataset.colour]))"""
ANIMATIONS_END = "Promise.allSettled(document.getAnimations().map(a => a.finished))"


@cache
def messages(language):
    return catalogues.read(language.file)


def find_chromium(playwright):
    names = ["chromium", "chromium-browser", "google-chrome", "chrome"]
    places = [*filter(None, map(shutil.which, names)), playwright.chromium.executable_path]
    places.insert(-1, "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
    return next((place for place in places if os.access(Path(place), os.X_OK)), None)


class Phone:
    def __init__(self, browser, url, language=ENGLISH, **options):
        self.language = language
        self.context = browser.new_context(base_url=url, **{**PHONE, **options})
        self.context.set_default_timeout(20_000)
        self.page = self.context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", self._note_blocked)
        self.page.goto("/" if language is ENGLISH else f"/?language={language.tag}")
        self.field = self.page.get_by_label(self.said("Guess"), exact=True)

    def said(self, english):
        """What the page's language calls a control, in whichever context."""
        if self.language is ENGLISH:
            return english
        names = [each.string for each in messages(self.language) if each.id == english]
        names = [" ".join(name.split()) for name in names]
        return re.compile(rf"^\s*({'|'.join(map(re.escape, names or [english]))})\s*$")

    def _note_blocked(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def slow_down(self, latency=400):
        session = self.context.new_cdp_session(self.page)
        session.send("Network.enable")
        conditions = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        session.send("Network.emulateNetworkConditions", {**conditions, "latency": latency})

    def settle(self):
        self.page.wait_for_selector('#advice:not([aria-busy="true"])')
        return self

    def steady(self):
        """Wait until the page takes a tap anywhere, as it does by the time a player has aimed."""
        unsteady = '[aria-busy="true"], .shield, .settling, .loading'
        expect(self.page.locator(unsteady)).to_have_count(0, timeout=20_000)
        self.page.evaluate(ANIMATIONS_END)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=self.said(name), exact=True)

    def tile(self, row, place, board=1):
        rows = self.page.locator(f'[data-board="{board}"] [data-row]:visible')
        return rows.nth(row).locator("[data-tile]").nth(place)

    def touch(self, target):
        """A finger on the glass, which waits for nothing; then 90 ms pass."""
        box = target.bounding_box() or target.bounding_box()  # A reply may just have replaced it.
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.page.wait_for_timeout(90)

    def type(self, word):
        self.field.fill(word)
        self.field.press("Enter")
        return self

    def colour(self, digits, row=-1):
        for place, digit in enumerate(digits):
            tile = self.tile(row, place)
            for _ in range((int(digit) - COLOURS.index(tile.get_attribute("data-colour"))) % 3):
                tile.tap()
        if self.settle().button("All grey").count():
            self.button("All grey").tap()
        return self.settle()

    def play(self, *rows):
        """Set up a board the quick way: its rows are typed in one line, with their colours."""
        return self.type(" ".join(rows)).settle()

    def choose(self, label, value):
        if label == "Game":
            self.page.get_by_label(self.said("Game"), exact=True).select_option(value)
            return self.settle()
        self.button("Options").click()
        if label in ("Strategy", "Guesses") and not self.page.locator("#advanced[open]").count():
            self.page.get_by_text("Advanced").click()
        control = self.page.get_by_role("dialog").get_by_label(re.compile(rf"^\s*{label}"))
        control.set_checked(value) if isinstance(value, bool) else control.select_option(value)
        self.button("Close options").click()
        return self.settle()

    @property
    def rows(self):
        return [
            "".join(letter for letter, _ in tiles).lower()
            + ":"
            + "".join(str(COLOURS.index(colour)) for _, colour in tiles)
            for tiles in self.page.locator("[data-row]:visible").evaluate_all(READ_ROWS)
        ]

    @property
    def stored_rows(self):
        """The rows as the server has them, with no help from this page's script."""
        return [
            f"{word}:{digits}" for _, word, digits in rows_in(self.context.request.get("/").text())
        ]

    @property
    def remaining(self):
        return int(self.page.locator("[data-remaining]").get_attribute("data-remaining"))

    def violations(self):
        self.steady()
        if not self.page.evaluate("'axe' in window"):  # Loading it takes longer than running it.
            self.page.evaluate(Axe().axe_script)
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [(rule["id"], [node["html"] for node in rule["nodes"]]) for rule in found]
