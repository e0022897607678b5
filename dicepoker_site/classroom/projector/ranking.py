"""Who did best in a round. The podium and the phones both ask here, so they always agree."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any, NamedTuple

from dicepoker_site.play.decisions import TIE
from dicepoker_site.play.games.base import Game
from dicepoker_site.play.totals import Totals
from dicepoker_site.web.templatetags.figures import accuracy

TOP_PLAYERS = 6  # on the podium
ACCURACY_DIGITS = 1  # as the podium shows it, so that figures which look equal share a place


class Place(NamedTuple):
    number: int
    others: int  # who share it
    out_of: int


def contenders(by_student: Mapping[int, Totals], game: Game[Any]) -> dict[int, Totals]:
    """A few hands would lead by chance, and with nothing at stake anybody's accuracy is 100."""
    most = max((one.hands for one in by_student.values()), default=0)
    return {
        student: one
        for student, one in by_student.items()
        if 2 * one.hands >= most > 0 and (one.stake > TIE or not game.has_accuracy)
    }


def is_upper_half(ahead: int, behind: int) -> bool:
    """Of those who share a place. Neither a small class nor a large tie may show who is last."""
    return ahead == 0 or ahead < behind


def upper_half(by_student: Mapping[int, Totals], game: Game[Any]) -> dict[int, Place]:
    """The places that may be told, best first. Within a shared place, more hands come first."""
    ranked = contenders(by_student, game)
    merits = {student: _merit(one, game) for student, one in ranked.items()}
    order = sorted(ranked, key=lambda student: (-merits[student], -ranked[student].hands, student))
    places: dict[int, Place] = {}
    for _, group in groupby(order, key=merits.__getitem__):
        tied, ahead = list(group), len(places)
        behind = len(ranked) - ahead - len(tied)
        if not is_upper_half(ahead, behind):
            break
        places |= dict.fromkeys(tied, Place(ahead + 1, len(tied) - 1, len(ranked)))
    return places


def _merit(totals: Totals, game: Game[Any]) -> float:
    if game.has_accuracy:
        return float(accuracy(totals.accuracy, ACCURACY_DIGITS))
    return round(totals.skill.mean, game.score_digits)
