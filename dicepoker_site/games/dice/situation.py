"""What a player knows when deciding, and what theory says. It gives nothing of the bot away."""

from dataclasses import dataclass

from game.dice import BETS, DICE, Seat, equilibrium, score
from game.dice.rules import BIG_BLIND, SMALL_BLIND
from game.dice.values import TIE


@dataclass(frozen=True, order=True)
class Situation:
    seat: Seat
    bet: int
    die: int

    def __str__(self) -> str:
        if self.is_small_blind:
            return f"Bet {self.bet}, or fold?"
        return f"It bets {self.bet}. Call, or fold?"

    @property
    def cell(self) -> tuple[Seat, int, int]:
        """Its place in a strategy."""
        return self.seat, BETS.index(self.bet), DICE.index(self.die)

    @property
    def is_small_blind(self) -> bool:
        return self.seat is Seat.SB

    @property
    def verb(self) -> str:
        return "bet" if self.is_small_blind else "call"

    @property
    def chance(self) -> float:
        """How often the equilibrium plays on."""
        return float(equilibrium()[self.cell])

    @property
    def is_mixed(self) -> bool:
        return 0 < self.chance < 1

    @property
    def extra_risk(self) -> int:
        """What losing a showdown costs beyond folding."""
        return self.bet - self.seat.blind

    @property
    def reward(self) -> int:
        """What success gains over folding: the opponent's fold, or a won showdown."""
        return SMALL_BLIND + BIG_BLIND if self.is_small_blind else self.bet + BIG_BLIND

    @property
    def needed(self) -> float:
        """The price: how often a pure bluff must work, or a call must win, to break even."""
        return self.extra_risk / (self.extra_risk + self.reward)

    @property
    def opponent_folds(self) -> float:
        return 1 - sum(self._opponent) / len(DICE)

    @property
    def equity(self) -> float:
        """The share of showdowns won against the equilibrium's dice, a tie counting half."""
        beaten = DICE.index(self.die)
        return (sum(self._opponent[:beaten]) + self._opponent[beaten] / 2) / sum(self._opponent)

    @property
    def fold_value(self) -> int:
        return -self.seat.blind

    @property
    def play_value(self) -> float:
        return self.fold_value + score.gain(self.seat, self.bet, self.die, self._opponent)

    @property
    def is_tie(self) -> bool:
        return abs(self.play_value - self.fold_value) < TIE

    @property
    def _opponent(self) -> list[float]:
        return [float(chance) for chance in equilibrium()[self.seat.other, BETS.index(self.bet)]]
