"""Someone with JavaScript off: reads the page's form, and posts it back with one button."""

from urllib.parse import urljoin

from bs4 import BeautifulSoup

COLOURS = ["grey", "yellow", "green"]


class Player:
    def __init__(self, client):
        self.client = client
        self.open()

    def open(self, url="/"):
        return self._read(self.client.get(url, follow=True))

    @property
    def address(self):
        """What the browser's bar shows."""
        return self.response.wsgi_request.get_full_path()

    def reload(self):
        return self.open(self.address)

    def fields(self):
        fields = {}
        for field in self.page.select("form input[name], form select[name]"):
            if field.name == "select":
                fields[field["name"]] = [(field.select_one("[selected]") or field.option)["value"]]
            elif field.get("type") != "checkbox" or field.has_attr("checked"):
                default = "on" if field.get("type") == "checkbox" else ""
                fields.setdefault(field["name"], []).append(field.get("value", default))
        return fields

    def press(self, value, **changes):
        data = {**self.fields(), "press": value, **changes}
        return self._read(self.client.post("/play", data, follow=True))

    def click(self, label):
        """Press the button, or follow the link, whose name starts with this."""
        for control in self.page.select("button[name], a[href]"):
            name = control.get("aria-label") or " ".join(control.get_text(" ").split())
            if name.startswith(label):
                return (
                    self.open(urljoin(self.address, control["href"]))
                    if control.name == "a"
                    else self.press(control["value"])
                )
        raise AssertionError(f"nothing on the page is called {label}")

    def add(self, word):
        return self.press("add", guess=word)

    def tap(self, row, place, board=1):
        rows = self.page.select(f'[data-board="{board}"] [data-row]')
        return self.press(rows[row].select("[data-tile]")[place]["value"])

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
    def remaining(self):
        return int(self.page.select_one("[data-remaining]")["data-remaining"])

    def text(self, selector="main"):
        return " ".join(" ".join(part.text for part in self.page.select(selector)).split())

    def _read(self, response):
        self.response = response
        self._page = None
        return self
