import gzip

import pytest
from playwright.sync_api import expect

from ..servers import ROOT

SMALL_TARGETS = """targets => targets.filter(target => {
    const box = target.getBoundingClientRect();
    const width = target.matches("[data-key]") ? Infinity : box.width; // Keys are as a phone's are.
    return target.checkVisibility() && Math.min(width, box.height) < 44;
}).map(target => target.outerHTML)"""
CLIPPED = """parts => parts.filter(part => part.checkVisibility() && !part.matches(".unseen, h1")
    && part.scrollWidth > part.clientWidth + 1).map(part => part.outerHTML)"""
NOTE_ANIMATIONS = """() => {
    window.moved = [];
    addEventListener("animationstart", (event) => moved.push(event.animationName));
}"""
DOWNLOADS = """() => performance.getEntries().filter(entry => "encodedBodySize" in entry)
    .map(entry => [entry.name, entry.encodedBodySize])"""


def check_accessible(phone):
    assert phone.violations() == []
    targets = phone.page.locator("button, a, input, select, summary")
    assert targets.evaluate_all(SMALL_TARGETS) == []
    assert phone.page.locator("body :is(p, h1, h2, button, a, label)").evaluate_all(CLIPPED) == []
    assert (
        phone.page.evaluate("document.documentElement.scrollWidth")
        == phone.page.viewport_size["width"]
    )


def check_in_view(phone, selector):
    """It is on the screen, and not under the navigation. This returns its box."""
    part, bar = phone.steady().page.locator(selector).first, phone.page.get_by_role("navigation")
    expect(part).to_be_in_viewport(ratio=1)
    box, top_of_bar = part.bounding_box(), bar.bounding_box()["y"]
    assert top_of_bar < 20 or box["y"] + box["height"] <= top_of_bar, selector
    return box


@pytest.mark.parametrize("contrast", [False, True], ids=["plain", "high contrast"])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_state_is_accessible(new_phone, scheme, contrast):
    narrowest = {"width": 320 if contrast else 360, "height": 640}
    phone = new_phone(color_scheme=scheme, viewport=narrowest).choose("High contrast", contrast)
    check_accessible(phone)
    check_accessible(phone.play("slate:00102"))
    check_accessible(phone.play("rigor:12222").type("x").settle())
    phone.button("Edit RIGOR").tap()
    check_accessible(phone)
    phone.button("Cancel").tap()
    phone.button("That was it").tap()
    check_accessible(phone)
    phone.button("Options").click()
    check_accessible(phone)
    phone.page.goto("/about")
    check_accessible(phone)


def test_the_essentials_fit_a_small_phone(phone):
    phone.play("slate:00102", "crony:01000")
    assert phone.page.evaluate("scrollY") == 0
    for selector in ["#board", "#guess", "[data-remaining]", "[data-best]", "#likely button"]:
        check_in_view(phone, selector)


def test_a_new_visitor_sees_all_that_they_need_and_a_centred_board(phone):
    for selector in ["h1", "#chosen_game", "#guess", ".ways", "#show-hints", "#best"]:
        check_in_view(phone, selector)
    box = phone.page.locator("#blank-tiles").bounding_box()
    assert box["x"] + box["width"] / 2 == pytest.approx(180, abs=0.5)
    assert (
        len({way.bounding_box()["width"] // 1 for way in phone.page.locator(".ways > *").all()})
        == 1
    )


@pytest.mark.parametrize(("width", "game"), [(800, "Wordle"), (1440, "Wordle"), (900, "Quordle")])
def test_a_desktop_has_the_board_and_the_advice_side_by_side(new_phone, width, game):
    desktop = new_phone(viewport={"width": width, "height": 720}, is_mobile=False)
    desktop.choose("Game", game).type("slate").settle().button("All grey").click()
    tiles, best = (check_in_view(desktop, part) for part in ("#blank-tiles", "#best"))
    assert tiles["x"] + tiles["width"] < best["x"]
    assert desktop.page.get_by_role("navigation").bounding_box()["y"] < 20


def test_the_navigation_marks_each_page_and_makes_way_for_the_keyboard(phone):
    bar = phone.page.get_by_role("navigation")
    for name in ["Practice", "Words", "Progress", "Solve"]:
        with phone.page.expect_navigation():
            bar.get_by_role("link", name=name).tap()
        expect(bar.locator("[aria-current]")).to_have_text(name)
    assert bar.bounding_box()["y"] > 580
    phone.field.focus()
    phone.page.set_viewport_size({"width": 360, "height": 340})
    expect(bar).to_be_hidden()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_tiles_flip_and_a_refused_row_shakes_unless_less_motion_is_preferred(new_phone, motion):
    phone = new_phone(reduced_motion=motion).play("slate:00102").steady()
    phone.page.evaluate(NOTE_ANIMATIONS)
    phone.tile(0, 0).tap()
    phone.type("xy").settle().page.wait_for_timeout(100)
    moved = set(phone.page.evaluate("moved")) - {"think"}
    assert moved == (set() if motion == "reduce" else {"to-yellow", "shake"})


def test_high_contrast_changes_the_palette_and_is_kept(phone):
    phone.play("geese:00022").choose("High contrast", True).page.reload()
    expect(phone.tile(0, 4)).to_have_css("background-color", "rgb(245, 121, 58)")


def test_the_first_visit_is_small_and_all_ours(phone, site):
    downloads = dict(phone.page.evaluate(DOWNLOADS))
    assert all(url.startswith(site.url) for url in downloads)
    assert 20_000 < sum(downloads.values()) < 60_000
    scripts = [gzip.compress(path.read_bytes()) for path in (ROOT / "static").glob("*.js")]
    assert sum(map(len, scripts)) < 10_000


def test_the_manifest_names_icons_that_exist(phone):
    url = phone.page.locator("link[rel=manifest]").get_attribute("href")
    icons = phone.context.request.get(url).json()["icons"]
    assert [phone.context.request.get(f"/static/{icon['src']}").status for icon in icons] == [
        200
    ] * 2
