"""A hand as a run of scenes: what lies on the table at each moment worth a look.

The live table and the replayer both show these. They come from a seat's view and nothing else.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from dicepoker_site.games.cards import wording
from dicepoker_site.games.cards.hand_view import HandView
from game.cards import Card, Cards, Event, Kind, Ranking, View, replay
from game.cards.events import DECISIONS

CHOICES = DECISIONS | {Kind.DISCARD}  # one event for each stored action
_TAGGED = CHOICES | {Kind.BLIND, Kind.BRING_IN}
_DEALT = (Kind.DEAL, Kind.BOARD)


class Beat(StrEnum):
    """What kind of moment a scene is. frames.js gives each kind its time."""

    BRIEF = "brief"  # the person's own move, and all that follows their fold
    QUIET = "quiet"  # a fold or a check
    ACTION = "action"
    DEAL = "deal"
    RESULT = "result"
    AWARD = "award"  # a showdown to read
    SHOWDOWN = "showdown"  # the person's own, which stays until they move on


class Face(NamedTuple):
    card: Card | None
    look: str = ""  # CSS classes: up, high, low, spare


class Seat(NamedTuple):
    number: int
    name: str
    stack: int
    bet: int
    faces: tuple[Face, ...]
    tag: str
    hand: str
    won: int
    has_button: bool
    is_folded: bool
    is_all_in: bool
    is_acting: bool
    is_drawing: bool


class Middle(NamedTuple):
    game: str
    street: str
    pot: int
    board: tuple[Face, ...]
    places: range  # for the board cards still to come


class Scene(NamedTuple):
    seats: tuple[Seat, ...]
    middle: Middle
    lines: tuple[str, ...]
    beat: Beat
    event: Event  # the last one that it shows
    action: int | None = None  # that event's place among the hand's actions, if it is a choice


def scenes(hand: HandView, since: int = 0) -> list[Scene]:
    """The scenes from the event at `since` to the hand's present state."""
    seen = hand.seen
    views, run, actions, street = replay(seen), [], 0, 0
    tags: dict[int, str] = {}
    for index, (event, view) in enumerate(zip(seen.events, views, strict=True)):
        if event.kind is Kind.COLLECT or event.street != street:
            tags, street = {}, event.street
        if event.kind in _TAGGED:
            tags[event.seat] = wording.tag(view, event)
        if index >= since and (line := _line(hand, view, index)):
            lines = (line, _question(view)) if view.legal else (line,)
            action = actions if event.kind in CHOICES else None
            seats = tuple(_seat(view, seat, tags, event) for seat in range(len(view.seats)))
            run.append(Scene(seats, _middle(view), lines, _beat(view, event), event, action))
        actions += event.kind in CHOICES
    return [*run, *_endings(seen)]


def since_last_choice(hand: HandView) -> list[Scene]:
    """What the person has not seen yet: from their own last move on, or from the deal."""
    events = enumerate(hand.seen.events)
    own = [n for n, event in events if event.kind in CHOICES and event.seat == hand.seen.seat]
    return scenes(hand, since=max(own, default=0))


def _line(hand: HandView, view: View, index: int) -> str | None:
    """None for an event that shows only as part of a later scene."""
    events = hand.seen.events
    event = events[index]
    if event.kind in (*CHOICES, Kind.BRING_IN, Kind.SHOW):
        return wording.deed(view, event)
    if view.legal and view.legal.draw:  # Whoever draws first is asked with nothing new to see.
        return "The draw."
    is_dealing_on = index + 1 < len(events) and events[index + 1].kind is Kind.DEAL
    if event.kind not in _DEALT or is_dealing_on:
        return None
    street = wording.street(view)
    if event.kind is Kind.BOARD:
        return f"{street}: {wording.spoken(event.cards)}."
    return f"{street}." if view.street else f"Hand {hand.number} is dealt."


def _question(view: View) -> str:
    legal = view.choices
    if legal.draw:
        return "Pick the cards to swap."
    return f"Your turn: {legal.to_call:,} to call." if legal.to_call else "Your turn."


def _beat(view: View, event: Event) -> Beat:
    if view.me.folded or (event.kind in CHOICES and event.seat == view.seat):
        return Beat.BRIEF
    if event.kind in (Kind.FOLD, Kind.CHECK):
        return Beat.QUIET
    return Beat.DEAL if event.kind in _DEALT else Beat.ACTION


