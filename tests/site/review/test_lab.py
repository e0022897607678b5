import numpy as np
import pytest
from django.urls import reverse

from benchmarks.learning import usual_opponents
from dicepoker_site.games.dice import lab
from game.dice import Seat, equilibrium
from tests.site.helpers import csv_rows

pytestmark = pytest.mark.django_db
NOT_STRATEGIES = ["", "1_0", *(f"{bad}{'_1' * 191}" for bad in ("nan", "2", "-1", "<b>", "1_1"))]


def judged(client, strategy):
    return client.get(reverse("dice:lab_results"), {"strategy": lab.encode(strategy)})


def test_it_opens_on_the_equilibrium_which_has_no_leak(client):
    page = client.get(reverse("dice:lab"))
    assert "No leak" in page.text
    assert page.context["exploitability"] < 1e-9


def test_the_equilibrium_has_no_leak_after_its_trip_through_an_address(client):
    assert "No leak" in judged(client, equilibrium()).text


def test_the_rock_gets_its_published_figures(client):
    shown = judged(client, usual_opponents()["rock"]).context
    assert shown["exploitability"] == pytest.approx(0.3194444)
    against = {result.bot: result.painted for _, result in shown["results"]}
    assert against["equilibrium"] == pytest.approx(-0.0718378)
    assert not {"mystery", "modeler", "tilter"} & set(against)


@pytest.mark.parametrize(
    ("seat", "row", "sentence"),
    [
        (Seat.BB, [1, 1, 1, 1, 1, 1], "As big blind at a bet of 12, you call too often."),
        (Seat.SB, [0, 0, 0, 0, 0, 0], "As small blind at a bet of 12, you fold too often."),
        (Seat.SB, [1, 1, 0.57, 0, 0, 0], "you bet with low dice and fold better ones."),
    ],
)
def test_the_worst_leak_is_the_row_that_was_spoiled(client, seat, row, sentence):
    strategy = equilibrium().copy()
    strategy[seat, 12 - 3] = row
    response = judged(client, strategy)
    assert sentence in response.text
    assert response.context["leak"].loss / 32 == pytest.approx(
        response.context["exploitability"], abs=1e-5
    )


def test_the_download_is_the_painted_strategy_as_a_submission(client):
    strategy = np.random.default_rng(1).random(equilibrium().shape).round(2)
    rows = csv_rows(client.get(reverse("dice:lab_csv"), {"strategy": lab.encode(strategy)}))
    assert list(rows[0]) == ["seat", "bet", *"123456"]
    assert [(row["seat"], row["bet"]) for row in rows[15:17]] == [("SB", "18"), ("BB", "3")]
    cells = [[float(row[die]) for die in "123456"] for row in rows]
    assert np.array_equal(np.reshape(cells, strategy.shape), strategy)


@pytest.mark.parametrize("text", NOT_STRATEGIES, ids=range(len(NOT_STRATEGIES)))
def test_a_damaged_address_is_explained(client, text):
    for page in ("lab_results", "lab_csv"):
        assert client.get(reverse(f"dice:{page}"), {"strategy": text}).status_code == 400
    page = client.get(reverse("dice:lab"), {"strategy": text}, follow=True)
    assert "192 numbers from 0 to 1" in page.text
