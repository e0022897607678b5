"""The Lab's exact answers about a painted strategy."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

import bots
from bots.dice.base import FixedBot
from bots.dice.mystery import Mystery
from dicepoker_site.charts import Series, line_chart
from dicepoker_site.web.spreadsheets import Row
from game.dice import BETS, DICE, Seat, Strategy, best_response, equilibrium, value
from game.dice.solver import solve
from game.dice.strategy import SHAPE, Floats
from game.dice.values import values_by_bet

CSV_HEADER = ("seat", "bet", *DICE)
# Six digits keep the equilibrium's fractions exact to well below what any page shows.
DIGITS = 6
# A loss that would show as 0.00 chips.
NO_LEAK = 0.005


class Result(NamedTuple):
    bot: str
    painted: float
    equilibrium: float
    best: float


class Leak(NamedTuple):
    """The seat and bet where a perfect opponent gains the most."""

    seat: Seat
    bet: int
    loss: float
    fault: str
    punished_with: list[int]  # the dice that the perfect opponent plays there


def encode(strategy: Strategy) -> str:
    """The strategy as it travels in an address: its probabilities, joined by underscores."""
    return "_".join(f"{round(chance, DIGITS):g}" for chance in strategy.ravel().tolist())


def decode(text: str) -> Strategy:
    size = equilibrium().size
    try:
        strategy = np.array([float(part) for part in text.split("_", size)]).reshape(SHAPE)
        if ((strategy >= 0) & (strategy <= 1)).all():
            return strategy
    except ValueError:
        pass
    raise ValueError(f"A strategy is {size} numbers from 0 to 1, and this address holds none.")


@cache
def fixed_bots() -> dict[str, Strategy]:
    """The bots that play the same way in every match."""
    return {
        name: kind().strategy()
        for name, kind in bots.available().items()
        if issubclass(kind, FixedBot) and kind is not Mystery
    }


def results(strategy: Strategy) -> list[Result]:
    return [
        Result(name, *(value(ours, bot) for ours in (strategy, equilibrium(), best_response(bot))))
        for name, bot in fixed_bots().items()
    ]


def worst_leak(strategy: Strategy) -> Leak | None:
    losses = _losses(strategy)
    seat, row = map(int, np.unravel_index(losses.argmax(), losses.shape))
    loss = float(losses[seat, row])
    if loss < NO_LEAK:
        return None
    verb = "bet" if seat == Seat.SB else "call"
    if _losses(np.sort(strategy))[seat, row] < loss / 2:
        fault = f"{verb} with low dice and fold better ones"
    elif strategy[seat, row].sum() > equilibrium()[seat, row].sum():
        fault = f"{verb} too often"
    else:
        fault = "fold too often"
    replies = best_response(strategy)[Seat(seat).other, row]
    dice = [die for die, plays in zip(DICE, replies, strict=True) if plays]
    return Leak(Seat(seat), BETS[row], loss, fault, dice)


def csv_rows(strategy: Strategy) -> Iterator[Row]:
    for seat in Seat:
        for bet, chances in zip(BETS, strategy[seat].tolist(), strict=True):
            yield [seat.name, bet, *chances]


@cache
def value_chart() -> str:
    values = Series("Value", [float(solve(bet).sb_value) for bet in BETS], BETS)
    return line_chart([values], "What the small blind wins, by the size of the bet", "The bet")


def _losses(strategy: Strategy) -> Floats:
    """How much less than the equilibrium it wins against its worst enemy: [seat][bet - 3]."""
    safe = values_by_bet(equilibrium(), equilibrium())
    return safe - values_by_bet(strategy, best_response(strategy))
