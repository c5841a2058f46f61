"""Where Chromium is, for the browser tests."""
import shutil
from pathlib import Path

import pytest


def chromium_and_driver() -> tuple[str, str]:
    """Their paths. Without them, or with a snap, which has a /tmp of its own, skip the test."""
    browser, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not browser or not driver or Path(browser).resolve().name == "snap":
        pytest.skip("it needs a Chromium that is not a snap, and its driver")
    return browser, driver
