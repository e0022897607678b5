"""Heat maps. They are tables, so that screen readers and the color-blind get the numbers."""

import math
from collections.abc import Iterable

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from bots.strategy_tables import Grid

_SHADES = 5


def heat_class(share: float) -> str:
    """The CSS class of a cell, for a share from -1 (red) through 0 (blank) to 1 (green)."""
    if math.isnan(share):
        return "heat-none"
    shade = math.ceil(round(min(abs(share), 1), 2) * _SHADES)
    return f"cold-{shade}" if share < 0 and shade else f"heat-{shade}"


def heat_maps(grids: Iterable[Grid]) -> SafeString:
    """Where a map does not fit, it scrolls, also by keyboard."""
    maps = format_html_join(
        "",
        '<div role="group" aria-label="{}" tabindex="0">{}</div>',
        ((grid.caption, _table(grid)) for grid in grids),
    )
    return format_html('<div class="heat-maps">{}</div>', maps)


def _table(grid: Grid) -> SafeString:
    rows = zip(grid.rows, map(_cells, grid.chances.tolist()), strict=True)
    return format_html(
        '<table class="heat-map"><caption>{} <small>% by {}; ✓ is 100</small></caption>'
        "<thead><tr><td></td>{}</tr></thead><tbody>{}</tbody></table>",
        grid.caption,
        grid.axes,
        format_html_join("", '<th scope="col">{}</th>', ([each] for each in grid.columns)),
        format_html_join("", '<tr><th scope="row">{}</th>{}</tr>', rows),
    )


def _cells(chances: list[float]) -> SafeString:
    cells = ((heat_class(chance), _figure(chance)) for chance in chances)
    return format_html_join("", '<td class="{}">{}</td>', cells)


def _figure(chance: float) -> str:
    """At most two characters: on a phone, sixteen columns of three digits run together."""
    if math.isnan(chance):
        return "?"
    percent = round(100 * chance)
    return "✓" if percent == 100 else str(percent)
