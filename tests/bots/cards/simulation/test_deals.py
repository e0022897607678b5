import numpy as np
import pytest

from bots.cards.drawing import usually_kept
from bots.cards.simulation.baseline import share_against_random
from bots.cards.simulation.deals import UNKNOWN, faces, play_out, shuffles
from game.cards import FORMATS, exact_equity, parse_cards
from game.cards.table import replay
from tests.bots.cards.drawing import usual_discards
from tests.game.cards.hands import random_hand, rigged


def test_every_unseen_card_is_equally_likely_to_come_first():
    tops = shuffles(np.random.default_rng(1), 20_000, seen=(0, 51))[:, 0]
    counts = np.bincount(tops, minlength=52)
    assert counts[0] == counts[51] == 0
    chi_squared = ((counts[1:51] - 400) ** 2 / 400).sum()
    assert chi_squared < 85  # 49 degrees of freedom, p = 0.001


@pytest.mark.parametrize("game", FORMATS)
def test_a_deal_keeps_the_known_cards_and_repeats_none(game):
    hand, _ = random_hand(game, seed=5)
    for view in replay(hand.view(0))[:-1]:
        if view.events[-1].kind not in ("call", "check") or view.me.folded:
            continue
        showing = np.array([faces(view, seat) for seat in view.opponents])
        holes, boards = play_out(np.random.default_rng(0), view, np.tile(showing, (8, 1, 1)))
        for hole, board in zip(holes, boards, strict=True):
            cards = [*hole.ravel(), *board]
            assert len(set(cards)) == len(cards)
            assert UNKNOWN not in cards
            assert tuple(board[: len(view.board)]) == view.board
            assert (hole[1:, : showing.shape[1]] == showing)[showing != UNKNOWN].all()
            assert set(hole[0]) & view.seen <= set(view.cards)


@pytest.mark.parametrize(("hole", "flop"), [("AdQc", "3h4cJh"), ("7h8h", "9hTh2c")])
def test_the_simulated_share_agrees_with_the_exact_one(hole, flop):
    view = rigged("limit-holdem", f"{hole} 2d2s {flop}", "call,call,call").view(0)
    rng = np.random.default_rng(2)
    share = np.mean([share_against_random(rng, view) for _ in range(40)])
    assert share == pytest.approx(exact_equity(hole, flop), abs=0.015)


def test_opponents_are_taken_to_draw_by_the_usual_rule():
    pat = [parse_cards("2c3d4h5s6c"), parse_cards("2c2d2hKsKc")]
    hands = np.vstack([*pat, shuffles(np.random.default_rng(3), 1500, seen=())[:, :5]])
    for hand, kept in zip(hands, usually_kept(hands), strict=True):
        assert tuple(hand[~kept]) == usual_discards(tuple(hand.tolist()))
