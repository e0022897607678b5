"""The address in a class's QR code, and whether another device has got through to it."""

from functools import lru_cache
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.html import escape, format_html
from django.utils.safestring import mark_safe

from dicepoker_site.classroom.joining import lan, recent_visits
from dicepoker_site.classroom.models import Classroom
from dicepoker_site.web.limits import address_of


def site_address(classroom: Classroom) -> str:
    """Such as http://192.168.1.20:8000. Empty when none is known that a phone could use."""
    return settings.PUBLIC_URL or classroom.address or next(iter(lan.lan_addresses()), "")


def address_used(request: HttpRequest) -> str:
    """The address that this request came to, if a phone could use it too."""
    address = f"{request.scheme}://{request.get_host()}".lower()
    return "" if lan.is_useless_to_phones(urlsplit(address).hostname or "") else address


def note_visit(request: HttpRequest, classroom: Classroom) -> None:
    """Remember that another device has reached the join page, for the console to confirm."""
    # A visit from loopback under a public name has come through a tunnel or a proxy.
    visitor = address_of(request)
    is_this_machine = visitor in lan.own_hosts() and not lan.is_local(visitor)
    if not is_this_machine and request.user.pk != classroom.owner_id:
        recent_visits.note("reached", classroom.code, address_used(request))


def was_reached(classroom: Classroom, address: str) -> bool:
    return bool(address) and recent_visits.was_seen("reached", classroom.code, address.lower())


def breaking_at_slashes(link: str) -> str:
    """People copy it by eye, so a narrow screen must not split its port or its codes."""
    return mark_safe(escape(link).replace("/", "/<wbr>").replace(":", ":<wbr>"))


@lru_cache(maxsize=64)
def qr_code(url: str) -> str:
    """Black on white in both themes, which is what cameras read best."""
    svg = segno.make_qr(url).svg_inline(omitsize=True, light="#fff", border=3, lineclass=None)
    frame = '<div class="qr" role="img" aria-label="QR code of {}">' + svg + "</div>"
    return format_html(frame, url)
