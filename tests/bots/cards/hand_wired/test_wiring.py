from itertools import product

import numpy as np
import pytest

from bots.cards.hand_wired.blueprint import network_for
from bots.cards.hand_wired.inputs.encoding import encode
from bots.cards.hand_wired.inputs.situation import Habits, Opponent
from bots.cards.hand_wired.wiring import Wiring
from game.cards import FORMATS, parse_cards
from tests.bots.cards.hand_wired.helpers import situation, thought


def outputs(gate, rows):
    net = Wiring()
    net.unit("out", gate(net, *(net.input(f"x{i}") for i in range(len(rows[0])))))
    network = net.finish()
    return network.run(np.array([[1, *row] for row in rows]))[:, network.index["out"]].tolist()


@pytest.mark.parametrize(
    ("gate", "plain"),
    [
        (lambda net, *x: net.all_of("g", *x), all),
        (lambda net, *x: net.any_of("g", x), any),
        (lambda net, a, b, c: net.at_least("g", a + b + c, 2), lambda x: sum(x) >= 2),
        (lambda net, a, b, c: net.when("g", 7 * a, b, c), lambda x: 7 * all(x)),
        (
            lambda net, a, b, c: net.first_of({"a": a, "b": b, "c": c})["c"],
            lambda x: x == (0, 0, 1),
        ),
    ],
)
def test_a_gate_has_its_truth_table(gate, plain):
    rows = list(product((0, 1), repeat=3))
    assert outputs(gate, rows) == [plain(row) for row in rows]


def test_a_curve_interpolates_as_numpy_does():
    points, xs = [(-1, 3), (0.5, 0), (2, 4)], np.linspace(-3, 3, 25)
    found = outputs(lambda net, x: net.curve("g", x, points), xs[:, np.newaxis])
    assert found == pytest.approx(np.interp(xs, *zip(*points, strict=True)))


def test_two_units_cannot_share_a_name():
    net = Wiring()
    net.unit("twin", net.input("twin"))
    with pytest.raises(ValueError, match="Two units are called 'twin'"):
        net.finish()


@pytest.mark.parametrize("game", FORMATS)
def test_the_network_is_nothing_but_matrices_and_relus(game):
    seen = thought(game, "AsKs", opponents=2, to_call=40)
    network = seen.network
    values = seen.activations[: network.input_size]
    for layer in network.layers:
        size = len(layer.starts)
        # Only as wide as the units so far: a connection to a later one would not fit.
        matrix = np.zeros((size, len(values)))
        rows = np.repeat(range(size), np.diff([*layer.starts, len(layer.sources)]))
        matrix[rows, layer.sources] = layer.weights
        values = np.concatenate([values, np.maximum(matrix @ values, 0)])
    assert seen.activations == pytest.approx(values, abs=1e-9)


def test_each_fact_reaches_the_input_of_its_name():
    others = [Opponent(), Opponent(parse_cards("Qd"), 2, 3, True, Habits(0.5, 0.6))]
    facts = {"pot": 60, "stack": 240, "to_call": 20, "to_raise": 40, "chance": 0.7}
    network = network_for(FORMATS["stud"])
    vector = encode(
        situation("stud", "As", street=1, opponents=others, **facts), network.input_size
    )
    assert {network.units[place].name: vector[place] for place in np.flatnonzero(vector)} == {
        "always 1": 1,
        "price of a call": 20 / 80,
        "price of a small raise": 40 / 100,
        "call as a share of the stack": 20 / 240,
        "stack as a share of stack and pot": 240 / 300,
        "seats at the table": 6,
        "random input": 0.7,
        "round: fourth street": 1,
        "holds the ace of spades": 1,
        "opponent 1 is in the hand": 1,
        "opponent 1: bet frequency": 0.2,
        "opponent 1: fold frequency": 0.4,
        "opponent 2 is in the hand": 1,
        "opponent 2: bets in this round": 2,
        "opponent 2: bets in earlier rounds": 3,
        "opponent 2 is yet to act": 1,
        "opponent 2: bet frequency": 0.5,
        "opponent 2: fold frequency": 0.6,
        "opponent 2 shows the queen of diamonds": 1,
    }
