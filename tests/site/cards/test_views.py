import io

import pytest
from pokerkit import HandHistory

from dicepoker_site.games.cards import history
from dicepoker_site.games.cards.deal import Deal
from dicepoker_site.games.cards.odds import odds_of, range_grid
from dicepoker_site.play import storage
from dicepoker_site.play.models import Match
from game.cards import FORMATS, exact_equity
from tests.bots.cards.ranges import read_range
from tests.game.cards.hands import rigged
from tests.site.cards.playing import act, fetch, play


@pytest.mark.parametrize("game", FORMATS)
def test_the_lobby_offers_each_formats_seats(client, db, game):
    assert client.get(f"/cards/{game}/").text.count('name="seats"') == FORMATS[game].max_seats - 1


def test_a_lobby_leads_back_to_the_open_matches_of_its_own_game(client, player):
    client.post("/play/", {"game": "kuhn", "kind": "ranked"})
    client.post("/play/", {"game": "razz", "seats": 3})
    razz = Match.objects.get(game="razz")
    play(razz, hands=1)
    lobby = client.get("/cards/razz/")
    assert list(lobby.context["unfinished"]) == [razz]
    assert razz.get_absolute_url() in lobby.text
    assert "Play continues" not in lobby.text  # Play leads to a table of two.


def test_the_general_address_of_a_lobby_shows_the_card_lobby(client, db):
    page = client.get("/play/razz/").text
    assert page.count('name="seats"') == FORMATS["razz"].max_seats - 1
    assert 'href="/cards/razz/" aria-current="page"' in page


def test_dice_has_no_card_pages(client, player):
    match = storage.start_match(player, "rock")
    for path in "/cards/dice/", f"/matches/{match.pk}/odds/", f"/matches/{match.pk}/hands/":
        assert client.get(path).status_code == 404


def test_the_share_is_near_the_exact_equity():
    odds = odds_of(rigged("limit-holdem", "AdQc 2s2d 3h4cJh", "call,call,raise 20").view(0))
    assert odds.share == pytest.approx(exact_equity("AdQc", "3h4cJh"), abs=0.02)
    assert odds.price == 20 / 80


def test_the_price_leaves_out_chips_that_a_short_stack_cannot_win():
    hand = rigged("no-limit-holdem", "", "raise 500,call", 3, button=1, stacks=[100, 900, 900])
    odds = odds_of(hand.view(0))
    assert (odds.to_call, odds.pot) == (80, 300)


def test_the_range_is_the_modelers_read_of_the_hands_so_far(sit, client):
    match = sit(bot="aggressive")
    play(match, hands=2)
    fetch(client, match, "odds/")
    play(match, hands=4)
    shown = act(match, "call")
    seen = shown.hand.seen
    grid = client.get(f"/matches/{match.pk}/odds/").context["range"]
    read = read_range([hand.seen for hand in shown.recent], seen)
    assert read != read_range([], seen)
    assert {cell.hand: cell.weight for row in grid for cell in row} == read


def test_the_range_has_suited_hands_above_the_diagonal_and_rings_your_own():
    view = rigged("limit-holdem", "KdAd").view(0)
    grid = range_grid(read_range([], view), held="AKs")
    assert [[cell.hand for cell in row[:2]] for row in grid[:2]] == [["AA", "AKs"], ["AKo", "KK"]]
    assert [cell.hand for row in grid for cell in row if cell.is_held] == ["AKs"]


def test_the_help_at_the_draw_suggests_discards(sit, client):
    match = sit("five-card-draw", top="AsAhAd7c2d")
    act(match, "call")
    page = fetch(client, match, "odds/")
    assert "seven of clubs" in page
    assert "ace of" not in page


def test_a_ranked_match_gets_no_help(sit, client):
    match = sit(ranked=True)
    assert "Your odds" not in fetch(client, match)
    assert client.get(f"/matches/{match.pk}/odds/").status_code == 403


@pytest.mark.filterwarnings("ignore::UserWarning")  # pokerkit warns of every masked card
@pytest.mark.parametrize("game", [name for name in FORMATS if FORMATS[name].phh_code])
def test_pokerkit_replays_the_download_to_the_same_chips(sit, client, game):
    match = sit(game, "random", seats=3)
    play(match, hands=3)
    hands = HandHistory.load_all(io.BytesIO(fetch(client, match, "hands.phhs").encode()))
    won = [list(hand)[-1].stacks[hand.players.index("You")] - 2000 for hand in hands]
    assert won == [hand.chips for hand in match.finished_hands()]
    assert fetch(client, match, "hands/2.phh") in fetch(client, match, "hands.phhs")


def test_a_format_without_a_phh_code_offers_no_download(sit, client):
    match = sit("five-card-stud")
    play(match)
    assert "PHH" not in fetch(client, match, "hands/1/")
    assert client.get(f"/matches/{match.pk}/hands.phhs").status_code == 404


@pytest.mark.parametrize("bot", ["random", "maniac"])
def test_just_the_decisions_of_bots_that_showed_can_be_repeated(sit, bot):
    match = sit("no-limit-holdem", bot, seats=3)
    play(match, hands=3)
    repeated = 0
    for hand in match.finished_hands():
        deal = Deal.load(hand.details)
        seen = deal.view(0)
        for place, (action, event) in enumerate(zip(deal.actions, seen.decisions(), strict=True)):
            recalled = history.recall(match, hand, place)
            assert bool(recalled) == (event.seat != 0 and event.seat in seen.result.shown)
            if recalled:
                assert str(recalled[0].act(recalled[1])) == action
                repeated += 1
    assert repeated > 3


@pytest.mark.parametrize(("bot", "views"), [("caller", 0), ("calling-station", 1)])
def test_a_recall_shows_earlier_hands_only_to_the_bot_that_needs_them(sit, monkeypatch, bot, views):
    match = sit(bot=bot, seats=3, top="2c7d AsAh KsKh")
    play(match)
    first = match.finished_hands().get()
    first.pk, first.number = None, 9  # The same hand again, with one before it.
    looks, view = [], Deal.view
    monkeypatch.setattr(Deal, "view", lambda deal, seat: looks.append(seat) or view(deal, seat))
    assert history.recall(match, first, action=1)
    assert [seat for seat in looks if seat != 0] == [1] * views


def test_a_range_that_rules_nothing_out_says_why(sit, client):
    match = sit(bot="aggressive")
    assert "any hand fits" in fetch(client, match, "odds/")
    act(match, "call")
    assert "any hand fits" not in fetch(client, match, "odds/")


@pytest.mark.parametrize(
    ("hands", "mean", "verdict"),
    [(10, 900, "Nothing yet"), (100, 20, "Not who is better"), (100, -900, "is below zero")],
)
def test_the_summary_says_how_little_a_match_proves(sit, client, hands, mean, verdict):
    match = sit()
    totals = {"hands": hands, "score": hands * mean, "squares": hands * (mean**2 + 500**2)}
    Match.objects.update(state=Match.State.CLOSED, **totals)
    assert verdict in fetch(client, match)


def test_a_result_explains_the_margin_only_if_it_shows_one(sit, client):
    for hands in 1, 30:
        match = sit(hand_limit=hands)
        play(match, hands)
        page = fetch(client, match)
        assert ("The ± is" in page) == ("<small>±" in page) == (hands > 1)
