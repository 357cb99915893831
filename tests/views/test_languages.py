"""Picking a list in another language, and playing on it."""

import pytest

from solver.engine.content import ListContent
from solver.engine.spelling import Spelling
from solver.runtime import lexicons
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


@pytest.mark.parametrize(
    ("preferred", "offered"),
    [("es-MX,es;q=0.9,en;q=0.8", "Español"), ("en-GB,es;q=0.9", ""), ("ja", ""), (";;", "")],
)
def test_a_browser_is_offered_its_language_once(client, lists_loaded, preferred, offered):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = preferred
    player = Player(client)
    assert (player.text("#notices button"), player.fields()["list"]) == (offered, ["nyt"])
    assert player.reload().text("#notices button") == ""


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
