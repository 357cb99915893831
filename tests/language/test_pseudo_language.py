"""Every page in a made-up language, which has no Latin letter. What Latin is left is English."""

import re
import string
from urllib.parse import urljoin, urlsplit

import pytest
from babel.messages.catalog import Catalog
from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import Resolver404, URLPattern, get_resolver, resolve

from solver.engine.games import GAMES
from solver.language import TAGS, Language, catalogues

from ..chats.test_reader import wordle
from ..player import Player
from ..views.test_screenshot import COVERED
from .unmarked import SPOKEN

pytestmark = pytest.mark.sqlite_is_enough

CHAT = f"1/2/26, 10:27 - Άννα: {wordle(1200)}\n1/2/26, 10:28 - Άννα: {wordle(1201)[:-6]}"
# These have no page of their own.
NOT_PAGES = {None, "look-up-with-a-slash", "group-copy", "progress-csv"}
GREEK = "αβψδεφγηιξκλμνοπϟρστθωϝχυζ"
LETTERS = str.maketrans(string.ascii_letters, GREEK + GREEK.upper())
NOT_WORDS = re.compile(r"(%\(\w+\)s|<[^>]*>|&\w+;)")
# Capitals are words of the list. The rest are names and addresses, and what a player types.
NAMES = ["Wordlesite", "New York Times", "English$", "Español", "Français", "Deutsch", "Português"]
NAMES += sorted([game.title for game in GAMES.values()], key=len, reverse=True)
NO_ENGLISH = re.compile(rf"{'|'.join(NAMES)}|https?://\S+|\b[A-Z_]+\b|_ra_e|slate crony|limit:")


def pseudo(text):
    parts = NOT_WORDS.split(text)
    parts[::2] = (part.translate(LETTERS) for part in parts[::2])
    return "".join(parts)


@pytest.fixture
def made_up(source, settings, monkeypatch):
    """It goes as Greek, so its dates and lists, and Django's messages, have no Latin either."""
    catalogue = Catalog("el")
    for message in (message for message in source if message.id):
        said = tuple(map(pseudo, message.id)) if message.pluralizable else pseudo(message.id)
        catalogue.add(message.id, said, context=message.context)
    language = Language("el")
    language.translations = catalogues.compiled(catalogue)
    monkeypatch.setitem(TAGS, "el", language)
    settings.LANGUAGES = [*settings.LANGUAGES, ("el", "el")]


def english_in(page):
    """Yield what is shown, spoken or handed to a script, if it has Latin words."""
    texts = [text for text in page.strings if text.parent.get("translate") != "no"]
    for tag in page.find_all():
        texts += [tag.get(name, "") for name in SPOKEN]
        data = (value for name, value in tag.attrs.items() if name.startswith(("data-", "content")))
        texts += [value for value in data if re.search("^[A-Z][a-z]", value)]
    for text in set(texts):
        if re.search("[A-Za-z]{2}", NO_ENGLISH.sub("", text.strip())):
            yield " ".join(text.split())


def route_of(address):
    try:
        return resolve(urlsplit(address).path).url_name
    except Resolver404:
        return None


class Reader(Player):
    """A player who notes the English on each page, and where its links lead."""

    def __init__(self, walk):
        self.walk = walk
        super().__init__(Client(HTTP_ACCEPT_LANGUAGE="el"))

    def click(self, label, **typed):
        return super().click(pseudo(label), **typed)

    def _read(self, response):
        super()._read(response)
        self._page = BeautifulSoup(response.getvalue(), "html.parser")
        for address in [self.address, *(each for each, _ in response.redirect_chain)]:
            self.walk.routes.add(route_of(address))
        if "html" in response["Content-Type"]:
            self.walk.english |= dict.fromkeys(english_in(self.page), self.address)
        return self

    def post(self, address, data=None, **more):
        self.walk.routes.add(route_of(address))
        return super().post(address, data, **more)

    def explore(self):
        """Follow a link to each route that this page leads to, and come back."""
        here, page = self.response, self.page
        links = {}
        for link in page.select("main a[href], main [hx-get]"):
            address = urljoin(self.address, link.get("hx-get") or link["href"])
            links.setdefault(route_of(address), (address, "true" if link.get("hx-get") else ""))
        for route, (address, by_script) in links.items():
            if route not in ("home", "openers"):
                self._read(self.client.get(address, follow=True, headers={"HX-Request": by_script}))
        self.response, self._page = here, page
        return self

    def look(self, *addresses):
        for address in addresses:
            self.open(address)
        return self

    def submit(self, action, **fields):
        form = self.page.select_one(f'form[action*="{action}"]')
        button = form.select_one("button")
        pressed = {button["name"]: button.get("value", "")} if button.get("name") else {}
        return self.post(form["action"], self.fields(form) | pressed | fields)


