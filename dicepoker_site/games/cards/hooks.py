"""The ways from a match's pages to the network's reasons."""

from django.template.loader import render_to_string

from dicepoker_site.games.cards.hand_wired.played import explainable_actions, is_against_network
from dicepoker_site.games.cards.views import ReplayStep
from dicepoker_site.play.models import Match
from dicepoker_site.web.slots import fills


@fills("table title")
def link_from_table(match: Match) -> str:
    if not is_against_network(match):
        return ""
    return render_to_string("cards/hand_wired/_table_link.html", {"match": match})


@fills("card match links")
def link_to_decisions(match: Match) -> str:
    if not is_against_network(match):
        return ""
    return render_to_string("cards/hand_wired/_decisions_link.html", {"match": match})


@fills("replay step")
def link_to_why(step: ReplayStep) -> str:
    if step.scene.action not in explainable_actions(step.match, step.hand.seen):
        return ""
    return render_to_string("cards/hand_wired/_why_link.html", step._asdict())
