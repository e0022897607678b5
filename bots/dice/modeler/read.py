"""A learning bot's read on its opponent, in plain sentences.

A tell is reported only when the counts show it and the bot's belief has taken it in. What the
bot does about it is read from the strategy in force, compared with the equilibrium.
"""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple, Protocol, runtime_checkable

import numpy as np

from bots.dice.modeler.evidence import FOLDED, SHOWN
from game.dice import BETS, Seat, Strategy, equilibrium
from game.dice.strategy import Floats

LARGEST_SMALL_BET = 10
_SPLIT = BETS.index(LARGEST_SMALL_BET) + 1
SIZES = {
    f"up to {LARGEST_SMALL_BET}": slice(None, _SPLIT),
    f"above {LARGEST_SMALL_BET}": slice(_SPLIT, None),
}
LOW_DICE = slice(None, 3)
# Fewer decisions than this are not worth a sentence.
FEWEST_DECISIONS = 5
FEWEST_LOW_DICE_SHOWN = 2
# Until it has seen this many, finding no tell means nothing.
EARLY_DECISIONS = 40
# A difference from the equilibrium that is worth telling, as a share of all dice.
NOTICEABLE = 0.04
# Low dice played this much more often are bluffs, not just a wider range at the smallest bets.
BLUFFING = 0.15


@runtime_checkable
class Reader(Protocol):
    """A bot that can show its mind."""

    def strategy(self) -> Strategy: ...
    def belief(self) -> Strategy: ...
    def counts(self) -> Floats: ...


class Tell(NamedTuple):
    sentence: str
    yardstick: str
    """What a balanced player does in the same place."""


@dataclass(frozen=True)
class Read:
    tells: list[Tell]
    decisions: int

    @property
    def headline(self) -> str:
        if self.tells:
            count = len(self.tells)
            return f"It has noticed {count} {'habit' if count == 1 else 'habits'} of yours."
        if self.decisions < EARLY_DECISIONS:
            return "Too early to say."
        return "It has found no clear habit in your play."


@dataclass(frozen=True)
class _Spot:
    """One seat of the opponent's, at small bets or at large ones. Arrays begin with the bet."""

    seat: Seat
    size: str
    counts: Floats
    believed: Floats
    balanced: Floats
    answer_change: Floats

    @property
    def decisions(self) -> int:
        return int(self.counts.sum())


def read(bot: Reader) -> Read:
    """What the bot has noticed, beginning with the tell that has changed its play the most."""
    counts, belief, change = bot.counts(), bot.belief(), bot.strategy() - equilibrium()
    spots = [
        _Spot(s, size, counts[s, b], belief[s, b], equilibrium()[s, b], change[s.other, b])
        for s, (size, b) in product(Seat, SIZES.items())
    ]
    spots.sort(key=lambda spot: -abs(spot.answer_change.mean()))
    tells = (
        _low_dice_tell(spot) or _frequency_tell(spot)
        for spot in spots
        if spot.decisions >= FEWEST_DECISIONS
    )
    return Read([tell for tell in tells if tell], int(counts.sum()))


def _frequency_tell(spot: _Spot) -> Tell | None:
    decisions, folds = spot.decisions, int(spot.counts[:, FOLDED].sum())
    plays = decisions - folds
    balanced_plays = round(float(spot.counts.sum(axis=1) @ spot.balanced.mean(axis=1)))
    leaning = int(np.sign(plays - balanced_plays))
    belief_gap = spot.believed - spot.balanced
    matters = _direction(belief_gap) or _direction(spot.answer_change)
    if not matters or leaning * belief_gap.mean() <= 0:
        return None
    if spot.seat is Seat.SB:
        seen = f"You bet {plays} of {decisions} times when the bet was {spot.size}"
        balanced = f"bets about {balanced_plays}"
    elif leaning > 0:
        seen = f"You called {plays} of {decisions} bets {spot.size}"
        balanced = f"calls about {balanced_plays}"
    else:
        seen = f"You folded to {folds} of {decisions} bets {spot.size}"
        balanced = f"folds about {decisions - balanced_plays}"
    return Tell(seen + _answer(spot, leaning), f"A balanced player {balanced} of those.")


def _low_dice_tell(spot: _Spot) -> Tell | None:
    shown = spot.counts[:, SHOWN]
    low, showdowns = int(shown[:, LOW_DICE].sum()), int(shown.sum())
    if spot.seat is Seat.BB or low < FEWEST_LOW_DICE_SHOWN:
        return None
    low_share = spot.balanced[:, LOW_DICE].sum(axis=1) / spot.balanced.sum(axis=1)
    balanced_low = round(float(shown.sum(axis=1) @ low_share))
    if low <= balanced_low or _direction((spot.believed - spot.balanced)[:, LOW_DICE]) <= 0:
        return None
    seen = f"You held a 3 or less in {low} of your {showdowns} called bets {spot.size}"
    balanced = f"about {balanced_low}" if balanced_low else "none"
    return Tell(seen + _answer(spot, 1), f"A balanced player is that weak in {balanced} of those.")


def _answer(spot: _Spot, leaning: int) -> str:
    """The end of the sentence. It says "so" only where the answer follows from the habit."""
    looser = _direction(spot.answer_change)
    if looser == 0:
        return ", but it has hardly changed its play there."
    if spot.seat is Seat.SB:
        answer = "calls with weaker dice" if looser > 0 else "folds more often"
        follows = looser == leaning
    elif looser < 0:
        answer, follows = "bets only stronger dice", leaning > 0
    else:
        bluffs = spot.answer_change[:, LOW_DICE].mean() > BLUFFING
        answer, follows = "bluffs" if bluffs else "bets a few more dice", leaning < 0
    return f", {'so' if follows else 'yet'} it now {answer} there."


def _direction(differences: Floats) -> int:
    """1 or -1 if these probabilities are noticeably higher or lower on average, or else 0."""
    mean = float(differences.mean())
    return (mean > NOTICEABLE) - (mean < -NOTICEABLE)
