import secrets
import unicodedata

from django.core.exceptions import ValidationError

MAX_LENGTH = 24

_MOODS = """
    Bold Brave Breezy Bright Calm Cheeky Clever Cosmic Crafty Curious Dapper Daring Eager Fearless
    Gentle Golden Jolly Keen Lively Lucky Mellow Merry Mighty Nimble Noble Patient Plucky Quick
    Quiet Sharp Silver Sly Snappy Steady Stoic Sunny Swift Velvet Wily Witty
"""
_ANIMALS = """
    Alpaca Badger Beaver Bison Cobra Condor Coyote Crane Dingo Dolphin Falcon Ferret Finch Fox
    Gazelle Gecko Heron Ibex Jaguar Koala Lemur Lynx Magpie Marten Moose Narwhal Ocelot Orca Otter
    Owl Panda Pelican Puffin Quokka Raven Salmon Tapir Toucan Walrus Wombat
"""
# Control characters and direction overrides would garble the text around a name.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Unicode counts these as letters or symbols, but they print nothing.
_BLANKS = set("\u115f\u1160\u2800\u3164\uffa0")


def generate() -> str:
    return f"{secrets.choice(_MOODS.split())} {secrets.choice(_ANIMALS.split())}"


def tidy(typed: str) -> str:
    """The name as it will be shown. Raises ValidationError if nothing visible is left."""
    name = "".join(
        character
        for character in " ".join(unicodedata.normalize("NFC", typed).split())
        if unicodedata.category(character) not in ("Cc", "Cs")
        and unicodedata.bidirectional(character) not in _DIRECTION_CONTROLS
    )
    if not any(unicodedata.category(character)[0] in "LNPS" for character in set(name) - _BLANKS):
        raise ValidationError("A name needs at least one visible character.")
    return name.strip()
