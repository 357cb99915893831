import pytest
from playwright.sync_api import expect

from .test_look import check_accessible


@pytest.fixture(params=["light", "dark"])
def themed(new_phone, request):
    return new_phone(color_scheme=request.param)


def test_repair_on_a_slow_network_keeps_other_taps(phone):
    phone.play("fuzzy:00000", "rigor:12222").slow_down()
    phone.page.get_by_role("button", name="grey instead of yellow leaves VIGOR").tap()
    phone.tile(1, 4).tap()
    assert phone.settle().rows == phone.stored_rows == ["fuzzy:00000", "rigor:02220"]


def test_explain(themed):
    page = themed.play("slate:00102", "crony:01000").page
    page.get_by_role("link", name="Why?").click()
    page.get_by_label("Word to explain").fill("barge")
    page.get_by_role("button", name="Explain").click()
    page.get_by_role("img", name="B green, A green, R green, G green").click()
    expect(page.locator(".group[open] p")).to_have_text("BARGE")
    page.get_by_text("How likely each letter is").click()
    check_accessible(themed)


def test_hints(themed):
    themed.button("Hints").tap()
    themed.play("rigor:02222")
    for name in ["How many vowels?", "A letter that is in it", "The first letter"]:
        themed.button(name).tap()
        assert "vigor" not in themed.settle().page.content().lower()
    expect(themed.page.locator("#hints li")).to_have_count(3)
    check_accessible(themed)
    themed.button("Show the words").tap()
    expect(themed.page.locator("[data-best]")).to_contain_text("VIGOR")


@pytest.mark.parametrize("javascript", [True, False])
def test_enter_rates_an_idea_and_does_not_play_it(new_phone, javascript):
    phone = new_phone(java_script_enabled=javascript)
    phone.play("geese:00022").button("Hints").click()
    phone.page.get_by_role("button", name="A good next guess").click()
    expect(phone.page.locator("[data-best]")).to_contain_text("A good next guess")
    phone.page.get_by_label("Is my idea any good?").fill("those")
    phone.page.keyboard.press("Enter")
    expect(phone.page.locator("#verdict")).to_contain_text("It still fits")
    assert phone.rows == ["geese:00022"]


def test_review(themed):
    page = themed.play("geese:00022", "those:22222").page
    page.get_by_role("link", name="Review", exact=True).click()
    expect(page.locator("[data-turn]").first).to_contain_text("would have left")
    page.locator("[data-turn] summary").first.click()
    expect(page.get_by_text("WHOSE").first).to_be_visible()
    check_accessible(themed)


def test_a_pasted_grid_stands_still_while_its_words_are_typed_and_mended(phone):
    phone.type("⬛⬛🟨⬛🟩 ⬛🟩⬛🟨🟩 🟩🟩🟩🟩🟩").settle()
    expect(phone.page.locator("#board .row")).to_have_count(3)
    check_accessible(phone)
    phone.play("slate", "crage", "badge").button("Remove CRAGE").tap()
    assert phone.settle().play("carge").rows == ["slate:00102", "carge:02012", "badge:22222"]
    expect(phone.page.locator("#board .row")).to_have_count(3)


@pytest.mark.parametrize("javascript", [True, False])
def test_paste(new_phone, javascript):
    phone = new_phone(java_script_enabled=javascript)
    phone.page.get_by_role("link", name="Paste", exact=True).click()
    phone.page.get_by_label("Result").fill("Wordle 1,204 2/6\n\n⬛⬛⬛🟩🟩\n🟩🟩🟩🟩🟩")
    phone.button("Colour my rows").click()
    phone.type("geese")
    expect(phone.page.locator('[data-remaining="113"]')).to_be_visible()
