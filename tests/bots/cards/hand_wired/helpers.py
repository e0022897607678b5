import numpy as np

from bots.cards.hand_wired.blueprint import network_for
from bots.cards.hand_wired.inputs.encoding import encode
from bots.cards.hand_wired.inputs.situation import Opponent, Situation
from bots.cards.hand_wired.thought import think
from game.cards import FORMATS, parse_cards

BATCH = 50


def situation(game, cards, board="", street=None, opponents=1, **facts):
    """`opponents` is a number or a list. The street is the last unless given."""
    format = FORMATS[game]
    others = [Opponent()] * opponents if isinstance(opponents, int) else opponents
    return Situation(
        format,
        len(format.streets) - 1 if street is None else street,
        parse_cards(cards),
        parse_cards(board),
        tuple(others),
        **{"seats": 6, "pot": 200, "stack": 1900, "to_raise": 40} | facts,
    )


def thought(*args, **facts):
    return think(situation(*args, **facts))


def deal(hands, size, deck=range(52), seed=0):
    """[hand][card]"""
    decks = np.tile(np.array(deck), (hands, 1))
    return np.random.default_rng(seed).permuted(decks, axis=1)[:, :size]


def activations(game, holes, boards, units, **facts):
    """[hand][unit], from running the whole network on each hand."""
    network, blank = network_for(FORMATS[game]), situation(game, "", **facts)
    columns = [network.index[name] for name in units]
    hands = [
        blank._replace(cards=hole, board=board)
        for hole, board in zip(holes.tolist(), boards.tolist(), strict=True)
    ]
    batches = (hands[start : start + BATCH] for start in range(0, len(hands), BATCH))
    inputs = (np.array([encode(hand, network.input_size) for hand in batch]) for batch in batches)
    return np.concatenate([network.run(batch)[:, columns] for batch in inputs])
