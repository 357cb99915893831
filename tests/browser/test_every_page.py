"""Every player's page, at each size of screen and of text."""

import pytest

from solver.language import TAGS

SIZES = [(320, "100%"), (320, "200%"), (600, "200%"), (800, "100%"), (1440, "200%")]
# This returns what runs off the page or out of its own box, and text that lies over other text.
FAULTS = """width => {
    const faults = [], lines = [], name = (part) => part.outerHTML.slice(0, 90);
    if (document.documentElement.scrollWidth > width) faults.push("it scrolls sideways");
    const sheet = document.querySelector("dialog[open], .languages[open]");
    const texts = document.createTreeWalker(sheet ?? document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode, part = text.parentElement;
        const shown = part.checkVisibility({ visibilityProperty: true });
        if (!text.data.trim() || !shown || part.closest("select, textarea, svg")) continue;
        const within = (test) => {
            for (let each = part; each; each = each.parentElement) {
                if (test(getComputedStyle(each))) return true;
            }
        };
        if (within((style) => style.clipPath !== "none")) continue;
        const layer = within((style) => style.position === "fixed");
        const holder = part.closest("button, .button, .card, .tile")?.getBoundingClientRect();
        const range = new Range();
        range.selectNodeContents(text);
        for (const { left, right, top, bottom, height } of range.getClientRects()) {
            const [least, most] = holder ? [holder.left, holder.right] : [0, width];
            if (left < Math.max(least, 0) - 1 || right > Math.min(most, width) + 1) {
                faults.push(`clipped: ${name(part)}`);
            }
            const air = height / 4; // A line's box is taller than its letters.
            const line = { part, layer, left, right, top: top + air, bottom: bottom - air };
            const under = lines.find((other) => other.layer === layer && other.left < right - 1
                && left < other.right - 1 && other.top < line.bottom && line.top < other.bottom);
            if (under) faults.push(`${name(part)} lies over ${name(under.part)}`);
            lines.push(line);
        }
    }
    return [...new Set(faults)];
}"""


def faults_at(phone, sizes):
    faults = []
    for width, text_size in sizes:
        phone.page.set_viewport_size({"width": width, "height": 640})
        phone.page.evaluate(f"document.documentElement.style.fontSize = '{text_size}'")
        faults += [(width, text_size, fault) for fault in phone.page.evaluate(FAULTS, width)]
    phone.page.set_viewport_size({"width": 360, "height": 640})
    phone.page.evaluate("document.documentElement.style.fontSize = ''")
    return faults


def follow(phone, name):
    with phone.page.expect_navigation():
        phone.page.get_by_role("link", name=phone.said(name)).first.click()


def solver_pages(phone):
    yield "the first visit"
    phone.page.locator(".languages summary").click()
    yield "the languages"
    phone.steady().page.locator(".languages summary").click()
    phone.type("slate").settle()
    yield "a row that awaits its colours"
    phone.colour("00000").play("crony:00120")
    yield "advice"
    phone.button("Options").click()
    phone.page.get_by_text(phone.said("Advanced")).click()
    yield "options"
    phone.button("Close options").click()
    phone.button("Hints").click()
    yield "hints"
    phone.button("Words").click()
    phone.play("bound:12222")
    yield "a dead end"
    phone.choose("Game", "Quordle").play("chose:02222/00000/00100/00001", "those")
    yield "several boards"
    phone.choose("Game", "Wordle").play("geese:00022").steady()
    follow(phone, "Why?")
    yield "why"


def other_pages(phone):
    follow(phone.play("slate:10012", "crony:00200", "those:22222"), "Share")
    yield "share"
    phone.page.goto(phone.page.locator("#shared").input_value())
    yield "a shared board"
    paths = "/review?words=slate+crony+those /review /paste /practice /progress?wait"
    paths += " /review?game=dordle /review?game=dordle&words=slate+those+dimly&answers=those+dimly"
    paths += " /practice?game=quordle-rescue"
    paths += " /words?pattern=_ra_e&not_at=c1 /words/crane /past-answers"
    paths += " /openers/sheet?word=adieu /openers?word=crane+spilt"
    for path in [*paths.split(), "/openers?word=adieu", "/about", "/nowhere"]:
        phone.page.goto(path)
        yield path


def group_pages(phone):
    phone.play("slate:10012", "those:22222").page.goto("/groups")
    yield "starting a group"
    phone.page.get_by_label(phone.said("Group name")).fill("W" * 40)
    phone.page.get_by_label(phone.said("Your name")).fill("W" * 30)
    with phone.page.expect_navigation():
        phone.button("Start a group").click()
    yield "a group"
    group = phone.page.url
    invitation = phone.page.locator("[data-invite-link]").input_value()
    for path in ("?puzzle=5", "/settings", "/recap", "/head-to-head"):
        phone.page.goto(group + path)
        yield path
    phone.page.context.clear_cookies(name="wordlesite_player")
    phone.page.goto(invitation)
    yield "an invitation"


def progress_pages(phone):
    def press(name):
        with phone.page.expect_navigation():
            phone.button(name).click()

    phone.page.goto("/progress")
    phone.page.get_by_label(phone.said("Or paste a chat, or results")).fill(
        "day,game,solved_in,colours\n2024-10-05,wordle,1,GGGGG\nx"
    )
    press("Read it")
    yield "an imported spreadsheet"
    follow(phone, "See them")
    with phone.page.expect_navigation():
        phone.page.locator("[data-game] a").first.click()
    yield "a result with no words"
    phone.page.goto("/progress/devices")
    press("Use on another device")
    yield "a link for another device"
    link = phone.page.locator("[data-device-link]").input_value()
    phone.page.context.clear_cookies(name="wordlesite_player")
    phone.page.goto(link)
    yield "joining"
    press("Join")
    assert phone.page.locator("[data-game]").count() == 1


every_page = pytest.mark.parametrize(
    "pages", [solver_pages, progress_pages, group_pages, other_pages]
)


@every_page
def test_nothing_overlaps_clips_scrolls_sideways_or_troubles_axe(new_phone, pages):
    phone = new_phone(is_mobile=False)
    faults = [
        f"{page}: {fault}"
        for page in pages(phone)
        for fault in [*phone.violations(), *faults_at(phone, SIZES)]
    ]
    assert not faults, "\n".join(faults)


@every_page
def test_german_fits_the_narrowest_phone(new_phone, pages):
    phone = new_phone(is_mobile=False, language=TAGS["de"])
    faults = [
        f"{page}: {fault}"
        for page in pages(phone)
        for fault in faults_at(phone.steady(), SIZES[:2])
    ]
    assert not faults, "\n".join(faults)
