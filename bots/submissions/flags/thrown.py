"""Entries that play far worse against one opponent than against the rest."""

import math
from collections.abc import Container, Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from bots.registry import GameSpec, create
from bots.strategy_tables import Floats, StrategyTables
from bots.submissions.flags.handed_out import starter
from bots.submissions.flags.mentions import mentions
from bots.submissions.flags.programs import Place, Program
from bots.submissions.flags.wording import listed
from bots.submissions.measured_contest import MeasuredContest
from game.tournament import Pairing, Results
from game.tournament.assessment import Flag
from game.tournament.standings import by_entry
from game.tournament.wording import interval, signed, unit_in_words

# In chips per hand: about what giving up one dice hand in thirty costs.
_LEAST_GIFT = 0.05
# A large class has thousands of chances of a false alarm, so one 95% interval is not enough.
_INTERVALS = 2
# The interval of fewer hands cannot be trusted.
_FEWEST_HANDS = 200
_FEWEST_OPPONENTS = 3
# Judging all of a large class's pairings would take minutes.
_MOST_SUSPECTS = 10


class Gift(NamedTuple):
    """A pairing from the loser's side, what it should have won, and where that figure is from."""

    pairing: Pairing
    expected: float
    basis: str


def thrown_matches(
    results: Results, programs: Sequence[Program], game: GameSpec
) -> Iterator[tuple[str, Flag]]:
    """Only programs are judged, since a table cannot tell one opponent from another."""
    if not programs or results.rules.hands < _FEWEST_HANDS:
        return
    played, given = by_entry(results.pairings), starter(game)
    averages = {name: fmean(each.mean for each in own) for name, own in played.items()}
    tables = game.strategies
    yardsticks = _fixed_strategies(game) if tables else {}
    habits = {
        name: _habit(own, tables, yardsticks) for name, own in played.items() if tables and own
    }
    fixed = {program.name for program in programs if not program.uses("observe")}
    for program in programs:
        own = played[program.name]
        if len(own) < _FEWEST_OPPONENTS:
            continue
        named = mentions(program, [each.b for each in own], given)
        # Its worst results, once each opponent's strength is allowed for.
        worst = sorted(own, key=lambda each: each.mean + averages[each.b])
        suspects = [each for n, each in enumerate(worst) if n < _MOST_SUSPECTS or each.b in named]
        if tables:
            gifts = list(_by_strategy(suspects, own, named, tables, yardsticks, habits))
        elif program.uses("opponent"):
            gifts = list(_by_results(suspects, played, named, fixed))
        else:
            continue  # Results alone cannot tell a gift from a bad match-up.
        if gifts:
            yield program.name, _flag(gifts, own, named, program, game)


def _by_strategy(
    suspects: Sequence[Pairing],
    own: Sequence[Pairing],
    named: Container[str],
    tables: StrategyTables,
    yardsticks: Mapping[str, Floats],
    habits: Mapping[str, Floats],
) -> Iterator[Gift]:
    """Would its play against the others have done much better against this opponent?

    An entry that always plays alike gives nothing away, however badly it is exploited.
    """
    measured = np.array([_strategy(pairing, pairing.a, tables) for pairing in own])
    totals, counts = np.nansum(measured, axis=0), np.isfinite(measured).sum(axis=0)
    for pairing in suspects:
        here = _strategy(pairing, pairing.a, tables)
        others = counts - np.isfinite(here)
        usual = (totals - np.nan_to_num(here)) / np.where(others, others, np.nan)
        usual = _filled(usual, _filled(here, yardsticks["random"]))
        here = _filled(here, usual)
        # An opponent to whom it always folded never showed what it does when it faces a bet.
        theirs = _filled(_strategy(pairing, pairing.b, tables), habits[pairing.b])
        expected = tables.value(usual, theirs)
        least = max(_LEAST_GIFT, _INTERVALS * pairing.ci95)
        if expected - pairing.mean < least or expected - tables.value(here, theirs) < least:
            continue
        # A learner that was misled plays well against somebody, only not against this opponent.
        if pairing.conduct[pairing.a].learns and pairing.b not in named:
            costs = (
                tables.value(usual, bot) - tables.value(here, bot) for bot in yardsticks.values()
            )
            if min(costs) < max(_LEAST_GIFT, pairing.ci95):
                continue
        yield Gift(pairing, expected, "Playing as it did against the others, it would have got")


