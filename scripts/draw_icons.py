"""Draw the home-screen icons from static/icons/icon.svg."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

ICONS = Path(__file__).resolve().parent.parent / "static" / "icons"
# The margin keeps the drawing inside the circle to which a launcher may crop it.
PAGE = '<body style="margin:22vw;background:#f6f5f0;overflow:hidden">{}</body>'

if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(PAGE.format((ICONS / "icon.svg").read_text()))
            page.screenshot(path=ICONS / f"icon-{size}.png")
