from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from bots.cards.hand_wired.bot import HandWired, action_for
from bots.cards.hand_wired.thought import think
from dicepoker_site.games.cards import history, wording
from dicepoker_site.games.cards.deal import Deal
from dicepoker_site.games.cards.game import CardGame
from dicepoker_site.games.cards.hand_wired.explanation import Explanation
from dicepoker_site.games.cards.hand_wired.forms import SituationForm
from dicepoker_site.games.cards.hand_wired.played import (
    explainable_actions,
    explainable_decisions,
    is_against_network,
)
from dicepoker_site.games.cards.views import DEFAULT_FORMAT
from dicepoker_site.play.views import own_match
from dicepoker_site.web.limits import Limit
from game.cards import FORMATS
from game.cards.deck import DECK, suit_of

# Each one rebuilds the bot's memory from all the earlier hands of its match.
EXPLANATIONS = Limit("explanations", most=30, minutes=1)
HANDS_PER_PAGE = 10

_DECK_BY_SUIT = sorted(DECK, key=suit_of)


@require_safe
def explore(
    request: HttpRequest, game: str = DEFAULT_FORMAT, is_update: bool = False
) -> HttpResponse:
    if game not in FORMATS:
        raise Http404("There is no such card game.")
    form = SituationForm(FORMATS[game], request.GET)
    context = {
        "format": form.format,
        "formats": FORMATS.values(),
        "bot": HandWired.name,
        "deck": _DECK_BY_SUIT,
        "form": form,
        "explanation": Explanation(think(form.situation)) if form.is_valid() else None,
    }
    template = "cards/hand_wired/update.html" if is_update else "cards/hand_wired/explore.html"
    return render(request, template, context)


@require_safe
def list_decisions(request: HttpRequest, match_id: int) -> HttpResponse:
    match = own_match(request, match_id, CardGame)
    if not is_against_network(match):
        raise Http404("Only a hand-wired bot's decisions are explained.")
    page, hands = history.page_of_hands(match, request.GET.get("page"), HANDS_PER_PAGE)
    decisions = [(hand, explainable_decisions(match, hand.seen)) for hand in hands]
    context = {"match": match, "page": page, "hands": decisions}
    return render(request, "cards/hand_wired/decisions.html", context)


@require_safe
def why(request: HttpRequest, match_id: int, number: int, action: int) -> HttpResponse:
    match = own_match(request, match_id, CardGame)
    hand = get_object_or_404(match.finished_hands(), number=number)
    seen = history.view_of(match, hand).seen
    if action not in explainable_actions(match, seen):
        raise Http404("Only a hand-wired bot's decisions with cards that it showed are explained.")
    EXPLANATIONS.spend(request.user.pk)
    bot, view = history.recall(match, hand, action) or (None, None)
    assert isinstance(bot, HandWired)
    assert view is not None
    thought = bot.think(view)
    # A newer network may decide otherwise, and must not pass its reasons off as the old one's.
    is_as_played = str(action_for(thought, view)) == Deal.load(hand.details).actions[action]
    context = {
        "match": match,
        "number": number,
        "actor": wording.name(seen, view.seat),
        "names": [wording.name(seen, seat) for seat in view.opponents],
        "explanation": Explanation(thought) if is_as_played else None,
    }
    return render(request, "cards/hand_wired/why.html", context)
