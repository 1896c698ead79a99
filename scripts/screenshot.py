"""Retakes docs/images/page.png. It needs the `test` extra, and chromium on PATH."""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from verbwise import Analyzer
from verbwise.files import replacing
from verbwise.web.server import create_app, serving

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "page.png"


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("chromium is not on PATH")
    with serving(create_app(Analyzer())) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1040, "height": 600}, device_scale_factor=1.5)
        page.goto(address)
        page.wait_for_selector(".details")
        page.locator("#text").blur()
        with replacing(PICTURE) as temporary:
            page.screenshot(path=temporary, full_page=True)


if __name__ == "__main__":
    main()
