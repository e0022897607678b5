"""Dice poker at the site's table."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

import numpy as np
from django.urls import reverse

from bots.dice.base import DiceBot
from bots.dice.modeler import Modeler
from bots.dice.modeler.read import Reader
from bots.dice.mystery import Mystery
from bots.dice.snapshot import Snapshot
from dicepoker_site.challenges.games import ChallengeGame
from dicepoker_site.games.coach.coached_game import BotRead, CoachedGame, is_against_reader
from dicepoker_site.games.dice import fair_styles
from dicepoker_site.games.dice.bets import bets_of
from dicepoker_site.games.dice.classroom.class_game import DiceInClass
from dicepoker_site.games.dice.hands import Deal, DiceView, Rolls, one_seen_by_bot, seen_by_bot
from dicepoker_site.games.dice.path import path_of
from dicepoker_site.games.dice.review import quiz
from dicepoker_site.games.dice.review.decisions import DiceDecision, as_played, decision_in
from dicepoker_site.games.dice.review.history import history, read_of
from dicepoker_site.play.games import register
from dicepoker_site.play.games.base import Details, IllegalActionError, Step
from dicepoker_site.play.models import Match, MatchQuerySet
from dicepoker_site.review.games import ReviewedGame
from dicepoker_site.web.spreadsheets import Row
from game.dice import BETS, DICE, Seat, Strategy, best_response, equilibrium, score

dealer = secrets.SystemRandom()


class Dice(CoachedGame[DiceBot], ReviewedGame[DiceBot], ChallengeGame[DiceBot], DiceInClass):
    name = "dice"
    default_bot = "modeler"
    rules = (
        "You each roll one hidden die. The bet is drawn from 3 to 18\xa0chips.",
        "The small blind bets, or folds and loses\xa01. "
        "The big blind calls, or folds and loses\xa02.",
        "After a call, the higher die wins the bet. Then you swap seats.",
    )
    lobby_template = "dice/lobby.html"
    template = "dice/table.html"
    help_template = "dice/_at_table.html"
    hint_template = "dice/_hint.html"
    maps_template = "dice/_read_maps.html"
    review_template = "dice/_after_match.html"
    review_page = "dice/review.html"
    evidence_template = "dice/_evidence.html"
    situation_template = "dice/_drill.html"
    picture_template = "dice/_picture.html"
    faces = "dice/faces"
    stylesheets = (
        *("coach/opponent.css", "coach/short_title.css"),
        *("dice/deal.css", "dice/table.css", "dice/beats.css"),
    )
    scripts = ("dice/beats.js",)
    decides_once = True
    secret_bots = (Mystery.name,)
    export_header = ("seat", "bet", "your die", "your action", "ending", "bot's die")

    @property
    def lobby_url(self) -> str:
        return reverse("play:home")

    def lobby_context(self, matches: MatchQuerySet) -> dict[str, Any]:
        return {"path": path_of(self, matches)}

    def opponents(self, match: Match) -> DiceBot:
        if match.strategy:
            return Snapshot(np.array(match.strategy, float))
        if match.bot == Modeler.name and "bet" in match.options:
            return Modeler(match.seed, bets_of(match.options))
        return super().opponents(match)

    def rules_with(self, options: Mapping[str, Any]) -> Sequence[str]:
        if "bet" not in options:
            return self.rules
        fixed = f"You each roll one hidden die. The bet is always {options['bet']}\xa0chips."
        return fixed, *self.rules[1:]

    def recall(self, opponents: DiceBot, hands: Iterable[Details]) -> None:
        cast(Modeler, opponents).recall(seen_by_bot(hands))

    def is_reader(self, bot: str) -> bool:
        known = self.bots.get(bot)
        return known is not None and issubclass(known, Reader)

    def has_secret(self, bot: str) -> bool:
        return bot in self.secret_bots or self.is_reader(bot)

    def read_of(self, opponents: DiceBot) -> BotRead[Strategy] | None:
        return read_of(opponents)

    def read_after(self, match: Match) -> BotRead[Strategy] | None:
        """The review replays the match anyway."""
        return history(match).read

    def is_fair(self, bot: str, seed: int) -> bool:
        return bot != Mystery.name or fair_styles.is_fair(Mystery(seed).strategy())

    def deal(self, opponents: DiceBot, turn: int) -> Step:
        return self.deal_with(opponents, turn, {})

    def deal_with(self, opponents: DiceBot, turn: int, options: Mapping[str, Any]) -> Step:
        bets = bets_of(options)
        bet, die, bot_die = dealer.choice(bets), dealer.choice(DICE), dealer.choice(DICE)
        rolls = Rolls(bet, die, bot_die, dealer.random(), is_bet_fixed=len(bets) == 1)
        return self.deal_as_set(opponents, turn, rolls)

    def deal_as_set(self, opponents: DiceBot, turn: int, deal: Sequence[Any]) -> Step:
        seat, strategy = Seat(turn % 2), opponents.strategy()
        bet, die, bot_die, whim, is_bet_fixed = Rolls(*deal)
        at_bet = strategy[:, BETS.index(bet)].tolist()
        bot_plays = whim < at_bet[seat.other][DICE.index(bot_die)]
        par = score.par(strategy, seat, range(bet, bet + 1) if is_bet_fixed else BETS)
        return Deal(
            seat.value, bet, die, bot_die, bot_plays, at_bet, par, None, is_bet_fixed
        ).step()

    def deal_of(self, details: Details) -> Rolls:
        """With a whim that fits what the bot did, so that the same strategy does the same again."""
        deal = Deal(**details)
        chance = deal.bot_strategy[Seat(deal.seat).other][DICE.index(deal.bot_die)]
        low, high = (0, chance) if deal.bot_plays else (chance, 1)
        return Rolls(deal.bet, deal.die, deal.bot_die, dealer.uniform(low, high), deal.is_bet_fixed)

    def act(self, opponents: DiceBot, details: Details, fields: Mapping[str, str]) -> Step:
        deal = Deal(**details)
        verb = deal.view(0).verb
        if fields.get("action") not in (verb, "fold"):
            raise IllegalActionError(f"In this seat you can {verb} or fold.")
        return replace(deal, played=fields["action"] == verb).step()

    def lost_by_ending(self, match: Match) -> str:
        if match.bot == Mystery.name and not match.strategy:
            return "Its secret style ends with this match. The next one will be different."
        if is_against_reader(match) and not match.feeds_memory:
            return "It forgets all that it has learned about you. An open match can wait."
        return ""

    def observe(self, opponents: DiceBot, details: Details) -> None:
        if opponents.learns:
            opponents.observe(one_seen_by_bot(details))

    def view(self, number: int, details: Details) -> DiceView:
        return Deal(**details).view(number)

    def export_row(self, view: DiceView) -> Row:
        ending = "" if view.ending is None else view.ending.name.lower()
        return [view.seat.name, view.bet, view.die, view.action, ending, view.shown_die]

    def decisions(self, number: int, details: Details) -> list[DiceDecision]:
        deal = Deal(**details)
        return [] if deal.played is None else [decision_in(number, deal)]

    def review_context(self, match: Match, made: Sequence[DiceDecision]) -> dict[str, Any]:
        past, marks = history(match), quiz.marks_of(match)
        return {
            "history": past,
            "points": quiz.total(marks) if marks else None,
            "tables": {
                "You": as_played(made),
                "Equilibrium": equilibrium(),
                "Best answer to its usual play": best_response(past.usual),
            },
        }


register(Dice())
