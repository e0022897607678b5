"""What to tell a student whose `act(turn)` goes wrong."""

from bots.submissions.isolation.explain import contract_advice, fields_advice
from bots.submissions.turns.answers import PARAMETERS


def turn_advice(turn_fields: tuple[str, ...], hand_fields: tuple[str, ...]) -> dict[str, str]:
    return {
        r"signature: act\(.*\bdie\b": (
            "This is a bot for dice, but the game is played with cards. Enter it with --game "
            "dice, or write one for this game that starts with: def act(turn):"
        ),
        **contract_advice(PARAMETERS),
        "answer": "{detail}",
        "AttributeError: 'Turn' object has no": fields_advice("turn", turn_fields),
        "AttributeError: 'Hand' object has no": fields_advice("hand", hand_fields),
        "TypeError: tuple indices .* not str": (
            "It crashed with {error}. Write the parts of a turn or a hand with a dot, like "
            "turn.cards, and pick from a tuple by number, like turn.cards[0]."
        ),
        "crash": (
            "It crashed with {error}. Check what this line does in every situation, such as when "
            "the board is empty or no cards were shown."
        ),
    }
