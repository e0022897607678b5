"""A card hand has too many situations to number, so each turn crosses the pipe as JSON."""

import json

from bots.submissions.cards import adapter
from bots.submissions.cards.facts import hand_facts, turn_facts
from bots.submissions.isolation.function import IsolatedFunction
from bots.submissions.turns import answers
from bots.submissions.turns.advice import turn_advice
from game.cards import FORFEIT, Action, IllegalActionError, View, parse_action


class IsolatedPlayer(IsolatedFunction):
    """One seat, for one pass through the deals."""

    modules = (answers, adapter)
    advice = turn_advice(adapter.Turn._fields, adapter.Hand._fields)
    one_request = "one decision"
    whole_run = "a pass"

    def act(self, view: View) -> Action:
        reply = self.ask(_line(turn_facts(view)), adapter.ACTION_BYTES)
        try:
            action = parse_action(reply.decode(errors="replace"))
        except IllegalActionError:
            self.fail("protocol")
        # The adapter has explained any honest mistake.
        if action == FORFEIT or view.choices.objection(action, view.cards):
            self.fail("protocol")
        return action

    def observe(self, view: View) -> None:
        if self.learns:
            self.show(_line(hand_facts(view)))


def _line(facts: dict[str, object]) -> bytes:
    return json.dumps(facts).encode() + b"\n"
