import pytest

from tests.browser.pages import (
    DESKTOP,
    PHONE,
    assert_accessible,
    decide,
    sign_up,
    start_match,
)


@pytest.mark.parametrize(("device", "theme"), [(PHONE, "dark"), (DESKTOP, "light")])
def test_the_main_pages_are_accessible(new_page, server, device, theme):
    page = new_page(device, color_scheme=theme, reduced_motion="reduce")
    start_match(page, server, "modeler", "ranked")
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
