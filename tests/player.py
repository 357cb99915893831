"""Someone with JavaScript off: reads the page's form, and posts it back with one button."""

import csv
import io
import time
from datetime import timedelta
from urllib.parse import urljoin

import requests
from bs4 import BeautifulSoup

COLOURS = ["grey", "yellow", "green"]


class RealClient(requests.Session):
    """Stands in for Django's test client, before a real server."""

    def __init__(self, url, cookies=None):
        super().__init__()
        self.url = url
        self.cookies.update(cookies or {})

    def request(self, method, url, follow=True, headers=None, **more):
        headers = {"X-CSRFToken": self.cookies.get("wordlesite_csrf"), **(headers or {})}
        return super().request(method, urljoin(self.url, url), headers=headers, **more)

    def lifetime(self, name):
        [cookie] = (cookie for cookie in self.cookies if cookie.name == name)
        return timedelta(seconds=cookie.expires - time.time())


class Player:
    def __init__(self, client):
        self.client = client
        self.open()

    def open(self, url="/"):
        return self._read(self.client.get(url, follow=True))

    @property
    def address(self):
        """What the browser's bar shows."""
        request = getattr(self.response, "wsgi_request", None)
        return request.get_full_path() if request else self.response.request.path_url

    def reload(self):
        return self.open(self.address)

    def fields(self, form=None):
        fields = {}
        for field in (form or self.page).select("input[name], select[name]"):
            kind = field.get("type")
            if field.name == "select":
                fields[field["name"]] = [(field.select_one("[selected]") or field.option)["value"]]
            elif kind not in ("checkbox", "radio") or field.has_attr("checked"):
                fields[field["name"]] = [field.get("value", "on" if kind == "checkbox" else "")]
        return fields

    def post(self, address, data=None, **more):
        return self._read(self.client.post(address, data, follow=True, **more))

    def press(self, value, **changes):
        """An empty change clears its checkbox."""
        data = {**self.fields(), "press": value, **changes}
        return self.post("/play", {name: value for name, value in data.items() if value != ""})

    def click(self, label, **typed):
        """Press the button, or follow the link, whose name starts with this."""
        for control in self.page.select(":is(main, footer) :is(button, a[href])"):
            name = control.get("aria-label") or " ".join(control.get_text(" ").split())
            if not name.startswith(label):
                continue
            if control.name == "a":
                return self.open(urljoin(self.address, control["href"]))
            if control.get("name") == "press":
                return self.press(control["value"], **typed)
            form = control.find_parent("form")
            own = {control["name"]: control.get("value", "")} if control.get("name") else {}
            return self.post(form.get("action", self.address), self.fields(form) | typed | own)
        raise AssertionError(f"nothing on the page is called {label}")

    def reveal(self, link):
        return self.open(link).click("Show the")

    def add(self, word):
        return self.press("add", guess=word)

    def tap(self, row, place, board=1):
        rows = self.page.select(f'[data-board="{board}"] [data-row]')
        tile = rows[row].select("[data-tile]")[place]
        return self.press("sync", **{tile["id"]: (COLOURS.index(tile["data-colour"]) + 1) % 3})

    def play(self, *rows):
        """Set up a board the quick way: its rows are typed in one line, with their colours."""
        return self.add(" ".join(rows))

    @property
    def page(self):
        """Parsing takes longer than serving, so only a page that is looked at is parsed."""
        self._page = self._page or BeautifulSoup(self.response.content, "html.parser")
        return self._page

    @property
    def rows(self):
        return self.rows_in(self.page)

    @property
    def boards(self):
        return [self.rows_in(board) for board in self.page.select("[data-board]")]

    def rows_in(self, part):
        return [
            "".join(tile.text for tile in tiles).lower()
            + ":"
            + "".join(str(COLOURS.index(tile["data-colour"])) for tile in tiles)
            for tiles in (row.select("[data-tile]") for row in part.select("[data-row]"))
        ]

    @property
    def kept(self):
        """The lines of this player's spreadsheet."""
        text = self.client.get("/progress.csv").content.decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))

    @property
    def remaining(self):
        return int(self.page.select_one("[data-remaining]")["data-remaining"])

    def text(self, selector="main"):
        return " ".join(" ".join(part.text for part in self.page.select(selector)).split())

    def _read(self, response):
        self.response = response
        self._page = None
        return self
