"""The linear shortcut against every pairing, valued by the games' own mathematics."""

from itertools import product

import numpy as np
import pytest

from dicepoker_site.classroom.projector.ranking import Place
from dicepoker_site.classroom.strategies import evolution
from dicepoker_site.classroom.strategies.standings import Standings
from dicepoker_site.games.dice.classroom.sheet import sheet_at
from dicepoker_site.games.trees.lab.sliders import strategy_at
from dicepoker_site.games.trees.sheet import kuhn_sheet
from game import dice, trees
from game.dice.values import values_by_bet


def kuhn_value(a, b):
    names = kuhn_sheet().names
    return trees.value(*(strategy_at(dict(zip(names, it, strict=True))) for it in (a, b)))


def dice_value(bet):
    def value(a, b):
        tables = [np.repeat(it.reshape(2, 1, 6), len(dice.BETS), axis=1) for it in (a, b)]
        return values_by_bet(*tables)[:, dice.BETS.index(bet)].mean()

    return value


@pytest.fixture(params=["kuhn", 3, 10, 18])
def game(request):
    if request.param == "kuhn":
        return kuhn_sheet(), kuhn_value
    return sheet_at(request.param), dice_value(request.param)


def standings_of(sheet, chances):
    return Standings(
        sheet, {n: dict(zip(sheet.names, it, strict=True)) for n, it in enumerate(chances)}
    )


def drawn(count, seed=0):
    """Many sliders are at an end, so that some situations are never reached."""
    return np.random.default_rng(seed).uniform(-0.5, 1.5, (count, 12)).clip(0, 1)


def against(value, own, others):
    return np.mean([value(own, other) for other in others])


@pytest.mark.parametrize("count", [2, 3, 8])
def test_results_are_those_of_every_pairing(game, count):
    sheet, value = game
    chances = drawn(count, seed=count)
    results = standings_of(sheet, chances).results
    won = [against(value, own, np.delete(chances, n, 0)) for n, own in enumerate(chances)]
    assert list(results) == np.argsort(won)[::-1].tolist()
    for rank, (student, result) in enumerate(results.items(), 1):
        others = np.delete(chances, student, 0)
        assert result.won == pytest.approx(won[student])
        assert result.equilibrium_won == pytest.approx(against(value, sheet.equilibrium, others))
        assert result.place == ((rank, 0, count) if rank <= count // 2 else None)


def test_the_advice_is_the_best_of_all_single_changes(game):
    sheet, value = game
    own, *others = chances = drawn(3)
    gains = {}
    for index, position in product(range(12), (0, 0.5, 1)):
        changed = np.where(np.arange(12) == index, position, own)
        gain = against(value, changed, others) - against(value, own, others)
        gains[sheet.names[index], position] = gain
    change = standings_of(sheet, chances).results[0].change
    assert change.gain == pytest.approx(max(gains.values()))
    assert change.gain == pytest.approx(gains[change.slider.name, change.is_bolder])


def test_the_equilibrium_is_placed_as_if_it_had_entered(game):
    sheet, value = game
    field = np.vstack([drawn(5), sheet.equilibrium])
    won = [against(value, own, np.delete(field, n, 0)) for n, own in enumerate(field)]
    place = 1 + sum(each > won[-1] for each in won)
    assert standings_of(sheet, field[:-1]).equilibrium_place == place


def test_no_pure_strategy_beats_the_equilibrium(game):
    sheet, _ = game
    pure = np.array(list(product((0.0, 1.0), repeat=12)))
    assert (sheet.plan(pure) @ sheet.payoffs @ sheet.plan(sheet.equilibrium)).max() < 1e-9


def test_the_average_plays_as_a_student_drawn_at_random(game):
    sheet, value = game
    chances = drawn(5)
    average = standings_of(sheet, chances).average
    for opponent in drawn(3, seed=1):
        assert value(opponent, average) == pytest.approx(against(value, opponent, chances))


def test_equal_results_share_a_place():
    sheet = kuhn_sheet()
    chances = [np.zeros(12), sheet.equilibrium, sheet.equilibrium, sheet.equilibrium]
    results = standings_of(sheet, chances).results
    assert [results[n].place for n in range(4)] == [None, *[Place(1, others=2, out_of=4)] * 3]
    assert not results[1].beat_equilibrium


def test_a_lone_strategy_has_no_result():
    assert standings_of(kuhn_sheet(), drawn(1)).results == {}


def test_evolution_follows_the_table_of_all_pairings(game):
    sheet, value = game
    chances = drawn(5)
    pairings = np.array([[value(a, b) for b in chances] for a in chances])
    shares = np.full(5, 1 / 5)
    for _ in range(evolution.GENERATIONS):
        offspring = shares * np.exp(evolution.SELECTION * pairings @ shares)
        shares = offspring / offspring.sum()
    evolved = standings_of(sheet, chances).evolution
    assert evolved.shares == pytest.approx(shares)
    assert evolved.plans[-1] == pytest.approx(shares @ sheet.plan(chances))


def test_bluffing_and_calling_circle_the_equilibrium_in_a_varied_class():
    sheet = kuhn_sheet()
    rates = sheet.chances(standings_of(sheet, drawn(1000)).evolution.plans)
    at = {name: rates[:, index] for index, name in enumerate(sheet.names)}
    assert at["J:r"][-1] < 0.05 < 0.95 < at["K:r"][-1]
    for name in "J:c", "Q:r":
        assert np.count_nonzero(np.diff(at[name] > 1 / 3)) >= 2
