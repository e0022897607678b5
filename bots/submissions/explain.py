"""What went wrong in a student's file and what to do about it, in a beginner's words."""

from bots.submissions.runner import PARAMETERS

_ACT = "def act(seat, die, bet, opponent):"
_EXPLANATIONS = {
    "SyntaxError": (
        "Python cannot read this line (SyntaxError: {detail}). Look here and on the line above "
        "for a missing colon, bracket or quote, or for uneven indentation."
    ),
    "no-act": (
        f"There is no function called act. Add one that starts at the left margin with: {_ACT}"
    ),
    "signature": "{detail} has the wrong parameters. Start it with: def {detail}({parameters}):",
    "answer": (
        "{detail}, which is not a decision. Every way through act must end in a return of True "
        'or False, a probability from 0 to 1, or "bet", "call" or "fold".'
    ),
    "EOFError": (
        "It waits for typed input, but nobody types during a tournament. Remove input(): all "
        "that you may know is in act's parameters."
    ),
    "ModuleNotFoundError": (
        "An import failed (ModuleNotFoundError: {detail}). Check its spelling, use only Python's "
        "standard library and NumPy, and keep all your code in this one file."
    ),
    "FileNotFoundError": (
        "It opens a file that is not there (FileNotFoundError: {detail}). Your code runs alone "
        "in an empty folder, so put any data into the code itself."
    ),
    "SystemExit": "It called exit(). Remove that call, and end act with a return.",
    "MemoryError": (
        "It ran out of memory (the limit is {detail}). Keep counts, not a list of everything."
    ),
    "timeout": (
        "It ran out of time (the limit is {detail}). Look for a loop that never ends, a sleep, "
        "or slow work that is repeated in every hand."
    ),
    "vanished": (
        "Its process exited without a Python error. Remove any os._exit(), and check the "
        "libraries that it calls."
    ),
    "protocol": "It wrote into the tournament's own connection. Answer only by returning from act.",
}
_CRASH = "It crashed with {kind}: {detail}. Check what this line does for every seat, die and bet."


def located(file: str, line: int, problem: str) -> str:
    return f"{file}, line {line}: {problem}" if line else f"{file}: {problem}"


def explain(file: str, line: int, kind: str, detail: str) -> str:
    """`kind` is an exception's name, or one of the runner's own findings."""
    parameters = ", ".join(PARAMETERS.get(detail, []))
    template = _EXPLANATIONS.get(kind, _CRASH)
    return located(file, line, template.format(kind=kind, detail=detail, parameters=parameters))
