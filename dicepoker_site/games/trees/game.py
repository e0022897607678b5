"""Kuhn and Leduc poker at the site's table."""

import random
import secrets
import threading
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

import numpy as np
from django.utils.text import get_text_list

import bots
from bots.trees.base import TreeBot
from bots.trees.fixed import snapshot
from bots.trees.modeler import Modeler
from bots.trees.modeler.read import read
from bots.trees.simulated_people import style_of
from dicepoker_site.challenges.games import ChallengeGame
from dicepoker_site.classroom.class_game import ClassGame
from dicepoker_site.classroom.strategies.sheet import Sheet, StrategyGame
from dicepoker_site.games.coach.coached_game import BotRead, CoachedGame, is_against_reader
from dicepoker_site.games.trees import wording
from dicepoker_site.games.trees.decisions import TreeDecision, decision_in
from dicepoker_site.games.trees.habits import KuhnHabits, LeducHabits
from dicepoker_site.games.trees.hands import Deal, HandView, Shuffle
from dicepoker_site.games.trees.lesson import WHY_BLUFF
from dicepoker_site.games.trees.opponent import Opponent
from dicepoker_site.games.trees.sheet import kuhn_sheet
from dicepoker_site.play.games import register
from dicepoker_site.play.games.base import Details, IllegalActionError, Step
from dicepoker_site.play.models import Match, MatchQuerySet
from dicepoker_site.review.games import ReviewedGame
from dicepoker_site.web.spreadsheets import Row
from game.trees import KUHN, LEDUC, Strategy
from game.trees.hand import Hand, View
from game.trees.rules import ACTIONS, RANKS, TreeGame
from game.trees.tree import tree_of

dealer = secrets.SystemRandom()


