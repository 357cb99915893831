"""Remake docs/screenshot.png from a running site: `take_screenshots.py [URL]`."""

import base64
import shutil
import sys
from pathlib import Path
from typing import Literal

from playwright.sync_api import Browser, Page, sync_playwright

TARGET = Path(__file__).resolve().parent.parent / "docs" / "screenshot.png"
FRAME = '<img width="360" style="margin:8px;border-radius:18px;outline:1px solid #888" src="{}">'


def phone(browser: Browser, url: str, scheme: Literal["light", "dark"]) -> Page:
    page = browser.new_page(
        viewport={"width": 360, "height": 700}, color_scheme=scheme, device_scale_factor=2
    )
    page.goto(url)
    return page


def play(page: Page, rows: str) -> None:
    page.get_by_label("Guess", exact=True).fill(rows)
    page.get_by_role("button", name="Add guess").click()
    page.wait_for_selector('#advice[aria-busy="false"] [data-best]')
    page.mouse.move(0, 0)


def main(url: str = "http://127.0.0.1:8000") -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        game, reviewed = phone(browser, url, "light"), phone(browser, url, "light")
        practice = phone(browser, f"{url}/practice", "dark")
        play(game, "slate:00000 crony:00120")
        practice.keyboard.type("slate\ncrony\npou")
        practice.locator("[data-row]").nth(1).wait_for()
        reviewed.goto(f"{url}/review?words=slate+crony+pound+thumb+hound")
        shots = [page.screenshot(animations="disabled") for page in (game, practice, reviewed)]
        sheet = browser.new_page(viewport={"width": 1128, "height": 716}, device_scale_factor=1.5)
        frames = (
            FRAME.format(f"data:image/png;base64,{base64.b64encode(shot).decode()}")
            for shot in shots
        )
        sheet.set_content(f'<body style="margin:0;display:flex">{"".join(frames)}</body>')
        sheet.screenshot(path=TARGET, omit_background=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
