"""A broad crowd of made-up ways to play one seat.

A style is a table [bet - 3][die - 1]. It ties all bets together, so one hand at a bet of 7 also
says something about a bet of 12.
"""

from functools import cache

import numpy as np

from bots.dice.modeler.evidence import crowd_of
from bots.modeling.crowd import Crowd
from game.dice import BETS, DICE, Seat, equilibrium
from game.dice.strategy import Floats

# Most people play their better dice. The rest of the crowd is there for those who do not.
CUTOFF_STYLES = 528
TEXTBOOK_STYLES = 48
FREE_STYLES = 192
# Free styles must be many to cover their ground, but each is unlikely: together they weigh 12%.
FREE_STYLE_WEIGHT = 0.4

_BETS = np.array(BETS)[:, None]
_DICE_ABOVE = DICE[-1] - np.array(DICE)


@cache
def styles(seat: Seat) -> Crowd:
    rng = np.random.default_rng(seat)
    tables = np.concatenate([_cutoff_styles(rng), _textbook_styles(rng, seat), _free_styles(rng)])
    weights = np.ones(len(tables))
    weights[-FREE_STYLES:] = FREE_STYLE_WEIGHT
    return crowd_of(tables, weights)


def _cutoff_styles(rng: np.random.Generator) -> Floats:
    """Play the best few dice, usually fewer as the bet grows. Some bluff, some waver."""
    each = (CUTOFF_STYLES, 1, 1)
    middle_width = 0.5 + 5.5 * rng.beta(1.6, 2.2, each)
    narrowing = rng.normal(1.8, 1.5, each) * (rng.random(each) < 0.65)
    width = middle_width - narrowing * (_bet_size(rng, CUTOFF_STYLES) - 0.5)
    plays = _best_dice(rng, width.clip(0.6, None))

    bluffing = rng.uniform(0, 0.9, each) * (rng.random(each) < 0.25)
    # Bluffs come from any die, or only from the very worst.
    bluffed_dice = rng.choice([1, 0.4], each) ** _DICE_ABOVE[::-1]
    plays += (1 - plays) * bluffing * bluffed_dice
    # Some get cold feet above a certain bet, whatever they hold.
    cold_feet = (rng.uniform(7, 16, each) < _BETS) & (rng.random(each) < 0.12)
    return np.where(cold_feet, 0, plays)


def _textbook_styles(rng: np.random.Generator, seat: Seat) -> Floats:
    """The equilibrium, a little tighter or looser."""
    width = equilibrium()[seat].sum(axis=1, keepdims=True)
    return _best_dice(rng, width * rng.lognormal(0, 0.25, (TEXTBOOK_STYLES, 1, 1)))


def _free_styles(rng: np.random.Generator) -> Floats:
    """Any chance for any die. Half of them play large bets differently from small ones."""
    small, large = rng.beta(0.5, 0.5, (2, FREE_STYLES, 1, len(DICE)))
    change = _bet_size(rng, FREE_STYLES) * (rng.random((FREE_STYLES, 1, 1)) < 0.5)
    return np.asarray(small + (large - small) * change)


def _bet_size(rng: np.random.Generator, count: int) -> Floats:
    """How large each bet feels, from 0 to 1: in proportion, by ratio, or all at once."""
    proportion = (_BETS - BETS[0]) / (BETS[-1] - BETS[0])
    ratio = np.log(_BETS / BETS[0]) / np.log(BETS[-1] / BETS[0])
    step = proportion > rng.uniform(0.15, 0.85, (count, 1, 1))
    return np.asarray(np.choose(rng.integers(3, size=(count, 1, 1)), [proportion, ratio, step]))


def _best_dice(rng: np.random.Generator, width: Floats) -> Floats:
    """Play about the best `width` dice, with an edge that is anything from sharp to blurred."""
    blur = np.exp(rng.uniform(np.log(0.05), np.log(1.2), (len(width), 1, 1)))
    return np.asarray(1 / (1 + np.exp((_DICE_ABOVE + 0.5 - width) / blur)))
