"""Small templates that show the same few things over and over, such as the parts of a table."""

from collections.abc import Hashable
from functools import lru_cache

from django.template.loader import render_to_string


@lru_cache(5000)
def render_part(template: str, **context: Hashable) -> str:
    """The arguments are the key of a cache, so they must be immutable."""
    return render_to_string(template, context)
