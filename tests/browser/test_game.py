from playwright.sync_api import expect

from .. import oracle


def test_a_whole_game_by_the_top_suggestion(phone):
    for _ in range(6):
        suggestion = phone.page.locator("[data-suggestion]").first
        word = suggestion.get_attribute("data-suggestion")
        suggestion.tap()
        phone.settle().colour(oracle.digits(word, "gizmo"))
        if word == "gizmo":
            break
    expect(phone.page.get_by_role("heading", name="Solved in")).to_be_visible()


def test_the_game_survives_a_reload_back_and_a_restart(new_site, new_phone):
    with new_site().start() as site:
        phone = new_phone(site.url).play("geese:00022")
        phone.page.get_by_role("link", name="How it works").click()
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
    for place in (3, 3, 4, 4):
        with phone.page.expect_navigation():
            phone.tile(0, place).click()
    assert phone.remaining == 113
    phone.button("Options").click()
    phone.page.get_by_label("Word list").select_option("original")
    phone.button("Apply").click()
    expect(phone.page.locator('[data-remaining="37"]')).to_be_visible()


def test_it_works_by_keyboard_and_tells_a_screen_reader(phone):
    phone.type("geese").settle()
    expect(phone.field).to_be_focused()
    for key in ["Shift+Tab"] * 3 + ["Space", "Enter", "Shift+Tab", "Space", "Space"]:
        phone.page.keyboard.press(key)
    expect(phone.settle().button("S, green")).to_be_focused()
    expect(phone.page.get_by_role("status")).to_have_text("113 words fit")


def test_a_refused_word_stays_in_the_field(phone):
    phone.type("cran").settle()
    expect(phone.page.locator("#message")).to_contain_text("has 4")
    expect(phone.field).to_have_value("cran")


def test_switching_list_and_paging(phone):
    assert phone.play("geese:00022").choose("Word list", "original").remaining == 37
    phone.page.get_by_role("link", name="Next").click()
    expect(phone.page.locator("#likely")).to_contain_text("Page 2 of 2")
    phone.page.get_by_role("button", name="THOSE 2").click()
    assert phone.settle().rows[1] == "those:00022"
