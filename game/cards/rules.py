"""A format in pokerkit's terms. pokerkit decides turns and side pots.

It numbers players from the button's left. Its private hooks are overridden here, which is one
reason why its version is pinned.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, cast

import pokerkit
from pokerkit import BettingStructure, Opening

from game.cards import formats
from game.cards.actions import Legal
from game.cards.deck import DECK, Cards, write_cards
from game.cards.formats import Betting, Edition, Format, Ranking

_CARDS = tuple(pokerkit.Card.parse(write_cards(DECK)))


class Rules(pokerkit.State):
    """A pokerkit state with no deck: it never shuffles, and takes the cards that it is given."""

    def get_dealable_cards(self, *_: Any, **__: Any) -> Iterator[pokerkit.Card]:
        return iter(_CARDS)

    def _verify_cards_consumption(self, cards: Any) -> tuple[pokerkit.Card, ...]:
        return tuple(cards)

    def _consume_cards(self, cards: tuple[pokerkit.Card, ...]) -> None:
        pass

    def _produce_cards(self, cards: Iterable[pokerkit.Card]) -> None:
        pass

    def legal(self) -> Legal:
        """The choices of the player whose turn it is."""
        if any(self.standing_pat_or_discarding_statuses):
            return Legal(draw=True)
        to_call = self.checking_or_calling_amount or 0
        try:
            super()._verify_completion_betting_or_raising()
        except ValueError:
            return Legal(to_call=to_call)
        return Legal(
            to_call=to_call,
            min_raise_to=self.min_completion_betting_or_raising_to_amount or 0,
            max_raise_to=self.max_completion_betting_or_raising_to_amount or 0,
        )

    # Every action has passed `Legal`. pokerkit would check a raise again about ten times, and
    # would not let a person who leaves fold when checking is free.

    def verify_folding(self) -> None:
        pass

    def _verify_completion_betting_or_raising(self) -> None:
        pass

    def verify_completion_betting_or_raising_to(self, amount: int | None = None) -> int:
        return cast(int, amount)

    @property
    def total_pot_amount(self) -> int:
        """The same sum as pokerkit's, without working out the side pots."""
        return -sum(self.payoffs)


class WsopRules(Rules):
    """Decides who may raise, and to what, since pokerkit treats short all-ins in its own way.

    In fixed limit, half a bet or more counts as a full one, and less can be completed to one.
    In no limit and pot limit, a full raise is as large as the round's largest so far.
    """

    def _begin_betting(self) -> None:
        # The big blind is a full bet. A bring-in, which is posted later, is not.
        self._last_full_bet = max(self.bets)
        self._full_bets = 0  # towards the cap, which already allows for the big blind
        self._have_acted: set[int] = set()
        super()._begin_betting()

    def _pop_actor_index(self) -> int:
        player = super()._pop_actor_index()
        self._have_acted.add(player)
        return player

    def complete_bet_or_raise_to(self, amount: Any = None, **options: Any) -> Any:
        if amount - self._last_full_bet >= self._least_that_counts:
            self._last_full_bet = amount
            self._full_bets += 1
        return super().complete_bet_or_raise_to(amount, **options)

    def legal(self) -> Legal:
        if any(self.standing_pat_or_discarding_statuses):
            return Legal(draw=True)
        player, highest = self.actor_indices[0], max(self.bets)
        to_call = min(highest, self._all_in(player)) - self.bets[player]
        if not self._may_raise(player):
            return Legal(to_call=to_call)
        least = (self._last_full_bet if self._is_limit else highest) + self._full_raise
        most = {
            BettingStructure.FIXED_LIMIT: least,
            BettingStructure.POT_LIMIT: highest + self.total_pot_amount + to_call,
            BettingStructure.NO_LIMIT: self._all_in(player),
        }[self.betting_structure]
        return Legal(
            to_call=to_call,
            min_raise_to=min(least, self._all_in(player)),
            max_raise_to=min(most, self._all_in(player)),
        )

    def _may_raise(self, player: int) -> bool:
        highest = max(self.bets)
        can_go_higher = [
            each
            for each in self.player_indices
            if self.statuses[each] and self._all_in(each) > highest
        ]
        # Short all-ins add up: what counts is all that came since the player's last turn.
        is_reopened = highest - self.bets[player] >= self._least_that_counts
        return (
            player in can_go_higher
            and len(can_go_higher) > 1
            and self._full_bets != self._round.max_completion_betting_or_raising_count
            and (player not in self._have_acted or is_reopened)
        )

    def _all_in(self, player: int) -> int:
        return self.bets[player] + self.stacks[player]

    @property
    def _round(self) -> pokerkit.Street:
        return cast(pokerkit.Street, self.street)

    @property
    def _is_limit(self) -> bool:
        return self.betting_structure is BettingStructure.FIXED_LIMIT

    @property
    def _full_raise(self) -> int:
        largest_so_far = self.completion_betting_or_raising_amount
        return max(self._round.min_completion_betting_or_raising_amount, largest_so_far)

    @property
    def _least_that_counts(self) -> float:
        return self._full_raise / 2 if self._is_limit else self._full_raise


def new_rules(format: Format, stacks: Sequence[int], edition: Edition) -> Rules:
    """With nothing automated and no hand types, it waits for each step and stops before paying."""
    rules = Rules if edition == Edition.FIRST else WsopRules
    return rules(
        automations=(),
        deck=cast(pokerkit.Deck, ()),
        hand_types=(),
        streets=_streets(format),
        betting_structure=BettingStructure[format.betting.name],
        ante_trimming_status=True,
        raw_antes=formats.ANTE if format.stud else 0,
        raw_blinds_or_straddles=0 if format.stud else (formats.SMALL_BLIND, formats.BIG_BLIND),
        bring_in=formats.BRING_IN if format.stud else 0,
        raw_starting_stacks=stacks,
        player_count=len(stacks),
    )


def to_pokerkit(cards: Cards) -> tuple[pokerkit.Card, ...]:
    return tuple(_CARDS[card] for card in cards)


@cache
def _streets(format: Format) -> tuple[pokerkit.Street, ...]:
    is_limit = format.betting is Betting.FIXED_LIMIT
    return tuple(
        pokerkit.Street(
            card_burning_status=False,
            hole_dealing_statuses=street.hole,
            board_dealing_count=street.board,
            draw_status=street.draw,
            opening=_opening(format, index),
            min_completion_betting_or_raising_amount=(
                street.limit_bet if is_limit else formats.BIG_BLIND
            ),
            max_completion_betting_or_raising_count=format.cap(index),
        )
        for index, street in enumerate(format.streets)
    )


def _opening(format: Format, street: int) -> Opening:
    """In stud the worst up card brings it in, and from then on the best up cards open."""
    if not format.stud:
        return Opening.POSITION
    if Ranking.HIGH in format.rankings:
        return Opening.HIGH_HAND if street else Opening.LOW_CARD
    return Opening.LOW_HAND if street else Opening.HIGH_CARD
