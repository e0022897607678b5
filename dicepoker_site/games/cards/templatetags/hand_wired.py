from django import template

from dicepoker_site.games.cards.hand_wired.played import explainable_actions, is_against_network

register = template.Library()
register.simple_tag(explainable_actions)
register.filter(is_against_network)
