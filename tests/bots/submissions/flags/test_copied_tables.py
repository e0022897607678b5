import numpy as np
import pytest

from bots import create, spec
from bots.submissions.entries import Function, StrategyCsv
from bots.submissions.trees.strategy_csv import write_table
from game.dice import BETS, equilibrium
from game.trees import Strategy
from tests.bots.submissions.flags.samples import flags_of, summaries
from tests.bots.submissions.helpers import EXAMPLES

EXAMPLE = (EXAMPLES / "spreadsheet.csv").read_text()


def dice_table(chances, separator=","):
    rows = [["seat", "bet", *range(1, 7)]]
    for seat, by_bet in zip(("SB", "BB"), chances, strict=True):
        rows += [[seat, bet, *row] for bet, row in zip(BETS, by_bet, strict=True)]
    return "\n".join(separator.join(map(str, row)) for row in rows)


def made_up(seed):
    return np.sort(np.random.default_rng(seed).integers(0, 11, (2, 16, 6)) / 10)


def flagged(*texts, game="dice"):
    tables = (StrategyCsv(f"s{n}", f"s{n}.csv", text) for n, text in enumerate(texts))
    return summaries(flags_of(*tables, game=game))


def test_the_example_is_flagged_however_it_is_written():
    like = ["table like examples/spreadsheet.csv"]
    assert flagged(EXAMPLE, EXAMPLE.replace(",", ";").replace("0.5", "50%")) == {
        "s0": like,
        "s1": like,
    }


def test_students_may_start_from_the_example():
    edited = EXAMPLE.replace("SB,3,0,0.5", "SB,3,0.2,0.5")
    assert flagged(edited, edited, EXAMPLE.replace("0.25", "0.3")) == {}


def test_a_made_up_table_and_its_retouched_copy_are_flagged():
    retouched = made_up(1)
    retouched[0, :3, 0] = 0.05
    others = [dice_table(made_up(seed)) for seed in range(2, 12)]
    assert flagged(dice_table(made_up(1)), dice_table(retouched, ";"), *others) == {
        "s0": ["table like s1"],
        "s1": ["table like s0"],
    }


@pytest.mark.parametrize("digits", [1, 2, 6])
def test_two_equilibria_are_not_flagged(digits):
    table = dice_table(equilibrium().round(digits))
    assert flagged(table, table) == {}


def test_two_tables_of_thresholds_are_not_flagged():
    table = dice_table([[[int(die > bet // 3 - 1) for die in range(1, 7)] for bet in BETS]] * 2)
    assert flagged(table, table) == {}


@pytest.mark.parametrize("game", ["kuhn", "leduc"])
def test_in_kuhn_and_leduc_only_a_made_up_table_is_flagged(game):
    plain = [write_table(create(bot, game).strategy()) for bot in ("equilibrium", "random")]
    uniform = create("random", game).strategy()
    weights = uniform.chances * np.random.default_rng(1).random(uniform.chances.shape)
    own = write_table(Strategy.in_proportion(uniform.game, weights))
    texts = [own, own, *[*plain, spec(game).strategies.starter()] * 2]
    assert set(flagged(*texts, game=game)) == {"s0", "s1"}


def test_the_examples_themselves_are_no_copies():
    table = StrategyCsv("spreadsheet", "examples/spreadsheet.csv", EXAMPLE)
    code = Function("adaptive", "examples/adaptive.py", (EXAMPLES / "adaptive.py").read_text())
    assert flags_of(table, code) == {}
