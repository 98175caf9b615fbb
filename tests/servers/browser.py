"""What the console's tests do in a real Chromium."""

import os
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

MARKUP = '<img src=x onerror="document.title=1">'


def press(page, key):
    """As a reviewer who has taken the time to read."""
    page.wait_for_timeout(700)
    page.keyboard.press(key)


def inspect(page, name):
    """With FENCUN_TEST_SHOTS set to a folder, each page is also saved there to be looked at."""
    found = Axe().run(page).response["violations"]
    assert [(one["id"], one["nodes"][0]["html"]) for one in found if one["impact"] in ("serious", "critical")] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), f"{name} is wider than the screen"
    if folder := os.environ.get("FENCUN_TEST_SHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"), full_page=True)
