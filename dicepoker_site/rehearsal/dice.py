"""All that a simulated player knows of dice: how to read its table, and how to play."""

import re
from typing import NamedTuple

from bots.dice.simulated_people import style_of

_DECISION = re.compile(
    r'class="versus".*?data-face="(\d)".*?class="chip">(\d+).*?id="play"[^>]* value="(\w+)"', re.S
)


class Decision(NamedTuple):
    die: int
    bet: int
    play_action: str

    def answer(self, player: int) -> dict[str, str]:
        return {"action": style_of(player).choose(self.play_action, self.bet, self.die)}


def decision_in(fragment: str) -> Decision | None:
    found = _DECISION.search(fragment)
    return Decision(int(found[1]), int(found[2]), found[3]) if found else None
