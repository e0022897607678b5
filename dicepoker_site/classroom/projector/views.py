"""The projector's page. Whoever knows the class's code may see it, and it changes nothing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from dicepoker_site.classroom import access
from dicepoker_site.classroom.models import Classroom
from dicepoker_site.classroom.projector import screens


@require_safe
@never_cache
def show(request: HttpRequest, code: str) -> HttpResponse:
    classroom = access.class_or_404(request, code)
    context = {"feed": access.feed_name(classroom), "labels": Classroom.Screen.choices}
    return render(
        request, "classroom/projector/page.html", screens.read(classroom).screens | context
    )
