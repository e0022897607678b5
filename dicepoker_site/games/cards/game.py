from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from django.urls import reverse

from bots.cards.solver.bot import Modeler, Solver
from bots.cards.solver.habits import MEMORY
from dicepoker_site.classroom.class_game import ClassGame
from dicepoker_site.games.cards import wording
from dicepoker_site.games.cards.deal import PERSON, SCORE_PER_CHIP, Deal
from dicepoker_site.games.cards.hand_view import HandView
from dicepoker_site.games.cards.lobby import opponents_on_offer
from dicepoker_site.games.cards.opponents import SOLVERS, Opponents
from dicepoker_site.games.cards.ranges.habits import PreflopHabits
from dicepoker_site.games.cards.simulated_students import style_of
from dicepoker_site.games.coach.coached_game import BotRead, CoachedGame
from dicepoker_site.play.games import register
from dicepoker_site.play.games.base import Details, IllegalActionError, Step
from dicepoker_site.play.models import Match, MatchQuerySet
from dicepoker_site.play.scoring import Scoring
from dicepoker_site.web.spreadsheets import Row
from game import cards
from game.cards import FORFEIT, FORMATS, Action, Format, Move, parse_action, write_cards
from game.cards.formats import MIN_SEATS

_DISCARD_FIELD = "discard-"
_WITHOUT_LUCK = Scoring(
    "Score without luck",
    "The score is big blinds (20 chips) won per 100 hands, with most of the luck taken out: "
    "that of the cards, and that of the bot's random choices. "
    "Over many hands it agrees with your chips, but it gets there far sooner.",
    adjusts_for_luck=True,
    per_chip=SCORE_PER_CHIP,
)


