from playwright.sync_api import expect

from .. import oracle


def test_a_whole_game_by_the_top_suggestion(phone):
    for _ in range(6):
        suggestion = phone.steady().page.locator("[data-suggestion]").first
        word = suggestion.get_attribute("data-suggestion")
        suggestion.tap()
        phone.settle().colour(oracle.digits(word, "gizmo"))
        if word == "gizmo":
            break
    expect(phone.page.get_by_role("heading", name="Solved in")).to_be_visible()


def test_the_game_survives_a_reload_back_and_a_restart(new_site, new_phone):
    with new_site().start() as site:
        phone = new_phone(site.url).play("geese:00022")
        phone.page.get_by_role("link", name="About").click()
        phone.page.go_back()
        assert phone.rows == ["geese:00022"]
        site.stop()
        site.start()
        phone.page.reload()
        assert (phone.rows, phone.remaining) == (["geese:00022"], 113)


def test_it_works_without_javascript(new_phone):
    phone = new_phone(java_script_enabled=False)
    with phone.page.expect_navigation():
        phone.type("geese")
    phone.slow_down(300)
    for place in (3, 3, 4, 4, 0, 0, 0, 1):
        phone.touch(phone.tile(0, place))
    expect(phone.tile(0, 1)).to_have_css("background-color", "rgb(232, 189, 53)")
    for _ in range(2):
        phone.touch(phone.tile(0, 1))
    with phone.page.expect_navigation():
        phone.button("Send the colours").click()
    assert phone.remaining == 113
    phone.button("Options").click()
    phone.page.get_by_label("Word list").select_option("original")
    phone.button("Apply").click()
    expect(phone.page.locator('[data-remaining="37"]')).to_be_visible()


def test_it_works_by_keyboard_and_tells_a_screen_reader(phone):
    phone.type("geese").settle()
    expect(phone.field).to_be_focused()
    for key in ["Shift+Tab"] * 2 + ["Space", "Enter", "Shift+Tab", "Space", "Space"]:
        phone.page.keyboard.press(key)
    expect(phone.settle().button("S, green")).to_be_focused()
    expect(phone.page.get_by_role("status")).to_have_text("44 likely, and 69 rare")


def test_a_refused_word_stays_in_the_field(phone):
    phone.type("cran").settle()
    expect(phone.page.locator("#message")).to_contain_text("has 4")
    expect(phone.field).to_have_value("cran")


def test_switching_list_and_asking_for_more_words(phone):
    assert phone.play("geese:00022").choose("Word list", "original").remaining == 37
    phone.page.get_by_role("link", name="More words").click()
    expect(phone.page.locator("#likely button")).to_have_count(37)
    phone.page.get_by_role("button", name="THOSE 2").click()
    assert phone.settle().rows[1] == "those:00022"


def letters_in_the_empty_row(phone):
    return phone.page.locator("#entry .tile").evaluate_all(
        "tiles => tiles.map(tile => tile.dataset.letter).join('')"
    )


def test_the_empty_row_is_the_field(phone):
    phone.steady().touch(phone.page.locator("#entry .tile").nth(2))
    expect(phone.field).to_be_focused()
    phone.page.keyboard.type("cra")
    assert letters_in_the_empty_row(phone) == "cra"
    expect(phone.field).to_have_css("color", "rgba(0, 0, 0, 0)")
    phone.page.keyboard.type("ne moist")  # This is too long for the tiles.
    expect(phone.field).not_to_have_css("color", "rgba(0, 0, 0, 0)")
    phone.button("Add guess").tap()
    assert phone.settle().rows == ["crane:00000", "moist:00000"]
    assert letters_in_the_empty_row(phone) == ""


def test_on_a_desktop_typing_needs_no_click(new_phone):
    desktop = new_phone(viewport={"width": 1280, "height": 800}, is_mobile=False, has_touch=False)
    desktop.page.keyboard.type("geese\n")
    desktop.settle().tile(0, 4).click()
    desktop.page.keyboard.type("those\n")
    assert desktop.settle().rows == ["geese:00001", "those:00000"]


def test_cancel_takes_the_error_away(phone):
    phone.play("gesee:00022").button("Edit GESEE").tap()
    expect(phone.type("gee").page.locator("#message")).to_contain_text("has 3")
    phone.button("Cancel").tap()
    expect(phone.page.locator("#message")).to_be_empty()
    assert (phone.rows, phone.field.input_value()) == (["gesee:00022"], "")


def test_enter_reaches_a_button_that_no_browser_skips(phone):
    first = phone.page.evaluate_handle(
        "[...document.forms.game.elements].find(control => control.type == 'submit')"
    ).as_element()
    assert (first.get_attribute("value"), first.is_visible()) == ("enter", True)
