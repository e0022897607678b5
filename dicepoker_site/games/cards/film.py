"""Scenes as HTML. Each frame holds only the parts of the table that differ from the one before."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join

from dicepoker_site.games.cards.hand_view import HandView
from dicepoker_site.games.cards.scenes import CHOICES, Middle, Scene, Seat, scenes
from game.cards import Card
from game.cards.deck import RANKS, SUIT_NAMES, card_name, rank_of, suit_of

# What a screen reader adds to a card's name for each of its looks.
_SPOKEN_LOOKS = {"up": "face up", "high": "winning", "low": "winning low"}


class Rails(NamedTuple):
    """The bots' seats as HTML, clockwise from the person."""

    left: list[str]
    top: list[str]
    right: list[str]


class Still:
    """One scene's parts."""

    def __init__(self, scene: Scene) -> None:
        self.seats = [_seat(seat) for seat in scene.seats]
        self.middle = _middle(scene.middle)
        self.message = format_html(
            '<div class="message" data-part="message">{}</div>',
            format_html_join(" ", "<p>{}</p>", ((line,) for line in scene.lines)),
        )

    @property
    def parts(self) -> list[str]:
        return [*self.seats, self.middle, self.message]

    @property
    def rails(self) -> Rails:
        bots = self.seats[1:]
        side = min(len(bots) // 3, 2)
        end = len(bots) - side
        return Rails(bots[:side], bots[side:end], bots[end:])


class Film:
    def __init__(self, run: Sequence[Scene]) -> None:
        self.scenes = run

    @classmethod
    def since_last_choice(cls, hand: HandView) -> "Film":
        """What the person has not seen yet: from their own last move on, or from the deal."""
        events = enumerate(hand.seen.events)
        own = [n for n, event in events if event.kind in CHOICES and event.seat == hand.seen.seat]
        return cls(scenes(hand, since=max(own, default=0)))

    @cached_property
    def stills(self) -> list[Still]:
        return [Still(scene) for scene in self.scenes]

    @property
    def last(self) -> Still:
        return self.stills[-1]

    @property
    def frames(self) -> str:
        frames, before = [], []
        for scene, still in zip(self.scenes, self.stills, strict=True):
            changed = ((part,) for part in still.parts if part not in before)
            frames.append((scene.beat.value, format_html_join("", "{}", changed)))
            before = still.parts
        return format_html_join("", '<template data-beat="{}">{}</template>', frames)


@cache
def playing_card(card: Card | None, look: str = "") -> str:
    """Face down if `card` is None."""
    if card is None:
        return format_html(
            '<span class="playing-card back" role="img" aria-label="{}"></span>', "hidden card"
        )
    notes = [_SPOKEN_LOOKS[word] for word in look.split() if word in _SPOKEN_LOOKS]
    return format_html(
        '<span class="playing-card {} {}" data-rank="{}" role="img" aria-label="{}"></span>',
        SUIT_NAMES[suit_of(card)],
        look,
        RANKS[rank_of(card)].replace("T", "10"),
        ", ".join([card_name(card), *notes]),
    )


@lru_cache(maxsize=4096)  # Most seats look the same from one scene to the next.
def _seat(seat: Seat) -> str:
    return render_to_string("cards/_seat.html", {"seat": seat})


@lru_cache(maxsize=1024)
def _middle(middle: Middle) -> str:
    return render_to_string("cards/_middle.html", {"middle": middle})
