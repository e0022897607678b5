"""Hold'em hands that lie on the board, and so are everyone's. Omaha always uses two own cards."""

from bots.cards.hand_wired.inputs.encoding import Inputs
from bots.cards.hand_wired.reading.counting import PLURALS, RANKS, STRAIGHTS, Counts
from bots.cards.hand_wired.reading.highs import Reading
from bots.cards.hand_wired.wiring import Sum, Wiring, total
from game.cards import Category
from game.cards.deck import RANK_NAMES, SUIT_NAMES

PLAYS_THE_BOARD = "it plays the board"


def plays_the_board(net: Wiring, reading: Reading, own: Counts, board: Counts) -> Sum:
    """The condition that the board is a straight or better, and the own cards add nothing."""
    straight, straight_flush = _shared_runs(net, reading, board)
    shared = {
        Category.STRAIGHT: straight,
        Category.FLUSH: _shared_flush(net, own, board),
        Category.FULL_HOUSE: _shared_full_house(net, own, board),
        Category.QUADS: _shared_quads(net, own, board),
        Category.STRAIGHT_FLUSH: straight_flush,
    }
    ways = (
        net.all_of(
            f"the board's own {kind.name.lower().replace('_', ' ')}",
            is_shared,
            reading.categories[kind],
        )
        for kind, is_shared in shared.items()
    )
    return net.unit(PLAYS_THE_BOARD, total(ways))


def split(net: Wiring, inputs: Inputs, unbeaten: Sum, is_shared: Sum) -> Sum:
    """If nobody beats the board's hand, each of the `n` opponents takes as much as the bot."""
    return unbeaten - total(
        net.when(f"the pot splits {n + 1} ways", n / (n + 1) * unbeaten, is_shared, so_many)
        for n, so_many in inputs.against_exactly().items()
    )


def better_kickers(net: Wiring, own: Counts, board: Counts) -> Sum:
    """With quads on the board, how many ranks would make a better fifth card."""
    ways = []
    for rank in RANKS:
        ranks = RANKS[rank:]
        as_good = own.among(ranks) + board.among(ranks) - total(board.quads[rank + 1 :])
        name = f"any {RANK_NAMES[rank]} is a better kicker"
        ways.append(net.unit(name, total(board.quads) - as_good))
    return total(ways)


def _shared_runs(net: Wiring, reading: Reading, board: Counts) -> tuple[Sum, Sum]:
    """A straight that the hand does not lengthen, and one that it does not lengthen in suit."""
    plain: list[Sum] = []
    suited: list[Sum] = []
    for place, (name, ranks) in enumerate(STRAIGHTS.items()):
        run = net.unit(f"board: the {name} straight", board.among(ranks) - 4, minor=True)
        for runs, held, kind in (
            (plain, reading.straights, "straight"),
            (suited, reading.straight_flushes, "straight flush"),
        ):
            best = run + held[place] - 1 - total(held[place + 1 :])
            runs.append(net.unit(f"no better than the board's {name} {kind}", best, minor=True))
    one_suit = total(
        net.unit(f"board: five {name}", count - 4, minor=True)
        for name, count in zip(SUIT_NAMES, board.suits, strict=True)
    )
    return total(plain), total(suited) + one_suit - 1


def _shared_flush(net: Wiring, own: Counts, board: Counts) -> Sum:
    """From the board's lowest card up, all five are the board's and none is held."""
    return total(
        net.unit(
            f"the board's {name} down to the {RANK_NAMES[rank]} all play",
            board.card(rank, suit)
            + board.suited_among(RANKS[rank:], suit)
            - 5
            - own.suited_among(RANKS[rank:], suit),
            minor=True,
        )
        for suit, name in enumerate(SUIT_NAMES)
        for rank in RANKS[:-4]
    )


def _shared_full_house(net: Wiring, own: Counts, board: Counts) -> Sum:
    """A higher pocket pair improves on the board's pair. So does a third card, for higher trips."""
    ways = []
    for rank in RANKS:
        is_its_pair = board.pairs[rank] - 2 * board.trips[rank] + total(board.trips) - 1
        higher_trips = net.all_of(
            f"a third {RANK_NAMES[rank]} tops the board's trips",
            own.has[rank],
            total(board.trips[:rank]),
            minor=True,
        )
        improves = higher_trips + total(own.pairs[rank + 1 :])
        name = f"the board's {PLURALS[rank]} fill its full house"
        ways.append(net.unit(name, is_its_pair - improves, minor=True))
    return total(ways)


def _shared_quads(net: Wiring, own: Counts, board: Counts) -> Sum:
    return total(
        net.unit(
            f"the board's {RANK_NAMES[rank]} is the kicker",
            total(board.quads)
            + board.has[rank]
            - board.quads[rank]
            - 1
            - own.among(RANKS[rank + 1 :]),
            minor=True,
        )
        for rank in RANKS
    )
