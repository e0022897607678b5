"""A Kuhn strategy as twelve sliders. Each is the chance of the bolder of a situation's actions."""

import math
from collections.abc import Mapping
from functools import cache

from bots.trees.fixed import Aggressive, Honest, Random
from game.trees import KUHN, Strategy, equilibrium
from game.trees.hand import View
from game.trees.rules import ACTIONS
from game.trees.strategy import Chances, tabulate
from game.trees.tree import tree_of

# An equilibrium needs thirds, which a slider that moved by whole percents could never reach.
STEPS = 30
# Six digits keep those thirds exact to well below what any page shows.
DIGITS = 6


def positions(strategy: Strategy) -> dict[str, float]:
    """Each situation's chance to bet or, facing a bet, to call."""
    return {
        view.situation: strategy[view.situation][ACTIONS.index(list(view.betting.legal)[-1])]
        for view in strategy.tree.views
    }


def strategy_at(sliders: Mapping[str, float]) -> Strategy:
    def chances(view: View) -> Chances:
        bold = sliders[view.situation]
        return (1 - bold, bold, 0) if view.betting.to_call else (0, 1 - bold, bold)

    return tabulate(KUHN, chances)


def encode(strategy: Strategy) -> str:
    """The strategy as it travels in an address: its sliders, joined by underscores."""
    return "_".join(f"{round(chance, DIGITS):g}" for chance in positions(strategy).values())


def decode(text: str) -> Strategy:
    situations, parts = tree_of(KUHN).situations, text.split("_") if text else []
    if len(parts) != len(situations):
        raise ValueError(
            f"A Kuhn strategy is {len(situations)} numbers joined by underscores, "
            f"and this address holds {len(parts)}."
        )
    return strategy_at(dict(zip(situations, map(_chance, situations, parts), strict=True)))


@cache
def presets() -> dict[str, Strategy]:
    honest = Honest.playing(KUHN)().strategy()
    solved = positions(equilibrium(KUHN))
    return {
        "Never bluff": honest,
        "Always bluff": strategy_at(positions(honest) | {"J:": 1, "J:c": 1}),
        "Always bet": Aggressive.playing(KUHN)().strategy(),
        "Coin flip": Random.playing(KUHN)().strategy(),
        "Equilibrium": strategy_at({at: round(STEPS * solved[at]) / STEPS for at in solved}),
    }


def _chance(situation: str, text: str) -> float:
    try:
        chance = float(text)
    except ValueError:
        chance = math.nan
    if not 0 <= chance <= 1:
        raise ValueError(f"In this address, the chance for {situation!r} is no number from 0 to 1.")
    return abs(chance)  # "-0" is in range too
