"""A mixed strategy. It returns probabilities, and the dealer tosses the coin."""


def act(seat: str, die: int, bet: int, opponent: str) -> float:
    if die == 6:
        return 1
    if seat == "SB":
        return 1 if die == 5 else 1 / bet
    return min(1, 4 / bet) if die >= 4 else 0
