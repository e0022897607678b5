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
        '<table class="heat-map"><caption>{} <small>% by die (down) and bet (across); ✓ is 100'
        "</small></caption><thead><tr><td></td>{}</tr></thead><tbody>{}</tbody></table>",
        caption,
        format_html_join("", '<th scope="col">{}</th>', ((bet,) for bet in BETS)),
        rows,
    )


def strategy_maps(strategy: Strategy) -> SafeString:
    """Both seats. Where a map does not fit, it scrolls, also by keyboard."""
    captions = {Seat.SB: "Bets as small blind", Seat.BB: "Calls as big blind"}
    maps = format_html_join(
        "",
        '<div role="group" aria-label="{}" tabindex="0">{}</div>',
        ((caption, strategy_map(strategy[seat], caption)) for seat, caption in captions.items()),
    )
    return format_html('<div class="heat-maps">{}</div>', maps)


def _cells(chances: Floats) -> SafeString:
    return format_html_join(
        "",
        '<td class="{}">{}</td>',
        ((heat_class(chance), _figure(chance)) for chance in chances.tolist()),
    )


def _figure(chance: float) -> str:
    """At most two characters: on a phone, sixteen columns of three digits run together."""
    if math.isnan(chance):
        return "?"
    percent = round(100 * chance)
    return "✓" if percent == 100 else str(percent)
