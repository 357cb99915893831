import shutil
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import sync_playwright

from .phone import Phone, find_chromium
from .webkit import WebKit, is_installed, running_driver


@contextmanager
def running_chromium():
    """The headless shell is the same engine. It is far quicker, as it draws no window around it."""
    with sync_playwright() as playwright:
        if not (chromium := shutil.which("chromium-headless-shell") or find_chromium(playwright)):
            pytest.skip("no Chromium: install one, or run `.venv/bin/playwright install chromium`")
        yield playwright.chromium.launch(executable_path=chromium)


# While Playwright is open its event loop runs, and Django and asyncio refuse to work beside it.
# So it closes when a process leaves this folder's tests.
@pytest.fixture(scope="package")
def browser():
    with running_chromium() as browser:
        yield browser


@pytest.fixture
def new_phone(browser, site):
    phones = []

    def make(url=site.url, **options):
        phones.append(Phone(browser, url, **options))
        return phones[-1]

    yield make
    for phone in phones:
        phone.context.close()
        assert phone.errors == []


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture(scope="module")
def webkit_driver(tmp_path_factory):
    if not is_installed():
        pytest.skip("no WebKit: on Debian, install webkit2gtk-driver, xvfb, xauth and dbus-x11")
    with running_driver(tmp_path_factory.mktemp("webkit")) as url:
        yield url


@pytest.fixture
def webkit(webkit_driver, site):
    with closing(WebKit(webkit_driver, site.url)) as window:
        yield window
