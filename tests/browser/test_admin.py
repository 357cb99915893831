"""An admin adds lists in the browser, and a player uses them."""

import pytest
from playwright.sync_api import expect

from ..helpers import SIX_LETTERS, SPANISH
from ..nyt_mock import MockNyt, leave_days_to_fetch
from ..servers import wait_until
from .test_double_taps import Fingers
from .test_look import check_accessible

POST_TWICE = """selector => {
    const form = document.querySelector(selector);
    const post = () => fetch(form.action, {method: "POST", body: new FormData(form)});
    return Promise.all([post(), post()]).then(replies => replies.map(reply => reply.url));
}"""


@pytest.fixture(scope="module")
def site(new_site):
    with MockNyt() as nyt:
        variables = {"WORDLESITE_NYT_URL": nyt.url, "WORDLESITE_SYNC_PAUSE": "0"}
        with new_site(DJANGO_SUPERUSER_PASSWORD="a long phrase", **variables) as site:
            site.run("createsuperuser", "--noinput", "--username=owner", "--email=")
            yield leave_days_to_fetch(site, 50).start("--workers", 1)


@pytest.fixture
def admin(new_phone):
    page = new_phone(viewport={"width": 1200, "height": 900}, is_mobile=False).page
    page.goto("/admin/")
    page.get_by_label("Username").fill("owner")
    page.get_by_label("Password").fill("a long phrase")
    page.get_by_role("button", name="Log in").click()
    return page


def add_list(admin, site, slug, words):
    admin.goto("/admin/solver/wordlist/add/")
    admin.get_by_label("Name:").fill(slug)
    admin.get_by_label("Slug:").fill(slug)
    upload = {"name": "words.txt", "mimeType": "text/plain", "buffer": words.encode("cp1252")}
    admin.locator("#id_answers_file").set_input_files(upload)
    admin.get_by_label("Fold accents").check()
    admin.get_by_role("button", name="Preview").click()
    admin.get_by_role("button", name="Confirm").click()
    wait_until(lambda: f'value="{slug}"' in site.get("/"))


def test_a_spanish_list(admin, site, new_phone):
    add_list(admin, site, "own", SPANISH)
    phone = new_phone().choose("Word list", "own").play("CAÑÓN:00220")
    assert (phone.rows, phone.remaining) == (["cañón:00220"], 1)
    expect(phone.page.locator("[data-best]")).to_contain_text("Ñ")


def test_a_six_letter_list(admin, site, new_phone):
    add_list(admin, site, "six", SIX_LETTERS)
    for gap in (120, 250):
        fingers = Fingers(new_phone(), gap)
        fingers.start("candle")
        assert fingers.double_tap("Play it on the six list") == ["candle:000000"]
    phone = new_phone().choose("Word list", "six").play("candle:022222")
    expect(phone.page.locator("[data-best]")).to_contain_text("HANDLE")
    check_accessible(phone)


def test_eight_tiles_are_easy_to_tap(admin, site, new_phone):
    add_list(admin, site, "eight", "absolute mountain notebook shoulder")
    phone = new_phone().choose("Word list", "eight").play("absolute")
    check_accessible(phone)
    check_accessible(phone.choose("Game", "Dordle").play("absolute", "mountain"))


def test_on_a_phone_a_preview_leads_back_and_two_confirmations_at_once_save_once(admin):
    admin.set_viewport_size({"width": 360, "height": 640})
    admin.goto("/admin/solver/wordlist/add/")
    admin.get_by_label("Name:").fill("Twice")
    upload = {"name": "words.txt", "mimeType": "text/plain", "buffer": b"batch catch"}
    admin.locator("#id_answers_file").set_input_files(upload)
    admin.get_by_label("Slug:").fill("nyt")
    admin.get_by_role("button", name="Preview").click()
    admin.get_by_label("Slug:").fill("twice")
    admin.get_by_role("button", name="Preview").click()
    admin.get_by_role("link", name="Go back and change it").click()
    expect(admin.get_by_label("Use words.txt again")).to_be_checked()
    admin.get_by_label("Extra guesses:").fill("climb")
    admin.get_by_role("button", name="Preview").click()
    expect(admin.get_by_role("button", name="Confirm")).to_be_visible()
    first, second = admin.evaluate(POST_TWICE, "#content form")
    assert first == second == f"{admin.evaluate('location.origin')}/admin/solver/wordlist/"

    admin.goto(first)
    admin.get_by_role("link", name="Twice", exact=True).click()
    expect(admin.locator("#duplicate")).to_be_attached()
    assert len(set(admin.evaluate(POST_TWICE, "#duplicate"))) == 1
    admin.get_by_label("Never suggest").fill("climb")
    admin.get_by_role("button", name="Save and continue editing").click()
    admin.get_by_role("link", name="Versions").click()
    expect(admin.get_by_role("link", name="Restore…")).to_be_in_viewport(ratio=1)
    assert admin.evaluate("document.documentElement.scrollWidth") == 360


def test_the_fetch_button(admin):
    admin.goto("/admin/solver/pastanswer/")
    admin.get_by_role("link", name="Fetch from the NYT").click()
    admin.get_by_role("button", name="Fetch the missing days").click()
    expect(admin.locator("#status")).to_contain_text("Finished. Days added", timeout=90_000)
    expect(admin.locator("#content")).to_contain_text("for 0 days")


def test_a_large_upload_after_the_log_in_has_ended_leads_to_the_log_in_page(admin):
    admin.goto("/admin/solver/wordlist/import/")
    upload = {"name": "list.json", "mimeType": "text/plain", "buffer": b" " * 12_000_000}
    admin.locator("#id_list_file").set_input_files(upload)
    admin.context.clear_cookies(name="wordlesite_admin")
    admin.get_by_role("button", name="Preview").click()
    expect(admin.get_by_label("Username")).to_be_visible()