def _middle(view: View) -> Middle:
    places = range(view.format.board_size - len(view.board))
    board = tuple(map(Face, view.board))
    return Middle(view.format.title, wording.street(view), view.pot, board, places)


def _seat(view: View, seat: int, tags: Mapping[int, str], event: Event) -> Seat:
    state, is_own = view.seats[seat], seat == view.seat
    cards = view.cards if is_own else state.up if state.folded else state.cards
    is_deciding = is_own and view.legal is not None
    return Seat(
        number=seat,
        name=wording.name(view, seat),
        stack=state.stack,
        bet=state.bet,
        faces=_faces(view, seat, cards),
        tag="Fold" if state.folded else tags.get(seat, ""),
        hand=" · ".join(wording.hand_names(view, view.cards)) if is_own else "",
        won=0,
        has_button=seat == view.button and not view.format.stud,
        is_folded=state.folded,
        is_all_in=not state.stack,
        is_acting=is_deciding if view.legal else event.seat == seat and event.kind not in _DEALT,
        is_drawing=is_deciding and view.choices.draw,
    )


def _faces(view: View, seat: int, cards: Sequence[Card | None]) -> tuple[Face, ...]:
    """In stud the order of the cards tells the story. Elsewhere, sorted ones are easier to read."""
    if not view.format.stud:
        cards = sorted(cards, key=lambda card: card or 0, reverse=True)
    return tuple(Face(card, "up" if card in view.seats[seat].up else "") for card in cards)


class _Win(NamedTuple):
    pot: int  # 0 for the main pot
    line: str
    amounts: dict[int, int]  # by seat
    look: str
    cards: Cards  # every winner's five


def _endings(view: View) -> Iterator[Scene]:
    """One scene for each pot. As in a casino, side pots are paid first and the main pot last.

    The table comes to rest on that last scene, so it shows all the pots together.
    """
    if view.result is None:
        return
    wins = [win for pot in range(len(view.result.pots)) for win in _wins(view, pot)]
    for pot in reversed(range(len(view.result.pots))):
        won = _total(win for win in wins if win.pot >= pot)
        unpaid = _total(win for win in wins if win.pot < pot)
        seats = (seat._replace(stack=seat.stack - unpaid[n]) for n, seat in enumerate(view.seats))
        told = [win for win in wins if win.pot == pot] if pot else wins
        beat = Beat.RESULT
        if view.result.shown:
            beat = Beat.AWARD if pot or view.me.folded else Beat.SHOWDOWN
        yield _ending(view._replace(seats=tuple(seats)), told, won, beat)


def _total(wins: Iterable[_Win]) -> Counter[int]:
    return sum((Counter(win.amounts) for win in wins), Counter())


def _wins(view: View, pot: int) -> Iterator[_Win]:
    assert view.result is not None
    for award in view.result.pots[pot].awards:
        hands = [
            wording.made_hand(view.format, view.result.shown[seat], view.board, award.ranking)
            for seat in award.winners
            if award.ranking
        ]
        yield _Win(
            pot=pot,
            line=wording.win(view, pot, award, hands[0] if hands else None),
            amounts=dict(zip(award.winners, award.amounts, strict=True)),
            look="low" if award.ranking is Ranking.EIGHT_LOW else "high",
            cards=tuple(card for hand in hands if hand for card in hand.cards),
        )


def _ending(view: View, wins: Sequence[_Win], won: Counter[int], beat: Beat) -> Scene:
    assert view.result is not None

    def lit(faces: Sequence[Face]) -> tuple[Face, ...]:
        looks = ({win.look for win in wins if face.card in win.cards} for face in faces)
        return tuple(
            Face(face.card, " ".join(sorted(look)) or "spare")
            for face, look in zip(faces, looks, strict=True)
        )

    seats = []
    for number in range(len(view.seats)):
        seat = _seat(view, number, {}, view.events[-1])._replace(won=won[number], is_acting=False)
        if hole := view.result.shown.get(number):
            faces, names = lit(_faces(view, number, hole)), wording.hand_names(view, hole)
            hand = seat.hand or "\n".join(map(wording.shortened, names))
            seat = seat._replace(faces=faces, tag="", hand=hand)
        seats.append(seat)
    middle = _middle(view)._replace(pot=sum(pot.amount for pot in view.result.pots))
    if view.result.shown:
        middle = middle._replace(street="Showdown", board=lit(middle.board))
    return Scene(tuple(seats), middle, tuple(win.line for win in wins), beat, view.events[-1])
