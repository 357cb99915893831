"""No tap is lost: 400 ms of latency, and taps 90 ms apart."""

import random

import pytest
from playwright.sync_api import expect

from .phone import COLOURS


@pytest.fixture
def slow(phone):
    phone.play("slate:00000", "broil:00000").steady().slow_down()
    return phone


def check(phone, *rows):
    assert phone.settle().rows == phone.stored_rows == list(rows)


def test_a_tile_changes_at_once_and_the_advice_dims_until_it_catches_up(slow):
    slow.touch(slow.tile(0, 1))
    assert slow.rows[0] == "slate:01000"
    expect(slow.page.locator("#advice")).to_have_css("opacity", "0.45")
    expect(slow.settle().page.locator("#advice")).to_have_css("opacity", "1")


def test_a_long_run_of_taps(slow):
    rng, colours = random.Random(1), [[0] * 5, [0] * 5]
    for _ in range(30):
        row, place = rng.randrange(2), rng.randrange(5)
        colours[row][place] = (colours[row][place] + 1) % 3
        slow.touch(slow.tile(row, place))
        assert slow.tile(row, place).get_attribute("data-colour") == COLOURS[colours[row][place]]
    first, second = ("".join(map(str, row)) for row in colours)
    check(slow, f"slate:{first}", f"broil:{second}")


def test_taps_mixed_with_adds(slow):
    slow.touch(slow.tile(0, 1))
    slow.type("lolly").touch(slow.tile(1, 2))
    slow.type("dolly").touch(slow.tile(1, 4))
    check(slow, "slate:01000", "broil:00101", "lolly:00000", "dolly:00000")


def test_taps_mixed_with_remove_and_undo(slow):
    slow.touch(slow.tile(0, 1))
    slow.touch(slow.button("Remove SLATE"))
    for place in (2, 4, 4, 0, 0, 0):
        slow.touch(slow.tile(0, place))
    check(slow, "broil:00102")
    slow.type("dumpy:00000").settle().steady().button("Remove DUMPY").tap()
    slow.settle().steady().touch(slow.button("Undo"))
    slow.touch(slow.tile(0, 0))
    check(slow, "broil:10102", "dumpy:00000")


def test_taps_mixed_with_a_new_game(slow):
    slow.touch(slow.tile(0, 1))
    slow.touch(slow.button("New game"))
    check(slow)
    slow.button("Undo").tap()
    check(slow, "slate:01000", "broil:00000")
    slow.steady().touch(slow.tile(1, 1))
    slow.touch(slow.button("New game"))
    slow.type("crane")
    check(slow, "crane:00000")


def test_taps_during_a_correction(slow):
    slow.button("Edit BROIL").tap()
    slow.button("Edit SLATE").tap()
    slow.type("slant").touch(slow.tile(0, 1))
    check(slow, "slant:01000", "broil:00000")


def test_a_double_tap_on_a_suggestion_adds_it_once(slow):
    suggestion = slow.page.locator("[data-suggestion]").first
    word = suggestion.get_attribute("data-suggestion")
    suggestion.scroll_into_view_if_needed()
    slow.touch(suggestion)
    slow.touch(suggestion)
    check(slow, "slate:00000", "broil:00000", f"{word}:00000")


def test_a_tap_just_before_a_reload(slow):
    slow.tile(0, 4).tap()
    slow.page.reload()
    check(slow, "slate:00001", "broil:00000")


def test_a_dead_end_moves_and_replaces_no_tile(phone):
    phone.play("slate:00000", "rigor:02222").steady().page.evaluate("scrollTo(0, 50)")
    tile = phone.tile(1, 0).element_handle()
    before = tile.bounding_box()
    phone.touch(tile)
    expect(phone.settle().page.locator("[data-dead]")).to_contain_text("RIGOR")
    assert tile.bounding_box() == before
    phone.colour("02222")
    expect(phone.page.locator("[data-dead]")).to_have_count(0)


@pytest.mark.parametrize(
    "fail",
    [
        lambda route: route.abort(),
        lambda route: route.fulfill(status=502),
        lambda route: route.fulfill(status=200, body="Log in to this Wi-Fi"),
    ],
    ids=["no connection", "server error", "someone else answers"],
)
def test_a_failed_request_keeps_the_board_and_can_be_retried(phone, fail):
    phone.play("geese:00020").page.route("**/play", fail)
    phone.tile(0, 4).tap()
    phone.type("about")
    expect(phone.page.locator("#failure")).to_be_visible()
    assert phone.rows == ["geese:00021", "about:00000"]
    phone.page.unroute("**/play")
    phone.button("Retry").tap()
    check(phone, "geese:00021", "about:00000")
    expect(phone.page.locator("#failure")).to_be_hidden()


def test_entering_a_failed_word_again_adds_it_once(phone):
    phone.play("geese:00020").page.route("**/play", lambda route: route.abort())
    expect(phone.type("about").page.locator("#failure")).to_be_in_viewport()
    with phone.page.expect_event("requestfailed"):
        phone.tile(0, 4).tap()
    phone.page.unroute("**/play")
    check(phone.type("about"), "geese:00021", "about:00000")


def test_a_failed_page_turn_says_so(phone):
    phone.play("geese:00022").page.route("**/more-words?*", lambda route: route.abort())
    phone.page.get_by_role("link", name="More words").click()
    expect(phone.page.locator("#failure")).to_be_in_viewport()


def test_presses_queued_at_a_reload_still_happen_once(slow):
    slow.type("lolly").type("dolly").page.reload()
    check(slow, "slate:00000", "broil:00000", "lolly:00000", "dolly:00000")


