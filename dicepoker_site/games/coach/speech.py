"""What a bot that reads people says at the table."""

from collections.abc import Sequence
from typing import NamedTuple

from django.template.defaultfilters import pluralize

from bots.modeling.read import EARLY_DECISIONS, Read

GREETING_HANDS = 3


class Speech(NamedTuple):
    words: str
    topics: list[str]  # of all its remarks, the newest first


def speech_about(read: Read, earlier_topics: Sequence[str], greets_after: int = 0) -> Speech:
    """Its newest remark, or a greeting for somebody whom it knows from so many hands.

    The page sends the topics back, so the server need not keep them.
    """
    age = {topic: place for place, topic in enumerate(earlier_topics)}
    topics = sorted(read.remarks, key=lambda topic: age.get(topic, -1))
    if greets_after:
        known = read.remarks[topics[0]] if topics else "I have no read on you yet."
        hands = f"{greets_after:,} hand{pluralize(greets_after)}"
        return Speech(f"Welcome back. I remember {hands} with you. {known}", topics)
    if topics:
        return Speech(read.remarks[topics[0]], topics)
    if read.decisions < EARLY_DECISIONS:
        return Speech("I am watching how you play. Give me a few hands.", [])
    return Speech("I cannot find a clear habit in your play. Not yet.", [])
