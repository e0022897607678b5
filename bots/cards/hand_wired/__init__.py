"""A ReLU network whose weights are written, not trained. Start reading at `blueprint`."""

from bots.cards.hand_wired.bot import HandWired, HandWiredReader

BOTS = (HandWired, HandWiredReader)
