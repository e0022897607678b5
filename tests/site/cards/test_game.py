import re
import subprocess
import sys

import pytest

from dicepoker_site.games.cards.deal import Deal
from dicepoker_site.play import storage, table
from dicepoker_site.play.games import GAMES
from dicepoker_site.play.games.base import IllegalActionError
from dicepoker_site.play.models import Match, Record
from dicepoker_site.play.replies import reply
from game.cards import FORMATS, parse_cards
from tests.site.cards.playing import act, play, restart


def stored_actions(match):
    return [hand.details["actions"] for hand in match.dealt.order_by("number")]


def offered(match):
    buttons = re.findall(r'<button id[^>]* name="action" value="(\w+)"([^>]*)>', reply(match, {}))
    return [action for action, rest in buttons if "disabled" not in rest]


def test_every_game_has_its_default_bot():
    assert all(game.default_bot in game.bots for game in GAMES.values())


def test_the_mean_score_is_big_blinds_per_100_hands(sit):
    match = play(sit(), hands=4).match
    assert match.chips
    assert match.skill.mean == pytest.approx(match.chips / 20 / 4 * 100)


def test_the_button_moves_round_the_table(sit):
    shown = play(sit(seats=3), hands=4)
    assert [hand.seen.button for hand in reversed(shown.recent)] == [0, 1, 2, 0]


def test_the_buttons_offer_just_the_legal_actions(sit):
    match = sit("five-card-draw")
    assert offered(match) == ["fold", "call", "raise"]
    act(match, "call")
    assert offered(match) == ["discard"]
    act(match, "discard")
    assert offered(match) == ["call", "raise"]


@pytest.mark.parametrize(("stack", "size"), [(35, "35, all in"), (40, "40, all in"), (41, "40")])
def test_the_raise_button_says_when_it_takes_the_last_chip(sit, stack, size):
    assert f'id="raise-size">{size}<' in reply(sit(stacks=[stack, 500]), {})


def test_whoever_draws_first_can_pick_cards_too(sit):
    match = sit("five-card-draw")
    play(match)
    assert act(match, "call").hand.seen.button == 1
    assert 'name="discard-5"' in reply(match, {})


def test_ticked_cards_are_swapped(sit):
    match = sit("five-card-draw", top="AsAh2c7d9h")
    act(match, "call")
    seen = act(match, "discard", **{"discard-3": "9h", "discard-5": "2c"}).hand.seen
    assert set(seen.discards) == set(parse_cards("9h2c"))
    assert seen.cards[:3] == parse_cards("AsAh7d")
    assert len(seen.cards) == 5


@pytest.mark.parametrize(
    ("game", "sizes"),
    [
        ("no-limit-holdem", {"Min": 40, "½ pot": 40, "Pot": 60, "All in": 2000}),
        ("omaha", {"Min": 40, "½ pot": 40, "Pot": 60}),
        ("limit-holdem", {}),
    ],
)
def test_the_preset_sizes_follow_the_betting(sit, game, sizes):
    assert {size.label: size.amount for size in table.look(sit(game)).hand.sizes} == sizes


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"action": "raise", "amount": "39"}, "between 40 and 2000"),
        ({"action": "raise", "amount": "50.5"}, "whole number"),
        ({"action": "raise"}, "whole number"),
        ({"action": "discard", "discard-1": "As"}, "only at the draw"),
        ({"action": "discard", "discard-1": "<b>"}, "not a card"),
        ({"action": "forfeit"}, "fold, call, raise or discard"),
    ],
)
def test_an_illegal_move_gets_its_reason_and_changes_nothing(sit, fields, reason):
    match = sit("no-limit-holdem")
    with pytest.raises(IllegalActionError, match=reason):
        act(match, **fields)
    assert stored_actions(match) == [[]]
    assert act(match, "raise", amount="77").hand.seen.pot == 154


@pytest.mark.parametrize("bot", ["random", "full-modeler-mixed", "tight-aggressive"])
def test_restarts_change_no_decision_of_the_bots(sit, bot):
    steady = sit(bot=bot, seats=3)
    play(steady, hands=3)
    restarted = sit(bot=bot, seats=3)
    play(restarted, hands=3, watch=lambda shown: restart())
    assert stored_actions(restarted) == stored_actions(steady)


@pytest.mark.parametrize("game", ["limit-holdem", "five-card-draw"])
def test_walking_away_from_a_ranked_match_folds_even_a_winning_hand(sit, game):
    match = sit(game, ranked=True, top="AsAhAdAcKs"[: 2 * FORMATS[game].hole_size])
    act(match, "call")  # Now checking is free, or it is the draw.
    table.leave(match)
    record = Record.objects.get()
    assert (record.game, record.hands, record.chips) == (game, 1, -20)


def test_real_deals_all_differ_and_uneven_stacks_vary(player):
    match = storage.start_match(player, "caller", "razz", options={"seats": 7, "stacks": "uneven"})
    play(match, hands=2)
    deals = [Deal.load(hand.details) for hand in match.dealt.all()]
    assert len({deal.deck for deal in deals}) == len({deal.stacks for deal in deals}) == 3


@pytest.mark.parametrize(
    ("fields", "reason"),
    [({"seats": seats}, "seats 2 to 7") for seats in ("1", "8", "six", "")]
    + [({"stacks": "deep"}, "even or uneven")],
)
def test_a_table_that_cannot_be_set_is_refused(client, player, fields, reason):
    response = client.post("/play/", {"game": "razz", **fields}, follow=True)
    assert reason in response.text
    assert response.redirect_chain == [("/cards/razz/", 302)]
    assert not Match.objects.exists()


def test_a_ranked_match_is_heads_up_whatever_the_form_says(client, player):
    client.post("/play/", {"game": "razz", "bot": "caller", "kind": "ranked", "seats": "6"})
    assert len(table.look(Match.objects.get()).hand.seen.seats) == 2


def test_the_site_loads_without_pokerkit():
    script = (
        "import sys, dicepoker_site.asgi, dicepoker_site.urls; sys.exit('pokerkit' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
