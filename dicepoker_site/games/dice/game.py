"""Dice poker at the site's table."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np
from django.template.loader import render_to_string
from django.urls import reverse

import bots
from bots.dice.base import DiceBot
from bots.dice.snapshot import Snapshot
from dicepoker_site.play.games import register
from dicepoker_site.play.games.base import Details, Game, IllegalActionError, Result, Step
from dicepoker_site.play.models import Match
from dicepoker_site.web.spreadsheets import Row
from game.dice import BETS, DICE, Ending, Observations, Seat, score, settle
from game.dice.observations import UNSEEN
from game.dice.rules import Outcome

dealer = secrets.SystemRandom()


@dataclass(frozen=True)
class Deal:
    """A stored hand. Its score follows from these alone, so a better bot never rewrites it."""

    seat: int
    bet: int
    die: int
    bot_die: int
    bot_plays: bool
    bot_strategy: list[list[float]]  # [seat][die - 1], at this bet
    par: float
    played: bool | None = None  # None until the person decides, and when the bot folds first

    @property
    def outcome(self) -> Outcome | None:
        if self.played is None and (self.seat == Seat.SB or self.bot_plays):
            return None
        if self.seat == Seat.SB:
            return settle(self.bet, self.die, self.bot_die, bool(self.played), self.bot_plays)
        return settle(self.bet, self.bot_die, self.die, self.bot_plays, bool(self.played))

    @property
    def gain(self) -> float:
        seat = Seat(self.seat)
        return score.gain(seat, self.bet, self.die, self.bot_strategy[seat.other])

    def step(self) -> Step:
        details, outcome = dict(vars(self)), self.outcome
        if outcome is None:
            return Step(details)
        cost = 0.0 if self.played is None else score.decision_cost(self.gain, self.played)
        return Step(details, Result(outcome.payoff(Seat(self.seat)), self.par - cost, self.par))


@dataclass(frozen=True)
class DiceView:
    """A hand as the person saw it."""

    number: int
    seat: Seat
    bet: int
    die: int
    played: bool | None
    ending: Ending | None
    shown_die: int | None
    chips: int | None

    @cached_property
    def line(self) -> str:
        """The finished hand as one line of HTML."""
        return _line(replace(self, number=0))

    @property
    def is_small_blind(self) -> bool:
        return self.seat is Seat.SB

    @property
    def play_action(self) -> str:
        return "bet" if self.is_small_blind else "call"

    @property
    def action(self) -> str:
        if self.played is None:
            return ""
        return self.play_action if self.played else "fold"

    @property
    def story(self) -> str:
        if self.played is None:
            return "It folded first"
        if not self.played:
            return "You folded" if self.is_small_blind else f"It bet {self.bet}, you folded"
        if not self.is_small_blind:
            return f"It bet {self.bet}, you called"
        return f"You bet {self.bet}, it {'called' if self.shown_die else 'folded'}"


@cache  # Without its number, a hand has about a thousand variants.
def _line(hand: DiceView) -> str:
    return render_to_string("dice/_result.html", {"hand": hand})


class Dice(Game[DiceBot]):
    name = "dice"
    default_bot = "modeler"
    lobby_template = "dice/lobby.html"
    template = "dice/table.html"
    help_template = "dice/_at_table.html"
    review_template = "dice/_after_match.html"
    stylesheets = ("dice/table.css",)
    adjusts_for_luck = True
    score_title = "Luck-adjusted score"
    score_explanation = (
        "The score is what your decisions win on average, whatever the dice did. "
        "Over many hands it equals your chips, but it gets there far sooner."
    )
    export_header = ("seat", "bet", "your die", "your action", "ending", "bot's die")

    @property
    def lobby_url(self) -> str:
        return reverse("play:home")

    def opponents(self, match: Match) -> DiceBot:
        if match.strategy:
            return Snapshot(np.array(match.strategy, dtype=np.float64))
        bot: DiceBot = bots.create(match.bot, self.name, match.seed)
        return bot

    def deal(self, opponents: DiceBot, turn: int) -> Step:
        seat, strategy = Seat(turn % 2), opponents.strategy()
        bet, die, bot_die = dealer.choice(BETS), dealer.choice(DICE), dealer.choice(DICE)
        at_bet = strategy[:, BETS.index(bet)].tolist()
        bot_plays = dealer.random() < at_bet[seat.other][DICE.index(bot_die)]
        par = score.par(strategy, seat)
        return Deal(seat.value, bet, die, bot_die, bot_plays, at_bet, par).step()

    def act(self, opponents: DiceBot, details: Details, fields: Mapping[str, str]) -> Step:
        deal = Deal(**details)
        play = "bet" if deal.seat == Seat.SB else "call"
        if fields.get("action") not in (play, "fold"):
            raise IllegalActionError(f"In this seat you can {play} or fold.")
        return replace(deal, played=fields["action"] == play).step()

    def forfeit(self, opponents: DiceBot, details: Details) -> Step:
        return self.act(opponents, details, {"action": "fold"})

    def observe(self, opponents: DiceBot, details: Details) -> None:
        deal = Deal(**details)
        if opponents.learns and (outcome := deal.outcome):
            seat = Seat(deal.seat).other
            seen = deal.die if outcome.ending is Ending.SHOWDOWN else UNSEEN
            hand = [seat, deal.bet, deal.bot_die, outcome.ending, seen, outcome.payoff(seat)]
            opponents.observe(Observations(*np.array(hand)[:, np.newaxis]))

    def view(self, number: int, details: Details) -> DiceView:
        deal = Deal(**details)
        seat, outcome = Seat(deal.seat), deal.outcome
        ending = outcome.ending if outcome else None
        return DiceView(
            number=number,
            seat=seat,
            bet=deal.bet,
            die=deal.die,
            played=deal.played,
            ending=ending,
            shown_die=deal.bot_die if ending is Ending.SHOWDOWN else None,
            chips=outcome.payoff(seat) if outcome else None,
        )

    def export_row(self, view: DiceView) -> Row:
        ending = "" if view.ending is None else view.ending.name.lower()
        return [view.seat.name, view.bet, view.die, view.action, ending, view.shown_die]


register(Dice())
