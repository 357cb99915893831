"""A double tap presses a control once, and nothing else.

The page's clock is stopped and moved by hand, so the gaps are exact however busy the machine is.
The first tap's reply arrives before the second tap, which is when most has moved.
"""

import re
import time
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from ..screenshot.test_reader import UNFINISHED
from ..servers import ROOT
from .phone import ANIMATIONS_END
from .test_screenshot import file_of

COUNT_PRESSES = """
    window.presses = 0;
    addEventListener("click", ({ target }) => {
        if (target.closest("button, a, summary, input, select")) presses++;
    });
"""
TWO_ROWS = ["slate:00102", "crony:01000"]
WON = ["geese:00022", "those:22222"]


class Fingers:
    def __init__(self, phone, gap):
        self.phone, self.page, self.gap = phone, phone.page, gap
        self.tried = set()
        self.page.add_init_script(COUNT_PRESSES)
        self.page.clock.install()
        self.page.reload()
        phone.steady().page.clock.pause_at(time.time() + 60)

    def wait(self):
        """Let the page finish all that it has started, and lower its guards."""
        unsteady = self.page.locator('[aria-busy="true"], .shield, .settling, .loading')
        deadline = time.monotonic() + 20
        while unsteady.count():
            assert time.monotonic() < deadline
            self.page.clock.fast_forward(800)

    def start(self, *rows):
        self.phone.button("New game").dispatch_event("click")
        if rows:
            self.phone.type(" ".join(rows))
        self.wait()

    def double_tap(self, control):
        """Return the rows afterwards."""
        control = self.phone.button(control) if isinstance(control, str) else control
        control.evaluate("control => control.scrollIntoView({block: 'nearest'})")
        self.tried.add((control.get_attribute("value") or "").split(":")[0])
        box, name = control.bounding_box(), control.evaluate("control => control.outerHTML")
        x, y = box["x"] + box["width"] / 2, box["y"] + min(box["height"] / 2, 60)
        self.page.evaluate("presses = 0")
        self.page.touchscreen.tap(x, y)
        self.page.clock.run_for(self.gap)
        self.page.wait_for_selector('#advice:not([aria-busy="true"])')
        self.page.touchscreen.tap(x + 6, y - 6)
        self.wait()
        assert self.page.evaluate("presses") == (2 if "data-tile" in name else 1), name
        return self.phone.rows


def try_the_board(fingers):
    tap, phone = fingers.double_tap, fingers.phone
    phone.field.fill("slate")
    assert tap("Add guess") == ["slate:00000"]
    assert tap(phone.tile(0, 4)) == ["slate:00002"]
    fingers.start("slate")
    assert tap("All grey") == tap("Not accepted") == ["slate:00000"]
    assert fingers.page.evaluate("JSON.parse(game.state.value).game.refused.length") == 1
    fingers.start(*TWO_ROWS)
    assert tap("Remove SLATE") == TWO_ROWS[1:]
    assert tap("Undo") == tap("Edit CRONY") == tap("Cancel") == tap("Edit CRONY") == TWO_ROWS
    phone.field.fill("irony")
    assert tap("Save word") == ["slate:00102", "irony:01000"]
    assert tap("New game") == []
    fingers.start("geese:00022", "those")
    assert tap("That was it") == WON
    assert tap("Play again") == []
    assert tap("Undo") == WON
    assert tap("Redo") == []


def try_the_advice(fingers):
    tap, page = fingers.double_tap, fingers.page
    for selector in ["[data-best]", "#likely button", "#others button"]:
        fingers.start("geese:00022")
        word = page.locator(selector).first.get_attribute("value").removeprefix("play:")
        assert [row[:5] for row in tap(page.locator(selector).first)] == ["geese", word]
    fingers.start("geese:00022")
    for control in ["#more-rare", "#more-likely", "#others summary"]:
        assert tap(page.locator(control)) == ["geese:00022"]
    assert tap("Hints") == tap("How many vowels?") == tap("Rate it") == ["geese:00022"]
    assert page.locator("#hints li").count() == 1
    assert tap("Words") == ["geese:00022"]
    fingers.start("rigor:12222")
    assert tap(page.locator("[data-fix]").last) == ["rigor:02222"]
    fingers.start("⬛⬛⬛🟩🟩🟩🟩🟩🟩🟩")
    assert tap("Forget them") == []
    page.get_by_label("Screenshot").set_input_files(file_of(replace(UNFINISHED, toast_at=24)))
    expect(page.locator("#unsure")).to_be_visible()
    fingers.wait()
    page.evaluate(ANIMATIONS_END)
    assert len(tap("They are right")) == 2


