"""A simulated person who tilts, and what the modeler makes of them over two matches."""

import json
import random
from statistics import mean

from playwright.sync_api import expect

from dicepoker_site.play.totals import TOTALS
from game.dice import Seat, equilibrium
from tests.browser.pages import (
    PHONE,
    assert_accessible,
    decide,
    play_unseen,
    resign,
    start_match,
    wait_for_socket,
)

BIG_POT, TILT_HANDS = 6, 3
# With half as many, the tilt is often still only a hunch, and the greeting names a surer habit.
DECISIONS = 400


class Tilter:
    """Plays a 4 or better, but for a few hands after losing a big pot a 2 is enough."""

    def __init__(self, page, server, seed):
        self.page, self.server = page, server
        self.match = int(page.url.split("/")[-2])
        rng = random.Random(seed)
        deals = [
            [rng.randint(3, 18), rng.randint(1, 6), rng.randint(1, 6), rng.random()]
            for _ in range(2 * DECISIONS)
        ]
        server.query(f"DELETE FROM play_hand WHERE match_id = {self.match}")
        server.query(
            f"UPDATE play_match SET deals = '{json.dumps(deals)}', prompt = prompt + 1, "
            f"{', '.join(f'{total} = 0' for total in TOTALS)} WHERE id = {self.match}"
        )
        server.restart()
        page.reload()
        wait_for_socket(page)

    def hands(self):
        query = (
            f"SELECT chips, details FROM play_hand WHERE match_id = {self.match} ORDER BY number"
        )
        return self.server.query(query)

    @property
    def is_tilted(self):
        return any(chips <= -BIG_POT for chips, _ in self.hands()[-TILT_HANDS - 1 : -1])

    @property
    def bots_looseness(self):
        """The share of dice with which it would call in this hand, beyond the equilibrium's."""
        details = self.hands()[-1][1]
        deal = json.loads(details) if isinstance(details, str) else details
        return (deal["bot_strategy"] - equilibrium()[:, deal["bet"] - 3])[Seat.BB].mean()

    def plays(self, die):
        return die >= (2 if self.is_tilted else 4)

    def decide(self):
        die = int(self.page.locator(".deal .versus .die").first.get_attribute("data-face"))
        decide(self.page, "#play" if self.plays(die) else "#fold")


def test_it_remembers_a_tilter_says_so_uses_it_and_forgets_on_request(own_server, new_page):
    page = new_page(PHONE)
    start_match(page, own_server, "modeler")
    person = Tilter(page, own_server, seed=1)
    play_unseen(page, own_server, DECISIONS, person.plays)
    expect(page.locator("#read")).to_contain_text("After losing a big pot you played")
    page.get_by_role("button", name="End match").click()
    page.get_by_role("button", name="Play again").click()
    wait_for_socket(page)

    person, speech = Tilter(page, own_server, seed=2), page.locator("#speech")
    expect(speech).to_contain_text("Welcome back.")
    expect(speech).to_contain_text("You loosen up after losing a big pot.")
    looseness = {True: [], False: []}

    def note_and_play(die):
        looseness[person.is_tilted].append(person.bots_looseness)
        return person.plays(die)

    play_unseen(page, own_server, 60, note_and_play)
    assert mean(looseness[True]) > mean(looseness[False]) + 0.05
    while person.is_tilted:
        person.decide()
    expect(speech).not_to_contain_text("So for now")
    while not person.is_tilted:
        person.decide()
    expect(speech).to_contain_text("So for now I call with weaker dice.")

    page.get_by_text("Make it forget you").click()
    assert_accessible(page)
    page.get_by_role("button", name="Forget me").click()
    expect(speech).to_contain_text("I am watching how you play.")
    expect(page.locator("#read")).to_contain_text("It has seen 0 of your decisions.")


def test_a_resigned_ranked_bot_is_met_again(server, new_page):
    page = new_page(PHONE)
    start_match(page, server, "mystery", "ranked")
    decide(page)
    resign(page)
    expect(page.get_by_text("is still at the table")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Play the last").click()
    expect(page.locator("#hands")).to_contain_text("of 9")
    expect(page.get_by_text("the bot from your last ranked match")).to_be_visible()