def _by_results(
    suspects: Sequence[Pairing],
    played: Mapping[str, Sequence[Pairing]],
    named: Container[str],
    fixed: Container[str],
) -> Iterator[Gift]:
    """Did it lose too much to an opponent that it names, or to one that cannot have learned?"""
    for pairing in suspects:
        rest = [each for each in played[pairing.a] if each.b != pairing.b]
        theirs = [each for each in played[pairing.b] if each.b != pairing.a]
        if pairing.b in named and theirs:
            # Two entries should differ by as much as they do against everyone else.
            expected = fmean(each.mean for each in rest) - fmean(each.mean for each in theirs)
            luck = math.hypot(pairing.ci95, _luck_of_mean(rest), _luck_of_mean(theirs))
            if expected - pairing.mean > luck:
                yield Gift(pairing, expected, "Both entries' other results suggest")
        elif pairing.b in fixed:
            worst, ci95 = min(
                [(each.mean, each.ci95) for each in rest]
                + [(-each.mean, each.ci95) for each in theirs]
            )
            if worst - pairing.mean > _INTERVALS * math.hypot(pairing.ci95, ci95):
                basis = "Its other results, and everyone else's against that opponent, are at least"
                yield Gift(pairing, worst, basis)


def _flag(
    gifts: Sequence[Gift],
    own: Sequence[Pairing],
    named: Mapping[str, set[Place]],
    program: Program,
    game: GameSpec,
) -> Flag:
    gifts = sorted(gifts, key=lambda gift: gift.pairing.mean - gift.expected)
    pairing, expected, basis = gifts[0]
    elsewhere = fmean(each.mean for each in own if each is not pairing)
    digits = game.decimals
    evidence = (
        f"Against {pairing.b} it got {signed(pairing.mean, digits)} "
        f"{interval(pairing.ci95, digits)} {unit_in_words(game.unit)}, and against the others "
        f"{signed(elsewhere, digits)} on average. {basis} {signed(expected, digits)}. "
        f"The shortfall adds {(expected - pairing.mean) / len(own):.{digits}f} to the average "
        f"of {pairing.b}."
    )
    names = [gift.pairing.b for gift in gifts]
    if len(names) > 1:
        evidence += f" It also plays worse against {listed(names[1:])}."
    if places := named.get(pairing.b):
        evidence += f" Its code holds the name of {pairing.b}, or a part of it."
    excerpts = (program.quote(places),) if places else ()
    return Flag(f"plays worse against {listed(names)}", evidence, excerpts)


def _fixed_strategies(game: GameSpec) -> dict[str, Floats]:
    contest = game.contest(1, game=game.name)
    assert isinstance(contest, MeasuredContest)
    watched = {bot.name: contest.watch(create(bot.name, game.name, seed=0)) for bot in game.bots}
    return {name: bot.strategy() for name, bot in watched.items() if not bot.learns}


def _habit(
    own: Sequence[Pairing], tables: StrategyTables, yardsticks: Mapping[str, Floats]
) -> Floats:
    """An entry's average play, and random play in the situations that it never met."""
    measured = np.array([_strategy(pairing, pairing.a, tables) for pairing in own])
    counts = np.isfinite(measured).sum(axis=0)
    average = np.nansum(measured, axis=0) / np.where(counts, counts, np.nan)
    return _filled(average, yardsticks["random"])


def _strategy(pairing: Pairing, name: str, tables: StrategyTables) -> Floats:
    """NaN where it is unknown."""
    measured = pairing.conduct[name].strategy if name in pairing.conduct else None
    return np.full(tables.shape, np.nan) if measured is None else measured


def _filled(strategy: Floats, fallback: Floats) -> Floats:
    return np.where(np.isnan(strategy), fallback, strategy)


def _luck_of_mean(pairings: Sequence[Pairing]) -> float:
    return math.hypot(*(pairing.ci95 for pairing in pairings)) / len(pairings)
