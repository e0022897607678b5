"""How the bot read and played through a match, found by showing a fresh one the stored hands."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from bots.dice.modeler.read import Reader, read
from dicepoker_site.charts import Series, line_chart
from dicepoker_site.games.coach.coached_game import BotRead
from dicepoker_site.games.dice.bets import bets_of, sizes_of
from dicepoker_site.games.dice.hands import Deal
from dicepoker_site.games.dice.review.duel import Duel, bout_in
from dicepoker_site.play import memory
from dicepoker_site.play.models import Match
from dicepoker_site.web.runtime import runtime
from game.dice import BETS, DICE, Seat, Strategy
from game.dice.strategy import SHAPE, rows_of

CHART_POINTS = 100


def read_of(bot: object, bets: range = BETS) -> BotRead[Strategy] | None:
    """None for a bot that keeps no model of its opponent."""
    if not isinstance(bot, Reader):
        return None
    return BotRead(read(bot, bets), bot.belief(), bot.strategy())


@dataclass(frozen=True)
class History:
    read: BotRead[Strategy] | None  # after the last hand
    usual: Strategy  # its mean over the match
    snapshots: dict[int, Strategy]  # by hands played
    foreseen: int  # the person's decisions that its belief got right, given their die
    duel: Duel
    bets: range  # that could be dealt

    @property
    def moved(self) -> bool:
        dealt = np.s_[:, rows_of(self.bets)]
        return not all(np.allclose(it[dealt], self.usual[dealt]) for it in self.snapshots.values())

    @property
    def chart(self) -> str:
        of = "" if self.bets == BETS else "of "
        lines = [
            Series(
                f"{'Makes' if seat is Seat.SB else 'Calls'} bets {of}{size}",
                [100 * float(table[seat, rows].mean()) for table in self.snapshots.values()],
                list(self.snapshots),
            )
            for seat, (size, rows) in product(Seat, sizes_of(self.bets).items())
        ]
        return line_chart(lines, "The percentage of dice that the bot plays", x_label="Hands")


def history(match: Match) -> History:
    """For a match with at least one finished hand."""
    # A long match takes seconds, and the guess and the review both need it.
    with runtime.replays.use((match.cache_key, match.hands), lambda: _replay(match)) as replayed:
        return replayed


def _replay(match: Match) -> History:
    game, bot = match.site_game, memory.opponents_of(match)
    reader = bot if isinstance(bot, Reader) else None
    total, snapshots, bouts, foreseen = np.zeros(SHAPE), {}, [], 0
    # What it really played may differ, if it has been improved since or was rebuilt in bulk.
    drift, dealt = np.zeros(SHAPE), np.zeros((len(BETS), 1))
    for played, hand in enumerate(match.finished_hands()[: match.hands]):
        strategy, deal = bot.strategy(), Deal(**hand.details)
        bet = BETS.index(deal.bet)
        total += strategy
        drift[:, bet] += deal.bot_strategy - strategy[:, bet]
        dealt[bet] += 1
        if played % (match.hands // CHART_POINTS + 1) == 0:
            snapshots[played] = strategy
        if reader and hand.number != match.timed_out_hand:
            bouts.append(bout_in(hand.number, deal, belief := reader.belief()))
            chance = belief[deal.seat, bet, DICE.index(deal.die)]
            foreseen += bool(chance > 0.5) == deal.played
        game.observe(bot, hand.details)
    snapshots[match.hands] = bot.strategy()
    usual = (total / match.hands + drift / dealt.clip(1)).clip(0, 1)
    bets = bets_of(match.options)
    return History(read_of(bot, bets), usual, snapshots, foreseen, Duel(bouts), bets)
