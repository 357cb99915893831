"""Find, a word's own page, and the past answers."""

import json
from datetime import date, timedelta
from urllib.parse import urlencode

import pytest
from django.core.management import CommandError

from solver.days import last_ended_day, today
from solver.engine.openers.ranking import OpenerRanking
from solver.language import TAGS, pgettext, speaking
from solver.language.formats import written_day
from solver.models import PastAnswer, WordList
from solver.reading.typed_days import days_ago, readings
from solver.runtime import lexicons

from ..entry.test_typing import add_list
from ..servers import wait_until

pytestmark = pytest.mark.sqlite_is_enough

WORDS = "batch catch hatch latch match patch watch clamp"


@pytest.fixture
def unranked(monkeypatch):
    monkeypatch.setattr(OpenerRanking, "steps", lambda *_: iter(()))


def words_on(player, kind="word"):
    return [link[f"data-{kind}"] for link in player.page.select(f"[data-{kind}]")]


def add_answer(slug, word, day):
    PastAnswer.objects.create(word_list=WordList.objects.get(slug=slug), word=word, day=day)


@pytest.mark.parametrize("where", ["list=original", "list=nyt", "game=wordle&date=none"])
def test_the_api_agrees_with_advice(client, lists_loaded, where):
    advice = client.get(f"/api/v1/advice?{where}&strategy=letters&rows=stare:00212").json()
    found = client.get(f"/api/v1/words?{where}&pattern=__a_e&not_at=r4&without=s&without=t")
    assert not found.cookies
    assert (found.json()["count"], found.json()["words"]) == (advice["remaining"], advice["words"])


def test_the_command_prints_the_apis_object_or_marked_words(client, run):
    arguments = ["find", "_ra_e", "--with", "c", "--without", "st", "--not-at", "c4"]
    found = client.get("/api/v1/words?pattern=_ra_e&with=c&without=st&not_at=c4").json()
    assert json.loads(run(*arguments, "--json")) == found
    assert "crare" in found["rare"]
    marks = {line.split()[0]: line.split()[-1] for line in run(*arguments).splitlines()}
    assert (marks["CRANE"], marks["CRARE"]) == ("used", "rare")
    assert "only as guesses (1): CRARE" in run("find", "crare", "--list", "original")
    with pytest.raises(CommandError, match="C cannot be both"):
        run(*arguments, "--without", "c")


@pytest.mark.parametrize(
    ("query", "status"), [("with=c&without=c", 400), ("pattern=_ra", 400), ("list=none", 404)]
)
def test_the_api_names_what_is_wrong(client, lists_loaded, query, status):
    reply = client.get(f"/api/v1/words?{query}")
    assert (reply.status_code, list(reply.json())) == (status, ["error"])


def test_the_page_marks_words_and_names_a_contradiction(player):
    player.open("/words?pattern=.ra.e&with=c")
    assert player.text('[data-word="crane"]').endswith("used")
    assert player.text('[data-word="crare"]').endswith("rare")
    assert "cannot be both" in player.open("/words?with=c&without=c").text("#message")
    assert "No word on this list has Ñ" in player.open("/words?with=ñ").text("#message")


def test_the_pages_hold_every_answer_and_then_every_extra_guess(player):
    found = player.client.get("/api/v1/words?list=original&pattern=cr___&limit=999").json()
    player.open("/words?list=original&pattern=cr")
    answers, extra = words_on(player), words_on(player, "extra")
    while player.page.select("#more"):
        answers += words_on(player.click("More words"))
        extra += words_on(player, "extra")
    assert (answers, extra) == ([word["word"] for word in found["words"]], found["extra_words"])


@pytest.mark.parametrize(
    ("changed", "address"),
    [
        ({"tile": ["", "R", "A", "", "E"]}, "pattern=_ra_e"),
        ({"pattern": "?RA?E"}, "pattern=%3Fra%3Fe"),
        ({"elsewhere": ["C", "", "", "S T", ""]}, "pattern=_r___&not_at=c1,st4"),
    ],
)
def test_whichever_field_was_changed_goes_into_the_address(player, changed, address):
    form = player.open("/words?list=original&pattern=_r___").fields()
    form |= {"tile": ["", "R", "", "", ""], "elsewhere": [""] * 5, "pick": ""} | changed
    player.open(f"/words?{urlencode(form, doseq=True)}")
    assert player.address == f"/words?list=original&{address}".replace(",", "%2C")


def test_the_page_follows_the_players_list_unless_the_address_names_one(player, unranked):
    add_list("small", WORDS)
    player.press("close", list="small").play("batch:02222")
    assert len(words_on(player.open("/words?pattern=_atch"))) == 7
    player.open("/words?pattern=crane&pick=game:quordle")
    assert player.text("option[selected]") == "Quordle"
    assert "used" not in player.text("[data-word]")
    assert "no record for Quordle" in player.click("CRANE").text("#past")
    assert "of Quordle are not known" in player.click("Past answers").text()
    assert player.open().rows == ["batch:02222"]
    assert player.post("/openers?list=original", {"play": "crane"}).rows == ["crane:00000"]
    assert player.click("Undo").rows == ["batch:02222"]


