import random
from itertools import product

import numpy as np
import pytest

from bots.dice.modeler import Modeler
from bots.dice.modeler.read import read
from bots.dice.snapshot import Snapshot
from dicepoker_site.challenges.attempts import take_up
from dicepoker_site.challenges.models import Challenge
from dicepoker_site.games.dice import game
from dicepoker_site.games.dice.hands import Rolls
from dicepoker_site.games.dice.review import quiz
from dicepoker_site.play import storage
from dicepoker_site.play.games import GAMES
from dicepoker_site.play.models import Match
from game.dice import DICE, Seat, exploitability
from game.dice.strategy import SHAPE
from tests.site.helpers import play

DICE_GAME, AT_TEN, TEN = GAMES["dice"], {"bet": 10}, range(10, 11)


def finish(bot, step, plays):
    if step.result:
        return step
    action = DICE_GAME.view(1, step.details).actions[plays]
    return DICE_GAME.act(bot, step.details, {"action": action})


def played_at_ten(player, bot, hands=12, **terms):
    terms |= {"kind": Match.Kind.CLASS, "hand_limit": hands, "options": AT_TEN}
    [match] = storage.start_matches([player.pk], bot, "dice", **terms)
    return play(match, lambda hand: hand.die > 2).match


@pytest.mark.parametrize(("bet", "seat"), list(product([3, 10, 18], Seat)))
def test_the_score_has_the_expectation_of_the_chips(bet, seat):
    rng = np.random.default_rng(bet)
    table, person = rng.random(SHAPE), rng.random(len(DICE))
    bot, chips, score = Snapshot(table), 0, 0
    for die, bot_die, plays, bot_plays in product(DICE, DICE, [False, True], [False, True]):
        own, its = person[die - 1], table[seat.other, bet - 3, bot_die - 1]
        chance = (own if plays else 1 - own) * (its if bot_plays else 1 - its) / 36
        rolls = Rolls(bet, die, bot_die, 0 if bot_plays else 1, is_bet_fixed=True)
        result = finish(bot, DICE_GAME.deal_as_set(bot, seat, rolls), plays).result
        chips, score = chips + chance * result.chips, score + chance * result.score
    assert score == pytest.approx(chips)


def test_a_challenge_keeps_the_bet_and_its_par(player, new_player):
    match = played_at_ten(player, "rock")
    friend = take_up(Challenge.objects.create(match=match), new_player())
    friend = play(friend, lambda hand: hand.die > 2).match
    assert {hand.details["bet"] for hand in friend.finished_hands()} == {10}
    assert friend.skill.mean == pytest.approx(match.skill.mean)


@pytest.mark.parametrize("bot", ["modeler", "counter", "the class"])
def test_the_review_and_the_quiz_speak_of_that_bet_alone(client, player, bot):
    strategy = np.full(SHAPE, 0.5).tolist() if bot == "the class" else None
    match = played_at_ten(player, bot, strategy=strategy)
    client.force_login(player)
    answers = {question.name: 1 for question in quiz.questions(TEN)}
    truth = client.post(f"{match.get_absolute_url()}guess/", answers, follow=True).text
    review = client.get(f"{match.get_absolute_url()}review/").text
    for page in truth, review:
        assert "At a bet of 10" in page
        assert not any(words in page for words in ("up to 10", "above 10", "bet (across)"))


def test_the_quiz_is_marked_at_that_bet():
    table = np.zeros(SHAPE)
    table[Seat.SB, 10 - 3] = 1
    answers = {"bet-10": 6, "call-10": 0, "bluffs": 3, "bet-middle": 3, "call-middle": 0}
    assert quiz.total(quiz.mark(answers, table, TEN)) == 100


def test_the_modeler_keeps_to_its_risk_limit_at_that_bet_and_says_what_it_saw(monkeypatch):
    monkeypatch.setattr(game, "dealer", random.Random(1))
    bot = DICE_GAME.opponents(Match(bot=Modeler.name, options=AT_TEN))
    for turn in range(60):
        assert exploitability(bot.strategy(), TEN) <= bot.bank.risk_limit + 1e-6
        step = finish(bot, DICE_GAME.deal_with(bot, turn, AT_TEN), plays=False)
        DICE_GAME.observe(bot, step.details)
    assert bot.strategy()[Seat.SB, 10 - 3].min() == pytest.approx(1)
    assert any("fold" in remark for remark in read(bot, TEN).remarks.values())


def test_the_class_is_summed_up_at_that_bet(player):
    habits = DICE_GAME.habits(AT_TEN)
    assert habits.table() is None
    bot = Snapshot(np.ones(SHAPE))
    for student, turn, die in product(range(40), range(2), DICE):
        step = finish(bot, DICE_GAME.deal_as_set(bot, turn, Rolls(10, die, 1)), plays=False)
        habits.add(student, decisions := DICE_GAME.decisions(1, step.details))
    habits.publish(final=True)
    # From a class that always folds, a best response wins 2 and 1 in turn.
    assert habits.leak() == pytest.approx(1.5, abs=0.03)
    assert [len(panel.rows) for panel in habits.summary()["panels"]] == [1, 1]  # no row by size
    assert np.array(habits.table())[:, 10 - 3].max() < 0.01
    assert decisions[0].bot_chances == {f"plays {die}": 1 for die in DICE}
