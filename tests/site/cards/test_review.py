"""The review and the hint against the solver. No test depends on the trained numbers."""

import numpy as np
import pytest

from bots.cards.solver.betting import CALL, FOLD, RAISE, Spot
from bots.cards.solver.decisions import Advice, Adviser
from bots.cards.solver.hands import SeenHand
from bots.cards.solver.holdings import HOLDINGS
from bots.cards.solver.strategy import Strategy, load
from dicepoker_site.games.cards.deal import PERSON, Deal
from dicepoker_site.games.cards.review import costliest, verdicts
from dicepoker_site.games.cards.review.played import decisions_in
from dicepoker_site.games.cards.review.verdicts import Verdict
from dicepoker_site.play import storage, table
from dicepoker_site.play.models import Match
from game.cards import BIG_BLIND, parse_cards, write_cards
from tests.site.cards.playing import act, fetch, finish_hand, play, restart

REVIEW, SEARCH = "review/", "review/costliest/"
DECISION = "hands/1/decisions/0/"
ANSWER = f"{DECISION}answer/"
PAGES = [REVIEW, SEARCH, DECISION, ANSWER]


@pytest.fixture
def folded_aces(sit):
    """A mistake by any strategy's lights, as the first action of the first hand."""

    def start(bot="solver", **options):
        match = sit(bot=bot, top="AsAh 7c2d", **options)
        act(match, "fold")
        return match

    return start


def get(client, match, path):
    return client.get(match.get_absolute_url() + path)


def advice(values, chances):
    moves = FOLD, CALL, RAISE
    by_move = (dict(zip(moves, each, strict=True)) for each in (values, chances))
    return Advice(Spot(), *by_move, np.ones(HOLDINGS))


@pytest.mark.parametrize(
    ("values", "chances", "verdict"),
    [
        ((-1, 0, 2), (0, 0, 1), Verdict.COSTLY),
        ((-1, 0, 2), (0, 0.1, 0.9), Verdict.COSTLY),
        ((-1, 1.6, 2), (0, 0, 1), Verdict.CLOSE),
        ((-1, 0, 2), (0, 0.3, 0.7), Verdict.SOUND),
        ((-1, 0, 4), (0, 0.2, 0.8), Verdict.COSTLY),  # The solver's own slip.
        ((-1, 0, 4), (0, 0.8, 0.2), Verdict.SOUND),  # The hint leads with this move.
        ((0, 0, 2), (1, 0, 0), Verdict.CLOSE),  # Only a move that the solver shuns looks better.
    ],
)
def test_a_mistake_needs_both_a_large_loss_and_the_solvers_play(values, chances, verdict):
    assert verdicts.verdict(advice(values, chances), CALL) is verdict


@pytest.mark.parametrize("bot", ["solver", "modeler"])
def test_a_clear_mistake_is_listed_without_its_answer(folded_aces, client, bot):
    response = get(client, folded_aces(bot), REVIEW)
    [played] = response.context["search"].costliest
    assert (played.hand, played.action, played.chosen.word) == (1, 0, "fold")
    assert "ace of spades" in response.text
    assert "The pot is 30, and a call costs 10." in response.text
    assert "range-grid" not in response.text


def test_a_retry_judges_the_new_move_and_recalls_the_old(folded_aces, client):
    match = folded_aces()
    best = get(client, match, ANSWER).context["situation"].best.word
    page = fetch(client, match, f"{ANSWER}?move={best}")
    assert f"Yes: {best}." in page
    assert "you chose to fold, which gave up about" in page
    assert "estimates" in page
    assert page.count('<td class="heat-') == 13 * 13


@pytest.mark.parametrize("move", ["fold", "check", "", "%00"])
def test_a_retry_without_another_legal_move_judges_the_one_made(folded_aces, client, move):
    page = fetch(client, folded_aces(), f"{ANSWER}?move={move}")
    assert "Better to" in page
    assert "That was your move" in page


def test_decisions_and_luck_add_up_to_the_chips(sit, client):
    match = sit(bot="solver")
    played = play(match, hands=4).match
    split = get(client, match, REVIEW).context["split"]
    assert split.earned == round(played.score * BIG_BLIND / 100)
    assert split.earned + split.luck == played.chips


