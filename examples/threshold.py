"""The simplest sensible bot: the larger the bet, the better a die it wants."""


def act(seat: str, die: int, bet: int, opponent: str) -> bool:
    if seat == "SB":
        return die >= (3 if bet <= 6 else 5)
    return die >= (4 if bet <= 6 else 6)
