"""A whole game in one file. It runs like `dicepoker`: `python coin_game.py serve`.

Both players put in 1 chip. The bettor looks at a coin, and bets 1 more or gives up. The caller
calls or folds. After a call, heads wins for the bettor and tails for the caller.
"""

import random
from dataclasses import dataclass

import bots
from bots.base import Bot, Difficulty
from bots.contest import BaseContest
from dicepoker_site.classroom.class_game import ClassGame
from dicepoker_site.cli import main
from dicepoker_site.play.decisions import Decision
from dicepoker_site.play.games import register
from dicepoker_site.play.games.base import IllegalActionError, Result, Step
from dicepoker_site.review.games import ReviewedGame
from game.statistics import Tally, estimate
from game.tournament import Pairing

EQUILIBRIUM = {"fold": 1 / 3, "call": 2 / 3}


def callers_chips(heads, action):
    """`action` is None if the bettor gave up."""
    return {None: 1, "fold": -1, "call": -2 if heads else 2}[action]


# The half without Django: the bots, and how two of them play a tournament.


class Honest(Bot):
    name = "honest"
    difficulty = Difficulty.EASY
    description = "Bets only heads, and believes every bet."
    bluffs, answer = 0.0, "fold"

    def bets(self, heads):
        return heads or self.rng.random() < self.bluffs


class Liar(Honest):
    name = "liar"
    description = "Bets any coin, and believes nothing."
    bluffs, answer = 1.0, "call"


class CoinContest(BaseContest):
    def play(self, a, b, seed):
        first, second, coin = a.create(seed), b.create(seed + 1), random.Random(seed)
        chips = []
        for hand in range(self.hands):
            bettor, caller = (first, second) if hand % 2 else (second, first)
            heads = coin.random() < 0.5
            won = callers_chips(heads, caller.answer if bettor.bets(heads) else None)
            chips.append(won if caller is first else -won)
        result = estimate(Tally.of(chips))
        return Pairing(a.name, b.name, self.hands, result.mean, result.ci95)


bots.register(bots.GameSpec("coin", "Coin poker", [Honest, Liar], CoinContest))


# The site's half, where the person is the caller.


@dataclass(frozen=True)
class CoinView:
    number: int
    chips: int | None
    line: str
    situation = "It bets. Call, or fold?"
    actions = ("fold", "call")


def values(bluffs):
    """What each answer to a bet wins on average."""
    return {"fold": -1, "call": 2 * (bluffs - 1) / (bluffs + 1)}


def finished(hand):
    bets, worth = (1 + hand["bluffs"]) / 2, values(hand["bluffs"])
    par = (1 - bets) + bets * max(worth.values())
    cost = max(worth.values()) - worth[hand["action"]] if hand["action"] else 0
    chips = callers_chips(hand["heads"], hand["action"])
    return Step(hand | {"chips": chips}, Result(chips, score=par - cost, par=par))


class Coin(ReviewedGame, ClassGame):
    name = "coin"
    default_bot = "liar"
    decides_once = True

    def deal(self, opponents, turn):
        heads = random.SystemRandom().random() < 0.5
        hand = {"heads": heads, "bluffs": opponents.bluffs, "action": None, "chips": None}
        return Step(hand) if opponents.bets(heads) else finished(hand)

    def act(self, opponents, details, fields):
        if fields.get("action") not in CoinView.actions:
            raise IllegalActionError("You can call or fold.")
        return finished(details | {"action": fields["action"]})

    def view(self, number, details):
        story = {None: "It gave up", "fold": "You folded", "call": "You called"}[details["action"]]
        return CoinView(number, details["chips"], f"{story}: {details['chips'] or 0:+}")

    def decisions(self, number, details):
        action, worth = details["action"], values(details["bluffs"])
        return [Decision(number, CoinView.situation, worth, action, EQUILIBRIUM)] if action else []


register(Coin())

if __name__ == "__main__":
    main()
