"""The one place where the `tournament` command tells the games apart."""

from bots.submissions.contest import DEFAULT_HANDS, DiceContest
from bots.submissions.limits import Limits
from dicepoker_site.cli.terminal import Refusal
from game.tournament import Contest


def choose_contest(game: str, hands: int | None, max_batch: int, limits: Limits) -> Contest:
    if game != "dice":
        raise Refusal(f"There is no tournament for {game}.")
    return DiceContest(hands or DEFAULT_HANDS, max_batch, limits)
