"""The screens about one round, for the projector and for the report."""

from copy import copy
from typing import Any, NamedTuple

from dicepoker_site.charts import Series, line_chart
from dicepoker_site.classroom.models import Round
from dicepoker_site.classroom.projector import habits, plots, ranking
from dicepoker_site.classroom.projector.totals import RoundTotals, totals_of
from dicepoker_site.classroom.roster import Line, read_roster
from dicepoker_site.classroom.strategies import screens as strategy_screens
from dicepoker_site.play.totals import Totals

CURVE_POINTS = 200


class Overlay(NamedTuple):
    """A copy of another class's round, so that nobody holds two rounds' locks at once."""

    curves: list[Series]
    rates: dict[Any, plots.Rates]
    contenders: list[Totals]


def read(
    round: Round, present: list[Line], revealed: bool, beside: Round | None = None
) -> dict[str, Any]:
    """Empty until somebody has played a hand. `beside` is another class's round of this sort."""
    if round.is_strategy:
        return {"strategies": strategy_screens.read(round, present, revealed, beside)}
    overlay = _overlay(beside) if beside else None
    named = {line.pk: line for line in present if not line.hidden}
    with totals_of(round, frozenset(line.pk for line in present)) as totals:
        if not totals.everybody.hands:
            return {}
        screens = {
            "live": _live(round, totals, named, len(present), overlay),
            "top": _top(totals, named, overlay),
        }
        if revealed:
            shown = totals.habits.beside(overlay.rates) if overlay else totals.habits
            screens["habits"] = shown.summary() | {"crowd": habits.CROWD}
    return screens


def _overlay(round: Round) -> Overlay | None:
    students = frozenset(line.pk for line in read_roster(round.classroom) if not line.removed)
    with totals_of(round, students) as totals:
        if not totals.everybody.hands:
            return None
        return Overlay(
            [_per_hand(curve, "Other class") for curve in _curves(totals)],
            {key: pool.rates for key, pool in totals.habits.pools.items()},
            list(map(copy, ranking.contenders(totals.by_student, totals.game).values())),
        )


def _live(
    round: Round, totals: RoundTotals, named: dict[int, Line], size: int, overlay: Overlay | None
) -> dict[str, Any]:
    curves, across = _curves(totals), "Hands played by the class"
    if overlay:
        curves = [_per_hand(curve, "This class") for curve in curves] + overlay.curves
        across = "% of the hands played. Each line ends at its chips per hand"
    return {
        "class": copy(totals.everybody),
        "lead": abs(totals.everybody.chips),
        "chart": line_chart(curves, "The class's chips, hand by hand", across),
        "assigned": size * round.hands,
        "finished": sum(one.hands == round.hands for one in totals.by_student.values()),
        "showdowns": [(named.get(student), hand) for student, hand in reversed(totals.showdowns)],
    }


def _curves(totals: RoundTotals) -> list[Series]:
    hands = totals.everybody.hands
    xs = [*range(0, hands, hands // CURVE_POINTS + 1), hands]
    sums = {"Without luck": totals.scores} if totals.scoring.adjusts_for_luck else {}
    sums["Chips won"] = totals.chips
    return [Series(name, [running[x] for x in xs], xs) for name, running in sums.items()]


def _per_hand(curve: Series, whose: str) -> Series:
    """Both axes are divided by the number of hands, so that classes of any size compare."""
    points = curve.points()
    hands = points[-1][0]
    name = f"{whose}, {curve.name.lower()}"
    return Series(name, [y / hands for _, y in points], [100 * x / hands for x, _ in points])


def _top(totals: RoundTotals, named: dict[int, Line], overlay: Overlay | None) -> dict[str, Any]:
    """Empty while nobody can be ranked. A hidden student keeps their place, without a name."""
    ranked = ranking.contenders(totals.by_student, totals.game)
    places = ranking.upper_half(ranked, totals.game)
    top = list(places)[: ranking.TOP_PLAYERS]
    if not top:
        return {}
    last = places[top[-1]]
    dots = list(ranked.values()), [ranked[pk] for pk in top], overlay.contenders if overlay else []
    if totals.scoring.adjusts_for_luck:
        chart = plots.luck_against_skill(totals.scoring, *dots)
    else:
        chart = plots.scores_in_order(*dots)
    return {
        "players": [(places[pk], named.get(pk), copy(ranked[pk])) for pk in top],
        "last_place": last.number,
        "more": last.number + last.others - len(top),
        "chart": chart,
    }
