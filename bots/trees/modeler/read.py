"""The modeler's read on its opponent, in sentences."""

import math
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

import numpy as np

from bots.modeling.read import Answer, Finding, Read, Tell, as_told
from bots.trees.holdings import Holding, holding
from bots.trees.modeler import wording
from bots.trees.modeler.bot import Modeler
from bots.trees.modeler.habits import Habit, Kind, occasions
from game.trees import equilibrium
from game.trees.rules import TreeGame
from game.trees.tree import Floats, tree_of
from game.trees.values import frequencies

# How surprising a count must be. The first keeps false alarms rare.
# docs/reference/figures.md has their rate.
HABIT_SURPRISE, HUNCH_SURPRISE = 5.0, 0.7
FEWEST_FOR_A_HABIT, FEWEST_FOR_A_HUNCH = 6, 3
# Anybody may slip this often. Otherwise, one odd hand would prove a habit.
SLIP = 0.03
MOST_TELLS = 4
# A change in the bot's chance of an action that is worth telling.
NOTICEABLE = 0.08


@dataclass
class Count:
    occasions: int = 0
    times: int = 0
    expected: float = 0.0  # from a balanced player

    @property
    def surprise(self) -> float:
        """A balanced player strays this far with a chance of at most exp(-surprise) (Hoeffding)."""
        rate = self.times / self.occasions
        usual = SLIP + (1 - 2 * SLIP) * self.expected / self.occasions
        if (rate > usual) != self.is_too_often:
            return 0
        sides = (rate, usual), (1 - rate, 1 - usual)
        return self.occasions * sum(seen * math.log(seen / due) for seen, due in sides if seen)

    @property
    def is_too_often(self) -> bool:
        return self.times > self.expected

    @property
    def is_habit(self) -> bool:
        return self.occasions >= FEWEST_FOR_A_HABIT and self.surprise >= HABIT_SURPRISE

    @property
    def is_suspicious(self) -> bool:
        return self.occasions >= FEWEST_FOR_A_HUNCH and self.surprise >= HUNCH_SURPRISE


def read(bot: Modeler) -> Read:
    """What the bot has noticed, with the clearest first. No two tells give the same answer."""
    counts = _count_habits(bot)
    findings: dict[object, Finding] = {}
    for habit, count in sorted(counts.items(), key=lambda item: -item[1].surprise):
        answer = _answer(bot, habit, count.is_too_often) if count.is_suspicious else None
        if answer or count.is_habit:
            finding = _finding(bot.game, habit, count, answer)
            findings.setdefault((habit.round, answer) if answer else habit, finding)
    acts = (count for habit, count in counts.items() if habit.kind in (Kind.FOLDS, Kind.BETS))
    return Read.of(list(findings.values())[:MOST_TELLS], sum(each.occasions for each in acts))


def _count_habits(bot: Modeler) -> dict[Habit, Count]:
    counts: dict[Habit, Count] = defaultdict(Count)
    for sight, hands in zip(bot.strategy().tree.sights, bot.counts().tolist(), strict=True):
        for habit, happened, chance in occasions(sight) if hands else ():
            count = counts[habit]
            count.occasions += int(hands)
            count.times += int(hands) * happened
            count.expected += hands * chance
    return counts


def _answer(bot: Modeler, habit: Habit, too_often: bool) -> Answer | None:
    """The usual way to punish the habit, if the bot really plays more that way than is balanced."""
    faces_bet = habit.kind in (Kind.BLUFFS, Kind.BETS)
    held = Holding.WEAK if habit.kind is Kind.FOLDS else Holding.MIDDLE
    strategy = bot.strategy()
    there = _situations(bot.game, habit.round, faces_bet, held)
    how_often = there * frequencies(strategy, bot.belief())
    if not how_often.any():
        return None
    # Its chance to stay in when it faces a bet, and otherwise to bet.
    now, balanced = (
        float(np.average(1 - each[:, 0] if faces_bet else each[:, 2], weights=how_often))
        for each in (strategy.chances, equilibrium(bot.game).chances)
    )
    if (now - balanced if too_often else balanced - now) < NOTICEABLE:
        return None
    return wording.answer(habit, too_often, now)


@cache
def _situations(game: TreeGame, round: int, faces_bet: bool, held: Holding) -> Floats:
    """1 for each situation of this kind, and 0 for the others."""
    kinds = (
        (view.betting.round, view.betting.to_call > 0, holding(view.card, view.board))
        for view in tree_of(game).views
    )
    return np.array([kind == (round, faces_bet, held) for kind in kinds], dtype=np.float64)


def _finding(game: TreeGame, habit: Habit, count: Count, answer: Answer | None) -> Finding:
    seen = wording.evidence(game, habit, count.times, count.occasions)
    sentence = as_told(seen, answer)
    yardstick = f"For a balanced player, about {count.expected:.0f} of those {count.occasions}."
    remark = wording.remark(game, habit, count.is_too_often, answer)
    topic = f"{habit.kind.name} {habit.round} {count.is_too_often}"
    return Finding(topic, Tell(sentence, yardstick, count.is_habit), remark)
