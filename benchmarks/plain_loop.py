"""The yardstick for speed: dice poker played one hand at a time, in plain Python."""

import random
import time

import bots
from game.dice import BETS, DICE, Seat, settle


def plain_loop_rate(a: str = "bluffer", b: str = "pot-odds", hands: int = 300_000) -> float:
    """Hands a second of processor time, between two fixed bots."""
    sb, bb = (bots.create(name).strategy().tolist() for name in (a, b))
    dealer = random.Random(1)
    sb_seat, bb_seat = int(Seat.SB), int(Seat.BB)
    won = 0
    started = time.process_time()
    for _ in range(hands):
        bet, sb_die, bb_die = dealer.choice(BETS), dealer.choice(DICE), dealer.choice(DICE)
        bets = dealer.random() < sb[sb_seat][bet - 3][sb_die - 1]
        calls = bets and dealer.random() < bb[bb_seat][bet - 3][bb_die - 1]
        # The players change seats, so the running total changes sides.
        won = -(won + settle(bet, sb_die, bb_die, bets, calls).sb_payoff)
        sb, bb = bb, sb
    return hands / (time.process_time() - started)
