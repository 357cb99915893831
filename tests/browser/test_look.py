import gzip

import pytest
from playwright.sync_api import expect

from ..servers import ROOT

pytestmark = pytest.mark.sqlite_is_enough

SMALL_TARGETS = """targets => targets.filter(target => {
    const box = target.getBoundingClientRect();
    const width = target.matches("[data-key]") ? Infinity : box.width; // Keys are as a phone's are.
    return target.checkVisibility() && Math.min(width, box.height) < 44;
}).map(target => target.outerHTML)"""
CLIPPED = """parts => parts.filter(part => part.checkVisibility() && !part.matches(".unseen, h1")
    && part.scrollWidth > part.clientWidth + 1).map(part => part.outerHTML)"""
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
        expect(phone.page.locator(selector).first).to_be_in_viewport(ratio=1)


def test_a_desktop_gets_two_columns(new_phone):
    page = new_phone(viewport={"width": 1280, "height": 800}, is_mobile=False).page
    entry, advice = (page.locator(part).bounding_box() for part in ("#entry", "#advice"))
    assert entry["x"] + entry["width"] < advice["x"]


def test_high_contrast_changes_the_palette_and_is_kept(phone):
    phone.play("geese:00022").choose("High contrast", True).page.reload()
    expect(phone.tile(0, 4)).to_have_css("background-color", "rgb(245, 121, 58)")


def test_the_first_visit_is_small_and_all_ours(phone, site):
    downloads = dict(phone.page.evaluate(DOWNLOADS))
    assert all(url.startswith(site.url) for url in downloads)
    assert 20_000 < sum(downloads.values()) < 50_000
    scripts = [gzip.compress(path.read_bytes()) for path in (ROOT / "static").glob("*.js")]
    assert sum(map(len, scripts)) <= 10 * 1024


def test_the_manifest_names_icons_that_exist(phone):
    url = phone.page.locator("link[rel=manifest]").get_attribute("href")
    icons = phone.context.request.get(url).json()["icons"]
    assert [phone.context.request.get(f"/static/{icon['src']}").status for icon in icons] == [
        200
    ] * 2
