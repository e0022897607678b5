"""A learning bot's read on its opponent, in plain sentences."""

from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

from bots.dice.modeler.bot import Modeler
from bots.dice.modeler.events import NO_WINDOWS
from bots.dice.modeler.findings import Tell
from bots.dice.modeler.habit_tells import habit_findings
from bots.dice.modeler.mood_tells import mood_findings
from game.dice import Strategy
from game.dice.strategy import Floats

# Until it has seen this many, finding no tell means nothing.
EARLY_DECISIONS = 40


@runtime_checkable
class Reader(Protocol):
    """A bot that can show its read."""

    def strategy(self) -> Strategy: ...
    def belief(self) -> Strategy: ...
    def counts(self) -> Floats: ...


@dataclass(frozen=True)
class Read:
    tells: list[Tell]
    decisions: int
    remarks: dict[str, str] = field(default_factory=dict)
    """The tells in the bot's own voice, by topic."""

    @property
    def headline(self) -> str:
        habits = sum(tell.is_habit for tell in self.tells)
        hunches = len(self.tells) - habits
        if habits:
            verdict = f"It has noticed {habits} {'habit' if habits == 1 else 'habits'} of yours."
        elif self.decisions < EARLY_DECISIONS:
            verdict = "Too early to say."
        else:
            verdict = "It has found no clear habit in your play."
        if not hunches:
            return verdict
        return f"{verdict} It is acting on {hunches} {'hunch' if hunches == 1 else 'hunches'}."


def read(bot: Reader) -> Read:
    """What the bot has noticed: habits before hunches, and among each, moods first."""
    counts = bot.counts()
    if isinstance(bot, Modeler):
        habits = habit_findings(counts, bot.calm.plays, bot.answer(NO_WINDOWS))
        found = mood_findings(bot) + habits
    else:
        found = habit_findings(counts, bot.belief(), bot.strategy())
    found.sort(key=lambda finding: not finding.tell.is_habit)
    remarks = {finding.topic: finding.remark for finding in found}
    return Read([finding.tell for finding in found], int(counts.sum()), remarks)
