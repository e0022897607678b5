"""What a student's page must know to follow the class. static/classroom/follow.js compares it."""

from django.utils.html import format_html

from dicepoker_site.classroom.models import Classroom

NO_SEAT = '<div id="class-news" data-gone></div>'


def render(classroom: Classroom) -> str:
    """One fragment for the whole hall. It lists only the few seats that were ever changed."""
    revised = classroom.students.filter(revision__gt=0).order_by("pk")
    latest = classroom.latest_round()
    return format_html(
        '<div id="class-news" data-stage="{}" data-running="{}" data-revisions="{}"></div>',
        classroom.stage,
        "yes" if latest and not latest.is_closed else "",
        " ".join(f"{pk}:{revision}" for pk, revision in revised.values_list("pk", "revision")),
    )