def test_playing_as_the_solver_does_leaves_nothing_to_retry(sit, client):
    def follow_the_hint(seen):
        word = get(client, match, "odds/").context["situation"].usual.word
        action = {"check": "call", "bet": "raise"}.get(word, word)
        return {"action": action, "amount": str(seen.legal.min_raise_to)}

    match = sit(bot="solver")
    play(match, hands=4, choose=follow_the_hint)
    assert "No clear mistake" in fetch(client, match, REVIEW)


def test_a_decision_is_judged_alike_with_and_without_what_came_after(sit):
    match = sit(bot="solver")
    play(match, hands=4)
    for hand in match.finished_hands():
        seen = Deal.load(hand.details).view(PERSON)
        afterwards = Adviser(SeenHand.of(seen), load(), load()).so_far()
        assert decisions_in(hand).keys() == afterwards.keys()
        for action, played in decisions_in(hand).items():
            chips = {move: each.chips for move, each in played.situation.options.items()}
            values = afterwards[action].values
            assert chips == pytest.approx({move: BIG_BLIND * values[move] for move in values})


def test_the_range_is_shown_for_each_street_so_far(sit):
    match = sit(bot="solver", top="7c2d AsAh")
    finish_hand(match)
    *_, last = decisions_in(match.finished_hands().get()).values()
    ranges = last.situation.ranges
    assert list(ranges) == [street.name for street in match.site_game.format.streets]
    for grid in ranges.values():
        assert max(cell.weight for row in grid for cell in row) == 1
        assert grid[0][0].weight > 0  # It did hold aces.


def test_a_long_match_is_searched_in_steps_and_each_hand_once(folded_aces, client, monkeypatch):
    match = folded_aces()
    hands = play(match, hands=5).match.hands
    examined, worst_in = [], costliest.worst_in
    monkeypatch.setattr(costliest, "HANDS_PER_STEP", 2)
    monkeypatch.setattr(costliest, "worst_in", lambda h: examined.append(h.number) or worst_in(h))
    assert f"2 of {hands}" in fetch(client, match, REVIEW)
    assert len(examined) == 2
    while "Going through" in fetch(client, match, SEARCH):
        assert len(examined) < hands
    assert "Going through" not in fetch(client, match, REVIEW)
    assert sorted(examined) == list(range(1, hands + 1))


def test_older_hands_are_on_a_page_of_their_own(folded_aces, client, monkeypatch):
    match = folded_aces()
    hands = play(match, hands=3).match.hands
    monkeypatch.setattr(costliest, "HANDS_PER_PAGE", hands - 1)
    newer = fetch(client, match, REVIEW)
    assert f"hands 2 to {hands} of {hands}" in newer
    assert "Hand 1 ·" not in newer
    assert "Hand 1 ·" in fetch(client, match, f"{REVIEW}?page=2")


def test_a_hand_that_timed_out_is_not_listed(folded_aces, client):
    match = folded_aces()
    Match.objects.update(state=Match.State.CLOSED, timed_out=True, timed_out_hand=1)
    page = fetch(client, match, REVIEW)
    assert "Hand 1 timed out" in page
    assert "No clear mistake" in page


def test_leaving_in_the_middle_of_a_hand_is_no_decision(sit, client):
    match = sit(bot="solver", top="AsAh 7c2d")
    table.leave(match)
    assert "No clear mistake" in fetch(client, match, REVIEW)
    assert "Retry" not in fetch(client, match, "hands/1/")
    assert get(client, match, DECISION).status_code == 404


def test_a_hand_that_a_retrained_bot_would_not_play_is_not_judged(sit, client, monkeypatch):
    match = sit(bot="solver", top="7c2d AsAh")
    finish_hand(match)
    last = max(decisions_in(match.finished_hands().get()))
    always_folds = np.tile([1.0, 0, 0], (HOLDINGS, 1))
    monkeypatch.setattr(Strategy, "chances", lambda *_: always_folds)
    assert "No clear mistake" in fetch(client, match, REVIEW)
    assert "cannot be judged" in fetch(client, match, f"hands/1/decisions/{last}/answer/")


def test_the_table_the_summary_and_the_replayer_lead_to_it(folded_aces, client):
    match = folded_aces()
    assert REVIEW in fetch(client, match)
    assert REVIEW in fetch(client, match, "hands/")
    assert DECISION in fetch(client, match, "hands/1/")
    table.leave(match)
    assert REVIEW in fetch(client, match)


