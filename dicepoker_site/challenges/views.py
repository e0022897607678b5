from typing import Any

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from dicepoker_site.challenges import attempts
from dicepoker_site.challenges.comparison import compare
from dicepoker_site.challenges.models import Challenge, can_be_shared, new_key
from dicepoker_site.play.models import Match
from dicepoker_site.play.views import NEW_MATCHES, own_match
from dicepoker_site.players.guests import player_or_new_guest

FRIENDS_LISTED = 50
_THIS_COMPUTER = ("localhost", "127.0.0.1", "[::1]")


@require_POST
def share(request: HttpRequest, match_id: int) -> HttpResponse:
    match = own_match(request, match_id)
    if not can_be_shared(match):
        raise Http404("This match cannot be a challenge.")
    Challenge.objects.get_or_create(match=match)
    Challenge.objects.filter(match=match, key=None).update(key=new_key())
    return redirect("challenges:results", match.pk)


@require_POST
def withdraw(request: HttpRequest, match_id: int) -> HttpResponse:
    challenge = get_object_or_404(Challenge, match=own_match(request, match_id))
    challenge.key = None
    challenge.save()
    return redirect("challenges:results", match_id)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def invitation(request: HttpRequest, key: str) -> HttpResponse:
    """The link. Only a post starts a match, since messengers fetch links to preview them."""
    challenge = Challenge.objects.filter(key=key, match__player__is_active=True).first()
    if challenge is None or not can_be_shared(challenge.match):
        return render(request, "challenges/withdrawn.html", status=404)
    if known := attempts.match_of(challenge, request.user.pk):
        return redirect("challenges:results", known.pk)
    if request.method == "POST":
        player = player_or_new_guest(request)
        NEW_MATCHES.spend(player.pk)
        return redirect(attempts.take_up(challenge, player))
    original = challenge.match
    context = {"challenge": challenge, "original": original, "game": original.site_game}
    return render(request, "challenges/invitation.html", context)


@require_safe
@never_cache
def results(request: HttpRequest, match_id: int) -> HttpResponse:
    """For the owner, the link and everybody who took it up. For a friend, just the owner."""
    match = own_match(request, match_id)
    if not match.is_closed:
        return redirect(match)
    context: dict[str, Any] = {"match": match, "game": match.site_game}
    other: Match | None
    if match.kind == Match.Kind.CHALLENGE:
        other = get_object_or_404(Match, challenge__attempts__match=match, player__is_active=True)
    else:
        challenge = get_object_or_404(Challenge, match=match)
        friends = list(_friends(challenge)[:FRIENDS_LISTED])
        other = _chosen(friends, request.GET.get("with"))
        context |= _link(request, challenge) | {"challenge": challenge, "friends": friends}
    if other and other.hands and match.hands:
        context |= {"other": other, "comparison": compare(match, other)}
    return render(request, "challenges/results.html", context)


def _friends(challenge: Challenge) -> QuerySet[Match]:
    played = Match.objects.filter(attempt__challenge=challenge, hands__gt=0, player__is_active=True)
    return played.select_related("player").defer("deals").order_by("-last_played")


def _chosen(friends: list[Match], match_id: str | None) -> Match | None:
    """The one asked for, or else the latest. An open match keeps its accuracy to itself."""
    ended = {str(friend.pk): friend for friend in friends if friend.is_closed}
    return ended.get(match_id or "") or next(iter(ended.values()), None)


def _link(request: HttpRequest, challenge: Challenge) -> dict[str, Any]:
    if challenge.key is None:
        return {}
    return {
        "link": request.build_absolute_uri(challenge.get_absolute_url()),
        "is_local": request.get_host().rsplit(":", 1)[0] in _THIS_COMPUTER,
    }
