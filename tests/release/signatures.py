"""Signatures as text, so that a release's can be stored and compared with today's."""

import ast
import inspect
from inspect import Parameter


def literal(default):
    """A default that can be written down as it is, and `...` for any other."""
    try:
        return ast.literal_eval(repr(default))
    except (SyntaxError, ValueError):
        return ...


def parse(parameters):
    return inspect.signature(eval(f"lambda {parameters}: None"))


def breaks(old, new):
    """Why a call that fitted the `old` signature could fail or differ with `new`, if it could."""
    was, now = list(old.parameters.values()), list(new.parameters.values())
    for position, before in enumerate(was):
        if before.kind in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD):
            if before.kind not in {each.kind for each in now}:
                return f"{before} is gone"
            continue
        after = new.parameters.get(before.name)
        if after is None or after.kind not in (before.kind, Parameter.POSITIONAL_OR_KEYWORD):
            return f"{before.name} cannot be passed as before"
        if before.kind is not Parameter.KEYWORD_ONLY and now.index(after) != position:
            return f"{before.name} has moved"
        if before.default is not Parameter.empty and after.default is Parameter.empty:
            return f"{before.name} has lost its default"
        if before.default not in (Parameter.empty, ..., literal(after.default)):
            return f"{before.name} has another default"
    for after in now:
        is_variable = after.kind in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
        if after.name not in old.parameters and after.default is after.empty and not is_variable:
            return f"{after.name} is new and has no default"
    return None
