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


def test_the_share_sheet_is_used_where_there_is_one(phone):
    link = open_share_page(phone, "navigator.share = async data => { window.sent = data }")
    phone.button("Share or copy").click()
    assert phone.page.evaluate("window.sent") == {"text": link}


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
