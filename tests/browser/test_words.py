import re

from playwright.sync_api import expect


def test_results_and_the_address_follow_each_key(phone):
    page = phone.page
    page.goto("/words?list=original")
    phone.slow_down(100)
    page.get_by_label("Letters in place").press_sequentially(".ra", delay=60)
    expect(page.get_by_label("Letter 3")).to_have_value("A")
    page.get_by_label("Letter 5").fill("e")
    page.get_by_label("In the word", exact=True).press_sequentially("cn", delay=60)
    expect(page.locator("[data-word]")).to_have_text([re.compile("CRANE")])
    expect(page).to_have_url("/words?list=original&pattern=_ra_e&with=cn")
    with page.expect_navigation(url="**/words?game=quordle&pattern=_ra_e&with=cn"):
        page.get_by_label("Game").select_option("Quordle")
    expect(page.get_by_label("Letter 2")).to_have_value("R")
    assert not phone.errors
