from collections.abc import Mapping

from bots.dice.base import DiceBot
from bots.dice.simulated_people import style_of
from dicepoker_site.classroom.class_game import RoundOption
from dicepoker_site.classroom.strategies.sheet import Sheet, StrategyGame
from dicepoker_site.games.dice.classroom.habits import DiceHabits
from dicepoker_site.games.dice.classroom.lesson import READING_AN_OPPONENT
from dicepoker_site.games.dice.classroom.sheet import sheet_at
from dicepoker_site.games.dice.hands import DiceView
from game.dice import BETS


class DiceInClass(StrategyGame[DiceBot]):
    # Its style is drawn anew for each match, so practice gives away nothing about a round.
    practice_bot = "mystery"
    # The lesson plan: first a bot that cannot be beaten, then one that reads the class.
    first_bot, later_bot = "equilibrium", "modeler"
    pitch = "One die each, one bet, and a bot to beat."
    round_options = (
        RoundOption("bet", "Bet", BETS, usual=10, unset="Random, 3–18", phrase="at a bet of {}"),
    )
    lessons = (READING_AN_OPPONENT,)
    habits = DiceHabits
    showdown_template = "dice/projector/showdown.html"
    projector_stylesheets = ("dice/projector.css",)

    def sheet(self, options: Mapping[str, int]) -> Sheet:
        return sheet_at(options["bet"])

    def is_showdown(self, view: DiceView) -> bool:
        return view.shown_die is not None

    def simulated_move(self, student: int, view: DiceView) -> dict[str, str]:
        return {"action": style_of(student).choose(view.verb, view.bet, view.die)}