def try_the_options(fingers):
    tap, page = fingers.double_tap, fingers.page
    fingers.start(*TWO_ROWS)
    for close in ("Close options", page.locator(".dimmed")):
        tap("Options")
        expect(page.get_by_role("dialog")).to_be_visible()
        assert tap(close) == TWO_ROWS
    tap("Options")
    tap("Clear date")
    for box in page.get_by_role("checkbox").all():
        tap(box)
        expect(box).to_be_checked()
    page.get_by_label("Word list").select_option("original")
    tap("Close options")
    fingers.start("gizmz:22220")
    assert tap(page.get_by_role("button", name="Switch to the")) == ["gizmz:22220"]


def try_retry(fingers):
    phone = fingers.phone
    phone.page.route("**/play", lambda route: route.abort(), times=1)
    phone.type("about").page.clock.run_for(100)
    expect(phone.page.locator("#failure")).to_be_visible()
    phone.page.clock.run_for(500)
    assert fingers.double_tap("Retry") == ["gizmz:22220", "about:00000"]


def try_several_boards(fingers):
    tap, page = fingers.double_tap, fingers.page
    page.get_by_label("Game", exact=True).select_option("Dordle")
    fingers.wait()
    fingers.start("geese:00022/00000", "those")
    assert tap("That was it, on board 1") == ["those:22222", "those:00000"]
    assert tap(page.locator("#title-2")) == ["those:22222", "geese:00000", "those:00000"]
    assert tap("Remove THOSE") == ["geese:00022", "geese:00000"]
    assert tap("Hints") == tap("2") == ["geese:00022", "geese:00000"]
    expect(fingers.phone.button("2")).to_have_attribute("aria-pressed", "true")
    page.goto("/?game=quordle")
    page.evaluate(ANIMATIONS_END)  # A page that has just loaded takes no tap, by the real clock.
    fingers.wait()
    assert tap("Switch to Quordle") == []
    assert page.url.endswith("/")


@pytest.mark.parametrize("gap", [120, 250])
def test_every_control_on_the_game_page(phone, gap):
    fingers = Fingers(phone, gap)
    for part in (try_the_board, try_the_advice, try_the_options, try_retry, try_several_boards):
        part(fingers)
    templates = "".join(path.read_text("utf-8") for path in ROOT.glob("templates/board/*.html"))
    offered = set(re.findall(r'name="press"\s+value="(\w+)', templates))
    # Enter has no button to tap, and test_admin.py has the list that "switch" needs.
    assert offered - fingers.tried == {"enter", "switch"}


def test_a_control_that_a_reply_brings_takes_no_tap_until_it_can_have_been_seen(phone):
    fingers = Fingers(phone, gap=0)
    fingers.start("slate:00102")
    phone.tile(0, 0).dispatch_event("click")
    phone.page.clock.run_for(150)
    phone.settle().touch(phone.page.locator("#likely button").first)
    fingers.wait()
    assert phone.rows == ["slate:10102"]
    phone.touch(phone.page.locator("#likely button").first)
    fingers.wait()
    assert len(phone.rows) == 2


def test_an_impatient_tap_presses_nothing_that_has_come_under_the_finger(phone):
    fingers = Fingers(phone, gap=600)
    fingers.start(*TWO_ROWS)
    assert fingers.double_tap("Remove SLATE") == TWO_ROWS[1:]
    held = []
    phone.page.route("**/play", lambda route: held.append(route), times=1)
    phone.field.fill("laugh")
    box = phone.button("Add guess").bounding_box()
    right_end = box["x"] + box["width"] - 15, box["y"] + box["height"] / 2
    with phone.page.expect_request("**/play"):
        phone.page.touchscreen.tap(*right_end)
        phone.page.clock.run_for(1000)
    phone.page.clock.run_for(1)
    held[0].continue_()
    phone.settle().page.clock.run_for(400)
    phone.page.touchscreen.tap(*right_end)
    fingers.wait()
    assert phone.rows == ["crony:01000", "laugh:00000"]


def test_a_page_that_has_just_arrived_takes_no_tap(phone):
    phone.play("slate:00102").page.goto("/about")
    back = phone.steady().page.get_by_role("link", name="Solve").bounding_box()
    session = phone.context.new_cdp_session(phone.page)
    session.send("Animation.enable")
    session.send("Animation.setPlaybackRate", {"playbackRate": 0})
    with phone.page.expect_navigation():
        phone.page.touchscreen.tap(back["x"] + 30, back["y"] + 20)
    phone.touch(phone.button("New game"))
    assert phone.settle().rows == ["slate:00102"]
