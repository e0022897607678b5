from django.template.loader import render_to_string

from dicepoker_site.challenges.models import Challenge, can_be_shared
from dicepoker_site.play.models import Match
from dicepoker_site.web.slots import fills


@fills("next steps")
def offer_or_compare(match: Match) -> str:
    if match.kind == Match.Kind.CHALLENGE:
        taken = Challenge.objects.filter(attempts__match=match, match__player__is_active=True)
        context = {"match": match, "challenge": taken.first()}
        return render_to_string("challenges/_compare.html", context)
    if not can_be_shared(match):
        return ""
    context = {"match": match, "challenge": Challenge.objects.filter(match=match).first()}
    return render_to_string("challenges/_share.html", context)
