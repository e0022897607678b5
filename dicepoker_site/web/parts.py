"""Small templates that show the same few things over and over, such as the parts of a table."""

from collections.abc import Hashable
from functools import lru_cache

from django.template.loader import render_to_string


@lru_cache(5000)
def render_part(template: str, **context: Hashable) -> str:
    """Rendered once for equal values, which must never change."""
    return render_to_string(template, context)
