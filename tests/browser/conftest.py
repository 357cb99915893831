import pytest
from playwright.sync_api import sync_playwright

from .phone import Phone, find_chromium


# While Playwright is open its event loop runs, and Django and asyncio refuse to work beside it.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        if not (chromium := find_chromium(playwright)):
            pytest.skip("no Chromium: install one, or run `.venv/bin/playwright install chromium`")
        yield playwright.chromium.launch(executable_path=chromium)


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
