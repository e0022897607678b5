"""The guide's hands and words. Tests check every figure against the exact values.

A reply may name the bot's die only if that choice leads to a showdown.
"""

from dataclasses import dataclass

from bots.dice.rock import Rock
from dicepoker_site.games.dice.hands import DiceView, Rolls
from game.dice import Seat

BOT = Rock.name
FIRST_SEAT = Seat.BB  # so that the very first hand can be a showdown


@dataclass(frozen=True)
class Lesson:
    topic: str
    rolls: Rolls
    advice: str
    if_played: str
    if_folded: str


LESSONS = (
    Lesson(
        topic="The higher die wins",
        rolls=Rolls(bet=5, die=6, bot_die=5),
        advice="You each have one die, and cannot see the other’s. It has bet 5 chips. "
        "If you call, the higher die wins the bet. Nothing beats your 6, so call.",
        if_played="That is a showdown: both dice are shown, and the higher one wins the bet. "
        "Now you swap seats.",
        if_folded="Folding gives up your blind, the 2 chips that this seat puts in. "
        "A 6 cannot lose, so a call was better. Now you swap seats.",
    ),
    Lesson(
        topic="Folding is cheap",
        rolls=Rolls(bet=18, die=1, bot_die=6),
        advice="Now you act first. The bet is drawn anew for each hand, and this one is 18. "
        "Your 1 beats nothing, and a fold costs only 1. Fold.",
        if_played="It called, and a 1 never wins a showdown. "
        "You risked 18 to win 2, when a fold cost only 1.",
        if_folded="Good. Losing 1 is better than risking 18 to win 2. "
        "After a fold, nobody’s die is shown.",
    ),
    Lesson(
        topic="The price of a call",
        rolls=Rolls(bet=3, die=5, bot_die=5),
        advice="A fold loses 2 anyway, so calling 3 risks just 1 more. "
        "At that price you need to win only 1 time in 6, a tie counting half. Call.",
        if_played="A tie costs nothing, so your call saved the 2 that a fold would have lost. "
        "A small bet is cheap to call.",
        if_folded="You lost 2 for certain, when a call could lose only 3 and might lose nothing. "
        "A small bet is cheap to call.",
    ),
    Lesson(
        topic="Watch for a habit",
        rolls=Rolls(bet=7, die=4, bot_die=5),
        advice="A bet can win in two ways: you have the higher die, or it folds. "
        "Bet your 4, and watch what it does.",
        if_played="It folded, as it does 5 times in 6. "
        "This bot has a habit: it calls only with a 6. Remember that.",
        if_folded="A bet was better, because this bot has a habit: it calls only with a 6. "
        "So it folds 5 times in 6. Remember that.",
    ),
    Lesson(
        topic="Believe its bets",
        rolls=Rolls(bet=16, die=5, bot_die=6),
        advice="A 5 again, but at this price you must win 44% of the time. "
        "And it has a second habit: it bets only a 5 or 6. What would you do?",
        if_played="Against a 5 or 6, your 5 can only tie or lose. "
        "This call loses 8 on average, and a fold only 2.",
        if_folded="Right. Against a 5 or 6, your 5 can only tie or lose. "
        "A call loses 8 on average, and your fold only 2.",
    ),
    Lesson(
        topic="Use its habit",
        rolls=Rolls(bet=4, die=1, bot_die=4),
        advice="Another 1, the worst die. But this time the bet is only 4, "
        "and you know how often it folds. What would you do?",
        if_played="You bluffed! It folds 5 times in 6, so this bet wins 1 on average, "
        "where a fold loses 1. That is how to exploit a habit.",
        if_folded="This was the time to bluff. It folds 5 times in 6, so a bet wins 1 on average, "
        "where a fold loses 1. That is how to exploit a habit.",
    ),
)
DEALS = [list(lesson.rolls) for lesson in LESSONS]


def lesson_for(hand: DiceView) -> Lesson | None:
    """None for a hand of an older guide, which these words would not fit."""
    known = (hand.bet, hand.die)
    return next((each for each in LESSONS if (each.rolls.bet, each.rolls.die) == known), None)
