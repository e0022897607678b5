import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    DESKTOP,
    PHONE,
    assert_accessible,
    decide,
    sign_up,
    start_match,
)

# Whether each of two submissions would have gone out. Neither does, so that the page stays.
_SUBMIT_TWICE = """() => {
  const sent = [];
  window.addEventListener("submit", (event) => {
    sent.push(!event.defaultPrevented);
    event.preventDefault();
  });
  for (const click of [1, 2]) document.querySelector(".hero button").click();
  return sent;
}"""
_BRIGHTNESS = """(classes) => classes.map((name) => {
  document.body.className = name;
  const channels = getComputedStyle(document.body).backgroundColor.match(/\\d+/g);
  return channels.reduce((sum, channel) => sum + Number(channel), 0);
})"""


@pytest.mark.parametrize(("device", "theme"), [(PHONE, "dark"), (DESKTOP, "light")])
def test_the_main_pages_are_accessible(new_page, server, device, theme):
    page = new_page(device, color_scheme=theme)
    start_match(page, server, "modeler")
    decide(page)
    assert_accessible(page)
    start_match(page, server, "aggressive", "ranked")
    for button in "#play", "#fold", "#play":
        decide(page, button)
    page.get_by_text("Resign", exact=True).click()
    assert_accessible(page)
    page.get_by_role("button", name="Fold and resign").click()
    page.wait_for_selector("#score")
    assert_accessible(page)
    sign_up(page, server, f"reader-{theme}")
    for path in "/", "/leaderboard/", "/matches/", "/account/", "/account/password/", "/nothing/":
        page.goto(server.hall_url + path)
        assert_accessible(page)


def test_a_phone_reaches_every_section_through_a_menu_without_script(new_page, server):
    page = new_page(PHONE, java_script_enabled=False)
    page.goto(server.hall_url)
    expect(page.get_by_role("link", name="My matches")).to_be_hidden()
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("link", name="My matches").tap()
    expect(page.get_by_role("heading", name="No matches yet")).to_be_visible()


def test_a_double_click_sends_a_form_once(new_page, server):
    page = new_page()
    page.goto(server.hall_url)
    sent = page.evaluate(_SUBMIT_TWICE)
    assert sent == [True, False]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_hotter_cell_stands_out_more_from_the_page(new_page, server, theme):
    page = new_page(color_scheme=theme)
    page.goto(server.hall_url)
    for family in "heat", "cold":
        shades = page.evaluate(_BRIGHTNESS, ["heat-0", *(f"{family}-{n}" for n in range(1, 6))])
        assert shades == sorted(shades, reverse=theme == "light")
