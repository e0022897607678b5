"""The projector's own charts. static/classroom/screens.css gives them their size and colors."""

from collections.abc import Iterable, Sequence

from django.utils.html import format_html, format_html_join

from dicepoker_site.charts import Scale
from dicepoker_site.charts.scales import tick_label
from dicepoker_site.play.totals import Totals

# Room around the outermost marks.
_MARGIN = 1.1


def rate_bar(rates: tuple[float, float] | None) -> str:
    """A column, with a line across it where equilibrium would be."""
    if rates is None:
        return format_html('<b>{}</b><svg class="column" aria-hidden="true"></svg>', "–")
    played, ideal = (round(100 * rate) for rate in rates)
    return format_html(
        '<b>{0}</b><svg class="column" role="img" aria-label="Equilibrium: {1}%">'
        '<rect y="{2}%" width="100%" height="{0}%"/><g class="equilibrium">'
        '<line x2="100%" y1="{3}%" y2="{3}%"/><line x2="100%" y1="{3}%" y2="{3}%"/></g></svg>',
        played,
        ideal,
        100 - played,
        100 - ideal,
    )


def luck_against_skill(everybody: Sequence[Totals], top: Sequence[Totals]) -> str:
    """A dot a student. Both axes have one scale, so that their spreads can be compared."""
    scale = _centered(max(abs(one.luck), abs(one.score)) / one.hands for one in everybody)

    def dots(students: Sequence[Totals]) -> str:
        places = (
            (scale.percent(one.luck / one.hands), scale.percent(-one.score / one.hands))
            for one in students
        )
        return "".join([f"M{x} {y}h0" for x, y in places])

    return format_html(
        '<svg class="plot" role="img" aria-label="Luck against skill, one dot a student">{}'
        '<svg viewBox="0 0 100 100" preserveAspectRatio="none">'
        '<path class="dots" d="{}"/><path class="dots top" d="{}"/></svg></svg>',
        _square_grid(scale),
        dots(everybody),
        dots(top),
    )


def round_bars(rounds: Sequence[Totals]) -> list[str]:
    """For each round, on one scale: the score as a bar with its interval, and the raw chips."""
    marks = [[it.skill.mean, it.skill.low, it.skill.high, it.chips / it.hands] for it in rounds]
    scale = _centered(value for mark in marks for value in mark)
    return [_round_bar(*map(scale.percent, mark)) for mark in marks]


def _square_grid(scale: Scale) -> str:
    return format_html_join(
        "",
        '<line class="{0}" x1="{1}%" x2="{1}%" y2="100%"/>'
        '<line class="{0}" x2="100%" y1="{2}%" y2="{2}%"/>'
        '<text class="x" x="{1}%" y="100%" dy="1.2em">{3}</text>'
        '<text class="y" y="{2}%" dx="-.5em">{3}</text>',
        (
            ("grid" if at else "zero", scale.percent(at), scale.percent(-at), tick_label(at))
            for at in scale.ticks()
        ),
    )


def _centered(values: Iterable[float]) -> Scale:
    reach = _MARGIN * Scale.around(map(abs, values)).high
    return Scale(-reach, reach)


def _round_bar(mean: float, low: float, high: float, chips: float) -> str:
    return format_html(
        '<svg class="round-bar" aria-hidden="true"><line class="zero" x1="50%" x2="50%" y2="100%"/>'
        '<line class="bar {}" x1="50%" x2="{}%" y1="50%" y2="50%"/>'
        '<line class="whisker" x1="{}%" x2="{}%" y1="50%" y2="50%"/>'
        '<circle class="raw" cx="{}%" cy="50%" r=".45em"/></svg>',
        "won" if mean >= 50 else "lost",
        mean,
        low,
        high,
        chips,
    )
