from playwright.sync_api import expect


def test_the_card_arrives_later_and_moves_nothing(phone):
    held = []
    phone.choose("Word list", "original").page.route(
        "**/best?*saint%3A00220*", lambda r: held.append(r)
    )
    phone.play("saint:00220")
    expect(phone.page.get_by_text("Looking ahead")).to_be_visible()
    suggestion = phone.page.locator("#others [data-suggestion]").first
    before = suggestion.bounding_box()
    while not held:
        phone.page.wait_for_timeout(20)
    held[0].continue_()
    expect(phone.page.locator("#best")).to_contain_text("Usually solved by guess 4")
    assert suggestion.bounding_box() == before
    word = phone.page.locator("[data-best]").get_attribute("data-best")
    phone.page.locator("[data-best]").tap()
    assert phone.settle().rows[1].startswith(word)


def test_hard_mode_and_strategy_apply_at_once(phone):
    phone.play("geese:00022").choose("Hard mode", True).choose("Strategy", "letters")
    expect(phone.page.locator("#best")).to_contain_text("Narrowed by E, S")
    assert (
        phone.page.locator("[data-suggestion]").first.get_attribute("data-suggestion")[3:] == "se"
    )


def test_a_card_that_arrives_for_an_earlier_board_changes_nothing(phone):
    held = []
    phone.page.route("**/best?*jumpy%3A00000*", lambda route: held.append(route))
    with phone.page.expect_request("**/best?*"):
        phone.play("jumpy:00000")
    others = phone.colour("01000").steady().page.locator("#others").inner_html()
    with phone.page.expect_request_finished():
        held[0].continue_()
    assert phone.steady().page.locator("#others").inner_html() == others
    expect(phone.page.locator("#failure")).to_be_hidden()
