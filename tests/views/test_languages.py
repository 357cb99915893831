"""Picking a list in another language, and playing on it."""

from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session

from solver.engine.content import ListContent
from solver.engine.spelling import Spelling
from solver.game.game import Game
from solver.models import WordList
from solver.players import cookie
from solver.runtime import lexicons
from solver.runtime.lexicons import Listing
from solver.views.board.list_choice import OFFERED
from solver.views.support.first_game import first_list
from solver.wordlists import store
from solver.wordlists.columns import word_fields

from ..player import Player
from ..runtime.test_changing_lists import slow_builds  # noqa: F401
from ..runtime.test_on_demand import german  # noqa: F401
from ..servers import wait_until

pytestmark = pytest.mark.sqlite_is_enough


def test_the_lists_are_grouped_by_language_in_its_own_name(player):
    groups = {
        group["label"]: [option.text for option in group.select("option")]
        for group in player.page.select("#list optgroup")
    }
    assert set(groups) == {"English", "Español", "Français", "Deutsch", "Português"}
    assert groups["English"][0] == "New York Times"
    assert groups["English"][3:] == [f"English, {length} letters" for length in (4, 6, 7, 8)]
    assert groups["Español"] == ["Español, 5 letters"]


def visitor(client, preferred="de-AT,en;q=0.8"):
    """The page is in English, so that only the browser's language can choose the game."""
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = preferred
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = "en-gb"
    return Player(client)


def games_on(player, pages=("/", "/practice", "/words")):
    pickers = ":is(#chosen_game, [name=pick]) [selected]"
    return {player.open(page).text(pickers) for page in pages}


@pytest.mark.parametrize(
    ("preferred", "game"),
    [
        ("pt", "termo"),
        ("pt-PT,pt;q=0.9", "termo"),
        ("PT-br", "termo"),
        ("es-MX,es;q=0.9,en;q=0.8", "palabra"),
        ("fr;q=0.9", "le-mot"),
        ("de", "woerdl"),
        ("en-GB,es;q=0.9", None),
        ("ja", None),
        ("nyt", None),
        (";;", None),
    ],
)
def test_the_browsers_first_language_chooses_the_first_game(rf, db, preferred, game):
    listing = first_list(rf.get("/", HTTP_ACCEPT_LANGUAGE=preferred))
    assert (listing and Game(listing.slug).choice) == game


@pytest.mark.usefixtures("german")
def test_every_page_waits_for_the_first_game_and_stores_nothing(client, slow_builds):  # noqa: F811
    player = visitor(client)
    for page in ("/", "/practice", "/words"):
        assert player.open(page).text("h1") == "Getting “Deutsch” ready"
        assert player.response["Refresh"]
    slow_builds.set()
    wait_until(lambda: "Refresh" not in player.reload().response)
    assert games_on(player) == {"Wördl"}
    assert not Session.objects.exists()
    assert not {cookie.COOKIE, OFFERED} & set(client.cookies)
    assert player.open().add("höhe").rows == ["hoehe:00000"]


@pytest.mark.parametrize("is_built", [False, True])
def test_one_press_reaches_wordle_for_good(client, german, slow_builds, is_built):  # noqa: F811
    if is_built:
        slow_builds.set()
        lexicons.build_now(german)
    player = visitor(client).click("Switch to Wordle" if is_built else "Play Wordle in English")
    assert player.text("#notices button") in ("", "Undo")
    assert games_on(player) == {"Wordle"}


def test_a_first_game_in_practice_leaves_solve_at_the_same_game(client, german):  # noqa: F811
    lexicons.build_now(german)
    player = visitor(client).open("/practice")
    player.post("/practice", player.fields() | {"guess": "nicht"})
    assert Session.objects.count() == 1
    assert games_on(player) == {"Wördl"}


@pytest.mark.parametrize("game", ["Wordle", "Quordle"])
def test_a_link_wins_and_builds_nothing(player, german, game):  # noqa: F811
    shared = player.play("geese:00022").click("Share").page.select_one("#shared")["value"]
    player.client.cookies.clear()
    player.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    assert player.open(urlsplit(shared).path).page.select(".tile")
    assert games_on(player, [f"/words?game={game}", f"/?game={game}", "/", "/practice"]) == {game}
    assert not german.wanted


