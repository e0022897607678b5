"""A learning bot's read on its opponent, in plain sentences."""

from dataclasses import dataclass, field
from typing import NamedTuple

# Until it has seen this many, finding no tell means nothing.
EARLY_DECISIONS = 40


class Tell(NamedTuple):
    sentence: str
    yardstick: str
    """What a balanced player does in the same place."""
    is_habit: bool


class Finding(NamedTuple):
    topic: str  # stays the same while the counts grow
    tell: Tell
    remark: str  # the same in short, as the bot would say it


class Answer(NamedTuple):
    """What the bot does differently, as in "it now {does}" and "I {do}"."""

    does: str
    do: str


def as_told(fact: str, answer: Answer | None) -> str:
    """What the opponent was seen to do and the bot's answer, as one sentence about the bot."""
    return f"{fact}, so it now {answer.does}." if answer else f"{fact}."


def as_said(fact: str, answer: Answer | None) -> str:
    """The same in the bot's own voice."""
    return f"{fact}, so I {answer.do}." if answer else f"{fact}."


@dataclass(frozen=True)
class Read:
    tells: list[Tell]
    decisions: int
    remarks: dict[str, str] = field(default_factory=dict)
    """The tells in the bot's own voice, by topic."""

    @classmethod
    def of(cls, findings: list[Finding], decisions: int) -> "Read":
        """Habits come before hunches. Otherwise the findings keep their order."""
        findings = sorted(findings, key=lambda finding: not finding.tell.is_habit)
        remarks = {finding.topic: finding.remark for finding in findings}
        return cls([finding.tell for finding in findings], decisions, remarks)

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
