"""Kuhn's game tree, as the Lab draws it: one node for each way that the betting can go."""

from dataclasses import dataclass, field

from dicepoker_site.games.trees.lab.sliders import positions
from game.trees import KUHN, Strategy
from game.trees.rules import RANK_NAMES, Betting

SEAT_NAMES = "First seat", "Second seat"
# The first four turns are the same in Kuhn and Leduc.
TURNS = {
    "": "First seat opens",
    "c": "Second seat, after a check",
    "r": "Second seat, facing a bet",
    "cr": "First seat, facing a bet",
}


@dataclass(frozen=True)
class Slider:
    number: int  # its place in the address
    card: str
    card_name: str
    chance: float


@dataclass(frozen=True)
class Node:
    """A turn, or an ending, which has no sliders and no branches."""

    title: str
    detail: str
    sliders: list[Slider] = field(default_factory=list)
    branches: dict[str, "Node"] = field(default_factory=dict)


def game_tree(strategy: Strategy) -> Node:
    return _node(strategy, Betting(KUHN))


def _node(strategy: Strategy, betting: Betting) -> Node:
    if betting.folded is not None:
        return Node(SEAT_NAMES[1 - betting.folded], f"wins {betting.paid[betting.folded]}")
    if betting.is_over:
        return Node("High card", f"wins {max(betting.paid)}")
    chances, sliders = positions(strategy), []
    for card, name in RANK_NAMES.items():
        situation = f"{card}:{betting.history}"
        sliders.append(Slider(strategy.tree.number[situation], card, name, chances[situation]))
    branches = {word: _node(strategy, betting.after(each)) for each, word in betting.legal.items()}
    return Node(TURNS[betting.history], f"How often you {list(branches)[-1]}", sliders, branches)
