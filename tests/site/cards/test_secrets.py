"""No hidden card reaches a page, a frame, the replayer or an export."""

import re

import numpy as np
import pytest

from dicepoker_site.games.cards.deal import PERSON, Deal
from dicepoker_site.play.replies import reply
from game.cards import FORMATS, Kind, parse_cards, write_cards
from game.cards.deck import DECK, card_name
from tests.site.cards.playing import at_random, fetch, play, restart

CODES = re.compile(r"\b(?:[2-9TJQKA][cdhs]|\?\?)+(?!\w)")
TOKEN = re.compile(r'name="csrfmiddlewaretoken" value="\w+"')
CASES = [(game, seed) for seed, game in enumerate(FORMATS)]


def cards_in(text):
    text = TOKEN.sub("", text)
    coded = {code for run in CODES.findall(text) for code in re.findall(r"\w\w", run)}
    return {card for card in DECK if card_name(card) in text or write_cards([card]) in coded}


def known_cards(hand):
    """What the person may know, worked out from the deck's side: from every seat's own cards."""
    deal = Deal.load(hand.details)
    known = set()
    for seat in range(len(deal.stacks)):
        for event in deal.view(seat).events:
            if event.kind is Kind.BOARD:
                known |= set(event.cards)
            elif event.seat == seat:
                known |= set(event.cards if seat == PERSON or event.kind is Kind.SHOW else event.up)
    return known


def shuffle_hidden_cards(hand, rng):
    """Move every card that the person does not know, and leave the play as it was."""
    hidden = sorted(set(DECK) - known_cards(hand))
    moved = dict(zip(hidden, rng.permutation(hidden).tolist(), strict=True))

    def rewrite(codes):
        return write_cards(moved.get(card, card) for card in parse_cards(codes))

    actions = [CODES.sub(lambda run: rewrite(run[0]), text) for text in hand.details["actions"]]
    hand.details |= {"deck": rewrite(hand.details["deck"]), "actions": actions}
    hand.save()


def exports(match):
    return ["hands.csv", "hands.phhs"] if FORMATS[match.game].phh_code else ["hands.csv"]


@pytest.mark.parametrize(("game", "seed"), CASES)
def test_a_hand_names_only_the_cards_that_the_person_saw(sit, client, game, seed):
    rng = np.random.default_rng(seed)
    # With a single hand, no other deal can account for a card.
    seats = FORMATS[game].max_seats
    match = sit(game, "random", seed=seed, seats=seats, hand_limit=1)

    def check(shown=None):
        assert set() < cards_in(reply(match, {})) <= known_cards(match.dealt.get())

    check()
    play(match, choose=at_random(rng), watch=check)
    known = known_cards(match.dealt.get())
    assert cards_in(fetch(client, match, "hands/1/")) == known
    for path in "hands/", *exports(match):
        assert set() < cards_in(fetch(client, match, path)) <= known


@pytest.mark.parametrize(("game", "seed"), CASES)
def test_nothing_that_is_sent_depends_on_a_hidden_card(sit, client, game, seed):
    rng = np.random.default_rng(seed)
    # With so few seats a draw cannot run the deck out, which would reshuffle it.
    match = sit(game, "random", seed=seed, stacks=rng.integers(40, 400, 2 + seed % 3).tolist())
    play(match, hands=2, choose=at_random(rng))
    paths = ["", "odds/", "hands/", "hands/1/", "hands/2/", *exports(match)]

    def everything():
        restart()
        return [reply(match, {}), *(TOKEN.sub("", fetch(client, match, path)) for path in paths)]

    before, decks = everything(), [hand.details["deck"] for hand in match.dealt.all()]
    for hand in match.dealt.all():
        shuffle_hidden_cards(hand, rng)
    assert not {hand.details["deck"] for hand in match.dealt.all()} & set(decks)
    assert everything() == before


@pytest.mark.parametrize("path", ["hands/2/", "hands/2.phh"])
def test_the_hand_in_play_cannot_be_replayed_or_downloaded(sit, client, path):
    match = sit()
    assert play(match).hand.number == 2
    assert client.get(match.get_absolute_url() + path).status_code == 404


@pytest.mark.parametrize("path", ["odds/", "hands/", "hands/1/", "hands/1.phh", "hands.phhs"])
def test_somebody_else_finds_nothing(sit, client, new_player, path):
    match = sit()
    play(match)
    assert fetch(client, match, path)
    client.force_login(new_player())
    assert client.get(match.get_absolute_url() + path).status_code == 404
