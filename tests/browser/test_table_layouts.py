"""Both tables on small screens, in a wide font and with large text."""

import pytest

from dicepoker_site.games.cards.frames import felt
from dicepoker_site.games.cards.hand_view import HandView
from dicepoker_site.games.cards.scenes import scenes
from dicepoker_site.play.characters import Character
from game.cards import FORMATS, parse_action
from tests.browser.card_pages import COLLISIONS, sit_down
from tests.browser.pages import PHONE, start_match
from tests.game.cards.hands import rigged

UPRIGHT, SIDEWAYS = {"width": 360, "height": 640}, {"width": 640, "height": 340}
SCREENS = [
    pytest.param(UPRIGHT, 16, id="upright"),
    pytest.param(UPRIGHT, 24, id="upright-large-text"),
    pytest.param(SIDEWAYS, 16, id="sideways"),
    pytest.param(SIDEWAYS, 24, id="sideways-large-text"),
    pytest.param({"width": 915, "height": 412}, 16, id="large-phone-sideways"),
]

# The buttons that are off the screen, under something else, or too small for their words.
UNUSABLE = """() => [...document.querySelectorAll(".table-main .button")].filter((button) => {
  const box = button.getBoundingClientRect();
  const corners = [[box.left + 8, box.top + 8], [box.right - 8, box.bottom - 8]];
  const isHit = corners.every((corner) => button.contains(document.elementFromPoint(...corner)));
  return box.width && (!isHit || button.scrollWidth > button.clientWidth);
}).map((button) => button.textContent)"""


@pytest.fixture
def phone(new_page, screen, text_size):
    return new_page(PHONE, text_size / 16, viewport=screen)


def assert_playable(page):
    assert page.locator("#play").is_visible()
    assert page.evaluate(UNUSABLE) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def crowded_felts(game):
    """A full table with uneven stacks: at the deal, and at rest after raising to the end."""
    format = FORMATS[game]
    stacks = [1000 + 100 * seat if "no-limit" in game else 30 + 20 * seat for seat in range(10)]
    hand = rigged(game, seats=format.max_seats, stacks=stacks[: format.max_seats])
    while hand.actor is not None:
        legal = hand.view(hand.actor).legal
        move = f"raise {legal.max_raise_to}" if legal.can_raise else "call"
        hand.act(parse_action("discard" if legal.draw else move))
    run = scenes(HandView(1, hand.view(0)))
    for scene in run[0], run[-1]:
        yield felt([scene], format, Character("caller", "The Caller"))


@pytest.mark.parametrize(("screen", "text_size"), SCREENS)
def test_the_dice_table_keeps_its_buttons_on_the_screen(phone, server):
    start_match(phone, server, "rock")
    assert_playable(phone)


@pytest.mark.parametrize(("screen", "text_size"), SCREENS)
def test_a_full_card_table_keeps_its_parts_apart_and_its_buttons_on_the_screen(phone, server):
    sit_down(phone, server, "no-limit-holdem", seats=6)
    phone.click("[data-amount='2000']")
    assert_playable(phone)
    for game in FORMATS:
        for html in crowded_felts(game):
            phone.locator("#felt").evaluate("(felt, html) => (felt.outerHTML = html)", html)
            assert phone.evaluate(COLLISIONS) == [], game
            assert_playable(phone)


def test_on_a_small_laptop_the_buttons_leave_the_felt_uncovered(new_page, server):
    page = new_page(viewport={"width": 1100, "height": 600})
    for game in "dice", "kuhn", "no-limit-holdem":
        sit_down(page, server, game, bot="random")
        cloth, buttons = (
            page.locator(f".table-main > {part}") for part in (".felt", ":last-child")
        )
        box = cloth.bounding_box()
        assert box["y"] + box["height"] <= buttons.bounding_box()["y"], game


@pytest.mark.parametrize(("screen", "text_size"), SCREENS[:3])
def test_a_long_hand_name_leaves_the_dealer_button_its_room(phone, server):
    sit_down(phone, server, "limit-holdem")
    made = phone.locator(".own .made")
    made.evaluate("(made) => (made.textContent = 'Full house, sevens over queens')")
    cloth, cards, button = (
        phone.locator(part).bounding_box() for part in ("#felt", ".own .held", ".own .dealer")
    )
    assert button["x"] > cloth["x"]
    assert button["x"] >= cards["x"] + cards["width"] or button["y"] >= cards["y"] + cards["height"]