class Walk:
    def __init__(self):
        self.english, self.routes = {}, set()


def solve(reader):
    reader.add("αβ").add("slate").explore().tap(0, 0).add("zzzzz:00000").click("Undo")
    reader.open("/more-words?rows=slate:00000").open("/").play("crony:00120").press(
        "refuse:motor"
    ).explore()
    reader.press("show:hints").press("hint:vowels").press("hint:letter").press("show:words")
    reader.play("bound:12222").click("New game")
    reader.post("/screenshot", {"picture": SimpleUploadedFile("shot.png", COVERED.file())})
    reader.post("/screenshot", {"picture": SimpleUploadedFile("shot.png", b"?")})
    reader.post("/paste", {"result": "?"}).open("/").click("New game")
    reader.add("Wordle 1,204 2/6 ⬛⬛⬛🟩🟩 🟩🟩🟩🟩🟩").add("geese").add("those")
    reader.open("/?game=quordle").play("chose:02222/00000/00100/00001", "those").explore()
    reader.click("New game").open("/?game=quordle-sequence").add("slate").click("New game")
    reader.open("/?game=wordle").play("slate:10012", "crony:00200", "those:22222").explore()
    link = reader.click("Share").page.select_one("#shared")["value"]
    Reader(reader.walk).reveal(link)


def coach(reader):
    reader.look("/idea?idea=crane", "/explain?word=mamma", "/explain?limit=?", "/review")
    reader.post("/screenshot/review", {})
    reader.open("/review?game=dordle&words=slate+those+dimly&answers=those+dimly")
    reader.open("/review?game=wordle&words=mamma+geese+fuzzy+whose+chose+those")
    reader.submit("/practice/from/")


def practise(reader):
    reader = Reader(reader.walk).open("/practice")
    for guess in ["ζζ", "slate", "crony", "mamma", "fuzzy", "vivid", "jiffy"]:
        if reader.page.select("[data-key]"):
            reader.post("/practice", reader.fields() | {"press": "add", "guess": guess})
    challenge = re.search(r"/c/\S+", reader.text("textarea"))[0]
    Reader(reader.walk).look(challenge, "/practice?game=quordle-rescue")


def look_up(reader):
    reader.look("/words?pattern=_ra_e&not_at=c1", "/words?pattern=c____&without=c&with=cc")
    reader.look(
        "/words/crane", "/words/those", "/words/zzzzz", "/past-answers", "/past-answers?q=ω"
    )
    reader.look("/openers?word=adieu", "/openers?word=crane+spilt", "/openers/sheet?word=adieu")
    reader.look("/about", "/nowhere")


def keep(reader):
    reader.post("/progress/import", {"text": CHAT}).click("Άννα")
    reader.post("/progress/import", {"text": "day,game,solved_in\n2024-10-05,wordle,1\n?,?,?"})
    reader.open("/progress?game=wordle&wait").explore()
    reader.look(*(link["href"] for link in reader.page.select("[data-game] a")))
    link = reader.open("/progress/devices").click("Use on another device").text("#shared")
    Reader(reader.walk).post("/progress/code", {"code": "?"}).open(link).click("Join")
    reader.open("/progress/devices")


def gather(reader):
    home = reader.open("/groups").click("Start a group", group="Παρέα", name="Άννα").address
    friend = Reader(reader.walk).open(reader.text("#shared")).click("Join", name="Άννα")
    friend.click("Join", name="Νίκος").look(f"{home}/settings")
    reader.post("/progress/import", {"text": CHAT}).submit("/progress/keep/for/")
    reader.click("Add to the group").open(home).explore()


def test_no_page_has_english_left_in_it(made_up, lists_loaded):
    walk = Walk()
    reader = Reader(walk)
    for part in (solve, coach, practise, look_up, keep, gather):
        part(reader)
    assert [f"{address}: {text}" for text, address in walk.english.items()] == []
    routes = {route.name for route in get_resolver().url_patterns if isinstance(route, URLPattern)}
    assert routes - walk.routes <= NOT_PAGES


def test_english_would_be_found():
    page = '<p title="A title">ΣΛΑΤΕ SLATE <b>is good</b><i data-said="Copied">Wordle</i></p>'
    assert set(english_in(BeautifulSoup(page, "html.parser"))) == {"is good", "A title", "Copied"}
