from playwright.sync_api import expect


def test_letters_flow_along_the_tiles_and_the_address_follows(phone):
    page = phone.page
    page.goto("/words?list=original")
    phone.steady().page.get_by_label("Letter 2", exact=True).tap()
    page.keyboard.type("rax")
    page.keyboard.press("Backspace")  # This steps back from the empty tile, and takes out the X.
    page.get_by_label("Letter 5", exact=True).fill("e")
    expect(page.locator('[data-word="crane"]')).to_be_visible()
    page.wait_for_url("**pattern=_ra_e**")
