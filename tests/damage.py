"""Every way to spoil one value of a JSON document."""

import math

WRONG_VALUES = [None, True, -1, 0, 10**400, 1e300, math.nan, math.inf, "", "a/b", "\ud800", [], {}]


def damaged(value, path=""):
    """Yields a description and a copy with one value wrong or missing. Lists: the first item."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}/{key} missing", {k: v for k, v in value.items() if k != key}
            for fault, copy in damaged(item, f"{path}/{key}"):
                yield fault, value | {key: copy}
    elif isinstance(value, list) and value:
        yield f"{path}/0 missing", value[1:]
        for fault, copy in damaged(value[0], f"{path}/0"):
            yield fault, [copy, *value[1:]]
    for wrong in WRONG_VALUES:
        yield f"{path} = {wrong!r:.9}", wrong
