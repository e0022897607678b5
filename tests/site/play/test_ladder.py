"""A ranked bot lasts 100 hands, however its matches end."""

import random
import re
from datetime import timedelta
from functools import partial

import numpy as np
import pytest
from django.utils import timezone

from bots.dice.mystery import Mystery
from dicepoker_site.challenges.models import can_be_shared
from dicepoker_site.games.cards.opponents import Opponents
from dicepoker_site.games.dice import game
from dicepoker_site.play import ladder, match_cache, storage, table
from dicepoker_site.play.models import BotRecord, Match, Record
from dicepoker_site.players.guests import guest_logged_in
from dicepoker_site.web.runtime import runtime
from game.dice import best_response, equilibrium, value
from game.statistics import Tally, estimate
from tests.site.helpers import download, following, play

CSRF = re.compile(r"\b\w{64}\b")


def resigned(player, bot="modeler", decisions=20):
    match = play(storage.start_ranked_match(player, bot), decisions=decisions).match
    table.leave(match)
    match.refresh_from_db()
    return match


def bot_at(match):
    table.look(match)
    with match_cache.use(match) as cached:
        return cached.opponents()


def age(days):
    Match.objects.update(last_played=timezone.now() - timedelta(days=days))


def test_the_same_bot_plays_the_hands_that_are_left_and_then_a_new_one_comes(player):
    first = resigned(player)
    second = storage.start_ranked_match(player, "modeler")
    assert (second.seed, second.hand_limit) == (first.seed, 100 - first.hands)
    assert bot_at(second).counts().sum() == 21
    play(second)
    third = storage.start_ranked_match(player, "modeler")
    assert third.hand_limit == 100
    assert third.seed != first.seed
    assert bot_at(third).counts().sum() == 0


@pytest.mark.parametrize("bot", ["modeler", "counter", "mystery"])
def test_nothing_shown_in_between_depends_on_how_the_bot_played(client, player, bot):
    match = resigned(player, bot)
    own = ["", "review/", "guess/", "coach/", "review/1/"]
    paths = ["/", "/matches/", "/progress/", "/drill/", f"/leaderboard/dice/{bot}/"]
    paths += [f"/matches/{match.pk}/{page}" for page in own]

    def shown():
        runtime.reset()
        pages = [client.get(path, follow=True).text for path in paths]
        files = [download(client.get(path)) for path in ("/matches.csv", f"{paths[5]}hands.csv")]
        return [CSRF.sub("", page) for page in pages], files

    before = shown()
    Match.objects.update(score=77, par=55, squares=999, cost=7, stake=9)
    for hand in match.dealt.all():
        hand.score, hand.details["bot_strategy"] = 7, [[0.5] * 6] * 2
        hand.save()
    assert shown() == before
    assert f"Play the last {100 - match.hands} hands" in before[0][5]
    assert not can_be_shared(match)
    assert not BotRecord.objects.exists()


def test_all_is_shown_and_counted_once_when_its_hands_are_played(client, player):
    parts = [resigned(player), resigned(player)]
    play(storage.start_ranked_match(player, "modeler"))
    record = Record.objects.get()
    assert record.hands == BotRecord.objects.get().hands == 100
    assert record.cost == pytest.approx(sum(Match.objects.values_list("cost", flat=True)))
    assert record.rating is not None
    for match in parts:
        assert 'id="duel"' in client.get(f"/matches/{match.pk}/review/").text


def test_a_bot_without_a_secret_shows_its_result_at_once(player):
    match = resigned(player, "rock")
    assert match.shows_score
    assert Record.objects.get().hands == match.hands
    assert storage.start_ranked_match(player, "rock").hand_limit == 100 - match.hands


