"""What a phone says about the rounds that its student has played."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import F
from django.urls import reverse

from dicepoker_site.classroom.class_game import ClassGame
from dicepoker_site.classroom.models import Participation, Round, Student, game_of
from dicepoker_site.classroom.projector import ranking
from dicepoker_site.classroom.projector.totals import MATCH_TOTALS, totals_from
from dicepoker_site.play.decisions import TIE, Decision
from dicepoker_site.play.games import GAMES
from dicepoker_site.play.models import Hand
from dicepoker_site.play.totals import Totals
from dicepoker_site.review.analysis import LEAST_COST


@dataclass
class Result:
    """Only a student's newest result has a place and a costliest decision."""

    round: Round
    match_id: int
    totals: Totals
    place: ranking.Place | None = None
    costliest: Decision | None = None

    @property
    def game(self) -> ClassGame[Any]:
        return game_of(self.round)

    @property
    def url(self) -> str:
        page = "review:review" if self.game.has_review(self.round.bot) else "play:match"
        return reverse(page, args=[self.match_id])

    @property
    def has_accuracy(self) -> bool:
        """With nothing at stake, an accuracy of 100 would be empty praise."""
        return self.round.has_accuracy and self.totals.stake > TIE


def results_of(students: Sequence[Student]) -> dict[int, list[Result]]:
    """By student, newest first. A whole hall asks at once, so this takes at most four queries."""
    played: dict[int, list[Result]] = {each.pk: [] for each in students}
    kept = Round.objects.kept().in_hall().filter(game__in=GAMES).defer("strategy")
    rounds = kept.filter(classroom__in={each.classroom_id for each in students}).in_bulk()
    found = Participation.objects.filter(student__in=students, round__in=rounds, match__hands__gt=0)
    rows = found.order_by("-round__number").values_list("student", "round", "match", *MATCH_TOTALS)
    for student, round, match, *sums in rows:
        played[student].append(Result(rounds[round], match, totals_from(sums)))
    newest = {student: results[0] for student, results in played.items() if results}
    places = _places({result.round for result in newest.values() if result.round.is_closed})
    costliest = costliest_decisions([it.match_id for it in newest.values() if it.has_accuracy])
    for student, result in newest.items():
        result.place = places.get(result.round, {}).get(student)
        result.costliest = costliest.get(result.match_id)
    return played


def costliest_decisions(matches: Collection[int]) -> dict[int, Decision]:
    """By match, for those with a mistake that is worth a second look."""
    hands = Hand.objects.filter(match__in=matches).annotate(lost=F("par") - F("score"))
    costly = hands.filter(lost__gte=LEAST_COST).order_by("-lost", "number")
    worst: dict[int, Decision] = {}
    fields = "match", "match__game", "number", "details", "lost"
    for match, game, number, details, lost in costly.values_list(*fields):
        least = worst[match].cost + TIE if match in worst else LEAST_COST
        # No decision costs more than its whole hand lost, so few hands need a closer look.
        if lost >= least:
            decision = max(GAMES[game].decisions(number, details), key=lambda it: it.cost)
            if decision.cost >= least:
                worst[match] = decision
    return worst


def _places(rounds: Collection[Round]) -> dict[Round, dict[int, ranking.Place]]:
    """From the matches' stored totals, which spares a phone the reading of every hand."""
    found = Participation.objects.filter(round__in=rounds, student__removed=False)
    by_round: dict[int, dict[int, Totals]] = defaultdict(dict)
    for round, student, *sums in found.values_list("round", "student", *MATCH_TOTALS):
        by_round[round][student] = totals_from(sums)
    return {round: ranking.upper_half(by_round[round.pk], game_of(round)) for round in rounds}
