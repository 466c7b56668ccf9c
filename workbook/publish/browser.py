"""Chromium, for taking pictures of views. Needs the ``build`` extra."""

import base64
import io
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from workbook.i18n import say
from workbook.views.page import standalone


def find_chromium() -> str | None:
    """The program that WORKBOOK_CHROMIUM names, or else Chromium or Chrome on the PATH."""
    # The headless shell has no window to build, and so opens a page in a third of the time.
    usual = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"]
    names = [os.environ.get("WORKBOOK_CHROMIUM", ""), *usual]
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    program = find_chromium()
    if program is None:
        raise ValueError(say("command.no_chromium"))
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program) as browser:
        yield browser


def picture(browser: Browser, state: dict[str, Any]) -> tuple[str, int]:
    """A view as a base64 PNG, and the width to show it at."""
    with browser.new_page(
        viewport={"width": 840, "height": 900}, device_scale_factor=1.5, reduced_motion="reduce"
    ) as page:
        page.set_content(standalone(state))
        shot = Image.open(io.BytesIO(page.locator(".wb").screenshot()))
    png = io.BytesIO()
    smaller = shot.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE)  # a third of the size
    smaller.save(png, "PNG", optimize=True)
    return base64.b64encode(png.getvalue()).decode(), round(shot.width / 1.5)