def test_the_language_picker_leaves_the_game_alone(player):
    player.open("/?language=de")
    assert (player.page.html["lang"], games_on(player)) == ("de", {"Wordle"})


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_list_that_the_host_took_away_is_nobodys_first(client, lists_loaded, is_deleted):
    theirs = WordList.objects.filter(slug="de")
    theirs.delete() if is_deleted else theirs.update(published=False)
    player = visitor(client)
    assert (player.text("#message, #notices"), games_on(player)) == ("", {"Wordle"})


def test_a_list_that_cannot_be_built_gives_way_to_wordle(client, german, monkeypatch):  # noqa: F811
    monkeypatch.setattr(lexicons, "_build", lambda *_: 1 / 0)
    assert games_on(visitor(client)) == {"Wordle"}


def test_on_the_hosts_own_default_the_language_is_offered_once(client, lists_loaded):
    store.update(WordList.objects.get(slug="original"), 1, {"is_default": True}, "a test")
    player = visitor(client)
    assert (player.text("#notices button"), player.fields()["list"]) == ("Deutsch", ["original"])
    assert player.reload().text("#notices button") == ""


@pytest.mark.parametrize(
    ("preferred", "offered"),
    [("it-IT", "Italiano"), ("en-GB,it;q=0.9", ""), ("ja", ""), (";;", "")],
)
def test_a_language_with_no_named_game_is_offered(client, lists_loaded, preferred, offered):
    fields = word_fields(ListContent(frozenset(["gatto", "pizza"])))
    lexicons.build_now(Listing.of(store.create("it", "Italiano", fields | {"language": "it"})))
    player = visitor(client, preferred)
    assert (player.text("#notices button"), player.fields()["list"]) == (offered, ["nyt"])


@pytest.mark.usefixtures("german")
def test_a_list_is_built_behind_a_page_that_carries_on(player, slow_builds):  # noqa: F811
    player.play("geese:00022").press("add", list="de", guess="höhe")
    assert player.text("h1") == "Getting “Deutsch” ready"
    assert player.response["Refresh"]
    slow_builds.set()
    wait_until(lambda: player.reload().page.select("#game"))
    assert (player.fields()["list"], player.fields()["guess"]) == (["de"], ["höhe"])
    assert player.press("add").rows == ["geese:00022", "hoehe:00002"]
    assert player.open().fields()["list"] == ["de"]


@pytest.mark.usefixtures("german", "slow_builds")
def test_a_player_need_not_wait_for_it(player):
    player.play("geese:00022").press("close", list="de", hard="on").click("Stay on")
    assert (player.rows, player.fields()["list"]) == (["geese:00022"], ["nyt"])
    assert player.fields()["hard"] == ["on"]


def test_a_row_that_grows_in_another_spelling_goes_and_can_come_back(player, german):  # noqa: F811
    lexicons.build_now(german)
    player.play("höhle").press("close", list="de")
    assert (player.rows, "HÖHLE had to go" in player.text("#message")) == ([], True)
    assert player.click("Undo").rows == ["höhle:00000"]


def test_a_dead_end_offers_no_list_of_another_language(player, german):  # noqa: F811
    lexicons.build_now(german)
    assert "Deutsch" not in player.play("nicht:22222").tap(0, 0).text("#advice")


def test_turkish_capitals_keep_their_dots(player):
    content = ListContent(frozenset(["kitap", "sınıf", "silik"]), spelling=Spelling(dotless_i=True))
    store.create("tr", "Türkçe", word_fields(content))
    lexicons.build_now(lexicons.find("tr"))
    player.press("close", list="tr").play("SINIF:20000")
    assert '"sınıf"' in player.fields()["state"][0]
    assert player.text("#words b") == "SİLİK"
    assert "SİLİK" in player.open("/?best").click("Why?").text("h1")


def test_a_result_waits_for_its_games_list_to_be_built(player, german, slow_builds):  # noqa: F811
    player.add("Wördl 900 2/6* ⬛🟨⬛🟩⬛ 🟩🟩🟩🟩🟩")
    assert player.text("h1") == "Getting “Deutsch” ready"
    slow_builds.set()
    wait_until(lambda: player.open().page.select(".blank"))
    assert player.text(".mode") == "Wördl 900, hard mode, 6 Dec 2023"
