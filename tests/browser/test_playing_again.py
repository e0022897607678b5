"""What follows a match: progress, a drill and a challenge."""

import re

from playwright.sync_api import expect

from tests.browser.pages import (
    PHONE,
    assert_accessible,
    crowded_text,
    decide,
    play_to_the_end,
    skip_guard,
    start_match,
    wait_for_socket,
)

_SITUATION = """() => [".chip", ".versus .die"].map((selector) => {
  const element = document.querySelector(selector);
  return element.dataset.face ?? element.textContent.trim();
})"""


def fold_until_it_was_costly(page, server):
    """Against a bot that never folds first. Returns the bet and die of each hand."""
    start_match(page, server, "aggressive")
    dealt = []
    while len(dealt) < 4 or not any(die == "6" for _, die in dealt):
        dealt.append(page.evaluate(_SITUATION))
        decide(page, "#fold")
    page.get_by_role("button", name="End match").click()
    expect(page.locator("#accuracy")).to_be_visible()
    return dealt


def assert_well_laid_out(page):
    assert_accessible(page)
    assert crowded_text(page) == []


def test_a_drill_deals_mistakes_until_each_is_put_right(server, new_page):
    page = new_page(PHONE, color_scheme="dark")
    fold_until_it_was_costly(page, server)
    page.get_by_role("link", name="Your progress").click()
    expect(page.locator(".leaks")).to_contain_text("You fold")
    assert_well_laid_out(page)
    page.get_by_role("button", name="Drill").click()
    hands = int(page.inner_text("#left").split()[0])
    assert_well_laid_out(page)

    skip_guard(page)
    page.keyboard.press("f")
    expect(page.locator("#verdict")).to_contain_text("This hand will come back.")
    assert_well_laid_out(page)
    for _ in range(hands):
        page.get_by_role("link", name="Next hand").click()
        page.wait_for_url("**/drill/")
        skip_guard(page)
        page.get_by_role("button", name=re.compile("Bet|Call")).click()
        expect(page.locator("#verdict")).to_contain_text("Yes:")
    page.get_by_role("link", name="Finish").click()
    expect(page.get_by_text(re.compile(f"put ({hands}|every mistake) right"))).to_be_visible()


def test_a_friend_plays_the_same_deals_and_both_compare(server, new_page):
    owner, friend = new_page(), new_page(PHONE)
    dealt = fold_until_it_was_costly(owner, server)
    owner.get_by_role("button", name="Challenge a friend").click()
    link = owner.input_value("#link")

    friend.goto(link)
    assert_well_laid_out(friend)
    friend.get_by_role("button", name="Play").click()
    friend.wait_for_url("**/matches/*/")
    wait_for_socket(friend)
    met = []

    def play_only_sixes(page):
        met.append(page.evaluate(_SITUATION))
        return "#play" if met[-1][1] == "6" else "#fold"

    play_to_the_end(friend, play_only_sixes)
    assert met == dealt
    skip_guard(friend)
    friend.click("#finish")
    friend.get_by_role("link", name="Compare with").click()
    owner.reload()
    expect(friend.get_by_role("heading", name="You decided better")).to_be_visible()
    for page in owner, friend:
        sixes = sum(die == "6" for _, die in dealt)
        expect(page.locator(".differences tbody tr")).to_have_count(sixes)
        assert_well_laid_out(page)

    owner.get_by_role("button", name="Withdraw").click()
    expect(owner.get_by_text("You have withdrawn the link")).to_be_visible()
    assert friend.goto(link).status == 404
