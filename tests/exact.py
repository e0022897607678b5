"""Dice poker's values in whole numbers and fractions, with none of the product's code."""

from fractions import Fraction

FACES = range(1, 7)


def values(seat, bet, die, bot_plays):
    """What a fold and playing on average, if the bot plays each face with these chances."""
    chances = [Fraction(chance) for chance in bot_plays]
    showdowns = [bet * ((die > face) - (die < face)) for face in FACES]
    pairs = list(zip(chances, showdowns, strict=True))
    if seat == 0:
        return -1, sum(chance * won + (1 - chance) * 2 for chance, won in pairs) / 6
    return -2, sum(chance * won for chance, won in pairs) / sum(chances)


def accuracy(decisions):
    """Each decision is (seat, bet, die, the bot's chances, whether the person played on)."""
    costs = stakes = 0
    for *situation, played in decisions:
        both = values(*situation)
        costs += max(both) - both[played]
        stakes += max(both) - min(both)
    return float(100 * (1 - costs / stakes)) if stakes else 100


def accuracy_of_stored(deals):
    return accuracy(
        (d["seat"], d["bet"], d["die"], d["bot_strategy"][1 - d["seat"]], d["played"])
        for d in deals
        if d["played"] is not None
    )