class CardGame(CoachedGame[Opponents], ClassGame[Opponents]):
    default_bot = "tight-aggressive"
    formats = FORMATS.values()  # for the lobby's tabs
    lobby_template = "cards/lobby.html"
    template = "cards/table.html"
    help_template = "cards/_at_table.html"
    review_template = "cards/_after_match.html"
    review_page = "cards/review/review.html"
    section = "cards"
    faces = "cards/faces"
    stylesheets = (
        *("cards/cards.css", "cards/felt.css", "cards/controls.css"),
        *("coach/opponent.css", "cards/speech.css"),
    )
    scripts = ("cards/pacing.js", "cards/controls.js")
    waits_between_hands = True
    thinks_slowly = True
    most_hands_recalled = MEMORY
    score_unit = "bb/100"
    score_per_chip = SCORE_PER_CHIP
    score_digits = 0
    score_explanation = (
        "The score is big blinds (20 chips) won per 100 hands, with the luck left in. "
        "A few hundred hands say more about the cards than about the player: "
        "telling two decent players apart takes tens of thousands."
    )
    export_header = ("seats", "your cards", "board", "ending", "shown by others")

    # Practice gives away nothing about a round's bot, and takes no time from those who play one.
    practice_bot = "random"
    showdown_template = "cards/projector/showdown.html"
    projector_stylesheets = (
        *("cards/cards.css", "cards/projector.css"),
        *("cards/ranges/moves.css", "cards/ranges/projector.css"),
    )

    def __init__(self, format: Format) -> None:
        self.format, self.name = format, format.name
        self.pitch = f"{format.title}, one on one against a bot."
        self.rules = wording.rules(format)
        if format.name in Solver.formats:
            self.default_bot = Solver.name
            self.habits, self.habits_template = PreflopHabits, "cards/ranges/habits.html"

    @property
    def lobby_url(self) -> str:
        return reverse("cards:lobby", args=[self.name])

    def scoring(self, bot: str) -> Scoring:
        return _WITHOUT_LUCK if bot in SOLVERS else super().scoring(bot)

    def has_review(self, bot: str) -> bool:
        return bot in SOLVERS

    def read_of(self, opponents: Opponents) -> BotRead[None] | None:
        """Sentences alone: a hold'em strategy is too large to draw."""
        bot = opponents.first_bot
        return BotRead(bot.read(), None, None) if isinstance(bot, Modeler) else None

    def lobby_context(self, matches: MatchQuerySet) -> dict[str, Any]:
        return opponents_on_offer(self)

    def options(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        seats, stacks = fields.get("seats", str(MIN_SEATS)), fields.get("stacks", "even")
        if seats not in map(str, self.format.seats):
            raise ValueError(f"{self.title} seats {MIN_SEATS} to {self.format.max_seats} players.")
        if stacks not in ("even", "uneven"):
            raise ValueError("Stacks are even or uneven.")
        return {"seats": int(seats), "stacks": stacks}

    def why_not_with(self, bot: str, options: Mapping[str, Any]) -> str:
        # The score without luck knows no all-ins, and even stacks are too deep for one.
        if bot in SOLVERS and (options["seats"], options["stacks"]) != (MIN_SEATS, "even"):
            return (
                f"{self.character(bot)} plays only heads-up, with even stacks. "
                "Choose that table, or another opponent."
            )
        return ""

    def opponents(self, match: Match) -> Opponents:
        return Opponents(match)

    def deal(self, opponents: Opponents, turn: int) -> Step:
        deal = Deal.shuffled(
            self.name, turn, opponents.seats, opponents.has_uneven_stacks, opponents.strategy
        )
        return opponents.play_on(deal, deal.resume())

    def act(self, opponents: Opponents, details: Details, fields: Mapping[str, str]) -> Step:
        deal = Deal.load(details)
        hand = deal.resume()
        try:
            hand.act(parse_action(_action_text(fields)))
        except cards.IllegalActionError as error:
            raise IllegalActionError(str(error)) from None
        return opponents.play_on(deal, hand)

    def forfeit(self, opponents: Opponents, details: Details) -> Step:
        deal = Deal.load(details)
        hand = deal.resume()
        step = deal.step(hand)
        # At the draw nobody can fold, so that takes a second turn.
        while step.result is None:
            hand.act(FORFEIT)
            step = opponents.play_on(deal, hand)
        return step

    def recall(self, opponents: Opponents, hands: Iterable[Details]) -> None:
        opponents.remind(PERSON + 1, map(Deal.load, hands))

    def observe(self, opponents: Opponents, details: Details) -> None:
        opponents.observe(Deal.load(details))

    def view(self, number: int, details: Details) -> HandView:
        return HandView(number, Deal.load(details).view(PERSON))

    def export_row(self, view: HandView) -> Row:
        seen = view.seen
        shown = seen.result.shown if seen.result else {}
        others = [
            f"{wording.name(seen, seat)}: {write_cards(held)}"
            for seat, held in shown.items()
            if seat != PERSON
        ]
        own = write_cards(seen.cards), write_cards(seen.board)
        return [len(seen.seats), *own, view.story, ", ".join(others)]

    def is_showdown(self, view: HandView) -> bool:
        return bool(view.seen.result and PERSON in view.seen.result.shown)

    def simulated_move(self, student: int, view: HandView) -> dict[str, str]:
        return _form_of(style_of(student).choose(view.seen, np.random.default_rng()))


def _form_of(action: Action) -> dict[str, str]:
    cards = [write_cards([card]) for card in action.cards]
    ticked = {f"{_DISCARD_FIELD}{number}": card for number, card in enumerate(cards, 1)}
    return {"action": action.move.value, "amount": str(action.amount), **ticked}


def _action_text(fields: Mapping[str, str]) -> str:
    match fields.get("action"):
        case Move.FOLD | Move.CALL as move:
            return move
        case Move.RAISE:
            return f"raise {fields.get('amount', '')}"
        case Move.DISCARD:
            ticked = (card for name, card in fields.items() if name.startswith(_DISCARD_FIELD))
            return " ".join(["discard", *ticked])
    raise IllegalActionError("At a card table you can fold, call, raise or discard.")


CARD_GAMES = {name: CardGame(format) for name, format in FORMATS.items()}
for card_game in CARD_GAMES.values():
    register(card_game)
