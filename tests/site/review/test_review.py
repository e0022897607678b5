from datetime import timedelta

import numpy as np
import pytest
from django.urls import reverse
from django.utils import timezone

import bots
from dicepoker_site.games.dice.hands import Deal
from dicepoker_site.games.dice.review.decisions import decision_in
from dicepoker_site.games.dice.review.history import history
from dicepoker_site.play import table
from dicepoker_site.play.models import Match
from dicepoker_site.review import analysis
from dicepoker_site.web.runtime import runtime
from game.dice import Seat, best_response, equilibrium, value
from tests.site.helpers import following

ROCK = bots.create("rock").strategy()


def review_of(client, match):
    return client.get(reverse("review:review", args=[match.pk]))


@pytest.mark.parametrize("bot", bots.available())
def test_decisions_and_luck_add_up_to_the_chips(client, played, bot):
    match = played(bot, decisions=8)
    shown = review_of(client, match).context
    assert shown["split"].earned + shown["split"].luck == pytest.approx(match.chips)
    score = sum(hand.score for hand in match.dealt.all())
    assert shown["split"].earned == pytest.approx(score, abs=0.051)


def test_a_best_response_has_nothing_to_retry_and_matches_the_best_answer(client, played):
    shown = review_of(client, played(choose=following(best_response(ROCK)))).context
    assert shown["costliest"] == []
    assert {c.rates["You"] - c.rates["Best answer"] for c in shown["comparisons"]} == {0}


def test_the_equilibriums_score_is_the_mean_of_its_two_branches(played):
    match = played(decisions=None, hand_limit=40)
    expected = 0
    for hand in match.dealt.all():
        deal = Deal(**hand.details)
        if deal.played is None:
            expected += hand.score
            continue
        chance = equilibrium()[deal.seat, deal.bet - 3, deal.die - 1]
        fold, play = (Deal(**hand.details | {"played": p}).step().result for p in (False, True))
        expected += chance * play.score + (1 - chance) * fold.score
    made, _ = analysis.decisions_in(match, match.dealt.all())
    assert analysis.equilibrium_score(match, made) == pytest.approx(expected / match.hands)


def test_the_costliest_come_first_and_no_lesson_twice():
    def called(number, bet, die):
        only_sixes = [0, 0, 0, 0, 0, 1]
        return decision_in(number, Deal(Seat.BB, bet, die, 6, True, [only_sixes] * 2, 0, True))

    made = [called(1, 5, 2), called(2, 18, 1), called(3, 17, 1), called(4, 9, 3)]
    assert [decision.hand for decision in analysis.costliest(made)] == [2, 4, 1]


def test_folding_a_five_to_the_aggressive_bot_is_costly_though_sound_in_theory(client, played):
    best = following(best_response(bots.create("aggressive").strategy()))

    def is_timid(hand):
        return hand.seat is Seat.BB and hand.die == 5 and 8 <= hand.bet <= 15

    match = played("aggressive", lambda hand: best(hand) and not is_timid(hand), decisions=80)
    page = review_of(client, match)
    (worst,) = page.context["costliest"]
    # It bets any die, so a 5 wins four showdowns in six and loses one. A fold loses 2.
    assert (worst.situation.die, worst.cost) == (5, pytest.approx(worst.situation.bet / 2 + 2))
    assert "no clear mistake" not in page.text
    answer = client.get(reverse("review:retry", args=[match.pk, worst.hand])).text
    for text in page.text, answer:
        assert "sound against the equilibrium" in text
    assert f"gave up {worst.cost:.2f} chips" in answer


def test_a_decision_is_sound_if_the_equilibrium_wins_nothing_from_it():
    for seat, row, column in np.ndindex(equilibrium().shape):
        for plays in True, False:
            changed = equilibrium().copy()
            changed[seat, row, column] = plays
            deal = Deal(seat, row + 3, column + 1, 6, True, [[1] * 6] * 2, 0, plays)
            decision = decision_in(1, deal)
            assert decision.is_sound == (value(changed, equilibrium()) > -1e-9)


def test_a_retry_shows_its_answer_only_when_it_is_made(client, played):
    match = played(choose=lambda hand: True)
    page = review_of(client, match)
    worst = page.context["costliest"][0]
    assert "averages" not in page.text
    retry = reverse("review:retry", args=[match.pk, worst.hand])
    assert "Yes: fold." in client.get(retry, {"action": "fold"}).text
    assert "Better to fold." in client.get(retry, {"action": worst.situation.verb}).text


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
    page = review_of(client, played("<b>ann</b>", strategy=ROCK.tolist()))
    assert "play against &lt;b&gt;ann&lt;/b&gt;" in page.text
    assert "<b>ann" not in page.text
    assert "every hand was played like this" in page.text


@pytest.fixture
def timed_out(played):
    """Flawless play against a bot that calls everything, then a week away from a 6 to bet 10."""
    best = following(best_response(bots.create("aggressive").strategy()))
    match = played("aggressive", best, decisions=4, end=False, kind="ranked")
    waiting = match.dealt.get(chips=None)
    waiting.details |= {"seat": 0, "die": 6, "bet": 10}
    waiting.save()
    runtime.reset()
    Match.objects.update(last_played=timezone.now() - timedelta(days=8))
    table.end_abandoned_matches()
    match.refresh_from_db()
    return match


def test_a_fold_by_timeout_is_not_one_of_the_persons_decisions(client, timed_out):
    shown = review_of(client, timed_out).context
    assert (shown["decisions"], shown["costliest"]) == (4, [])
    assert sum(comparison.decisions for comparison in shown["comparisons"]) == 4
    assert np.isnan(shown["tables"]["You"][Seat.SB, 10 - 3, 6 - 1])
    assert client.get(reverse("review:retry", args=[timed_out.pk, 5])).status_code == 404


def test_the_review_says_what_the_timeout_cost(client, timed_out):
    page = review_of(client, timed_out)
    assert "Hand 5 timed out" in page.text
    # A 6 wins 10 five times in six, and the fold lost 1.
    assert f"{10 * 5 / 6 + 1:.2f} chips" in page.text
    shown = page.context
    assert shown["split"].earned == pytest.approx(timed_out.par, abs=0.11)
    split = shown["split"]
    assert split.earned + split.timeout + split.luck == pytest.approx(timed_out.chips)


def test_the_bot_cannot_have_foreseen_a_timeout(played):
    match = played("modeler", lambda hand: hand.die >= 4, decisions=12)
    folded_a_one = match.dealt.filter(details__die=1, details__played=False).last()
    foreseen = history(match).foreseen
    match.timed_out_hand = folded_a_one.number
    runtime.reset()
    assert history(match).foreseen == foreseen - 1
