"""Which language a request gets."""

from datetime import timedelta

import pytest

from ..views.test_bad_input import public_routes

pytestmark = pytest.mark.sqlite_is_enough


def language_of(player):
    return player.page.html["lang"]


@pytest.mark.parametrize(
    ("accepted", "tag"),
    [
        ("", "en-GB"),
        ("en-US,de;q=0.9", "en-GB"),
        ("es-MX", "es"),
        ("pt-PT", "pt-BR"),
        ("pt", "pt-BR"),
        ("it,fr;q=0.5,de-CH;q=0.8", "de"),
        ("ja", "en-GB"),
        ("<b>;;q=", "en-GB"),
    ],
)
def test_the_browser_chooses(player, accepted, tag):
    player.client.defaults["HTTP_ACCEPT_LANGUAGE"] = accepted
    assert language_of(player.open("/about")) == tag
    assert "Accept-Language" in player.response["Vary"]


def test_the_picker_overrides_the_browser_is_remembered_and_leaves_the_game(player):
    player.play("slate:00102").client.defaults["HTTP_ACCEPT_LANGUAGE"] = "fr"
    player.click("Deutsch")
    assert (player.address, language_of(player), player.rows) == ("/", "de", ["slate:00102"])
    lasts = player.client.cookies["wordlesite_language"]["max-age"]
    assert lasts == timedelta(days=400).total_seconds()
    assert language_of(player.open("/progress")) == "de"
    assert language_of(player.click("English")) == "en-GB"


@pytest.mark.parametrize(
    ("address", "referrer", "then"),
    [
        ("/words?language=de", "http://testserver/words?pattern=_ra_e", "/words?pattern=_ra_e"),
        ("/words?language=de", "http://testserver/words?language=fr", "/words"),
        ("/words?language=de", "http://testserver/about?pattern=_ra_e", "/words"),
        ("/words?language=de", "http://[", "/words"),
        ("/words?with=a&language=de", "https://elsewhere.example/words?with=b", "/words?with=a"),
        (
            "/words/señor?language=de",
            "http://testserver/words/se%C3%B1or?a=b",
            "/words/se%C3%B1or?a=b",
        ),
        ("/join/secret?language=de", "http://testserver/", "/join/secret"),
        ("/?game=termo&language=PT-br", "", "/?game=termo"),
        ("http://testserver//elsewhere.example?language=de", "", "/%2Felsewhere.example"),
    ],
)
def test_a_pick_comes_back_to_its_page(client, address, referrer, then):
    response = client.get(address, headers={"Referer": referrer})
    assert (response["Location"], "wordlesite_language" in response.cookies) == (then, True)


def test_the_picker_keeps_the_query_for_a_browser_that_sends_no_referrer(player):
    assert player.open("/words?pattern=_ra_e").click("Français").address == "/words?pattern=_ra_e"


def test_the_picker_leads_somewhere_from_a_page_that_was_posted_to(player):
    statuses = {path: player.client.get(path).status_code for path in public_routes()}
    assert [path for path, status in statuses.items() if status == 405] == []


@pytest.mark.parametrize(("asked", "tag"), [("en", "en-GB"), ("pt-PT", "pt-BR"), ("de-CH", "de")])
def test_a_pick_may_name_any_region(player, asked, tag):
    assert language_of(player.open("/about?language=fr").open(f"/about?language={asked}")) == tag


def test_a_language_that_the_site_lacks_changes_nothing(player):
    player.open("/about?language=de")
    assert language_of(player.open("/about?language=it")) == "de"
    player.client.cookies["wordlesite_language"] = "it"
    assert language_of(player.open("/about")) == "en-GB"


def test_the_api_stays_in_english(player):
    player.open("/about?language=de")
    for query, error in [("rows=abc:000", "A guess has 5 letters"), ("limit=x", "Enter a whole")]:
        reply = player.client.get(f"/api/v1/advice?{query}", headers={"Accept-Language": "de"})
        assert error in reply.json()["error"]


def test_the_admin_has_what_django_gives(lists_loaded, admin_client):
    page = admin_client.get("/admin/solver/wordlist/", headers={"Accept-Language": "de"}).text
    assert ("Abmelden" in page, "14,855" in page) == (True, True)


@pytest.mark.parametrize(
    ("accepted", "picked", "written"),
    [
        ("es-ES", "", "14.855"),
        ("es-MX,es;q=0.9", "", "14,855"),
        ("es-419", "", "14,855"),
        ("es-ZZ", "", "14.855"),
        ("es-MX", "de", "14.855"),
        ("en-DE", "", "14,855"),
    ],
)
def test_figures_are_written_as_in_the_browsers_region(player, accepted, picked, written):
    player.client.defaults["HTTP_ACCEPT_LANGUAGE"] = accepted
    assert written in player.open(f"/words/crane?list=nyt&language={picked}").text()
