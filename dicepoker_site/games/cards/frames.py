"""Scenes as HTML. Each frame holds only the parts of the table that differ from the one before."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join

from dicepoker_site.games.cards.scenes import Middle, Scene, Seat
from dicepoker_site.play.characters import Character
from game.cards import Format


def felt(scenes: Sequence[Scene], format: Format, opponent: Character) -> str:
    """The table at the last scene, with a frame for each scene, which frames.js shows in turn."""
    parts = [_parts(scene, opponent) for scene in scenes]
    frames = (
        (scene.beat.value, format_html_join("", "{}", ([p] for p in now if p not in before)))
        for scene, (before, now) in zip(scenes, pairwise([[], *parts]), strict=True)
    )
    own, *bots, middle, message = parts[-1]
    side = min(len(bots) // 3, 2)
    end = len(bots) - side
    context = {
        "format": format,
        "seats": 1 + len(bots),
        # Clockwise from the person.
        "rails": [("left", bots[:side]), ("top", bots[side:end]), ("right", bots[end:])],
        "middle": middle,
        "own": own,
        "message": message,
        "frames": format_html_join("", '<template data-beat="{}">{}</template>', frames),
    }
    return render_to_string("cards/_felt.html", context)


def _parts(scene: Scene, opponent: Character) -> list[str]:
    lines = format_html_join(" ", "<p>{}</p>", ([line] for line in scene.lines))
    message = format_html('<div class="message" data-part="message">{}</div>', lines)
    own, *bots = scene.seats
    if len(bots) == 1:  # Several would share a title, so they keep their numbers.
        bots = [bots[0]._replace(name=opponent.title)]
    seats = [_seat(own, None), *(_seat(seat, opponent) for seat in bots)]
    return [*seats, _middle(scene.middle), message]


@lru_cache(maxsize=4096)  # Most seats look the same from one scene to the next.
def _seat(seat: Seat, bot: Character | None) -> str:
    return render_to_string("cards/_seat.html", {"seat": seat, "bot": bot})


@lru_cache(maxsize=1024)
def _middle(middle: Middle) -> str:
    return render_to_string("cards/_middle.html", {"middle": middle})
