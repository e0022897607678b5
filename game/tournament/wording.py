"""Results in words, the same in the terminal, in reports and on the site."""

import math

from game.tournament.records import Rules
from game.tournament.standings import Standing


def signed(mean: float | None, decimals: int) -> str:
    return "" if mean is None else f"{mean:+z.{decimals}f}"


def interval(ci95: float | None, decimals: int) -> str:
    if ci95 is None:
        return ""
    return "unknown" if ci95 == math.inf else f"±{ci95:.{decimals}f}"


def unit_in_words(unit: str) -> str:
    """Results files spell the unit "chips a hand", and programs that read them may rely on that."""
    return unit.replace(" a hand", " per hand")


def tie(standing: Standing) -> str:
    return f"ranks {standing.best_rank} to {standing.worst_rank}" if standing.tied else ""


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def terms(rules: Rules) -> str:
    hands, seats = counted(rules.hands, "hand"), rules.options.get("seats", 2)
    if rules.is_ring:
        return f"{hands} at one table"
    return f"{hands} per pairing" + f" at {seats} seats" * (seats > 2)


def duration(seconds: float) -> str:
    if seconds < 10:
        return "a few seconds"
    if seconds < 90:
        return f"about {round(seconds, -1):.0f} seconds"
    if seconds < 90 * 60:
        return f"about {seconds / 60:.0f} minutes"
    return f"about {seconds / 3600:.1f} hours"
