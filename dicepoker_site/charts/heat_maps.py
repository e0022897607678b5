"""Heat maps. They are tables, so that screen readers and the color-blind get the numbers."""

import math

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from game.dice import BETS, DICE, Seat
from game.dice.strategy import Floats, Strategy

_SHADES = 5


def heat_class(share: float) -> str:
    """The CSS class of a cell, for a share from -1 (red) through 0 (blank) to 1 (green)."""
    if math.isnan(share):
        return "heat-none"
    shade = math.ceil(round(min(abs(share), 1), 2) * _SHADES)
    return f"cold-{shade}" if share < 0 and shade else f"heat-{shade}"


def strategy_map(chances: Floats, caption: str) -> SafeString:
    """One seat's [bet - 3][die - 1] probabilities, in percent. NaN shows as unknown."""
    rows = format_html_join(
        "",
        '<tr><th scope="row">{}</th>{}</tr>',
        ((die, _cells(chances[:, DICE.index(die)])) for die in reversed(DICE)),
    )
    return format_html(
        '<table class="heat-map"><caption>{} <small>% by die (down) and bet (across)</small>'
        "</caption><thead><tr><td></td>{}</tr></thead><tbody>{}</tbody></table>",
        caption,
        format_html_join("", '<th scope="col">{}</th>', ((bet,) for bet in BETS)),
        rows,
    )


def strategy_maps(strategy: Strategy) -> SafeString:
    return format_html(
        '<div class="heat-maps">{}{}</div>',
        strategy_map(strategy[Seat.SB], "Bets as small blind"),
        strategy_map(strategy[Seat.BB], "Calls as big blind"),
    )


def _cells(chances: Floats) -> SafeString:
    return format_html_join(
        "",
        '<td class="{}">{}</td>',
        ((heat_class(p), "?" if math.isnan(p) else f"{100 * p:.0f}") for p in chances.tolist()),
    )
