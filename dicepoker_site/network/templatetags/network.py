from django import template

from dicepoker_site.network.played import explainable_actions

register = template.Library()
register.simple_tag(explainable_actions)
