from collections.abc import Sequence

from dicepoker_site.play.decisions import TIE, Decision
from game.statistics import Estimate, Tally, estimate

TOTALS = (
    *("hands", "chips", "score", "par", "squares", "cost", "stake"),
    *("first_seat_hands", "first_seat_score", "first_seat_par", "first_seat_squares"),
)
# Over fewer hands, a high accuracy is mostly the luck of easy decisions.
HANDS_TO_JUDGE = 10
# The word for each accuracy from this one upwards.
_GRADES = {100: "Flawless", 97: "Excellent", 92: "Strong", 80: "Decent", 60: "Shaky", 0: "Costly"}


class Totals:
    """Sums over finished hands. Some are kept by seat, because the seats differ in value."""

    hands = chips = first_seat_hands = 0
    score = par = squares = cost = stake = 0.0
    first_seat_score = first_seat_par = first_seat_squares = 0.0

    @property
    def accuracy(self) -> float:
        """From 0 for the worst choice every time, to 100 for the best."""
        return 100 * (1 - self.cost / self.stake) if self.stake > TIE else 100.0

    @property
    def grade(self) -> str:
        """The accuracy in a word. Empty while there are too few hands."""
        if self.hands < HANDS_TO_JUDGE:
            return ""
        return next(word for least, word in _GRADES.items() if round(self.accuracy, 6) >= least)

    @property
    def skill(self) -> Estimate:
        """The mean score per hand, with its interval: the best possible, less what was given up."""
        first = Tally(self.first_seat_hands, self.first_seat_score, self.first_seat_squares)
        rest = Tally(
            self.hands - first.count, self.score - first.total, self.squares - first.squares
        )
        given_up = (self.par - self.score) / self.hands if self.hands else 0.0
        return Estimate(self.best_possible - given_up, estimate(first, rest).ci95)

    @property
    def best_possible(self) -> float:
        """The mean par. Both seats count equally, however many hands were played in each."""
        seats = [
            (self.first_seat_par, self.first_seat_hands),
            (self.par - self.first_seat_par, self.hands - self.first_seat_hands),
        ]
        means = [par / hands for par, hands in seats if hands]
        return sum(means) / len(means) if means else 0.0

    def add_hand(
        self, seat: int, chips: int, score: float, par: float, decisions: Sequence[Decision]
    ) -> None:
        self.hands += 1
        self.chips += chips
        self.score += score
        self.par += par
        self.squares += score**2
        for decision in decisions:
            self.cost += decision.cost
            self.stake += decision.stake
        if seat == 0:
            self.first_seat_hands += 1
            self.first_seat_score += score
            self.first_seat_par += par
            self.first_seat_squares += score**2

    def add(self, other: "Totals") -> None:
        for name in TOTALS:
            setattr(self, name, getattr(self, name) + getattr(other, name))
