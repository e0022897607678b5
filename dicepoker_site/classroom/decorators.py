"""What the classroom's views have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import ObjectDoesNotExist
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from dicepoker_site.players.models import Player

View = Callable[..., HttpResponseBase]

page_or_form = require_http_methods(["GET", "HEAD", "POST"])


def if_deleted_go_to(page: str) -> Callable[[View], View]:
    """A class can be deleted between any two queries of a view. `page` then says that it is."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, code: str, **arguments: Any) -> HttpResponseBase:
            try:
                return view(request, code, **arguments)
            except ObjectDoesNotExist:
                return redirect(page, code)

        return guarded

    return decorate


def console_login_required(view: View) -> View:
    """Logging in leads back to the console, since a button's own address is no page."""

    @wraps(view)
    def guarded(request: HttpRequest, code: str, **arguments: Any) -> HttpResponseBase:
        if isinstance(request.user, Player) and not request.user.is_guest:
            return view(request, code, **arguments)
        login = redirect_to_login(reverse("classroom:console", args=[code]))
        return HttpResponseClientRedirect(login.url) if "HX-Request" in request.headers else login

    return guarded
