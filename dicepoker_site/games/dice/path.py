"""The dice bots in the order in which to meet them, each with the idea that beats it."""

from typing import Any, NamedTuple

from dicepoker_site.play.characters import Character
from dicepoker_site.play.games.base import Game
from dicepoker_site.play.models import MatchQuerySet

# With this accuracy against a bot, the next is suggested. Nothing is locked.
GOOD_ENOUGH = 92

IDEAS = {
    "aggressive": "It never folds, so never bluff. Play a 4 or better.",
    "random": "Its bets say nothing about its die. Bet a 3 or better, and call with a 4 or better.",
    "calling-station": "It calls too much, but bets only good dice. "
    "Bet a 4 or better, and call only with a 5 or 6.",
    "rock": "It folds five dice in six. Bluff at any bet up to 15, and believe its bets.",
    "bluffer": "A third of its bets are bluffs. Catch them: call with a 4 or better.",
    "pot-odds": "It forgets that a bet means a good die, and calls too often. "
    "Bet good dice, and never bluff.",
    "counter": "It bends its whole game around one showdown. "
    "Play soundly, and let it outsmart itself.",
    "tilter": "After losing a big pot it plays almost any die. "
    "That is the time to stop bluffing and to call.",
    "mystery": "Count its folds. If they are many, bluff. If they are few, wait for good dice.",
    "modeler": "It punishes any habit. Listen to what it says about you, and then change.",
    "equilibrium": "Nothing beats it. To break even, play fewer dice as the bet grows.",
}


class Stop(NamedTuple):
    opponent: Character
    idea: str
    best: float | None  # the person's best accuracy against it
    is_next: bool


def path_of(game: Game[Any], matches: MatchQuerySet) -> list[Stop]:
    """A bot without an idea comes last, with its description."""
    best = matches.filter(game=game.name).best_accuracies()
    names = list(dict.fromkeys([*IDEAS, *game.bots]))
    upcoming = next((name for name in names if round(best.get(name, 0)) < GOOD_ENOUGH), None)
    return [
        Stop(bot, IDEAS.get(bot.name, bot.description), best.get(bot.name), bot.name == upcoming)
        for bot in map(game.character, names)
    ]
