import pytest
from playwright.sync_api import expect

NO_POPOVERS = "for (const name of ['popover', 'showPopover']) delete HTMLElement.prototype[name]"


def open_options(phone):
    phone.button("Options").tap()
    return phone.page.get_by_role("dialog")


@pytest.mark.parametrize("javascript", [True, False])
def test_a_tap_on_the_dimmed_area_closes_them_and_presses_nothing(new_phone, javascript):
    phone = new_phone(java_script_enabled=javascript).type("slate:00102")
    for beneath in (phone.tile(0, 0), phone.button("Remove SLATE"), phone.button("New game")):
        place = beneath.bounding_box()
        options = open_options(phone)
        options.locator(".dimmed").tap(position={"x": place["x"] + 20, "y": place["y"] + 20})
        expect(options).to_be_hidden()
        assert phone.settle().rows == phone.stored_rows == ["slate:00102"]


def test_they_close_by_button_and_by_escape_without_popovers(phone):
    phone.context.add_init_script(NO_POPOVERS)
    phone.page.reload()
    assert phone.page.locator("[popover], [popovertarget]").count() == 0
    for close in (phone.button("Close options").tap, lambda: phone.page.keyboard.press("Escape")):
        options = open_options(phone)
        expect(options).to_be_visible()
        close()
        expect(options).to_be_hidden()


def test_changes_that_were_not_yet_sent_survive_a_reload(phone):
    phone.page.route("**/play", lambda route: route.abort())
    open_options(phone)
    phone.page.get_by_label("Hard mode").check()
    phone.page.get_by_label("Word list").select_option("original")
    phone.page.unroute("**/play")
    phone.page.reload()
    expect(phone.settle().page.locator(".mode")).to_have_text("Original Wordle, hard mode")
    expect(phone.page.locator("#hard")).to_be_checked()


def test_undo_brings_back_every_option_and_the_next_tap_keeps_it(phone, new_phone):
    friend = new_phone().choose("Ignore past answers", True).play("geese:00022")
    link = friend.page.get_by_role("link", name="Share").get_attribute("href")
    phone.play("crane:00000").page.goto(link.replace("/share/", "/s/"))
    phone.button("Show the letters").tap()
    phone.button("Continue from here").tap()
    expect(phone.page.locator("#no_history")).to_be_checked()
    phone.button("Undo").tap()
    phone.settle().tile(0, 0).tap()
    phone.settle().page.reload()
    assert phone.rows == ["crane:10000"]
    expect(phone.page.locator("#no_history")).not_to_be_checked()


@pytest.mark.parametrize("javascript", [True, False])
def test_enter_in_the_date_adds_no_guess_and_the_date_can_be_cleared(new_phone, javascript):
    phone = new_phone(java_script_enabled=javascript)
    mode, date = phone.page.locator(".mode"), phone.page.get_by_label("Puzzle’s date")
    phone.field.fill("crane")
    open_options(phone)
    date.fill("2026-08-01")
    date.press("Enter")
    expect(mode).to_have_text("Wordle, 1 Aug 2026")
    assert (phone.rows, phone.field.input_value()) == ([], "crane")
    if not javascript:
        open_options(phone)
    phone.button("Clear date").tap()
    expect(mode).to_have_text("Wordle")
    expect(date).to_have_value("")


def test_a_german_browser_arrives_at_woerdl_by_itself(new_phone):
    phone = new_phone(locale="de-DE")
    phone.field = phone.page.get_by_label("Versuch", exact=True)
    expect(phone.page.locator(".mode")).to_have_text("Wördl", timeout=30_000)
    assert phone.play("höhe").rows == ["hoehe:00000"]


def test_the_languages_close_at_a_tap_outside_and_an_open_tab_keeps_its_own(phone):
    picker = phone.steady().page.locator(".languages summary")
    picker.scroll_into_view_if_needed()
    for _ in range(2):  # A double tap opens it once.
        phone.touch(picker)
    expect(phone.steady().page.locator(".languages[open]")).to_have_count(1)
    phone.page.touchscreen.tap(20, 200)
    expect(phone.page.locator(".languages[open]")).to_have_count(0)
    phone.context.request.get("/about?language=fr")
    expect(phone.play("geese:00022").page.locator("#advice")).to_contain_text("Best play")
