"""Two players, many hands: whole arrays of hands walk down the tree at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from game.batches import DEFAULT_MAX_BATCH, batch_sizes
from game.statistics import Estimate, Tally, estimate
from game.trees.rules import SEATS, TreeGame
from game.trees.tree import NOBODY, Floats, Integers, Tree, tree_of


class Player(Protocol):
    """What the engine needs from a bot or a submission. The numbers are those of the `Tree`."""

    @property
    def learns(self) -> bool:
        """Whether `observe` can change how it plays."""

    def chances(self, situations: Integers) -> Floats:
        """[decision][action] for these real decisions, with 0 for an illegal action."""

    def observe(self, sights: Integers) -> None:
        """Take in finished hands, in their order."""


@dataclass(frozen=True)
class Batch:
    """Consecutive hands. Players are 0 and 1."""

    tree: Tree
    seats: Integers  # of player 0
    endings: Integers

    def __len__(self) -> int:
        return len(self.endings)

    @property
    def payoffs(self) -> Integers:
        """What player 0 won in each hand."""
        return self.tree.payoff[self.seats, self.endings]

    def seen_by(self, player: int) -> Integers:
        return np.asarray(self.tree.sight[self.seats ^ player, self.endings])


def play_batches(
    game: TreeGame, a: Player, b: Player, hands: int, seed: int, max_batch: int = DEFAULT_MAX_BATCH
) -> Iterator[Batch]:
    """Deal and play `hands` hands, seats alternating. Learners observe after each batch."""
    tree, dealer = tree_of(game), np.random.default_rng(seed)
    learners = [(index, player) for index, player in enumerate((a, b)) if player.learns]
    for played, size in batch_sizes(hands, max_batch if learners else None):
        seats = np.arange(played, played + size) % 2
        batch = Batch(tree, seats, _play(tree, (a, b), seats, dealer))
        for index, learner in learners:
            learner.observe(batch.seen_by(index))
        yield batch


def play_match(
    game: TreeGame, a: Player, b: Player, hands: int, seed: int, max_batch: int = DEFAULT_MAX_BATCH
) -> Estimate:
    """What `a` wins from `b`, in chips per hand."""
    by_seat = [Tally(), Tally()]
    for batch in play_batches(game, a, b, hands, seed, max_batch):
        for seat in SEATS:
            by_seat[seat] += Tally.of(batch.payoffs[batch.seats == seat])
    return estimate(*by_seat)


def _play(
    tree: Tree, players: tuple[Player, Player], seats: Integers, dealer: np.random.Generator
) -> Integers:
    """Each hand's ending. The players take turns to answer in all hands that wait for them."""
    nodes: Integers = dealer.choice(tree.starts, len(seats))
    playing = np.arange(len(seats))
    while playing.size:
        for index, player in enumerate(players):
            own_seat = seats.take(playing) ^ index  # Player 1 has the other seat.
            asked = playing[tree.to_act.take(nodes.take(playing)) == own_seat]
            if asked.size:
                at = nodes.take(asked)
                actions = _draw(player.chances(tree.situation_at.take(at)), dealer)
                nodes[asked] = tree.node_after[at, actions]
        playing = playing[tree.to_act.take(nodes.take(playing)) != NOBODY]
    return nodes


def _draw(chances: Floats, dealer: np.random.Generator) -> Integers:
    """Counted from both ends, so that float error can only ever give a call, which is legal."""
    whim = dealer.random(len(chances))
    folds, raises = whim < chances[:, 0], whim >= 1 - chances[:, 2]
    return 1 - folds.astype(np.int64) + raises
