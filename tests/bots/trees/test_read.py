import re
from collections import Counter

import numpy as np
import pytest

import bots
from bots.trees.fixed import snapshot
from bots.trees.modeler import habits
from bots.trees.modeler.read import read
from game.trees import KUHN, play_match
from game.trees.hand import Hand
from game.trees.tree import tree_of
from tests.small_games import any_strategy, both_games, every_hand


def after_playing(game, opponent, hands):
    bot = bots.create("modeler", game.name)
    play_match(game, bot, opponent, hands, seed=1)
    return bot


def having_seen(*hands):
    """Each is (cards, history, the bot's seat)."""
    bot, number = bots.create("modeler", "kuhn"), tree_of(KUHN).sight_number
    for cards, history, seat in hands:
        bot.observe(np.array([number[Hand(KUHN, cards, history).seen_by(seat)]]))
    return bot


@both_games
def test_at_first_it_has_nothing_to_say(game):
    found = read(bots.create("modeler", game.name))
    assert (found.tells, found.headline) == ([], "Too early to say.")


def test_it_tells_somebody_who_never_bluffs_that_it_folds_its_queens():
    bot = having_seen(*[("KQ", "rc", 1), ("QJ", "cc", 0), ("JK", "cc", 1)] * 12)
    sentence = "You have never bet a jack in 12 shown bets, so it now folds its queens."
    assert sentence in [tell.sentence for tell in read(bot).tells]
    assert bot.strategy()["Q:r"][0] > 0.9


def test_it_tells_somebody_who_folds_too_much_that_it_bluffs():
    bot = having_seen(*[("JQ", "rf", 0), ("QK", "crf", 1)] * 10)
    (tell, *_) = read(bot).tells
    assert tell.sentence.startswith("You folded to 20 of its 20 bets, so it now bluffs with its")
    assert tell.is_habit
    assert bot.strategy()["J:c"][2] > 0.9


def test_a_balanced_player_never_calls_with_a_jack():
    (tell,) = (t for t in read(having_seen(*[("KJ", "rc", 0)] * 40)).tells if "calls" in t.sentence)
    assert tell.yardstick == "For a balanced player, about 0 of those 40."


def test_three_hands_make_no_habit():
    assert not any(tell.is_habit for tell in read(having_seen(*[("KJ", "rc", 0)] * 3)).tells)


def test_it_claims_no_answer_that_its_bank_does_not_allow():
    bot = bots.create("modeler", "kuhn")
    bot.bank.chips = -100
    play_match(KUHN, bot, bots.create("aggressive", "kuhn"), 100, seed=1)
    sentences = [tell.sentence for tell in read(bot).tells]
    assert sentences
    assert not any("so it now" in each for each in sentences)


@both_games
def test_a_balanced_player_is_expected_to_do_just_what_they_do(game):
    balanced = habits.balanced(game)
    own, times, expected = any_strategy(game, 0), Counter(), Counter()
    for seat, players in enumerate([(own, balanced), (balanced, own)]):
        for chance, hand, _ in every_hand(game, *players):
            for occasion in habits.occasions(hand.seen_by(seat)):
                times[occasion.habit] += chance * occasion.happened
                expected[occasion.habit] += chance * occasion.balanced_chance
    assert len(times) == len(habits.Kind) * len(game.bets)
    assert dict(times) == pytest.approx(dict(expected))


@both_games
@pytest.mark.parametrize("seed", range(3))
def test_every_tell_is_a_sentence_with_its_evidence(game, seed):
    found = read(after_playing(game, snapshot(any_strategy(game, seed)), 150))
    assert len(found.remarks) == len(found.tells) > 0
    for tell in found.tells:
        assert re.fullmatch(r"[A-Z][^{}]* \d+ [^{}]*\.", tell.sentence)
        assert tell.yardstick.startswith("For a balanced player")
