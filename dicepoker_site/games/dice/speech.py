"""What a bot that reads people says at the table."""

from collections.abc import Sequence
from typing import NamedTuple

from bots.dice.modeler.read import EARLY_DECISIONS, Read


class Speech(NamedTuple):
    words: str
    topics: list[str]  # of all its remarks, the newest first


def speech_about(read: Read, earlier_topics: Sequence[str]) -> Speech:
    """Its newest remark. The page sends the topics back, so the server need not keep them."""
    age = {topic: place for place, topic in enumerate(earlier_topics)}
    topics = sorted(read.remarks, key=lambda topic: age.get(topic, -1))
    if topics:
        return Speech(read.remarks[topics[0]], topics)
    if read.decisions < EARLY_DECISIONS:
        return Speech("I am watching how you play. Give me a few hands.", [])
    return Speech("I cannot find a clear habit in your play. Not yet.", [])
