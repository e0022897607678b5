"""What a challenge needs from a game. A game can import this before Django is set up."""

from abc import abstractmethod
from typing import Any

from dicepoker_site.play.games.base import Details, Game, Opponents


class ChallengeGame(Game[Opponents]):
    """It has accuracy, and plays set deals."""

    @abstractmethod
    def deal_of(self, details: Details) -> Any:
        """The chance in a finished hand, as JSON that `deal_as_set` plays again."""
