from game.statistics import Estimate, Tally, estimate

TOTALS = (
    *("hands", "chips", "score", "par", "squares"),
    *("first_seat_hands", "first_seat_score", "first_seat_squares"),
)


class Totals:
    """Sums over finished hands. Scores are kept by seat, because intervals need that."""

    hands = chips = first_seat_hands = 0
    score = par = squares = first_seat_score = first_seat_squares = 0.0

    @property
    def skill(self) -> Estimate:
        """The mean score a hand, with its interval."""
        first = Tally(self.first_seat_hands, self.first_seat_score, self.first_seat_squares)
        rest = Tally(
            self.hands - first.count, self.score - first.total, self.squares - first.squares
        )
        return estimate(first, rest)

    @property
    def best_possible(self) -> float:
        return self.par / self.hands if self.hands else 0.0

    @property
    def luck(self) -> float:
        return self.chips - self.score

    def add_hand(self, seat: int, chips: int, score: float, par: float) -> None:
        self.hands += 1
        self.chips += chips
        self.score += score
        self.par += par
        self.squares += score**2
        if seat == 0:
            self.first_seat_hands += 1
            self.first_seat_score += score
            self.first_seat_squares += score**2

    def add(self, other: "Totals") -> None:
        for name in TOTALS:
            setattr(self, name, getattr(self, name) + getattr(other, name))
