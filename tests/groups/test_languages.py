"""What is stored, cached, streamed or shared suits whoever reads it next, in any language."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from babel.messages.catalog import Catalog
from django.contrib.sessions.models import Session

from solver.days import today
from solver.groups.scorecards import FOLLOWED
from solver.language import TAGS, catalogues

from ..chats.test_reader import read, wordle
from ..players.test_importing import CHAT, bring
from .conftest import TODAY

pytestmark = pytest.mark.sqlite_is_enough

GERMAN = [
    (None, "That puzzle has not come out yet.", "Das Rätsel kommt erst noch."),
    (None, "The file has no column called %(column)s.", "Die Spalte %(column)s fehlt."),
    ("a tile is", "green", "grün"),
    ("where a kept game came from", "pasted", "eingefügt"),
]


@pytest.fixture
def some_german(monkeypatch):
    """These few messages stand in for the file, so that a better translation breaks no test."""
    catalogue = Catalog("de")
    for context, english, german in GERMAN:
        catalogue.add(english, german, context=context)
    monkeypatch.setitem(vars(TAGS["de"]), "translations", catalogues.compiled(catalogue))


def speaks(friend, tag):
    friend.client.defaults["HTTP_ACCEPT_LANGUAGE"] = tag
    return friend


@pytest.mark.usefixtures("some_german")
def test_a_previews_reasons_are_in_the_language_of_whoever_looks(ann):
    more = [wordle(TODAY + 9), "Daily Quordle 100\n🟩🟩🟩 the door code is 4711"]
    chat = "\n".join([CHAT, *(f"1/2/26, 10:27 - B: {each}" for each in more)])
    english = bring(ann, chat).lines("#unread small")
    assert english[1:] == [GERMAN[0][1], "That result has a row of 3 squares; these words have 5."]
    assert speaks(ann, "de").open("/progress/import").lines("#unread small")[1] == GERMAN[0][2]
    bring(ann, chat)
    assert speaks(ann, "en").open("/progress/import").lines("#unread small") == english
    assert not Session.objects.filter(session_data__contains="door code")


@pytest.mark.usefixtures("some_german")
def test_an_import_keeps_its_language_in_another_thread(ann):
    sheet = "day,source,answer,guesses\n2024-06-19,solver,cigar,cigar"
    parts = iter(speaks(ann, "de").client.post("/progress/import", {"text": sheet}))
    next(parts)  # The top of the page needs the test's own connection to the database.
    with ThreadPoolExecutor(1) as other:
        rest = other.submit(b"".join, parts).result()
    assert "Die Spalte “solved_in” fehlt." in rest.decode()


@pytest.mark.usefixtures("some_german")
def test_colours_and_sources_are_translated_and_the_spreadsheet_is_not(ann):
    ann.post(ann.home, {"result": wordle(TODAY)})
    seen = {}
    for tag in ("en", "de"):
        spoken = speaks(ann, tag).look().page.select_one(".drawn svg")["aria-label"]
        source = ann.open("/progress").text(".games small").split(", ")[1]
        seen[spoken.split()[-1], source] = ann.client.get("/progress.csv").content
    assert list(seen) == [("green", "pasted"), ("grün", "eingefügt")]
    assert len(set(seen.values())) == 1


def test_no_recap_is_taken_for_a_result_or_a_formula(ann):
    ann.do("rename", group="=1234")
    ann.do("choose", name="=Ann")
    ann.name = "=Ann"
    for game in (FOLLOWED["wordle"], FOLLOWED["quordle"]):
        ann.scored(5, 6, 6, 5, 6, 6, first=game.number_on(today()) - 5, game=game.name)
        for tag in TAGS:
            recap = speaks(ann, tag).look(f"/recap?game={game.name}").page.textarea.text
            assert recap.count("=Ann") == 2
            assert "\n=" not in f"\n{recap}"
            chat = read(f"1/2/26, 10:27 - B: {recap}\n1/2/26, 10:28 - B: {wordle(5)}")
            assert (list(chat.senders), chat.results, chat.unread) == (["B"], 1, [])
