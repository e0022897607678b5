"""The whole network of one format, stage by stage."""

from functools import cache
from typing import NamedTuple

from bots.cards.hand_wired.betting.decision import decide, score_choices
from bots.cards.hand_wired.betting.opening import Bars
from bots.cards.hand_wired.betting.opponents import read_opponents
from bots.cards.hand_wired.inputs.encoding import Inputs
from bots.cards.hand_wired.network import Network
from bots.cards.hand_wired.reading import discards, lows
from bots.cards.hand_wired.reading.counting import count_cards
from bots.cards.hand_wired.reading.highs import read_hand
from bots.cards.hand_wired.reading.omaha import read_omaha
from bots.cards.hand_wired.shares import curve, nuts, shared_hands, starting, stud
from bots.cards.hand_wired.shares.board import board_share
from bots.cards.hand_wired.shares.draws import drawing_chance
from bots.cards.hand_wired.wiring import Sum, Wiring, total
from game.cards import Format, Ranking

STARTING_RATING = "rating of the starting hand"
SHARE_AGAINST_ONE = "the made hand against one opponent"
POT_SHARE = "share of the pot"


class Appraisal(NamedTuple):
    """What the cards are worth against one opponent."""

    start: Sum
    bars: Bars
    share: Sum
    nuts: Sum  # a condition
    drawing_chance: Sum = total(())
    low: lows.LowAppraisal | None = None
    plays_the_board: Sum | None = None  # a condition


@cache
def network_for(format: Format) -> Network:
    net = Wiring()
    inputs = Inputs(net, format)

    net.stage("Counting cards")
    keep: list[Sum] = []
    if format.board_size:
        worth = _appraise_with_board(net, inputs)
    elif format.stud:
        worth = _appraise_stud(net, inputs)
    else:
        worth, keep = _appraise_draw(net, inputs)
    first, later = inputs.streets[0], 1 - inputs.streets[0]
    start = net.when(STARTING_RATING, net.capped("raw rating", worth.start, 1, minor=True), first)
    against_one = net.when(SHARE_AGAINST_ONE, worth.share, later)

    net.stage("Reading the opponents")
    field = read_opponents(net, inputs)

    net.stage("Share against the table")
    exponent = curve.log_exponent(net, field)
    made = curve.power(net, "the made hand", against_one, exponent)
    if worth.plays_the_board is not None:
        made = shared_hands.split(net, inputs, made, worth.plays_the_board)
    share = curve.with_draws(net, made, worth.drawing_chance)
    if worth.low:
        share = curve.split_pot(net, inputs, share, worth.low, exponent)
    share = net.when(POT_SHARE, share, later)

    net.stage("Deciding")
    margins = decide(net, inputs, field, share, start, worth.bars, worth.nuts)

    net.stage("Scores")
    score_choices(net, margins)
    if keep:
        discards.score_discards(net, inputs, keep)
    return net.finish()


def _appraise_with_board(net: Wiring, inputs: Inputs) -> Appraisal:
    omaha, hi_lo = inputs.format.omaha, Ranking.EIGHT_LOW in inputs.format.rankings
    own, board = count_cards(net, "own", inputs.own), count_cards(net, "board", inputs.board)
    both = [mine + shared for mine, shared in zip(inputs.own, inputs.board, strict=True)]
    hand = count_cards(net, "together", both, minor=True)

    net.stage("Reading the hand")
    reading = read_omaha(net, hand, own, board) if omaha else read_hand(net, hand)
    low = lows.read_low(net, hand, (own, board)) if hi_lo else None

    net.stage("Share against one opponent")
    share, better_flush_cards, is_nuts = board_share(net, reading, own, board, omaha)
    chance = drawing_chance(net, inputs, reading, better_flush_cards)
    if omaha:
        start, bars = starting.omaha_start(net, own, hi_lo), starting.OMAHA_BARS
    else:
        start, bars = starting.holdem_start(net, own), starting.HOLDEM_BARS
    low_worth = lows.appraise_omaha(net, low, hand, board, inputs.number_to_come()) if low else None
    shared = None if omaha else shared_hands.plays_the_board(net, reading, own, board)
    return Appraisal(start, bars, share, is_nuts, chance, low_worth, shared)


def _appraise_stud(net: Wiring, inputs: Inputs) -> Appraisal:
    rankings = inputs.format.rankings
    hand = count_cards(net, "own", inputs.own)
    boards = [count_cards(net, each.name, each.up, minor=True) for each in inputs.opponents]
    if Ranking.RAZZ_LOW in rankings:
        net.stage("Share against one opponent")
        share = stud.razz_share(net, inputs, hand, boards)
        return Appraisal(share, starting.RAZZ_BARS, share, nuts.nuts_in_razz(net, hand))

    net.stage("Reading the hand")
    reading = read_hand(net, hand)
    level = stud.hand_level(net, reading, hand)
    low = lows.read_low(net, hand) if Ranking.EIGHT_LOW in rankings else None

    net.stage("Share against one opponent")
    share = stud.stud_share(net, inputs, level, boards)
    chance = drawing_chance(net, inputs, reading, total(()))
    is_nuts = nuts.nuts_without_board(net, reading)
    start = starting.stud_start(net, share, hand, low)
    if low is None:
        return Appraisal(start, starting.STUD_BARS, share, is_nuts, chance)
    low_worth = lows.appraise_stud(net, low, inputs, boards)
    return Appraisal(start, starting.STUD_HI_LO_BARS, share, is_nuts, chance, low_worth)


def _appraise_draw(net: Wiring, inputs: Inputs) -> tuple[Appraisal, list[Sum]]:
    """Also gives each card's reasons to be kept."""
    hand = count_cards(net, "own", inputs.own)

    net.stage("Reading the hand")
    reading = read_hand(net, hand)
    level = stud.hand_level(net, reading, hand)
    keep = discards.reasons_to_keep(net, hand, reading, inputs.drawing)

    net.stage("Share against one opponent")
    share = stud.draw_share(net, level)
    start, is_nuts = starting.draw_start(net, share, reading), nuts.nuts_without_board(net, reading)
    return Appraisal(start, starting.DRAW_BARS, share, is_nuts), keep
