"""How numbers and dice look, on every page. Templates have these without `{% load %}`."""

import math

from django import template
from django.utils.html import format_html

register = template.Library()


@register.filter
def signed(number: float, digits: int = 0) -> str:
    """With a plus, or a real minus sign. Zero has neither."""
    if round(number, digits) == 0:
        return f"{0:.{digits}f}"
    return f"{number:+,.{digits}f}".replace("-", "−")


@register.filter
def chip_or_chips(chips: int) -> str:
    """Django's `pluralize` would write "-1 chips"."""
    return "chip" if abs(chips) == 1 else "chips"


@register.filter
def margin(half_width: float, digits: int = 2) -> str:
    """± 0.25, for the half-width of an interval. Too few hands have none."""
    return f"± {half_width:,.{digits}f}" if math.isfinite(half_width) else ""


@register.filter
def win_or_lose(chips: float) -> str:
    """Chips per hand, as the end of a sentence that begins "You"."""
    if round(chips, 2) == 0:
        return "break even"
    return f"{'win' if chips > 0 else 'lose'} {abs(chips):.2f} chips per hand"


@register.filter
def give_or_take(half_width: float) -> str:
    """An interval, to follow `win_or_lose`."""
    if not math.isfinite(half_width):
        return ", though a few hands prove little"
    return f", give or take {half_width:.2f}" if round(half_width, 2) else ""


@register.filter
def accuracy(value: float, digits: int = 0) -> str:
    """Only flawless play is rounded up to 100."""
    if round(value, 6) == 100:
        return "100"
    return f"{min(value, 100 - 10**-digits):z.{digits}f}"


@register.filter
def tone(number: float) -> str:
    """The CSS class for a result."""
    if abs(number) < 1e-9:
        return "even"
    return "won" if number > 0 else "lost"


@register.filter
def grouped(number: int) -> str:
    return f"{number:,}"


@register.filter
def percent(share: float) -> str:
    return f"{share:.0%}"


@register.simple_tag
def die(face: int | None = None, size: str = "") -> str:
    """A die, face down if `face` is None. `size` is "", "small" or "large"."""
    return format_html(
        '<span class="die {}" data-face="{}" role="img" aria-label="{}"></span>',
        size,
        face or "hidden",
        face or "hidden die",
    )
