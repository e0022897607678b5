"""A learning bot's read on its opponent, in plain sentences.

A tell is reported only when the counts show it and the bot's belief has taken it in. What the
bot does about it is read from the strategy in force, compared with the equilibrium. A tell
is a *habit* when chance can hardly explain it, and a *hunch* when the bot is acting on less.
"""

from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple, Protocol, Self, runtime_checkable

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
# Standard deviations from a balanced player's count. Fewer than one such player in ten ends a
# match that far out in any spot, and so is told of a habit.
HABIT, HUNCH = 2.5, 1.0
# Where a balanced player never does a thing, seeing it once still proves little.
LEAST_VARIANCE = 0.5
# A difference from the equilibrium that is worth telling, as a share of all dice.
NOTICEABLE = 0.04
# Low dice played this much more often are bluffs, not just a wider range at the smallest bets.
BLUFFING = 0.15


@runtime_checkable
class Reader(Protocol):
    """A bot that can show its read."""

    def strategy(self) -> Strategy: ...
    def belief(self) -> Strategy: ...
    def counts(self) -> Floats: ...


class _Finding(NamedTuple):
    topic: str
    wording: str  # with gaps for a voice
    yardstick: str
    is_habit: bool


_ABOUT_IT = {"it": "it", "s": "s", "has": "has", "its": "its"}
_OWN_VOICE = {"it": "I", "s": "", "has": "have", "its": "my"}


class Tell(NamedTuple):
    sentence: str
    yardstick: str
    """What a balanced player does in the same place."""
    is_habit: bool


@dataclass(frozen=True)
class Read:
    tells: list[Tell]
    decisions: int
    remarks: dict[str, str] = field(default_factory=dict)
    """The tells in the bot's own voice, by topic."""

    @property
    def headline(self) -> str:
        habits = sum(tell.is_habit for tell in self.tells)
        hunches = len(self.tells) - habits
        if habits:
            verdict = f"It has noticed {habits} {'habit' if habits == 1 else 'habits'} of yours."
        elif self.decisions < EARLY_DECISIONS:
            verdict = "Too early to say."
        else:
            verdict = "It has found no clear habit in your play."
        if not hunches:
            return verdict
        return f"{verdict} It is acting on {hunches} {'hunch' if hunches == 1 else 'hunches'}."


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


class _Evidence(NamedTuple):
    """How often something was seen, beside what a balanced player would have shown."""

    seen: int
    expected: float
    surprise: float  # in standard deviations: positive for more than expected

    @classmethod
    def weigh(cls, seen: float, tries: Floats, chances: Floats) -> Self:
        """`tries` and a balanced player's `chances` are by bet."""
        expected = float(tries @ chances)
        variance = max(float(tries @ (chances * (1 - chances))), LEAST_VARIANCE)
        return cls(int(seen), expected, (seen - expected) / variance**0.5)


def read(bot: Reader) -> Read:
    """What the bot has noticed: habits before hunches, each by how much it changed its play."""
    counts, belief, change = bot.counts(), bot.belief(), bot.strategy() - equilibrium()
    spots = [
        _Spot(s, size, counts[s, b], belief[s, b], equilibrium()[s, b], change[s.other, b])
        for s, (size, b) in product(Seat, SIZES.items())
    ]
    spots.sort(key=lambda spot: -abs(spot.answer_change.mean()))
    found = [finding for spot in spots if (finding := _best_tell(spot))]
    found.sort(key=lambda finding: not finding.is_habit)
    tells = [Tell(one.wording.format(**_ABOUT_IT), one.yardstick, one.is_habit) for one in found]
    remarks = {one.topic: one.wording.format(**_OWN_VOICE) for one in found}
    return Read(tells, int(counts.sum()), remarks)


def _best_tell(spot: _Spot) -> _Finding | None:
    if spot.decisions < FEWEST_DECISIONS:
        return None
    found = [tell for tell in (_low_dice_tell(spot), _frequency_tell(spot)) if tell]
    return max(found, key=lambda tell: tell.is_habit, default=None)


