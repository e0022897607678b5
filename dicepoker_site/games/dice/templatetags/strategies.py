from django import template

from bots.dice.spec import grids
from dicepoker_site import charts

register = template.Library()
register.simple_tag(lambda strategy: charts.heat_maps(grids(strategy)), name="strategy_maps")
register.filter(charts.heat_class)
