from itertools import product

import numpy as np
import pytest

from dicepoker_site.games.dice.hands import Deal
from dicepoker_site.games.dice.review.duel import Bout, Duel, bout_in
from dicepoker_site.games.dice.review.history import history
from dicepoker_site.play.models import Hand
from dicepoker_site.web.runtime import runtime
from game.dice import BETS, DICE, Seat, equilibrium, value
from game.dice.strategy import SHAPE


@pytest.mark.parametrize("seed", range(3))
def test_on_average_it_is_what_the_bot_wins_beyond_the_equilibrium_whatever_it_believes(seed):
    bot, person, belief = np.random.default_rng(seed).random((3, *SHAPE))
    total = 0
    for seat, (row, bet), die in product(Seat, enumerate(BETS), DICE):
        asked, plays = bot[0, row].mean() if seat else 1, person[seat, row, die - 1]
        for played, chance in (
            (True, asked * plays),
            (False, asked * (1 - plays)),
            (None, 1 - asked),
        ):
            deal = Deal(seat, bet, die, 1, played is not None, bot[:, row].tolist(), 0, played)
            total += chance * bout_in(1, deal, belief).won / bot.size
    assert total == pytest.approx(value(bot, person) - value(equilibrium(), person))


def test_a_change_of_gear_is_a_run_of_surprises_that_paid():
    early = [Bout(2, -5, 1), Bout(3, -5, 1)]
    looser = [Bout(20, -2, 1), Bout(22, 1, 0), Bout(24, -3, 1)]
    alone, unpaid = [Bout(40, -9, 1)], [Bout(42, 1, -1), Bout(43, 1, -1)]
    duel = Duel(early + looser + alone + unpaid)
    assert duel.gear_changes == [([20, 24], True, 5)]
    assert (duel.won_by_reading, duel.lost_by_misreading) == (3, 24)


@pytest.mark.parametrize(
    ("won", "lead"), [([3, -1, 2, -2], 0), ([0.5] * 20, 1), ([-0.5] * 20, -1), ([], 0)]
)
def test_a_lead_counts_only_beyond_chance(won, lead):
    assert Duel([Bout(1, chips, 0) for chips in won]).clear_lead == lead


def test_the_review_finds_the_hands_where_a_rock_began_to_call(client, played):
    match = played("modeler", lambda hand: hand.die >= (6 if hand.number <= 80 else 4), 90)
    changes = history(match).duel.gear_changes
    assert changes
    assert all(change.is_looser and change.hands[-1] > 80 for change in changes)
    assert "played on where it expected a fold" in client.get(f"/matches/{match.pk}/review/").text


def test_it_out_reads_somebody_who_never_changes(client, played):
    match = played("modeler", lambda hand: False, decisions=60)
    assert "It out-read you" in client.get(f"/matches/{match.pk}/review/").text


def test_its_usual_play_follows_what_was_stored_not_what_todays_bot_would_do(played):
    match = played("modeler", decisions=150)
    for hand in Hand.objects.all():
        hand.details["bot_strategy"] = [[0.5] * 6] * 2
        hand.save()
    runtime.reset()
    assert np.abs(history(match).usual - 0.5).mean() < 0.03
