from django import template

from dicepoker_site import charts

register = template.Library()
register.simple_tag(charts.strategy_maps)
register.filter(charts.heat_class)


@register.filter
def percent(share: float) -> str:
    return f"{share:.0%}"
