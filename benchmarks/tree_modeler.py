"""The Kuhn and Leduc modeler: what it wins, what it can lose, and how often its read is wrong.

Winnings are computed exactly from the strategies in force in each hand. Opponents are simulated.
"""

import time
from collections.abc import Callable, Iterator
from statistics import mean

import click
import numpy as np

import bots
from benchmarks.tree_opponents import field
from bots.trees.modeler import Modeler
from bots.trees.modeler.read import read
from game.statistics import Tally, estimate
from game.trees import KUHN, LEDUC, Strategy, best_response, equilibrium, value
from game.trees.rules import GAMES
from game.trees.values import ending_chances

HANDS_TO_LEARN = {KUHN: 200, LEDUC: 1000}
MOST_LOST = {KUHN: 0.01, LEDUC: 0.03}
SAFETY_HANDS = 10_000
READ_MATCHES, READ_HANDS = 50, 100


def play(
    bot: Modeler, answer: Callable[[Strategy], Strategy], hands: int, seed: int
) -> Iterator[float]:
    """What the bot wins on average in each hand. `answer` sees its strategy before the deal."""
    dealer = np.random.default_rng(seed)
    for hand in range(hands):
        strategy, seat = bot.strategy(), hand % 2
        chances = ending_chances(strategy, answer(strategy), seat)
        bot.observe(dealer.choice(strategy.tree.sight[seat], 1, p=chances))
        yield float(chances @ strategy.tree.payoff[seat])


def always(strategy: Strategy) -> Callable[[Strategy], Strategy]:
    return lambda _: strategy


def measure_learning(name: str, seeds: range) -> None:
    game, hands = GAMES[name], HANDS_TO_LEARN[GAMES[name]]
    fixed = equilibrium(game), best_response(bots.create("modeler", name).belief())
    rows: dict[str, list[list[float]]] = {}
    started = time.process_time()
    for seed in seeds:
        for kind, opponents in field(game, seed).items():
            for number, opponent in enumerate(opponents):
                bot = bots.create("modeler", name)
                won = mean(play(bot, always(opponent), hands, 1000 * seed + number))
                others = [value(each, opponent) for each in (*fixed, best_response(opponent))]
                rows.setdefault(kind, []).append([won, *others])
    everybody = np.concatenate(list(rows.values()))
    print(f"{game.title}, chips per hand over the first {hands:,} hands:")
    print("  modeler, equilibrium, best response to its prior, perfect knowledge")
    for kind, results in {**rows, f"all {len(everybody)}": everybody.tolist()}.items():
        print(f"  {kind:10}", *(f"{each:+.3f}" for each in np.mean(results, axis=0)))
    for column, rival in (1, "the equilibrium"), (2, "the best response to its prior"):
        lead = estimate(Tally.of(everybody[:, 0] - everybody[:, column]))
        print(f"  lead over {rival}: {lead.mean:+.3f} ± {lead.ci95:.3f} (target: above 0)")
    print(f"  {1000 * (time.process_time() - started) / hands / len(everybody):.1f} ms a hand")


def measure_safety(name: str, seeds: range) -> None:
    game = GAMES[name]
    lost = [
        -mean(play(bots.create("modeler", name), best_response, SAFETY_HANDS, seed))
        for seed in seeds
    ]
    print(f"{game.title}: an opponent who sees its strategy wins {mean(lost):.4f} a hand,")
    print(f"  and {max(lost):.4f} in the worst of {len(lost)} runs (target: {MOST_LOST[game]})")


def measure_read(name: str, seeds: range) -> None:
    def raises_alarm(seed: int) -> bool:
        bot = bots.create("modeler", name)
        hands = play(bot, always(equilibrium(bot.game)), READ_HANDS, seed)
        return any(tell.is_habit for _ in hands for tell in read(bot).tells)

    alarms = [raises_alarm(seed) for seed in range(READ_MATCHES * len(seeds))]
    print(f"{GAMES[name].title}: a player of the equilibrium is told of a habit, at any moment,")
    print(f"  in {sum(alarms)} of {len(alarms)} matches of {READ_HANDS} hands")


PARTS = {"learning": measure_learning, "safety": measure_safety, "read": measure_read}


@click.command()
@click.option("--game", type=click.Choice(list(GAMES)))
@click.option("--only", type=click.Choice(list(PARTS)))
@click.option("--seeds", type=click.IntRange(1, 100), default=4)
def main(game: str | None, only: str | None, seeds: int) -> None:
    for part in [only] if only else PARTS:
        for name in [game] if game else GAMES:
            PARTS[part](name, range(seeds))


if __name__ == "__main__":
    main()
