from playwright.sync_api import expect

from tests.browser.pages import PHONE, assert_accessible, join, wait_for_socket
from tests.classes import Lecturer


def test_sliders_survive_a_pause_a_lost_connection_and_a_reload(new_page, server):
    lecturer = Lecturer(server)
    ada, bo = (join(new_page(PHONE), lecturer.join_url, name) for name in ("Ada", "Bo"))
    ada.evaluate("window.isSamePage = true")
    lecturer.do("start", number=1, game="kuhn", kind="strategy")
    status, hand_in = ada.locator("#sheet-status"), ada.get_by_role("button", name="Hand in")
    call = ada.get_by_role("slider", name="Call with a king").last
    expect(status).to_have_text("Not handed in yet.")
    assert_accessible(ada)
    call.press("End")
    top = ada.evaluate("scrollY")

    lecturer.do("round", number=1, state="paused")
    expect(status).to_contain_text("paused")
    expect(hand_in).to_be_disabled()
    lecturer.do("round", number=1, state="open")
    expect(hand_in).to_be_enabled()
    expect(call).to_have_attribute("aria-valuetext", "100%")
    expect(call).to_be_focused()
    assert ada.evaluate("scrollY") == top > 0

    ada.route("**/strategies/*/", lambda route: route.abort(), times=1)
    hand_in.click()
    expect(status).to_contain_text("Trying again")
    expect(status).to_contain_text("Handed in.")
    assert ada.evaluate("isSamePage")

    call.press("Home")
    ada.reload()
    wait_for_socket(ada)
    expect(call).to_have_value("0")
    expect(status).to_have_text("Your changes are not handed in yet.")

    bo.get_by_role("button", name="Hand in").click()
    expect(bo.locator("#sheet-status")).to_contain_text("Handed in.")
    lecturer.do("round", number=1, state="closed")
    expect(ada.locator(".strategy-result")).to_contain_text("Place 1 of 2")
    assert_accessible(ada)
    lecturer.do("start", number=2, game="kuhn", kind="strategy")
    expect(ada.locator("h1")).to_have_text("Revise your strategy")
    expect(call).to_have_value("30")
