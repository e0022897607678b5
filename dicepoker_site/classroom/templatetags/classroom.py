from typing import Any

from django import template

from dicepoker_site.classroom.models import Student
from dicepoker_site.play.models import Match

register = template.Library()


@register.inclusion_tag("classroom/_way_back.html")
def way_back_to_class(match: Match) -> dict[str, Any]:
    """For a class match's own pages, such as its result and its review."""
    seats = Student.objects.filter(pk=match.options["student"], player=match.player_id)
    return {"student": seats.select_related("classroom").first()}