def test_a_reply_waits_for_the_finger_to_lift(slow):
    suggestion = slow.page.locator("[data-suggestion]").first
    word = suggestion.get_attribute("data-suggestion")
    suggestion.hover()
    slow.tile(0, 0).dispatch_event("click")
    slow.page.mouse.down()
    slow.page.wait_for_timeout(700)
    slow.page.mouse.up()
    check(slow, "slate:10000", "broil:00000", f"{word}:00000")


def test_lost_cookies_lose_nothing(phone):
    phone.play("geese:00020").context.clear_cookies()
    phone.tile(0, 4).tap()
    check(phone, "geese:00021")


def test_a_tab_catches_up_with_another(phone):
    other = phone.play("geese:00022").context.new_page()
    other.goto("/")
    other.get_by_role("button", name="Remove GEESE").click()
    other.wait_for_selector("#undo")
    phone.page.dispatch_event("body", "focus")
    expect(phone.page.locator("[data-row]")).to_have_count(0)


@pytest.mark.parametrize("press", ["Remove SLATE", "New game"])
def test_after_a_failed_removal_the_board_stays_still_and_undo_follows(phone, press):
    phone.play("slate:00000", "broil:00000").page.route("**/play", lambda route: route.abort())
    phone.button(press).tap()
    expect(phone.page.locator("#failure")).to_contain_text("waiting to be sent")
    entry = phone.field.bounding_box()
    for _ in range(2):
        with phone.page.expect_event("requestfailed"):
            phone.tile(0, 0).tap() if phone.rows else phone.button("Retry").tap()
        assert phone.field.bounding_box() == entry
    phone.page.unroute("**/play")
    phone.type("dumpy").settle()
    check(phone, *["broil:20000"] * (press != "New game"), "dumpy:00000")
    for _ in range(2 if press == "New game" else 3):
        phone.steady().button("Undo").tap()
    check(phone, "slate:00000", "broil:00000")


def test_an_undo_whose_reply_was_lost_is_not_done_again_after_a_reload(phone):
    phone.play("slate:00000", "broil:00000", "dumpy:00000")
    for word in ("DUMPY", "BROIL"):
        phone.button(f"Remove {word}").tap()
    phone.settle().page.route("**/play", lambda route: (route.fetch(), route.abort()))
    phone.button("Undo").tap()
    expect(phone.page.locator("#failure")).to_be_visible()
    phone.page.unroute("**/play")
    phone.page.reload()
    check(phone, "slate:00000", "broil:00000")


def test_a_log_in_page_that_answers_for_the_card_is_a_failure(phone):
    phone.page.route("**/best?*", lambda route: route.fulfill(body="<p>Log in to this Wi-Fi</p>"))
    expect(phone.play("vouch:01000").page.locator("#failure")).to_be_visible()
    assert "Wi-Fi" not in phone.page.content()
    phone.page.unroute("**/best?*")
    phone.button("Retry").tap()
    expect(phone.page.locator("[data-best]")).to_be_visible()
    expect(phone.page.locator("#failure")).to_be_hidden()


def test_undo_pressed_three_times_on_a_cut_link_goes_back_once(phone):
    phone.play("geese:00022").button("New game").tap()
    phone.play("slate:00000").button("Remove SLATE").tap()
    phone.settle().context.set_offline(True)
    for _ in range(3):
        phone.button("Undo").tap()
    phone.context.set_offline(False)
    check(phone, "slate:00000")


def test_a_press_that_recolours_a_row_overrules_the_taps_that_went_with_it(phone):
    phone.play("crane:00000").steady()
    phone.page.route("**/play", lambda route: route.abort())
    phone.type("moist").touch(phone.tile(1, 0))
    assert phone.page.text_content("#to-undo") == "Your latest move."
    phone.button("That was it").tap()
    phone.page.wait_for_timeout(200)  # The page tries again after each press.
    phone.page.unroute("**/play")
    phone.button("Retry").tap()
    check(phone, "crane:00000", "moist:22222")
    assert phone.page.text_content("#to-undo") == "Marked MOIST as the answer."


@pytest.mark.parametrize("link", ["slow", "cut", "cut, and reloaded"])
def test_a_new_row_can_be_coloured_at_once(phone, link):
    phone.play("slate:00102").steady()
    phone.slow_down(1000) if link == "slow" else phone.page.route("**/play", lambda r: r.abort())
    phone.type("table")
    for place in (1, 1, 2, 0):
        phone.touch(phone.tile(1, place))
    phone.type("maybe badge").touch(phone.tile(3, 0))
    phone.page.wait_for_timeout(200)  # The page tries again after each tap.
    rows = ["slate:00102", "table:12102", "maybe:02002", "badge:12002"]
    assert phone.rows == rows
    phone.page.unroute("**/play")
    if link != "slow":
        phone.button("Retry").tap() if link == "cut" else phone.page.reload()
    check(phone, *rows)


def test_a_word_that_is_refused_takes_its_stand_in_away(slow):
    slow.type("fuzzy jiffy mummy queue vivid")
    expect(slow.settle().page.locator("#message")).to_contain_text("too many words")
    check(slow, "slate:00000", "broil:00000")


def test_a_refused_word_keeps_its_message_when_later_words_were_waiting(slow):
    check(slow.type("cran").type("dumpy"), "slate:00000", "broil:00000", "dumpy:00000")
    expect(slow.page.locator("#message")).to_contain_text("has 4")
    expect(slow.field).to_have_value("cran")
