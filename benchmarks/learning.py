"""Measuring a learning dice bot: exact values of the strategy in force, hand after hand."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np

import bots
from bots.dice.base import DiceBot
from game.dice import Observations, Strategy, best_response, equilibrium, value
from game.dice.match import play_batches
from game.dice.strategy import Floats
from game.statistics import Z_95, Estimate

# What an opponent plays, given the hand's number and the strategy that it is about to face.
# A plan that has an `observe` method is shown its own hands.
Plan: TypeAlias = Callable[[int, Strategy], Strategy]

TRAP_PHASE = 500
REDRAW_EVERY = 100
_OPPONENTS_FILE = Path(__file__).parents[1] / "tests" / "data" / "dice-opponents.json"


@cache
def usual_opponents() -> dict[str, Strategy]:
    listed = json.loads(_OPPONENTS_FILE.read_text(encoding="utf-8"))["opponents"]
    return {name: np.array(opponent["table"]) for name, opponent in listed.items()}


def fixed(table: Strategy) -> Plan:
    return lambda hand, faced: table


def mind_reader(hand: int, faced: Strategy) -> Strategy:
    return best_response(faced)


def trap() -> Plan:
    """Teach the bot to bluff a rock, then punish the bluffs, over and over."""
    rock = usual_opponents()["rock"]
    phases = (rock, best_response(best_response(rock)))
    return lambda hand, faced: phases[hand // TRAP_PHASE % len(phases)]


def chameleon(seed: int, hands: int) -> Plan:
    """One of the usual opponents, redrawn now and then."""
    tables = list(usual_opponents().values())
    draws = np.random.default_rng(seed).integers(len(tables), size=hands // REDRAW_EVERY + 1)
    return lambda hand, faced: tables[draws[hand // REDRAW_EVERY]]


class _Puppet(DiceBot):
    table: Strategy

    def __init__(self, plan: Plan) -> None:
        self._observe = getattr(plan, "observe", None)
        self.learns = self._observe is not None

    def strategy(self) -> Strategy:
        return self.table

    def observe(self, hands: Observations) -> None:
        if self._observe:
            self._observe(hands)


def earnings(name: str, plan: Plan, hands: int, seed: int, max_batch: int = 1) -> Floats:
    return earnings_of(bots.create(name, seed=seed), plan, hands, seed, max_batch)


def earnings_of(bot: DiceBot, plan: Plan, hands: int, seed: int, max_batch: int = 1) -> Floats:
    """What the bot, the equilibrium and a best response each expect to win: [hand][those three]."""
    opponent = _Puppet(plan)
    batches = play_batches(bot, opponent, hands, seed, max_batch)
    result = np.empty((hands, 3))
    played, strategy, table = 0, None, None
    while played < hands:
        last_strategy, last_table = strategy, table
        strategy = bot.strategy()
        table = opponent.table = plan(played, strategy)
        # Values take as long as the bot's thinking, so work out only those that have changed.
        if table is not last_table:
            bounds = value(equilibrium(), table), value(best_response(table), table)
        if table is not last_table or strategy is not last_strategy:
            won = value(strategy, table)
        size = len(next(batches))
        result[played : played + size] = won, *bounds
        played += size
    return result


def share(results: Floats) -> float:
    """The part of the gap between equilibrium and best response that these earnings capture."""
    won, safe, best = results.reshape(-1, 3).sum(axis=0)
    return float((won - safe) / (best - safe))


def captured_from(
    new_bot: Callable[[], DiceBot], plans: Iterable[Plan], hands: Sequence[int], max_batch: int = 1
) -> list[Estimate]:
    """The share captured by each of these numbers of hands, with its interval over the plans."""
    results = np.array(
        [
            earnings_of(new_bot(), plan, max(hands), seed, max_batch)
            for seed, plan in enumerate(plans)
        ]
    )
    shares = []
    for count in hands:
        won, safe, best = results[:, :count].sum(axis=1).T
        mean = share(results[:, :count])
        spread = np.std(won - safe - mean * (best - safe), ddof=1) / np.mean(best - safe)
        shares.append(Estimate(mean, float(Z_95 * spread / len(results) ** 0.5)))
    return shares


def worst_run(results: Floats) -> float:
    """The most chips that the bot lost over any run of these hands."""
    running = np.append(0, results[:, 0].cumsum())
    return float((np.maximum.accumulate(running) - running).max())


def captured(
    name: str, opponents: Mapping[str, Strategy], hands: int, seeds: int, max_batch: int = 1
) -> Estimate:
    """The share captured from hand 1 on, as a ratio of sums over these fixed opponents."""
    totals = np.empty((len(opponents), seeds, 3))
    for index, table in enumerate(opponents.values()):
        for seed in range(seeds):
            results = earnings(name, fixed(table), hands, 1000 * index + seed, max_batch)
            totals[index, seed] = results.sum(axis=0)
    if seeds == 1:
        return Estimate(share(totals), np.inf)
    won, safe, best = np.moveaxis(totals, -1, 0)
    spread = np.sqrt(won.var(axis=1, ddof=1).sum() / seeds) / (best - safe).mean(axis=1).sum()
    return Estimate(share(totals), float(Z_95 * spread))