def test_a_bad_start_cannot_be_parked_and_waiting_brings_no_new_bot(client, player):
    play(storage.start_ranked_match(player, "modeler"))
    parked = play(storage.start_ranked_match(player, "modeler"), decisions=5).match
    assert Record.objects.get().rating is not None
    age(8)
    table.end_abandoned_matches()
    assert Record.objects.values_list("hands", "rating").get() == (100, None)
    assert "played the rest of its hands" in client.get("/leaderboard/").text
    age(80)
    rest = storage.start_ranked_match(player, "modeler")
    assert rest.seed == parked.seed
    play(rest)
    record = Record.objects.get()
    assert (record.hands, record.rating) == (200, pytest.approx(record.accuracy))


def test_a_broken_bot_is_not_kept(player):
    first = resigned(player)
    storage.close_unplayable(storage.start_ranked_match(player, "modeler").pk, timed_out=False)
    assert Record.objects.get().hands == first.hands
    assert storage.start_ranked_match(player, "modeler").seed != first.seed


def test_a_guests_sealed_match_comes_along_as_practice_and_never_counts(new_player):
    guest, account = new_player(), new_player()
    match = resigned(guest)
    guest_logged_in.send(None, guest=guest, account=account)
    assert list(Match.objects.scored()) == [match]
    assert not Record.objects.exists()


def test_a_card_bot_keeps_its_memory_and_draws_new_chance(player, monkeypatch):
    watched = []
    monkeypatch.setattr(Opponents, "observe", lambda self, deal: watched.append(deal.turn))
    for _ in range(3):
        match = storage.start_ranked_match(player, "caller", "limit-holdem")
        watched.clear()
        table.look(match)
        table.leave(match)
    assert watched == [0, 1, 2]
    assert match.hand_limit == 98


def career(player, bot, choose, quits, monkeypatch, seed, hands=100):
    """Ranked play with seeded dice. Where `quits` says so, it resigns instead of acting."""
    monkeypatch.setattr(game, "dealer", random.Random(seed))
    monkeypatch.setattr(ladder, "new_seed", partial(random.Random(seed).getrandbits, 63))
    while sum(player.matches.values_list("hands", flat=True)) < hands:
        shown = table.look(storage.start_ranked_match(player, bot))
        while shown.hand and not quits(shown):
            shown = play(shown.match, choose, decisions=1)
        table.leave(shown.match)
    return player.records.get()


def sound(hand):
    return following(equilibrium())(hand)


def never(shown):
    return False


@pytest.mark.parametrize(
    ("choose", "quits"),
    [
        (sound, lambda shown: not sound(shown.hand)),
        (lambda hand: False, lambda shown: shown.match.hands >= 4),
    ],
    ids=["resigning in place of folding", "folding with early resignations"],
)
def test_resigning_earns_exactly_what_playing_on_does(new_player, monkeypatch, choose, quits):
    quitter = career(new_player(), "modeler", choose, quits, monkeypatch, seed=1)
    stayer = career(new_player(), "modeler", choose, never, monkeypatch, seed=1)
    assert quitter.player.matches.count() > 10
    assert (quitter.score, quitter.rating) == pytest.approx((stayer.score, stayer.rating))


def test_resigning_when_mystery_folds_too_much_gains_nothing(new_player, monkeypatch):
    def folds_too_much(shown):
        return sum(hand.played is None for hand in shown.recent) >= 2

    gains = []
    for seed in range(6):
        quitter = career(new_player(), "mystery", sound, folds_too_much, monkeypatch, seed)
        stayer = career(new_player(), "mystery", sound, never, monkeypatch, seed)
        assert len(set(quitter.player.matches.values_list("seed"))) == 1
        gains.append(quitter.skill.mean - stayer.skill.mean)
    assert Match.objects.count() > 20
    assert estimate(Tally.of(gains)).low <= 0


def test_ranked_mystery_styles_differ_but_are_worth_the_same(new_player):
    matches = [storage.start_ranked_match(new_player(), "mystery") for _ in range(12)]
    styles = [Mystery(match.seed).strategy() for match in matches]
    assert np.ptp([value(best_response(style), style) for style in styles]) <= 0.1
    assert np.ptp([style[0].mean() for style in styles]) > 0.05
