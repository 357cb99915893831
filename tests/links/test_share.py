import base64
import re
from datetime import date

import pytest
from django.test import Client

from solver.engine.types import InputError
from solver.links.link import read_link
from solver.links.scramble import scramble

from ..helpers import link_to
from ..player import Player

FORMAT_1 = "1c4-RT-B_IdVIZremZgtnkSJ7ckHkPAVNvt_bKuXEKKhOarAXTrOLJAnliz6ryQ"


@pytest.fixture
def link(player):
    player.press("sync", list="original", hard="on").play("geese:00022", "chose:02222")
    return (
        player.click("Share").page.select_one("#shared")["value"].removeprefix("http://testserver")
    )


def test_a_link_in_format_1_opens_for_ever():
    link = link_to("nyt", "geese:00022", "señor:21000", hard=True, day=date(2026, 8, 1))
    assert read_link(FORMAT_1).token == link.token == FORMAT_1


def test_neither_the_link_nor_its_page_shows_the_words(link):
    response = Client().get(link)
    decoded = base64.urlsafe_b64decode(link.removeprefix("/s/1") + "==")
    for exposed in (link.encode(), decoded, response.content):
        assert b"geese" not in exposed.lower()
    assert b">G<" not in response.content
    assert "⬛⬛⬛🟩🟩 ⬛🟩🟩🟩🟩" in response.text
    assert "wordlesite_player" not in response.cookies


def test_a_visitor_keeps_their_game_until_they_continue_and_can_undo_that(link):
    visitor = Player(Client()).play("crane:00100")
    assert "GEESE" in visitor.reveal(link).text()
    assert visitor.open().rows == ["crane:00100"]
    visitor.client.post(link)
    assert visitor.open().rows == ["geese:00022", "chose:02222"]
    assert visitor.text(".mode") == "Original Wordle, hard mode"
    assert (visitor.click("Undo").rows, visitor.text(".mode")) == (
        ["crane:00100"],
        "Wordle",
    )


def test_a_link_to_a_list_that_this_site_lacks_says_so(player):
    link = f"/s/{link_to('elsewhere', 'geese:00022').token}"
    assert "does not have that word list" in player.reveal(link).text()


def test_every_cut_and_every_changed_letter_is_noticed():
    token = link_to("nyt", "geese:00022").token
    for place in range(len(token) - 1):
        other = "A" if token[place] != "A" else "B"
        for damaged in (token[:place], token[:place] + other + token[place + 1 :]):
            with pytest.raises(InputError, match="damaged"):
                read_link(damaged)


@pytest.mark.parametrize("stray", ["/", ".", ").", "%20", "%E2%80%9D", "!"])
def test_a_link_copied_with_its_sentences_punctuation_opens(client, link, stray):
    assert "⬛⬛⬛🟩🟩 ⬛🟩🟩🟩🟩" in client.get(link + stray).text


def test_a_damaged_link_gets_a_friendly_page(player):
    assert "This link is damaged" in player.open("/s/1abc").text()
    assert "This link is damaged" in player.open("/s/").text()


def test_a_board_that_fits_no_list_leaves_the_visitors_game_alone(player):
    link = f"/s/{link_to('elsewhere', 'candle:022222').token}"
    assert "cannot be continued here" in player.reveal(link).text()
    assert not player.page.select("form")
    assert player.open().play("crane:00100").client.post(link).status_code == 400
    assert player.open().rows == ["crane:00100"]


def test_a_link_made_to_be_slow_to_read_is_refused():
    with pytest.raises(InputError, match="damaged"):
        read_link("1" + scramble("nyt;0;a" + ":00000000" * 35 + "x;;"))


@pytest.mark.parametrize("slug", ["original", "elsewhere"])
def test_continuing_twice_is_undone_in_one_press(player, slug):
    link = f"/s/{link_to(slug, 'geese:00022', hard=True).token}"
    player.play("crane:00100")
    for _ in range(2):
        player.client.post(link)
    assert player.open().rows == ["geese:00022"]
    assert player.click("Undo").rows == ["crane:00100"]


def test_a_visitor_with_no_rows_gets_back_their_paste_and_their_options(link):
    visitor = Player(Client()).press("sync", no_history="on").add("Wordle 900 1/6 🟩🟩🟩🟩🟩")
    before = visitor.text(".mode, #board"), visitor.text(".blank")
    assert "You can undo it" in visitor.reveal(link).text()
    for _ in range(2):
        visitor.client.post(link)
    visitor.open().click("Undo")
    assert (visitor.text(".mode, #board"), visitor.text(".blank")) == before
    assert visitor.fields()["no_history"] == ["on"]


def test_the_address_of_a_board_with_its_letters_is_safe_to_send_on(link):
    visitor = Player(Client()).open(link).click("Show the letters")
    assert "GEESE" in visitor.text()
    assert "GEESE" not in Player(Client()).open(visitor.address).text()


@pytest.mark.parametrize("route", ["s", "r", "share"])
@pytest.mark.parametrize("query", ["", "?letters", "?show", "?show=1&date=none", "?for=", "?for=0"])
def test_no_address_shows_a_letter_without_a_press(lists_loaded, route, query):
    token = link_to("original", "geese:00022", "those:22222", answer="those").token
    client = Client()
    for _ in ("without cookies", "with them"):
        page = client.get(f"/{route}/{token}{query}", follow=True).text.lower()
        assert not re.search(r"geese|\bthose\b|>[gehos]<|\b[gehost] (green|grey)", page)


@pytest.mark.parametrize("route", ["s", "r"])
def test_the_press_works_without_cookies(lists_loaded, route):
    token = link_to("original", "those:22222", answer="those").token
    reply = Client(enforce_csrf_checks=True).post(f"/{route}/{token}", {"show": ""})
    assert "T green, H green" in reply.text


@pytest.mark.parametrize("own", [{}, {"hard": "on", "no_history": "on"}])
def test_a_friends_mode_ends_with_their_game(player, own):
    theirs = link_to("nyt", "geese:00022", hard=not own, day=date(2026, 8, 1))
    before = player.press("sync", **own).text(".mode"), "no_history" in player.fields()
    assert ("hard" in player.reveal(f"/s/{theirs.token}").click("Continue").text(".mode")) != bool(
        own
    )
    assert (player.click("New game").text(".mode"), "no_history" in player.fields()) == before
