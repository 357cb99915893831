import pytest
from playwright.sync_api import expect

from solver.play.practice.challenge import challenge_token
from solver.play.practice.game import Practice

from .test_look import check_accessible

pytestmark = pytest.mark.sqlite_is_enough


def test_a_challenge_is_played_on_the_keys_and_leads_to_the_progress_page(new_phone):
    phone = new_phone(color_scheme="dark")
    page = phone.page
    page.goto(f"/c/{challenge_token(Practice('original', word='those'))}")
    phone.steady().button("Play").tap()
    expect(phone.field).to_be_visible()
    for key in ["G", "E", "E", "X", "Erase", "S", "E", "E"]:  # No shield may take a quick tap.
        phone.touch(phone.button(key))
    expect(phone.field).to_have_value("geese")
    page.route("**/practice", lambda route: route.abort(), times=1)
    phone.steady().button("Add guess").tap()
    expect(page.get_by_text("The site did not answer")).to_be_visible()
    phone.steady().button("Add guess").tap()
    expect(phone.field).to_have_value("")
    phone.steady().button("Remarks").tap()
    expect(page.locator("#remark")).to_contain_text("GEESE was a", timeout=30_000)
    expect(page.locator("[data-row]")).to_have_count(1)
    check_accessible(phone)
    page.keyboard.type("those\n")
    expect(page.locator("h1")).to_have_text("Solved in 2!")
    check_accessible(phone)
    page.goto("/progress")
    expect(page.locator(".chart .skill circle")).to_have_count(1, timeout=30_000)
    check_accessible(phone)
