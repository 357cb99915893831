"""An admin adds lists in the browser, and a player uses them."""

import pytest
from playwright.sync_api import expect

from ..helpers import SIX_LETTERS, SPANISH
from ..nyt_mock import MockNyt, leave_days_to_fetch
from ..servers import wait_until
from .test_double_taps import Fingers
from .test_look import check_accessible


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
    add_list(admin, site, "es", SPANISH)
    phone = new_phone().choose("Word list", "es").play("CAÑÓN:00220")
    assert (phone.rows, phone.remaining) == (["cañon:00220"], 1)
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


def test_the_fetch_button(admin):
    admin.goto("/admin/solver/pastanswer/")
    admin.get_by_role("link", name="Fetch from the NYT").click()
    admin.get_by_role("button", name="Fetch the missing days").click()
    expect(admin.locator("#status")).to_contain_text("Finished. Days added", timeout=90_000)
    expect(admin.locator("#content")).to_contain_text("for 0 days")
