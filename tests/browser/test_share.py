from playwright.sync_api import expect

from .test_look import check_accessible


def open_share_page(phone, script=""):
    phone.play("geese:00022").context.add_init_script(script)
    phone.page.get_by_role("link", name="Share").click()
    return phone.page.get_by_label("Link").input_value()


def test_a_copied_link_shows_colours_then_letters_then_continues(new_phone):
    phone, friend = new_phone(permissions=["clipboard-read", "clipboard-write"]), new_phone()
    link = open_share_page(phone, "delete Navigator.prototype.share")
    check_accessible(phone)
    phone.button("Share or copy").click()
    expect(phone.button("Copied")).to_be_visible()
    assert phone.page.evaluate("navigator.clipboard.readText()") == link
    friend.page.goto(link)
    check_accessible(friend)
    expect(friend.page.locator(".grid")).to_have_text("")
    friend.page.get_by_role("button", name="Show the letters").click()
    friend.button("Continue from here").click()
    assert friend.settle().rows == ["geese:00022"]


STAND_IN = """
    window.sent = [];
    navigator.share = async (data) => {
        sent.push(data);
        if (window.failure) throw new DOMException("", window.failure);
    };
    addEventListener("copy", () => window.copied = getSelection().toString());
"""


def test_the_share_sheet_gets_the_text_and_only_its_failure_copies_it(phone):
    phone.context.add_init_script(STAND_IN)
    page = phone.page
    page.goto("/review?words=geese+those")
    text = page.get_by_label("Summary and link").input_value()
    phone.button("Share").click()
    assert page.evaluate("sent") == [{"text": text}]
    page.evaluate("failure = 'AbortError'")  # The player closes the sheet.
    phone.button("Share or copy").click()
    assert page.evaluate("[sent.length, window.copied]") == [2, None]
    page.evaluate("failure = 'NotAllowedError'")
    phone.steady().button("Share or copy").click()
    expect(phone.button("Copied")).to_be_visible()
    assert page.evaluate("copied") == text


def test_over_plain_http_where_there_is_neither_it_still_copies(phone):
    script = """
        delete Navigator.prototype.share; delete Navigator.prototype.clipboard;
        addEventListener("copy", () => window.copied = getSelection().toString());
    """
    link = open_share_page(phone, script)
    phone.button("Share or copy").click()
    expect(phone.button("Copied")).to_be_visible()
    assert phone.page.evaluate("window.copied") == link


def test_shared_rows_stand_one_below_another(phone):
    phone.page.goto(open_share_page(phone.play("slate:10002")))
    first, second = (row.bounding_box() for row in phone.page.locator(".grid .tiles").all())
    assert second["y"] >= first["y"] + first["height"]