@pytest.mark.parametrize(
    ("address", "part", "words"),
    [
        ("CRANE", "#past", "by 29 September 2025. The day is not known."),
        ("crane", "#opener", "By a quick estimate it ranks"),
        ("crane", '[data-trap="cran_"]', "CRANK used"),
        ("crare", "#accepted", "a rare word"),
        ("crare", "#past", "up to 29 September 2025. Whether it has been since then is not known."),
        ("crane?list=original", "#chance", "about 1 in 2,315"),
        ("crane?list=original", "#past", "is not known"),
        ("crare?list=original", "#accepted", "not one of this list’s answers"),
        ("cranx", "#accepted", "It is not accepted"),
        ("planet", "main", "Look it up in English, 6 letters"),
        ("cr4ne", "main", "is not a word"),
    ],
)
def test_looking_up(player, unranked, address, part, words):
    assert words in player.open(f"/words/{address}").text(part)


def test_a_word_has_its_rank_once_that_is_ready(player):
    add_list("small", WORDS)
    player.press("close", list="small")
    wait_until(lambda: "1st of 8" in player.open("/words/clamp").text("#opener"))


def test_a_gap_in_the_record_is_not_known(player, unranked):
    add_answer("nyt", "crane", date(2026, 3, 4))
    assert "on 4 March 2026, in puzzle 1,719." in player.open("/words/crane").text("#past")
    assert "has been the answer is not known" in player.open("/words/crare").text("#past")
    rows = player.open("/past-answers").text("tbody")
    assert "not known 4 Mar 2026 1,719 CRANE 19 Jun 2021 to 3 Mar 2026 0 to 1,718 not known" in rows
    assert words_on(player)[:2] == ["crane", "aback"]
    assert "aback" not in words_on(player.click("Next"))


def test_past_answers_are_searched_as_people_type(player):
    add_answer("nyt", "crare", date(2024, 3, 4))
    add_answer("nyt", "aahed", date(2024, 4, 3))
    march = "989|#989|Wordle 989|2024-03-04|4 March 2024|Mar 4th, 2024|4 mar|March 2024|CRARE|c_are"
    searches = {typed: ["crare"] for typed in march.split("|")}
    searches |= {"3/4/2024": ["aahed", "crare"], "4.3.24": ["aahed", "crare"], "1,019": ["aahed"]}
    searches |= {"2024": ["aahed", "crare"]}
    for typed, words in searches.items():
        assert words_on(player.open(f"/past-answers?{urlencode({'q': typed})}")) == words, typed
    for typed, said in {
        "990": "not known",
        "2023": "not known",
        "1 May 2020": "before the first puzzle",
        "today": "until that day is over",
        "31 February 2024": "is not a date",
    }.items():
        assert said in player.open(f"/past-answers?q={typed}").text("#message, #found"), typed


def test_nothing_depends_on_a_day_that_is_still_today_somewhere(player, unranked):
    def everything():
        WordList.objects.get(slug="small").touch()
        lexicons.build_now(lexicons.find("small"))
        paths = ["/words?", "/words/hatch?", "/words/watch?", "/past-answers?"]
        paths += [f"/past-answers?q={typed}&" for typed in ("atch", "today", f"{today():%B %Y}")]
        pages = [player.open(f"{path}list=small").text() for path in paths]
        return pages, player.client.get("/api/v1/words?list=small&date=2100-01-01").json()

    add_list("small", WORDS + " clasp")
    add_answer("small", "batch", last_ended_day())
    before = everything()
    assert [word["word"] for word in before[1]["words"] if word["used"]] == ["batch"]
    for days, word in enumerate(["hatch", "watch"], 1):
        add_answer("small", word, last_ended_day() + timedelta(days))
    assert everything() == before


@pytest.mark.parametrize("tag", TAGS)
def test_a_day_is_read_as_the_page_writes_it(tag):
    with speaking(TAGS[tag]):
        for day in (date(2024, month, 2 * month) for month in range(1, 13)):
            assert {each.whole for each in readings(written_day(day))} == {day}
            assert {each.whole for each in readings(written_day(day, "short"))} == {day}
            assert readings(written_day(day, "month")) == {(2024, day.month, None)}
        assert days_ago(pgettext("typed into a search", "yesterday")) == days_ago("yesterday") == 1


@pytest.mark.parametrize(
    ("tag", "searches"),
    [
        ("es", "viernes, 1 de marzo del 2024|1 mar|1/3/2024|n.º 986|1 March 2024"),
        ("fr", "le 1er mars 2024|ven. 1 mars|01/03/2024|n° 986|MARS 2024"),
        ("de", "Freitag, den 1. März 2024|1. maerz|1. Marz 24|1.3.2024|Nr. 986"),
        ("pt-BR", "sexta-feira, 1º de março de 2024|1 de marco|1/3/24|2024-03-01"),
    ],
)
def test_past_answers_are_searched_in_the_pages_language(player, tag, searches):
    add_answer("nyt", "crare", date(2024, 3, 1))
    add_answer("nyt", "aahed", date(2024, 1, 3))
    player.client.defaults["HTTP_ACCEPT_LANGUAGE"] = tag
    for typed in searches.split("|"):
        address = f"/past-answers?{urlencode({'game': 'wordle', 'q': typed})}"
        assert words_on(player.open(address)) == ["crare"], typed
