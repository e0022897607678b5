import numpy as np
import pytest
from django.urls import reverse

import bots
from dicepoker_site.play.games.dice import Deal
from dicepoker_site.review import decisions
from dicepoker_site.review.decisions import Decision
from dicepoker_site.review.hints import Hint
from dicepoker_site.review.history import history
from game.dice import Seat, best_response, equilibrium

ROCK = bots.create("rock").strategy()


def following(strategy):
    return lambda hand: strategy[hand.seat, hand.bet - 3, hand.die - 1] > 0.5


def review_of(client, match):
    return client.get(reverse("review:review", args=[match.pk]))


@pytest.mark.parametrize("bot", bots.available())
def test_decisions_and_luck_add_up_to_the_chips(client, played, bot):
    match = played(bot, decisions=8)
    shown = review_of(client, match).context
    assert shown["earned"] + shown["luck"] == pytest.approx(match.chips)
    assert shown["earned"] == pytest.approx(sum(h.score for h in match.dealt.all()), abs=0.051)


def test_a_best_response_has_nothing_to_retry_and_matches_the_best_answer(client, played):
    shown = review_of(client, played(choose=following(best_response(ROCK)))).context
    assert shown["costliest"] == []
    assert {c.rates["You"] - c.rates["Best answer"] for c in shown["comparisons"]} == {0}


def test_the_equilibriums_score_is_the_mean_of_its_two_branches(played):
    match = played()
    expected = 0
    for hand in match.dealt.all():
        deal = Deal(**hand.details)
        if deal.played is None:
            expected += hand.score
            continue
        chance = equilibrium()[deal.seat, deal.bet - 3, deal.die - 1]
        fold, play = (Deal(**hand.details | {"played": p}).step().result for p in (False, True))
        expected += chance * play.score + (1 - chance) * fold.score
    made = decisions.decisions_in(match.dealt.all())
    assert decisions.equilibrium_score(match, made) == pytest.approx(expected / match.hands)


def test_the_costliest_come_first_and_no_lesson_twice():
    def called(number, bet, die, gain):
        return Decision(number, Hint(Seat.BB, bet, die), True, gain, [])

    made = [called(1, 5, 2, -3), called(2, 18, 1, -16), called(3, 17, 1, -15), called(4, 9, 3, -7)]
    assert [decision.number for decision in decisions.costliest(made)] == [2, 4, 1]


@pytest.mark.parametrize(("action", "gain"), [(True, -5), (False, 5)])
def test_neither_branch_of_a_mixed_equilibrium_is_held_against_anybody(action, gain):
    mixed = np.argwhere((equilibrium() > 0) & (equilibrium() < 1))
    made = [Decision(1, Hint(Seat(s), b + 3, d + 1), action, gain, []) for s, b, d in mixed]
    assert made
    assert decisions.costliest(made) == []


def test_a_retry_shows_its_answer_only_when_it_is_made(client, played):
    match = played(choose=lambda hand: True)
    page = review_of(client, match)
    worst = page.context["costliest"][0]
    assert "averages" not in page.text
    retry = reverse("review:retry", args=[match.pk, worst.number])
    assert "Yes: fold." in client.get(retry, {"action": "fold"}).text
    assert "Better to fold." in client.get(retry, {"action": worst.theory.verb}).text


def test_the_replay_finds_the_strategies_that_were_really_in_force(played):
    match = played("modeler")
    past = history(match)
    assert past.moved
    for hand in match.dealt.all():
        at_bet = past.snapshots[hand.number - 1][:, hand.details["bet"] - 3]
        assert at_bet.tolist() == hand.details["bot_strategy"]


def test_the_modeler_foresees_most_decisions_of_a_simple_player(played):
    assert 22 <= history(played("modeler", lambda hand: hand.die >= 4)).foreseen <= 30


def test_a_frozen_snapshot_is_reviewed_under_its_own_name_as_text(client, played):
    page = review_of(client, played("<b>ann</b>", options={"strategy": ROCK.tolist()}))
    assert "You against &lt;b&gt;ann&lt;/b&gt;" in page.text
    assert "every hand was played like this" in page.text
