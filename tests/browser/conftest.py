import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.pages import DESKTOP

PATIENCE_MS = 30_000


# By module, because Django refuses database calls while Playwright's event loop is up.
@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    chromium = next(filter(None, map(shutil.which, names)), None)
    if chromium is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no Chromium on PATH.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium,
            args=["--host-resolver-rules=MAP hall.test 127.0.0.1", "--no-proxy-server"],
        )


@pytest.fixture
def new_page(browser):
    """Opens a page on a device of its own. A script error or a blocked resource fails the test."""
    contexts, errors = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(device=DESKTOP, **options):
        context = browser.new_context(**device | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: errors.append(event.error))
        context.on("console", note)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
