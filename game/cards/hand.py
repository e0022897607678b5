"""One hand of any format, played through pokerkit. It knows every card: give others a `view`."""

from collections.abc import Iterable, Sequence
from typing import Any

from game.cards.actions import Action, IllegalActionError, Legal, Move, parse_action
from game.cards.dealer import Dealer
from game.cards.deck import Card, Cards
from game.cards.events import DEALER, Event, Kind
from game.cards.formats import BIG_BLIND, STACK, Edition, Format
from game.cards.rules import new_rules, to_pokerkit
from game.cards.showdown import award_pot
from game.cards.table import TableState
from game.cards.view import Result, View


class Hand:
    """It always rests at a player's decision or at its end: forced bets and deals just happen.

    The same arguments give the same hand, so storing the deck and `actions` is enough to resume.
    """

    def __init__(
        self,
        format: Format,
        seats: int,
        button: int,
        deck: Sequence[Card],
        actions: Iterable[str] = (),
        *,
        stacks: Sequence[int] | None = None,
        edition: Edition = Edition.WSOP,
    ) -> None:
        format.check_seats(seats)
        if button not in range(seats):
            raise ValueError(f"The button must be at a seat from 0 to {seats - 1}, not {button}.")
        self._stacks = (STACK,) * seats if stacks is None else tuple(stacks)
        if len(self._stacks) != seats or min(self._stacks) < BIG_BLIND:
            raise ValueError(f"Each of the {seats} seats needs at least {BIG_BLIND} chips.")

        self.format = format
        self.edition = Edition(edition)
        self.actions: list[str] = []
        self.actor: int | None = None  # whose turn it is; None when the hand is over
        self.result: Result | None = None
        self._legal: Legal | None = None
        self._dealer = Dealer(format, seats, deck)
        self._table = TableState(format, button, self._stacks)
        # The seat of each of pokerkit's players.
        self._seats = [(button + 1 + player) % seats for player in range(seats)]
        self._rules = new_rules(format, [self._stacks[seat] for seat in self._seats], edition)
        self._advance()
        for text in actions:
            self.act(parse_action(text))

    def view(self, seat: int) -> View:
        if seat not in self._seats:
            raise ValueError(f"There is no seat {seat} at this table.")
        legal = self._legal if seat == self.actor else None
        return self._table.view(seat)._replace(actor=self.actor, legal=legal, result=self.result)

    def act(self, action: Action) -> None:
        """Play for the seat whose turn it is. An illegal action raises, and changes nothing."""
        if self.actor is None or self._legal is None:
            raise IllegalActionError("The hand is over.")
        if reason := self._legal.objection(action, self._table.holes[self.actor]):
            raise IllegalActionError(reason)
        if self._legal.draw:
            self._discard(self.actor, action.cards)
        else:
            self._bet(self.actor, action, self._legal)
        self.actions.append(str(action))
        self._advance()

    def _discard(self, seat: int, cards: Cards) -> None:
        self._record(Kind.DISCARD, seat, cards=cards)
        self._dealer.take_back(seat, cards)
        self._rules.stand_pat_or_discard(to_pokerkit(cards))

    def _bet(self, seat: int, action: Action, legal: Legal) -> None:
        rules, before, to_call = self._rules, self._table.seats[seat].bet, legal.to_call
        if action.move is Move.RAISE:
            kind, to = Kind.RAISE if any(rules.bets) else Kind.BET, action.amount
            rules.complete_bet_or_raise_to(to)
        # With everyone else all in, a forfeit checks: a side pot must keep one claimant.
        elif action.move is Move.CALL or not (legal.can_fold or legal.can_raise):
            kind, to = Kind.CALL if to_call else Kind.CHECK, before + to_call
            rules.check_or_call()
        else:
            kind, to = Kind.FOLD, before
            rules.fold()
        table = self._table
        table.record(Event(kind, table.street, seat, to - before, to, to_call, table.pot))

    def _advance(self) -> None:
        while self._forced_step():
            pass
        player = self._rules.turn_index
        if player is None:
            self.actor = self._legal = None
            self.result = self._pay()
        else:
            self.actor, self._legal = self._seats[player], self._rules.legal()

    def _forced_step(self) -> bool:
        """Take the next step if it is nobody's choice."""
        rules = self._rules
        if rules.actor_indices:
            if not rules.bring_in_status:
                return False
            self._post(Kind.BRING_IN, rules.post_bring_in())
        elif rules.bet_collection_status:
            self._collect()
        elif any(rules.ante_posting_statuses):
            self._post(Kind.ANTE, rules.post_ante())
        elif any(rules.blind_or_straddle_posting_statuses):
            # Heads-up, the small blind is pokerkit's second player.
            waiting = rules.blind_or_straddle_poster_indices
            player = min(waiting, key=rules.get_effective_blind_or_straddle)
            self._post(Kind.BLIND, rules.post_blind_or_straddle(player))
        elif any(rules.standing_pat_or_discarding_statuses):
            self._table.street = self._street
            return False
        elif any(rules.hole_dealing_statuses):
            self._deal_holes()
        elif count := rules.board_dealing_counts[0]:
            cards = self._dealer.board(count)
            self._record(Kind.BOARD, cards=cards)
            rules.deal_board(to_pokerkit(cards))
        elif rules.showdown_indices:
            seat = self._seats[rules.showdown_indices[0]]
            self._record(Kind.SHOW, seat, cards=self._table.holes[seat])
            rules.show_or_muck_hole_cards(True)
        else:
            return False
        return True

    @property
    def _street(self) -> int:
        """pokerkit has no street before the first deal and after the last fold."""
        return self._rules.street_index or self._table.street

    def _record(self, kind: Kind, seat: int = DEALER, **details: Any) -> None:
        self._table.record(Event(kind, self._street, seat, **details))

    def _post(self, kind: Kind, posting: Any) -> None:
        self._record(kind, self._seats[posting.player_index], amount=posting.amount)

    def _deal_holes(self) -> None:
        owed = [tuple(faces) for faces in self._rules.hole_dealing_statuses]
        for player, (seat, faces) in enumerate(zip(self._seats, owed, strict=True)):
            if faces:
                cards = self._dealer.hole(seat, len(faces))
                up = tuple(card for card, is_up in zip(cards, faces, strict=True) if is_up)
                self._record(Kind.DEAL, seat, cards=cards, up=up)
                self._rules.deal_hole(to_pokerkit(cards), player)

    def _collect(self) -> None:
        bets = [seat.bet for seat in self._table.seats]
        called, highest = sorted(bets)[-2:]
        if highest > called:
            self._record(Kind.RETURN, bets.index(highest), amount=highest - called)
        if called:
            self._record(Kind.COLLECT)
        self._rules.collect_bets()

    def _pay(self) -> Result:
        table = self._table
        live = {seat: table.holes[seat] for seat in self._seats if not table.seats[seat].folded}
        if len(live) == 1:
            shown, claims = {}, [(table.pot, live)]
        else:
            shown, claims = live, []
            for pot in self._rules.pots:
                seats = (self._seats[player] for player in pot.player_indices)
                claims.append((pot.amount, {seat: live[seat] for seat in seats}))
        pots = tuple(award_pot(self.format, *claim, table.board, self.edition) for claim in claims)
        for award in (award for pot in pots for award in pot.awards):
            for seat, amount in zip(award.winners, award.amounts, strict=True):
                self._record(Kind.WIN, seat, amount=amount)
        stacks = zip(table.seats, self._stacks, strict=True)
        return Result(tuple(seat.stack - start for seat, start in stacks), pots, shown)