class SmallPoker(
    CoachedGame[Opponent], ReviewedGame[Opponent], ChallengeGame[Opponent], ClassGame[Opponent]
):
    """What the two games share, which is all but their rules."""

    tree_game: TreeGame
    headline: str  # in its lobby

    default_bot = Modeler.name
    lobby_template = "trees/lobby.html"
    template = "trees/table.html"
    hint_template = "trees/_hint.html"
    maps_template = "trees/_read_maps.html"
    review_page = "trees/review.html"
    evidence_template = "trees/_evidence.html"
    situation_template = "trees/_drill.html"
    picture_template = "trees/_picture.html"
    section = "cards"
    faces = "trees/faces"
    stylesheets = (
        *("coach/opponent.css", "coach/short_title.css"),
        *("trees/cards.css", "trees/felt.css", "trees/table.css"),
    )
    scripts = ("trees/focus.js",)
    waits_between_hands = True
    export_header = ("seat", "your card", "board", "betting", "ending", "bot's card")

    # Practice gives away nothing about the bots of the lesson plan, which is that of dice.
    practice_bot, first_bot, later_bot = "random", "equilibrium", Modeler.name
    showdown_template = "trees/projector/showdown.html"
    projector_stylesheets = ("trees/cards.css", "trees/projector.css")

    def __init__(self) -> None:
        self.name = self.tree_game.name
        self._deals = self.tree_game.deals
        self._warming, self._is_warm = threading.Lock(), False

    @property
    def deck(self) -> list[str]:
        return [rank for rank in RANKS for _ in range(self.tree_game.copies)]

    def warm_up(self) -> None:
        """Work out the tree, the equilibrium and the modeler's crowd, which are then cached.

        Leduc's take a second. Tables that open meanwhile wait for them, and do not start again.
        """
        with self._warming:
            if not self._is_warm:
                bots.create(Modeler.name, self.name)
                self._is_warm = True

    def lobby_context(self, matches: MatchQuerySet) -> dict[str, Any]:
        return {"small_games": SMALL_GAMES}

    def opponents(self, match: Match) -> Opponent:
        self.warm_up()
        if match.strategy:
            chances = np.array(match.strategy, float).reshape(-1, len(ACTIONS))
            return Opponent(snapshot(Strategy.in_proportion(self.tree_game, chances)))
        return Opponent(cast(TreeBot, bots.create(match.bot, self.name, match.seed)))

    def recall(self, opponents: Opponent, hands: Iterable[Details]) -> None:
        number = tree_of(self.tree_game).sight_number
        sights = np.fromiter((number[self._seen_by_bot(hand)] for hand in hands), np.int64)
        cast(Modeler, opponents.bot).recall(sights)

    def read_of(self, opponents: Opponent) -> BotRead[Strategy] | None:
        if not isinstance(bot := opponents.bot, Modeler):
            return None
        return BotRead(read(bot), bot.belief(), bot.strategy())

    def deal(self, opponents: Opponent, turn: int) -> Step:
        # In a round, a seat checks or bets, and may then have to answer.
        whims = [dealer.random() for _ in range(2 * len(self.tree_game.bets))]
        return self.deal_as_set(opponents, turn, Shuffle(dealer.choice(self._deals), whims))

    def deal_as_set(self, opponents: Opponent, turn: int, deal: Sequence[Any]) -> Step:
        seat, (cards, whims) = turn % 2, Shuffle(*deal)
        hand = opponents.play_on(Hand(self.tree_game, cards), 1 - seat, whims)
        par = opponents.yardstick.par(seat)
        return Deal(seat, cards, whims, par, hand.history, []).step(self.tree_game)

    def deal_of(self, details: Details) -> Shuffle:
        return Shuffle(details["cards"], details["whims"])

    def act(self, opponents: Opponent, details: Details, fields: Mapping[str, str]) -> Step:
        deal = Deal(**details)
        hand = deal.hand(self.tree_game)
        actions = {verb: action for action, verb in hand.betting.legal.items()}
        if not (action := actions.get(fields.get("action", ""))):
            raise IllegalActionError(f"Here you can {get_text_list(list(actions), 'or')}.")
        choices = [*deal.choices, opponents.judge(hand.seen_by(deal.seat), action)]
        hand = opponents.play_on(hand.after(action), 1 - deal.seat, deal.whims)
        return replace(deal, history=hand.history, choices=choices).step(self.tree_game)

    def lost_by_ending(self, match: Match) -> str:
        lost = super().lost_by_ending(match)
        if is_against_reader(match) and not match.feeds_memory:
            return f"{lost} The bot forgets all that it has learned about you."
        return lost

    def observe(self, opponents: Opponent, details: Details) -> None:
        opponents.observe(self._seen_by_bot(details))

    def view(self, number: int, details: Details) -> HandView:
        deal = Deal(**details)
        return HandView(number, deal.hand(self.tree_game).seen_by(deal.seat))

    def export_row(self, view: HandView) -> Row:
        seen = view.seen
        seat, ending = ("first", "second")[seen.seat], wording.ending(seen)
        return [seat, seen.card, seen.board, seen.history, ending, seen.opponent_card]

    def decisions(self, number: int, details: Details) -> list[TreeDecision]:
        deal = Deal(**details)
        return [decision_in(number, self.tree_game, deal, choice) for choice in deal.choices]

    def is_showdown(self, view: HandView) -> bool:
        return bool(view.seen.opponent_card)

    def simulated_move(self, student: int, view: HandView) -> dict[str, str]:
        [action] = random.choices(ACTIONS, style_of(student).chances(view.seen))
        return {"action": view.seen.betting.legal[action]}

    def _seen_by_bot(self, details: Details) -> View:
        deal = Deal(**details)
        return deal.hand(self.tree_game).seen_by(1 - deal.seat)


class Kuhn(SmallPoker, StrategyGame[Opponent]):
    tree_game = KUHN
    habits = KuhnHabits
    lessons = (WHY_BLUFF,)
    headline = "Three cards. Dare you bluff?"
    pitch = "Three cards, one bet, and a reason to bluff."
    rules = (
        "The deck is a jack, a queen and a king. You each put in 1\xa0chip and get one card.",
        "In turn, you check or bet\xa01. After a bet, the other player calls or folds.",
        "If nobody folds, the higher card wins the pot. Then you swap seats.",
    )

    def sheet(self, options: Mapping[str, int]) -> Sheet:
        return kuhn_sheet()


class Leduc(SmallPoker):
    tree_game = LEDUC
    habits = LeducHabits
    headline = "Six cards. What is it holding?"
    pitch = "Six cards, a board, and two rounds."
    rules = (
        "The deck is two jacks, two queens and two kings. "
        "You each put in 1\xa0chip and get one card.",
        "You bet in steps of\xa02. Then a board card is turned up, and you bet in steps of\xa04. "
        "Each round allows one bet and one raise.",
        "A pair with the board wins, or else the higher card. Then you swap seats.",
    )


SMALL_GAMES = Kuhn(), Leduc()
for each in SMALL_GAMES:
    register(each)


def warm_up() -> None:
    """A server does this in the background as it starts, so that no table has to."""
    for game in SMALL_GAMES:
        game.warm_up()
