"""The modeler's read in sentences: what it counted, and what it now does about that."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from bots.cards.solver.betting import FOLD, FORMAT, PREFLOP, RAISE, STREETS
from bots.cards.solver.habits import Habits
from bots.cards.solver.strategy import SOLVER, load
from bots.modeling.read import Answer, Finding, Read, Tell, as_said, as_told

_MOST_TELLS = 3
# In standard deviations from the solver's rate.
_HABIT, _HUNCH = 2.5, 1.0
# A smaller change in one of its own rates is not worth a claim.
_NOTICEABLE = 0.02


class _Count(NamedTuple):
    """How often the person made one move, in one kind of spot."""

    street: int
    faces_bet: bool
    move: int
    times: int
    chances: int

    @property
    def usual(self) -> float:
        return float(load().rates.style[self.street, int(self.faces_bet), self.move])

    @property
    def surprise(self) -> float:
        spread = np.sqrt(max(self.chances * self.usual * (1 - self.usual), 1))
        return float((self.times - self.chances * self.usual) / spread)


def read_of(habits: Habits) -> Read:
    """Only counts that speak for the style which it is answering. Without one, there are none."""
    decisions = int(habits.counts.sum())
    if habits.style == SOLVER:
        return Read([], decisions)
    towards = load(habits.style).rates.style - load().rates.style

    def support(count: _Count) -> float:
        shift = towards[count.street, int(count.faces_bet), count.move]
        return float(count.surprise * np.sign(shift)) if abs(shift) > 2 * _NOTICEABLE else 0.0

    counts = sorted((it for it in _counts(habits) if support(it) > 0), key=support, reverse=True)
    telling = counts[:1] + [each for each in counts[1:_MOST_TELLS] if support(each) >= _HUNCH]
    return Read.of([_finding(count, habits.style) for count in telling], decisions)


def _counts(habits: Habits) -> Iterator[_Count]:
    for street in STREETS:
        for faces_bet, move in (True, FOLD), (True, RAISE), (False, RAISE):
            moves = habits.counts[street.number, int(faces_bet)]
            if moves.sum():
                yield _Count(street.number, faces_bet, move, int(moves[move]), int(moves.sum()))


def _finding(count: _Count, style: str) -> Finding:
    fact, answer = _fact(count), _answer(count, style)
    yardstick = f"The solver does so {count.usual:.0%} of the time."
    topic = f"{count.street}-{int(count.faces_bet)}-{count.move}"
    tell = Tell(as_told(fact, answer), yardstick, abs(count.surprise) >= _HABIT)
    return Finding(topic, tell, as_said(fact, answer))


def _fact(count: _Count) -> str:
    share, street = f"{count.times} of {count.chances}", _name(count.street)
    if count.street == PREFLOP:
        verb = "folded" if count.move == FOLD else "raised"
        when = "it cost chips to stay in" if count.faces_bet else "you could have checked"
        return f"Before the flop, you {verb} {share} times when {when}"
    if not count.faces_bet:
        return f"You bet the {street} {share} times when you could have checked"
    return f"You {'folded to' if count.move == FOLD else 'raised'} {share} {street} bets"


def _answer(count: _Count, style: str) -> Answer | None:
    """The natural reply to this habit, but only if its strategy really makes that reply."""
    # The person's folds are answered by its bets, and the person's bets by its folds.
    is_about_bets = count.move == FOLD
    faces_bet = not is_about_bets or count.street == PREFLOP
    move = RAISE if is_about_bets else FOLD
    change = (load(style).rates.answer - load(style).rates.solver)[
        count.street, int(faces_bet), move
    ]
    if abs(change) < _NOTICEABLE or (change > 0) != ((count.surprise > 0) == is_about_bets):
        return None
    how, street = "more" if change > 0 else "less", _name(count.street)
    if count.street == PREFLOP:
        verb, rest = "raise" if is_about_bets else "fold", f"{how} before the flop"
    elif is_about_bets:
        verb, rest = "bet", f"the {street} {how}"
    else:
        verb, rest = "fold", f"{how} on the {street}"
    return Answer(f"{verb}s {rest}", f"{verb} {rest}")


def _name(street: int) -> str:
    return FORMAT.streets[street].name.lower()
