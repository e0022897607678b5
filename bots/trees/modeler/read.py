"""The modeler's read on its opponent, in sentences."""

import math
from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from bots.modeling.read import Answer, Finding, Read, Tell
from bots.trees.holdings import Holding, holding
from bots.trees.modeler import wording
from bots.trees.modeler.bot import Modeler
from bots.trees.modeler.habits import Habit, Kind, occasions
from game.trees import equilibrium
from game.trees.values import reach

# How surprising a count must be. The first keeps false alarms rare; docs/figures.md has their rate.
HABIT_SURPRISE, HUNCH_SURPRISE = 5.0, 0.7
FEWEST_OCCASIONS = 3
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
        sides = (
            (self.times, self.expected),
            (self.occasions - self.times, self.occasions - self.expected),
        )
        return sum(seen * math.log(seen / expected) for seen, expected in sides if seen)


def read(bot: Modeler) -> Read:
    """What the bot has noticed, with the clearest first. No two tells give the same answer."""
    counts = _count_habits(bot)
    findings: dict[object, Finding] = {}
    for habit, count in sorted(counts.items(), key=lambda item: -item[1].surprise):
        too_often = count.times > count.expected
        answer, is_habit = _answer(bot, habit, too_often), count.surprise >= HABIT_SURPRISE
        is_hunch = answer is not None and count.surprise >= HUNCH_SURPRISE
        if count.occasions >= FEWEST_OCCASIONS and (is_habit or is_hunch):
            finding = _finding(bot, habit, count, answer, is_habit)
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
    there = [
        (view.betting.round, view.betting.to_call > 0, holding(view.card, view.board))
        == (habit.round, faces_bet, held)
        for view in strategy.tree.views
    ]
    how_often = there * reach(bot.belief()) * strategy.plan().sum(axis=1)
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


def _finding(
    bot: Modeler, habit: Habit, count: Count, answer: Answer | None, is_habit: bool
) -> Finding:
    too_often = count.times > count.expected
    seen = wording.evidence(bot.game, habit, count.times, count.occasions)
    reaction = f"so it now {answer.does}" if answer else "but it has not changed its play for that"
    yardstick = f"For a balanced player: about {count.expected:.0f} of {count.occasions}."
    remark = wording.remark(bot.game, habit, too_often, answer)
    topic = f"{habit.kind.name} {habit.round} {too_often}"
    return Finding(topic, Tell(f"{seen}, {reaction}.", yardstick, is_habit), remark)
