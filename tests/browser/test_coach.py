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
    for name in ["Give me a hint", "Another hint", "Another hint"]:
        themed.button(name).tap()
        assert "vigor" not in themed.settle().page.content().lower()
    check_accessible(themed)
    themed.button("Show everything").tap()
    expect(themed.page.locator("[data-best]")).to_contain_text("VIGOR")


def test_review(themed):
    page = themed.play("geese:00022", "those:22222").page
    page.get_by_role("link", name="Review", exact=True).click()
    expect(page.locator("[data-turn]").first).to_contain_text("better:")
    check_accessible(themed)


@pytest.mark.parametrize("javascript", [True, False])
def test_paste(new_phone, javascript):
    phone = new_phone(java_script_enabled=javascript)
    phone.page.get_by_role("link", name="Paste", exact=True).click()
    phone.page.get_by_label("Result").fill("Wordle 1,204 2/6\n\n⬛⬛⬛🟩🟩\n🟩🟩🟩🟩🟩")
    phone.button("Colour my rows").click()
    phone.type("geese")
    expect(phone.page.locator('[data-remaining="113"]')).to_be_visible()
