"""Who out-read whom, in chips: what the bot's adapting won or lost in each hand.

Its adapting is its strategy less the equilibrium. With v(d, a) for what that wins when the person
holds die d and plays on (a = 1) or folds (a = 0), and p(d) for its belief, a hand counts as

    mean over d of v(d, p(d))  +  (v(die, action) - v(die, p(die))) / chance of being asked

The first part is what its read promised, and the second corrects that by the person's decision.
The dice drop out, and on average the sum is what the bot won beyond the equilibrium.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from dicepoker_site.games.dice.hands import Deal
from game.dice import BETS, DICE, Seat, Strategy, equilibrium
from game.dice.rules import BIG_BLIND, SMALL_BLIND
from game.dice.values import SHOWDOWN
from game.statistics import Z_95

# A decision is a surprise if the bot gave it less than this chance.
SURPRISE = 0.3
# A change of gear is a run of surprises in one direction, with no more hands than this between.
LONGEST_GAP = 6
FEWEST_SURPRISES = 2
# Before this hand, the bot had no read to fall behind with.
FIRST_HAND_WITH_A_READ = 11
GEAR_CHANGES_SHOWN = 3


class Bout(NamedTuple):
    hand: int
    won: float  # by the bot
    surprise: int  # 1 if the person was surprisingly loose, -1 if surprisingly tight, or else 0


class GearChange(NamedTuple):
    hands: list[int]
    is_looser: bool
    chips: float  # that its misread cost the bot


def bout_in(number: int, deal: Deal, belief: Strategy) -> Bout:
    seat, bet = Seat(deal.seat), BETS.index(deal.bet)
    bot_plays, expected = np.array(deal.bot_strategy[seat.other]), belief[seat, bet]
    adapting = (bot_plays - equilibrium()[seat.other, bet]) / len(DICE)
    if seat is Seat.SB:
        if_folded, asked = 0.0, 1.0
        by_playing = adapting @ (SHOWDOWN[bet] + BIG_BLIND)
    else:
        if_folded, asked = adapting.sum() * (SMALL_BLIND + BIG_BLIND), bot_plays.mean()
        by_playing = adapting @ (SHOWDOWN[bet] - BIG_BLIND)
    won = float(if_folded + (expected * by_playing).mean())
    if deal.played is None:
        return Bout(number, won, 0)
    miss = deal.played - float(expected[DICE.index(deal.die)])
    won += miss * float(by_playing[DICE.index(deal.die)] / asked)
    return Bout(number, won, round(miss) if abs(miss) > 1 - SURPRISE else 0)


@dataclass(frozen=True)
class Duel:
    bouts: Sequence[Bout]

    @property
    def won_by_reading(self) -> float:
        return sum(bout.won for bout in self.bouts if bout.won > 0)

    @property
    def lost_by_misreading(self) -> float:
        return sum(-bout.won for bout in self.bouts if bout.won < 0)

    @property
    def clear_lead(self) -> int:
        """1 if the bot is ahead by more than chance explains, -1 if the person is, or else 0."""
        lead = self.won_by_reading - self.lost_by_misreading
        margin = max(Z_95 * math.hypot(*(bout.won for bout in self.bouts)), 1)
        return (lead > margin) - (lead < -margin)

    @property
    def gear_changes(self) -> list[GearChange]:
        """Those that cost the bot most, in their order."""
        runs: list[list[Bout]] = []
        for bout in self.bouts:
            if not bout.surprise or bout.hand < FIRST_HAND_WITH_A_READ:
                continue
            last = runs[-1][-1] if runs else None
            if last and last.surprise == bout.surprise and bout.hand - last.hand <= LONGEST_GAP:
                runs[-1].append(bout)
            else:
                runs.append([bout])
        changes = [
            GearChange([b.hand for b in run], run[0].surprise > 0, -sum(b.won for b in run))
            for run in runs
            if len(run) >= FEWEST_SURPRISES
        ]
        paid = sorted((one for one in changes if one.chips >= 0.5), key=lambda one: -one.chips)
        return sorted(paid[:GEAR_CHANGES_SHOWN])
