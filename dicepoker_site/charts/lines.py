"""Line charts. Only the lines stretch, so the text keeps its size on any screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from dicepoker_site.charts.scales import Scale, tick_label

_MOST_POINTS = 400


@dataclass(frozen=True)
class Series:
    """A line through `values`, at `xs` or else at 0, 1, 2 and so on."""

    name: str
    values: Sequence[float]
    xs: Sequence[float] | None = None

    def points(self) -> list[tuple[float, float]]:
        xs = range(len(self.values)) if self.xs is None else self.xs
        points = list(zip(xs, self.values, strict=True))
        return points[: -1 : len(points) // _MOST_POINTS + 1] + points[-1:]


def line_chart(
    series: Sequence[Series],
    description: str,
    x_label: str = "",
    x_tick: Callable[[float], str] = tick_label,
    up: Scale | None = None,
) -> SafeString:
    """Up to five lines, told apart by dashes as well as color. By default, `up` includes zero."""
    lines = [line.points() for line in series]
    across = Scale.spanning(x for line in lines for x, _ in line)
    up = up or Scale.around(y for line in lines for _, y in line)
    paths = (
        (index, " ".join(f"{across.percent(x)},{100 - up.percent(y):.2f}" for x, y in line))
        for index, line in enumerate(lines)
    )
    return format_html(
        '<figure class="chart">{}<svg class="plot" role="img" aria-label="{}">{}'
        '<svg viewBox="0 0 100 100" preserveAspectRatio="none">{}</svg></svg>'
        "<figcaption>{}</figcaption></figure>",
        _legend(series) if len(series) > 1 else "",
        description,
        _axes(across, up, x_tick),
        format_html_join("", '<polyline class="line series-{}" points="{}"/>', paths),
        x_label,
    )


def sparkline(values: Sequence[int], description: str) -> SafeString:
    """One line and the zero line. It is redrawn on every action, so the browser scales it."""
    top, bottom = max(*values, 5), min(*values, -5)
    width = max(len(values) - 1, 10)
    return format_html(
        '<svg class="sparkline" role="img" aria-label="{}" viewBox="0 {} {} {}" '
        'preserveAspectRatio="none"><path class="zero" d="M0 0H{}"/>'
        '<polyline class="line series-0" points="{}"/></svg>',
        description,
        -top,
        width,
        top - bottom,
        width,
        " ".join([f"{x},{-y}" for x, y in enumerate(values)]),
    )


def _axes(across: Scale, up: Scale, x_tick: Callable[[float], str]) -> SafeString:
    rows = format_html_join(
        "",
        '<line class="{0}" x2="100%" y1="{1}%" y2="{1}%"/><text class="y" y="{1}%" dx="-.5em">'
        "{2}</text>",
        (
            ("grid" if tick else "zero", f"{100 - up.percent(tick):.2f}", tick_label(tick))
            for tick in up.ticks()
        ),
    )
    columns = format_html_join(
        "",
        '<text class="x" x="{}%" y="100%" dy="1.5em">{}</text>',
        ((across.percent(tick), x_tick(tick)) for tick in across.ticks() if tick % 1 == 0),
    )
    return rows + columns


def _legend(series: Sequence[Series]) -> SafeString:
    keys = format_html_join(
        "",
        '<li><svg aria-hidden="true"><line class="line series-{}" x2="100%" y1="50%" y2="50%"/>'
        "</svg>{}</li>",
        ((index, line.name) for index, line in enumerate(series)),
    )
    return format_html('<ul class="legend">{}</ul>', keys)
