"""Reading the betting: how many opponents there are, and how much their bets mean.

At a stranger's habits nobody is wild, so every bet is believed. Only the reader's inputs differ.
"""

from dataclasses import dataclass
from math import exp, log

from bots.cards.hand_wired.inputs.encoding import Inputs
from bots.cards.hand_wired.wiring import Sum, Wiring, total

MAX_AGGRESSION = 2
EARLIER_BET = 0.5  # of a bet in this round: more cards have come since
# Nobody holds a strong hand a third of the time. Between these frequencies, belief fades to none.
HONEST_UP_TO, WILD_FROM = 0.24, 0.32
STATION_FOLDS_UNDER = 0.1

_FOLD_FREQUENCIES = (0.01, 0.1, 0.2, 0.35, 0.6, 1)
_LOG_CHANCES = (-4.5, -3, -2.2, -1.6, -1.1, -0.7, -0.35, 0)


@dataclass(frozen=True)
class Field:
    opponents: Sum  # the n of the curve
    aggression: Sum  # the a of the curve
    bets: Sum  # in this round, believed or not
    yet_to_act: Sum
    wild: Sum  # 1 with a wild opponent in the hand and no bet worth believing
    stations: Sum  # above 0 with an opponent who hardly ever folds
    all_fold: Sum  # the chance that a bet takes the pot at once


def read_opponents(net: Wiring, inputs: Inputs) -> Field:
    wilds, believed, leaving, stations, resistance = [], [], [], [], []
    for opponent in inputs.opponents:
        name, folds = opponent.name, opponent.fold_frequency
        excess = (opponent.bet_frequency - HONEST_UP_TO) * (1 / (WILD_FROM - HONEST_UP_TO))
        wild = net.capped(f"{name} bets too often to be believed", excess, 1)
        bets = opponent.bets_now + EARLIER_BET * opponent.bets_before
        wilds.append(wild)
        believed.append(net.capped(f"{name} has bet", bets, MAX_AGGRESSION * (1 - wild)))
        # A wild player folds good hands with the bad, and so is less than a whole opponent.
        leaving.append(net.capped(f"{name} may fold any hand", wild, folds))
        stubborn = opponent.present - folds * (1 / STATION_FOLDS_UNDER)
        stations.append(net.unit(f"{name} hardly ever folds", stubborn))
        points = [(frequency, -log(frequency)) for frequency in _FOLD_FREQUENCIES]
        holds_on = net.curve(f"{name} folds", folds, points)
        resistance.append(net.when(f"{name} resists", holds_on, opponent.present, minor=True))

    present = total(opponent.present for opponent in inputs.opponents)
    surplus = net.unit("bets beyond the second", total(believed) - MAX_AGGRESSION, minor=True)
    aggression = net.unit("aggression believed", total(believed) - surplus)
    any_wild = net.capped("wild opponents", total(wilds), 1)
    log_chance = -1 * net.unit("resistance to a bluff", total(resistance), minor=True)
    all_fold = net.curve("log chance of folds", log_chance, [(x, exp(x)) for x in _LOG_CHANCES])
    return Field(
        opponents=net.unit("opponents to beat", present - total(leaving)),
        aggression=aggression,
        bets=net.unit("bets in this round", total(each.bets_now for each in inputs.opponents)),
        yet_to_act=net.unit("yet to act", total(each.yet_to_act for each in inputs.opponents)),
        wild=net.unit("a wild opponent, and no bet to believe", any_wild - aggression),
        stations=total(stations),
        all_fold=net.unit("chance that everyone folds", all_fold),
    )
