import os
import shutil
import warnings

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.pages import DESKTOP

PATIENCE_MS = 30_000
USUAL_FONT_PX = 16
# Fewer processes, and no optimizing compiler: a test's page is gone before either pays off.
THRIFT = [
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-site-isolation-trials",
    "--js-flags=--no-opt --no-maglev",
]

# The widest of the common system fonts: what fits in it fits in the others.
WIDE_FONT = "DejaVu Sans"
# The site's content security policy forbids a <style>, but not a sheet that a script builds.
_FORCE_WIDE_FONT = f"""{{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('body {{ font-family: "{WIDE_FONT}" !important }}');
  document.adoptedStyleSheets.push(sheet);
}}"""
_IS_INSTALLED = """(name) =>
  new FontFace("probe", `local("${name}")`).load().then(() => true, () => false)"""


# Not by session, because Django refuses database calls while Playwright's event loop is up.
@pytest.fixture(scope="package")
def browser():
    # The headless shell comes first because it opens a page in half the time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    chromium = next(filter(None, map(shutil.which, names)), None)
    if chromium is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no Chromium on PATH.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium,
            args=["--host-resolver-rules=MAP hall.test 127.0.0.1", "--no-proxy-server", *THRIFT],
        )
        with browser.new_page() as page:
            has_font = page.evaluate(_IS_INSTALLED, WIDE_FONT)
        if not has_font:
            complain = pytest.fail if os.environ.get("CI") else warnings.warn
            complain(f"Layouts are tested in {WIDE_FONT}. Install it (Debian: fonts-dejavu-core).")
        yield browser


@pytest.fixture
def new_page(browser):
    """Opens a page on a device of its own. A script error or a blocked resource fails the test.

    `text_scale` enlarges the browser's default font, as its settings do. Animations are off,
    unless the test passes `reduced_motion="no-preference"`: drawing them takes much of the time.
    """
    contexts, errors = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(device=DESKTOP, text_scale=1, **options):
        context = browser.new_context(**{"reduced_motion": "reduce"} | device | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: errors.append(event.error))
        context.on("console", note)
        contexts.append(context)
        context.add_init_script(_FORCE_WIDE_FONT)
        page = context.new_page()
        if text_scale != 1:
            sizes = {"standard": round(USUAL_FONT_PX * text_scale)}
            context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": sizes})
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
