"""A strategy in a few figures: how often it bets and stays in, by round and holding."""

from typing import NamedTuple

import numpy as np

from bots.trees.holdings import Holding, holding
from dicepoker_site.games.trees.wording import HOLDINGS, round_names
from game.trees import Strategy
from game.trees.values import frequencies


class Rates(NamedTuple):
    """How a strategy plays one round. The lists go by holding."""

    title: str
    holdings: tuple[str, ...]
    bets: list[float]
    stays: list[float]


def rates(strategy: Strategy, opponent: Strategy) -> list[Rates]:
    """Each situation counts as often as it comes up between these two."""
    how_often = frequencies(strategy, opponent)
    asked = np.zeros((len(strategy.game.bets), 2, len(Holding)))  # [round][faces a bet][holding]
    played = asked.copy()
    for view, weight in zip(strategy.tree.views, how_often, strict=True):
        fold, _, raise_ = strategy[view.situation]
        faces_bet = view.betting.to_call > 0
        group = view.betting.round, int(faces_bet), holding(view.card, view.board)
        asked[group] += weight
        played[group] += weight * (1 - fold if faces_bet else raise_)
    shares = played / np.where(asked, asked, 1)
    return [
        Rates(title, HOLDINGS[number], *shares[number].tolist())
        for number, title in enumerate(round_names(strategy.game))
    ]
