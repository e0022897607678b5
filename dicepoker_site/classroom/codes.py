"""Codes that people read off a wall and type on a phone."""

import secrets
import unicodedata

# No look-alikes such as 0 and O, 5 and S or 8 and B, and no vowels to spell words with.
ALPHABET = "CDFHJKMNPRTVWXY34679"
CLASS_CODE_LENGTH = 6
# Even among a thousand students, one guess in ten billion is right.
RECOVERY_CODE_LENGTH = 10


def new_class_code() -> str:
    return _draw(CLASS_CODE_LENGTH)


def new_recovery_code() -> str:
    return _draw(RECOVERY_CODE_LENGTH)


def tidy(typed: str) -> str:
    """The code without regard to case, spaces or dashes."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def spaced(code: str) -> str:
    """In two halves, which are easier to read and remember."""
    middle = len(code) // 2
    return f"{code[:middle]} {code[middle:]}"


def _draw(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))
