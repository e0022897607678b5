from django import template
from django.utils.html import format_html_join

from dicepoker_site.web.slots import FILLERS

register = template.Library()


@register.simple_tag
def slot(name: str, subject: object) -> str:
    return format_html_join("", "{}", ([fill(subject)] for fill in FILLERS[name]))
