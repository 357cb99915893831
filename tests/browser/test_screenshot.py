from dataclasses import replace

import pytest
from playwright.sync_api import expect

from ..screenshot.test_reader import UNFINISHED
from .test_look import check_accessible

ROWS = ["plain:00000", "sorry:20100"]
DELIVER = """([type, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "shot.png", {type: "image/png"}));
    const event = type === "paste"
        ? new ClipboardEvent(type, {clipboardData: data, bubbles: true})
        : new DragEvent(type, {dataTransfer: data, bubbles: true});
    document.body.dispatchEvent(event);
}"""


def file_of(screen):
    return {"name": "shot.png", "mimeType": "image/png", "buffer": screen.file()}


def test_choosing_a_picture_fills_the_board_and_marks_what_is_in_doubt(phone):
    with phone.page.expect_file_chooser() as chooser:
        phone.page.get_by_text("Screenshot", exact=True).filter(visible=True).tap()
    chooser.value.set_files(file_of(replace(UNFINISHED, toast_at=24)))
    expect(phone.tile(0, 2)).to_have_css("outline-style", "dashed")
    assert phone.rows == ROWS
    check_accessible(phone)
    phone.tile(0, 2).tap()
    expect(phone.tile(0, 2)).not_to_have_css("outline-style", "dashed")


def test_a_picture_that_is_refused_or_cannot_be_sent_leaves_the_page_standing(phone):
    phone.play("geese:00022").field.fill("tho")
    field, message = phone.page.get_by_label("Screenshot"), phone.page.locator("#message")
    field.set_input_files({"name": "shot.png", "mimeType": "image/png", "buffer": b"words"})
    expect(message).to_contain_text("PNG")
    phone.page.route("**/screenshot", lambda route: route.abort(), times=1)
    field.set_input_files(file_of(UNFINISHED))
    expect(message).to_contain_text("could not be sent")
    assert (phone.rows, phone.field.input_value()) == (["geese:00022"], "tho")
    field.set_input_files(file_of(UNFINISHED))
    expect(phone.page.locator("[data-row]")).to_have_count(2)


@pytest.mark.parametrize("how", ["paste", "drop"])
def test_a_picture_can_be_pasted_or_dropped(phone, how):
    phone.page.evaluate(DELIVER, [how, list(UNFINISHED.file())])
    expect(phone.page.locator("[data-row]")).to_have_count(2)


def test_without_javascript_it_is_a_plain_form(new_phone):
    phone = new_phone(java_script_enabled=False)
    phone.page.get_by_label("Screenshot").set_input_files(file_of(UNFINISHED))
    phone.button("Read it").click()
    expect(phone.page.locator("[data-row]")).to_have_count(2)
