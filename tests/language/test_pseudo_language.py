"""Every page in a made-up language, which has no Latin letter. What Latin is left is English."""

import re
import string
from urllib.parse import parse_qs, urljoin, urlsplit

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

GREEK = "αβψδεφγηιξκλμνοπϟρστθωϝχυζ"
LETTERS = str.maketrans(string.ascii_letters, GREEK + GREEK.upper())
NOT_WORDS = re.compile(r"(%\(\w+\)s|<[^>]*>|&\w+;)")
# Capitals are words of the list. The rest are names and addresses, and what a player types.
NAMES = ["Wordlesite", "New York Times", "English$", "Español", "Français", "Deutsch", "Português"]
NAMES += sorted([game.title for game in GAMES.values()], key=len, reverse=True)
NO_ENGLISH = re.compile(rf"{'|'.join(NAMES)}|https?://\S+|\b[A-Z_]+\b|_ra_e|slate crony")
FOR_MACHINES = "script, style, [translate=no]"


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
    for part in page.select(FOR_MACHINES):
        part.string = ""
    texts = [*page.strings, *(tag["content"] for tag in page.select("[name=description]"))]
    for tag in page.find_all():
        texts += [tag.get(name, "") for name in SPOKEN]
        data = (value for name, value in tag.attrs.items() if name.startswith("data-"))
        texts += [value for value in data if re.search("^[A-Z][a-z]", value)]
    for text in texts:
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
            page = BeautifulSoup(str(self._page), "html.parser")
            self.walk.english |= dict.fromkeys(english_in(page), self.address)
        return self

    def post(self, address, data=None, **more):
        self.walk.routes.add(route_of(address))
        return super().post(address, data, **more)

    def explore(self):
        """Follow one link of each kind that has not been met, and come back."""
        here, page = self.response, self.page
        for link in page.select("a[href], [hx-get]"):
            address = urljoin(self.address, link.get("hx-get") or link["href"])
            kind = (route_of(address), *sorted(parse_qs(urlsplit(address).query)))
            if kind not in self.walk.followed and not {"language", "guess"} & {*kind}:
                self.walk.followed.add(kind)
                headers = {"HX-Request": "true"} if link.get("hx-get") else {}
                self._read(self.client.get(address, follow=True, headers=headers)).explore()
            self.response, self._page = here, page
        return self

    def look(self, *addresses):
        for address in addresses:
            self.walk.followed.clear()
            self.open(address)
        return self


class Walk:
    def __init__(self):
        self.english, self.routes, self.followed = {}, set(), set()


def solve(reader):
    reader.explore().add("ab").add("slate").explore().tap(0, 0).tap(0, 0).tap(0, 0)
    reader.add("zzzzz:00000").click("Undo").play("crony:00120")
    reader.press("refuse:motor").explore()
    reader.press("show:hints").press("hint:vowels").press("hint:letter").press("show:words")
    reader.play("bound:12222").click("New game")
    reader.post("/screenshot", {"picture": SimpleUploadedFile("shot.png", COVERED.file())})
    reader.post("/screenshot", {"picture": SimpleUploadedFile("shot.png", b"?")})
    reader.post("/paste", {"result": "?"}).open("/").click("New game")
    reader.add("Wordle 1,204 2/6 ⬛⬛⬛🟩🟩 🟩🟩🟩🟩🟩").add("geese").add("those")
    reader.open("/?game=quordle").play("chose:02222/00000/00100/00001", "those")
    reader.walk.followed.clear()
    reader.explore().click("New game").open("/?game=quordle-sequence").add("slate").click(
        "New game"
    )
    reader.open("/?game=wordle").play("slate:10012", "crony:00200", "those:22222")
    reader.walk.followed.clear()
    reader.explore().click("Share")
    Reader(reader.walk).reveal(reader.page.select_one("#shared").text).explore()


def coach(reader):
    reader.open("/idea?idea=crane").open("/explain?word=mamma").open("/explain?limit=?")
    reader.post("/screenshot/review", {})
    reader.open("/review?words=mamma+geese+fuzzy+whose+chose+those").explore()
    reader.open("/review?game=dordle&words=slate+those+dimly&answers=those+dimly")


def practise(reader):
    reader.open("/practice")
    for guess in ["zz", "slate", "crony", "mamma", "fuzzy", "vivid", "jiffy"]:
        reader.post("/practice", reader.fields() | {"press": "add", "guess": guess})
    reader.walk.followed.clear()
    reader.explore()
    challenge = re.search(r"/c/\S+", reader.text("textarea") + str(reader.fields()))
    Reader(reader.walk).open(challenge[0]).open("/practice?game=quordle-rescue")


def look_up(reader):
    reader.look("/words?pattern=_ra_e&not_at=c1", "/words?pattern=c____&without=c&with=cc")
    reader.look("/words/crane/", "/words/those", "/words/zzzzz", "/past-answers?q=ω", "/nowhere")
    reader.look("/openers?word=adieu", "/openers?word=crane+spilt", "/openers/sheet?word=adieu")


def keep(reader):
    chat = f"1/2/26, 10:27 - Άννα: {wordle(1200)}\n1/2/26, 10:28 - Άννα: {wordle(1201)[:-6]}"
    reader.post("/progress/import", {"text": chat}).click("Άννα")
    reader.post("/progress/import", {"text": "day,game,solved_in\n2024-10-05,wordle,1\n?,?,?"})
    reader.walk.followed.clear()
    reader.open("/progress?wait").explore().open("/progress/devices")
    link = reader.click("Use on another device").page.select_one("[data-device-link]").text
    Reader(reader.walk).post("/progress/code", {"code": "?"}).open(link).click("Join")
    reader.open("/progress/devices")


def gather(reader):
    home = reader.open("/groups").click("Start a group", group="Παρέα", name="Άννα").address
    invitation = reader.explore().page.select_one("[data-invite-link]").text
    friend = Reader(reader.walk).open(invitation).click("Join", name="Άννα")
    friend.click("Join", name="Νίκος").look(f"{home}/settings", f"{home}/head-to-head")
    reader.walk.followed.clear()
    reader.open(home).explore()


def test_no_page_has_english_left_in_it(made_up, lists_loaded):
    walk = Walk()
    reader = Reader(walk)
    for part in (solve, coach, practise, look_up, keep, gather):
        part(reader)
    assert [f"{address}: {text}" for text, address in walk.english.items()] == []
    routes = {route.name for route in get_resolver().url_patterns if isinstance(route, URLPattern)}
    assert routes - walk.routes == set()


def test_english_would_be_found():
    page = '<p title="A title">ΣΛΑΤΕ SLATE <b>is good</b><i data-said="Copied">Wordle</i></p>'
    assert [*english_in(BeautifulSoup(page, "html.parser"))] == ["is good", "A title", "Copied"]
