"""One pass through the network, and the best legal choice among its outputs."""

from dataclasses import dataclass

from bots.cards.hand_wired.betting.decision import Choice
from bots.cards.hand_wired.blueprint import network_for
from bots.cards.hand_wired.inputs.encoding import encode
from bots.cards.hand_wired.inputs.situation import Situation
from bots.cards.hand_wired.network import Floats, Network
from bots.cards.hand_wired.reading.discards import DISCARD_UNITS
from game.cards import Cards


@dataclass(frozen=True)
class Thought:
    situation: Situation
    network: Network
    activations: Floats  # by unit

    def __getitem__(self, unit: str) -> float:
        return float(self.activations[self.network.index[unit]])

    @property
    def legal(self) -> list[Choice]:
        fold = [Choice.FOLD] if self.situation.to_call else []
        raises = [Choice.SMALL_RAISE, Choice.POT_RAISE, Choice.MAX_RAISE]
        return [*fold, Choice.CALL, *(raises if self.situation.to_raise else [])]

    @property
    def choice(self) -> Choice:
        return max(self.legal, key=self.__getitem__)

    @property
    def discards(self) -> Cards:
        return tuple(card for card in self.situation.cards if self[DISCARD_UNITS[card]] > 0)


def think(situation: Situation) -> Thought:
    network = network_for(situation.format)
    return Thought(situation, network, network.run(encode(situation, network.input_size)))