def _frequency_tell(spot: _Spot) -> _Finding | None:
    decisions, folds = spot.decisions, int(spot.counts[:, FOLDED].sum())
    plays = _Evidence.weigh(decisions - folds, spot.counts.sum(axis=1), spot.balanced.mean(axis=1))
    belief_gap = spot.believed - spot.balanced
    matters = _direction(belief_gap) or _direction(spot.answer_change)
    if not matters or plays.surprise * belief_gap.mean() <= 0:
        return None
    if spot.seat is Seat.SB:
        seen = f"You bet {plays.seen} of {decisions} times when the bet was {spot.size}"
        balanced = f"bets about {plays.expected:.0f}"
    elif plays.surprise > 0:
        seen = f"You called {plays.seen} of {decisions} bets {spot.size}"
        balanced = f"calls about {plays.expected:.0f}"
    else:
        seen = f"You folded to {folds} of {decisions} bets {spot.size}"
        balanced = f"folds about {decisions - plays.expected:.0f}"
    return _tell(spot, plays, seen, balanced)


def _low_dice_tell(spot: _Spot) -> _Finding | None:
    if spot.seat is Seat.BB or _direction((spot.believed - spot.balanced)[:, LOW_DICE]) <= 0:
        return None
    shown = spot.counts[:, SHOWN]
    low_share = spot.balanced[:, LOW_DICE].sum(axis=1) / spot.balanced.sum(axis=1)
    low = _Evidence.weigh(shown[:, LOW_DICE].sum(), shown.sum(axis=1), low_share)
    if low.seen < FEWEST_LOW_DICE_SHOWN or low.surprise <= 0:
        return None
    seen = (
        f"You showed a low die (1 to 3) in {low.seen} of the "
        f"{shown.sum():.0f} bets {spot.size} that {{it}} called"
    )
    balanced = f"about {low.expected:.0f}" if round(low.expected) else "hardly any"
    return _tell(spot, low, seen, f"is that weak in {balanced}")


def _tell(spot: _Spot, evidence: _Evidence, seen: str, balanced: str) -> _Finding | None:
    """The whole sentence, unless the evidence is too thin to tell."""
    link, answer = _answer(spot, too_loose=evidence.surprise > 0)
    is_habit = abs(evidence.surprise) >= HABIT
    if not (is_habit or (link == "so" and abs(evidence.surprise) >= HUNCH)):
        return None
    sentence = f"{seen}, {link} {{it}} {answer} there."
    doubt = "" if is_habit else ", so this may be chance"
    yardstick = f"A balanced player {balanced} of those{doubt}."
    return _Finding(f"{spot.seat.name} {spot.size}", sentence, yardstick, is_habit)


def _answer(spot: _Spot, too_loose: bool) -> tuple[str, str]:
    """A linking word, and what the bot now does. It is "so" only where that punishes the fault."""
    looser = _direction(spot.answer_change)
    if looser == 0:
        if _direction(np.abs(spot.answer_change)):
            return "and", "now play{s} some bets looser and others tighter"
        return "but", "{has} hardly changed {its} play"
    if spot.seat is Seat.SB:
        answer = "call{s} with weaker dice" if looser > 0 else "fold{s} more often"
        follows = too_loose == (looser > 0)
    elif looser < 0:
        answer, follows = "bet{s} less often", too_loose
    else:
        bluffs = spot.answer_change[:, LOW_DICE].mean() > BLUFFING
        answer, follows = "bluff{s}" if bluffs else "bet{s} more often", not too_loose
    return "so" if follows else "yet", f"now {answer}"


def _direction(differences: Floats) -> int:
    """1 or -1 if these probabilities are noticeably higher or lower on average, or else 0."""
    mean = float(differences.mean())
    return (mean > NOTICEABLE) - (mean < -NOTICEABLE)
