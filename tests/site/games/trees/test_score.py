"""The score and the review's evidence, against every way that a hand can go."""

import json
from collections import Counter, defaultdict

import numpy as np
import pytest

from dicepoker_site.play.games import GAMES
from dicepoker_site.play.models import Match
from game.trees import KUHN, LEDUC, Strategy, best_response, equilibrium, value
from game.trees.hand import Hand
from game.trees.tree import tree_of


def any_strategy(rules, seed):
    weights = np.random.default_rng(seed).random(tree_of(rules).legal.shape)
    return Strategy.in_proportion(rules, weights**3)


def lines(hand, seat, person, bot):
    """Each way on from here: its chance, the person's words, and the bot's whims."""
    if hand.betting.is_over:
        yield 1.0, [], []
        return
    is_own = hand.betting.seat == seat
    chances = (person if is_own else bot)[hand.seen_by(hand.betting.seat).situation]
    for action, verb in hand.betting.legal.items():
        index = "fcr".index(action)
        whim = sum(chances[:index]) + chances[index] / 2
        for chance, verbs, whims in lines(hand.after(action), seat, person, bot):
            if chance := chance * chances[index]:
                yield (chance, [verb, *verbs], whims) if is_own else (chance, verbs, [whim, *whims])


def every_hand(rules, seat, person, bot):
    """Played through the site's game, and stored as JSON between moves."""
    game, deals = GAMES[rules.name], Counter(rules.deals)
    opponent = game.opponents(Match(game=rules.name, strategy=bot.chances.tolist()))
    for cards, count in deals.items():
        for chance, verbs, whims in lines(Hand(rules, cards), seat, person, bot):
            step = game.deal_as_set(opponent, seat, [cards, whims])
            for verb in verbs:
                step = game.act(opponent, json.loads(json.dumps(step.details)), {"action": verb})
            yield chance * count / deals.total(), step


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(("rules", "seed"), [(KUHN, 1), (KUHN, 3), (KUHN, 5), (LEDUC, 1)])
def test_the_score_has_the_expectation_of_the_chips(rules, seed, seat):
    person, bot = any_strategy(rules, seed), any_strategy(rules, seed + 1)
    hands = list(every_hand(rules, seat, person, bot))
    assert sum(chance for chance, _ in hands) == pytest.approx(1)
    chips = sum(chance * step.result.chips for chance, step in hands)
    assert sum(chance * step.result.score for chance, step in hands) == pytest.approx(chips)
    assert chips == pytest.approx(value(person, bot, seat))


@pytest.mark.parametrize("rules", [KUHN, LEDUC])
def test_perfect_play_scores_par_whatever_the_cards(rules):
    bot = any_strategy(rules, 7)
    best = best_response(bot)
    for _, step in every_hand(rules, 1, best, bot):
        assert step.result.score == pytest.approx(value(best, bot, 1))
        assert not any(each.cost for each in GAMES[rules.name].decisions(1, step.details))


@pytest.mark.parametrize("seat", [0, 1])
def test_the_equilibrium_is_flawless_against_itself_in_kuhn(seat):
    for _, step in every_hand(KUHN, seat, equilibrium(KUHN), equilibrium(KUHN)):
        for decision in GAMES["kuhn"].decisions(1, step.details):
            assert decision.cost == 0
            assert decision.is_sound


@pytest.mark.parametrize(("rules", "seat"), [(KUHN, 0), (KUHN, 1), (LEDUC, 0)])
def test_the_evidence_is_how_often_the_bot_held_each_card_and_tells_nothing_more(rules, seat):
    held, told = defaultdict(lambda: np.zeros(3)), {}
    for chance, step in every_hand(rules, seat, any_strategy(rules, 1), any_strategy(rules, 2)):
        for decision in GAMES[rules.name].decisions(1, step.details):
            held[decision.situation]["JQK".index(step.details["cards"][1 - seat])] += chance
            shown = decision.holds, decision.folds, decision.values
            assert told.setdefault(decision.situation, shown) == shown
    for situation, chances in held.items():
        assert told[situation][0] == pytest.approx(chances / chances.sum())
