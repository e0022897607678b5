"""The CPU time of a card bot's decisions, in every format.

It plays at six seats, or heads-up if it can play no larger table.
"""

import time

import click
import numpy as np

import bots
from game.cards import FORMATS, Action, View, shuffled_deck
from game.cards.match import Player, play_hand

SEATS = 6
# For the mean of a format. The network simulates nothing, so it must be far quicker.
TARGET_MS = 20
NETWORK_TARGET_MS = 1


class Timed:
    """A player, and the seconds that each of its decisions took."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self.seconds: list[float] = []

    def act(self, view: View) -> Action:
        start = time.process_time()
        action = self._player.act(view)
        self.seconds.append(time.process_time() - start)
        return action

    def observe(self, view: View) -> None:
        self._player.observe(view)


def decision_seconds(name: str, game: str, hands: int) -> list[float]:
    """Against `aggressive`, `caller` and itself, so that pots are crowded and bet hard."""
    seats = int(min(SEATS, bots.available(game)[name].max_seats))
    others = [bots.create(other, game) for other in ("aggressive", "caller")[: seats - 1]]
    timed = [Timed(bots.create(name, game, seed)) for seed in range(seats - len(others))]
    players = [*timed, *others]
    rng = np.random.default_rng(0)
    for number in range(hands):
        play_hand(FORMATS[game], players, number % seats, shuffled_deck(rng))
    return [seconds for player in timed for seconds in player.seconds]


@click.command(help=__doc__)
@click.option("--bot", "name", default="tight-aggressive", show_default=True)
@click.option("--hands", type=click.IntRange(1), default=40, show_default=True)
def main(name: str, hands: int) -> None:
    games = [game for game in FORMATS if name in bots.available(game)]
    if not games:
        raise click.UsageError(f"There is no card bot called {name!r}.")
    target = NETWORK_TARGET_MS if name.startswith("hand-wired") else TARGET_MS
    print(f"| Format | Decisions | Mean, ms (target: under {target}) | Slowest, ms |")
    print("|---|---|---|---|")
    for game in games:
        ms = 1000 * np.array(decision_seconds(name, game, hands))
        print(f"| {FORMATS[game].title} | {len(ms)} | {ms.mean():.1f} | {ms.max():.0f} |")


if __name__ == "__main__":
    main()
