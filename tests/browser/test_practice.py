import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from solver.game.game import Game
from solver.links.challenge import challenge_token

from .test_look import check_accessible

KEYS_CLEAR_THE_BAR = """document.querySelector(".keys").getBoundingClientRect().bottom
    <= document.querySelector("nav").getBoundingClientRect().top"""


def test_a_challenge_is_played_on_the_keys_and_leads_to_the_progress_page(new_phone):
    phone = new_phone(color_scheme="dark")
    page = phone.page
    page.goto(f"/c/{challenge_token(Game('original'), ['those'])}")
    phone.steady().button("Play").tap()
    expect(phone.field).to_be_visible()
    expect(phone.field).to_have_attribute("inputmode", "none")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    for key in [*"geex", "backspace", *"see"]:  # No shield may take a quick tap.
        phone.touch(page.locator(f'[data-key="{key}"]'))
    expect(phone.field).to_have_value("geese")
    expect(page.locator("#typing .tile")).to_have_text([*"GEESE"])
    assert [url for url in requests if "/static/" not in url] == []
    page.route("**/practice", lambda route: route.abort(), times=1)
    phone.steady().button("Add guess").tap()
    expect(page.get_by_text("The site did not answer")).to_be_visible()
    phone.steady().button("Add guess").tap()
    expect(phone.field).to_have_value("")
    expect(page.locator(".flip [data-tile]")).to_have_count(5)
    expect(page.locator('[data-key="g"]')).to_have_attribute("data-colour", "grey")
    for part in page.locator(".rows, .keys, nav").all():
        expect(part).to_be_in_viewport(ratio=1)
    assert page.evaluate(KEYS_CLEAR_THE_BAR)
    page.get_by_role("button", name="Remarks").tap()
    expect(page.locator("#remark")).to_contain_text("GEESE was a", timeout=30_000)
    page.keyboard.type("zzzzz\n")
    expect(page.locator("#typing.shake")).to_have_text("Z Z Z Z Z")
    expect(page.locator("[data-row]")).to_have_count(1)
    check_accessible(phone)
    phone.field.fill("")
    phone.slow_down(150)
    page.keyboard.type("chose\nthose\n")  # The second word is typed before the first is coloured.
    expect(page.locator("h1")).to_have_text("Solved in 3!", timeout=20_000)
    check_accessible(phone)
    page.goto("/progress")
    expect(page.locator(".chart .skill circle")).to_have_count(1, timeout=30_000)
    check_accessible(phone)


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_a_new_visitors_game_is_dated_in_their_own_zone(browser, site, zone):
    with browser.new_context(base_url=site.url, timezone_id=zone) as context:
        page = context.new_page()
        page.goto(f"/c/{challenge_token(Game('original'), ['those'])}")
        page.get_by_role("button", name="Play").click()
        page.get_by_label("Guess", exact=True).fill("those")
        page.keyboard.press("Enter")
        expect(page.locator("h1")).to_have_text("Solved in 1!")
        assert (
            f"{datetime.now(ZoneInfo(zone)).date()}," in context.request.get("/progress.csv").text()
        )


def test_a_picked_game_has_keys_that_follow_each_board_and_stay_in_reach(new_phone):
    phone = new_phone()
    page = phone.page
    page.goto("/practice")
    page.get_by_label("Game").select_option("octordle")
    expect(page.locator("[data-board]")).to_have_count(8)
    page.keyboard.type("aahed\nfuzzy\nqajaq\nxylyl\n")
    expect(page.locator("#turn")).to_have_value("4")
    expect(page.locator('[data-key="a"] [data-colour]')).to_have_count(8)
    expect(page.locator('[data-key="a"]')).to_have_accessible_name(re.compile("A, board 1 .*8"))
    expect(page.locator(".keys")).to_be_in_viewport(ratio=1)
    assert page.evaluate(KEYS_CLEAR_THE_BAR)
