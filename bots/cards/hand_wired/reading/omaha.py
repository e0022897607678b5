"""Reading an Omaha hand, which is exactly two of its own cards and three from the board."""

from bots.cards.hand_wired.reading.counting import PLURALS, RANKS, STRAIGHTS, Counts
from bots.cards.hand_wired.reading.highs import Reading, count_straight_outs, name_category
from bots.cards.hand_wired.wiring import Sum, Wiring, total
from game.cards import Category
from game.cards.deck import SUIT_NAMES


def read_omaha(net: Wiring, hand: Counts, own: Counts, board: Counts) -> Reading:
    # With all five ranks present, two in the hand and three on the board can always be picked.
    straights, drawable = [], {}
    for name, ranks in STRAIGHTS.items():
        own_two = net.at_least(f"holds two of the {name} straight", own.among(ranks), 2, minor=True)
        two, three = (
            net.at_least(
                f"board gives {n} to the {name} straight", board.among(ranks), n, minor=True
            )
            for n in (2, 3)
        )
        present = (hand.has[rank] for rank in ranks)
        straights.append(net.all_of(f"{name} straight", *present, own_two, three))
        drawable[name] = (own_two, two)

    flushes, draws = [], []
    for suit, name in enumerate(SUIT_NAMES):
        own_two = net.at_least(f"holds two {name}", own.suits[suit], 2)
        two, three = (net.at_least(f"board gives {n} {name}", board.suits[suit], n) for n in (2, 3))
        flushes.append(net.all_of(f"flush in {name}", own_two, three))
        draws.append(net.all_of(f"flush draw in {name}", own_two, two - three))

    straight_flushes = _straight_flushes(net, hand, own)
    holds = {
        Category.STRAIGHT_FLUSH: net.any_of("a straight in one suit", straight_flushes),
        Category.FLUSH: total(flushes),
        Category.STRAIGHT: net.any_of("five ranks in a row", straights),
        **_matching_ranks(net, own, board),
    }
    categories = name_category(net, {kind: holds[kind] for kind in sorted(holds, reverse=True)})
    outs = count_straight_outs(net, hand, board, drawable)
    return Reading(categories, straights, straight_flushes, flushes, draws, outs)


def _straight_flushes(net: Wiring, hand: Counts, own: Counts) -> list[Sum]:
    by_straight = []
    for name, ranks in STRAIGHTS.items():
        ways = []
        for suit, suit_name in enumerate(SUIT_NAMES):
            run, held = f"{name} straight in {suit_name}", own.suited_among(ranks, suit)
            missing = 5 - hand.suited_among(ranks, suit)
            too_many = net.unit(f"holds over two of the {run}", held - 2, minor=True)
            # With none missing, this is 1 when two are held: each further one costs what it adds.
            ways.append(net.unit(run, held - 1 - 2 * too_many - missing))
        by_straight.append(total(ways))
    return by_straight


def _matching_ranks(net: Wiring, own: Counts, board: Counts) -> dict[Category, Sum]:
    """Where two conditions could be about one rank, a better category holds anyway."""

    def meetings(held: int, shared: int) -> Sum:
        """How many ranks have at least this many cards in the hand and on the board."""
        mine = (own.has, own.pairs)[held - 1]
        theirs = (board.has, board.pairs, board.trips)[shared - 1]
        name = f"{held} held and {shared} on the board"
        return total(net.all_of(f"{PLURALS[r]}: {name}", mine[r], theirs[r]) for r in RANKS)

    matches = meetings(1, 1)
    one_match = net.at_least("pairs the board", matches, 1)
    two_matches = net.at_least("pairs the board twice", matches, 2)
    a_set = net.at_least("a pocket pair meets the board", meetings(2, 1), 1)
    trips = net.at_least("a card meets the board's pair", meetings(1, 2), 1)
    pocket_pair = net.any_of("a pocket pair", own.pairs)
    board_pair = net.any_of("the board gives a pair", board.pairs)
    board_trips = total(board.trips)
    full_houses = (
        net.all_of("a set and the board's pair", a_set, board_pair),
        net.all_of("trips and a second match", trips, two_matches),
        net.all_of("a pocket pair and the board's trips", pocket_pair, board_trips),
    )
    two_pairs = (
        two_matches,
        net.all_of("a pocket pair and the board's pair", pocket_pair, board_pair),
        net.all_of("a match and the board's pair", one_match, board_pair),
    )
    return {
        Category.QUADS: net.any_of("four of a rank", (meetings(2, 2), meetings(1, 3))),
        Category.FULL_HOUSE: net.any_of("three of a rank and a pair", full_houses),
        Category.TRIPS: net.any_of("three of a rank", (a_set, trips, board_trips)),
        Category.TWO_PAIR: net.any_of("two ranks are paired", two_pairs),
        Category.PAIR: net.any_of("a rank is paired", (one_match, pocket_pair, board_pair)),
    }
