"""Each idea on the path is played out, so that none is merely plausible."""

import numpy as np
import pytest

import bots
from dicepoker_site.games.dice.path import IDEAS
from dicepoker_site.play import storage
from game.dice import BETS, Seat, best_response, equilibrium, play_match, tabulate, value
from tests.site.helpers import following, play

# The lowest die that the idea bets, and the lowest that it calls with.
CUTOFFS = {
    "aggressive": lambda bet: (4, 4),
    "random": lambda bet: (3, 4),
    "calling-station": lambda bet: (4, 5),
    "rock": lambda bet: (1 if bet <= 15 else 6, 6),
}


def path(client):
    return {stop.opponent.name: stop for stop in client.get("/").context["path"]}


def test_every_built_in_bot_has_an_idea():
    assert set(IDEAS) == set(bots.available())


@pytest.mark.parametrize("name", CUTOFFS)
def test_the_idea_wins_most_of_what_can_be_won(name):
    bot = bots.create(name).strategy()
    idea = tabulate(lambda seat, bet, die: die >= CUTOFFS[name](bet)[seat])
    assert value(idea, bot) > 0.75 * value(best_response(bot), bot)


def test_a_third_of_the_bluffers_bets_are_bluffs_and_a_4_catches_them():
    bluffer = bots.create("bluffer").strategy()
    assert bluffer[Seat.SB, :, :3].sum() / bluffer[Seat.SB].sum() == pytest.approx(1 / 3)
    calls_with_a_4 = best_response(bluffer)[Seat.BB, :, 3]
    assert calls_with_a_4.sum() >= len(BETS) - 1


def test_no_bluff_pays_against_pot_odds_and_each_up_to_15_against_the_rock():
    def bluffed(name):
        ones = best_response(bots.create(name).strategy())[Seat.SB, :, 0]
        return np.array(BETS)[ones > 0].tolist()

    assert bluffed("pot-odds") == []
    assert set(range(3, 16)) <= set(bluffed("rock")) <= set(range(3, 17))


def test_sound_play_beats_a_counter_that_has_seen_a_hundred_hands():
    counter = bots.create("counter", seed=1)
    play_match(counter, bots.create("equilibrium"), hands=100, seed=1)
    assert value(equilibrium(), counter.strategy()) > 0.05


def test_the_path_shows_the_best_accuracy_and_suggests_the_first_bot_not_yet_beaten(client, played):
    assert [name for name, stop in path(client).items() if stop.is_next] == ["aggressive"]
    careless = played("aggressive", lambda hand: True)
    assert path(client)["aggressive"][2:] == (pytest.approx(careless.accuracy), True)
    played("aggressive", following(best_response(bots.create("aggressive").strategy())))
    played("random", lambda hand: hand.die > 3, decisions=2)  # too short to judge
    assert path(client)["aggressive"][2:] == (pytest.approx(100), False)
    assert path(client)["random"][2:] == (None, True)


@pytest.mark.parametrize(("lowest_die", "is_suggested"), [(4, True), (7, False)])
def test_a_good_match_leads_on_to_the_next_bot(client, player, lowest_die, is_suggested):
    match = storage.start_match(player, "aggressive")
    play(match, lambda hand: hand.die >= lowest_die, decisions=60)
    summary = client.post(f"/matches/{match.pk}/leave/", follow=True).text
    assert ("Next: The Coin Flipper" in summary) == is_suggested