def test_a_match_without_hands_has_nothing_to_review(sit, client):
    assert "Nothing to review" in fetch(client, sit(bot="solver"), REVIEW)


def test_only_your_own_decisions_in_finished_hands_can_be_retried(sit, client):
    match = sit(bot="solver")
    assert get(client, match, ANSWER).status_code == 404
    finish_hand(match)
    for action in 1, 99:
        assert get(client, match, f"hands/1/decisions/{action}/").status_code == 404


def test_an_outsider_finds_nothing(folded_aces, client, new_player):
    match = folded_aces()
    client.force_login(new_player())
    assert {get(client, match, path).status_code for path in [*PAGES, "odds/"]} == {404}
    client.logout()
    assert {get(client, match, path).status_code for path in PAGES} == {404}


def test_the_pages_only_read(folded_aces, client):
    match = folded_aces()
    assert {client.post(match.get_absolute_url() + path).status_code for path in PAGES} == {405}


@pytest.mark.parametrize(
    "fields",
    [
        {"kind": Match.Kind.RANKED},
        {"kind": Match.Kind.CLASS},
        {"hints": False},
        {"kind": Match.Kind.RANKED, "state": Match.State.CLOSED, "is_sealed": True},
    ],
)
def test_a_match_without_hints_keeps_it_all_until_the_end(folded_aces, client, fields):
    match = folded_aces()
    Match.objects.update(**fields)
    assert "first</h1>" in fetch(client, match, REVIEW)
    for path in SEARCH, DECISION, ANSWER, "odds/":
        assert get(client, match, path).status_code == 403
    assert DECISION not in fetch(client, match, "hands/1/")
    assert REVIEW not in fetch(client, match, "hands/")
    Match.objects.update(state=Match.State.CLOSED, is_sealed=False)
    assert "Hand 1 ·" in fetch(client, match, REVIEW)


def test_other_bots_have_no_such_review(folded_aces, client, player):
    match = folded_aces("caller")
    assert {get(client, match, path).status_code for path in PAGES} == {404}
    dice = storage.start_match(player, "modeler", "dice")
    assert {get(client, dice, path).status_code for path in (SEARCH, DECISION, ANSWER)} == {404}
    assert REVIEW not in fetch(client, match)
    assert DECISION not in fetch(client, match, "hands/1/")


@pytest.mark.parametrize("bot", ["solver", "modeler"])
def test_the_hint_is_what_the_review_will_say(sit, client, bot):
    match = sit(bot=bot, top="7c2d AsAh")
    act(match, "call")
    hint = get(client, match, "odds/")
    assert "With your cards, the solver" in hint.text
    action = len(hint.context["situation"].seen.decisions())
    finish_hand(match)
    later = decisions_in(match.finished_hands().get())[action].situation
    assert later.options == hint.context["situation"].options
    assert later.ranges == hint.context["situation"].ranges


def test_the_bots_unshown_cards_change_no_page(sit, client):
    def give_up_after_the_flop(seen):
        return {"action": "fold" if seen.board and seen.legal.can_fold else "call"}

    def pages():
        restart()
        paths = [REVIEW, "odds/"]
        for hand in match.finished_hands():
            decisions = (f"decisions/{action}/" for action in decisions_in(hand))
            ends = ["", *(start + end for start in decisions for end in ("", "answer/"))]
            paths += [f"hands/{hand.number}/{end}" for end in ends]
        return [fetch(client, match, path) for path in paths]

    match = sit(bot="solver")
    play(match, hands=5, choose=give_up_after_the_flop)
    before = pages()
    assert sum(map(swap_unshown_cards, match.dealt.all())) > 1
    assert pages() == before


def swap_unshown_cards(hand):
    """For two from the bottom of the deck. Returns whether the bot had any."""
    deal = Deal.load(hand.details)
    if (result := deal.view(PERSON).result) and result.shown:
        return False
    deck = list(parse_cards(deal.deck))
    for spare, card in enumerate(deal.view(PERSON + 1).cards, 1):
        place = deck.index(card)
        deck[place], deck[-spare] = deck[-spare], card
    hand.details["deck"] = write_cards(deck)
    hand.save()
    assert Deal.load(hand.details).view(PERSON + 1).cards != deal.view(PERSON + 1).cards
    return True
