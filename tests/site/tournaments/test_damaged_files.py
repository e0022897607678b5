import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from bots.entry import BuiltIn
from bots.submissions.dice.contest import DiceContest
from dicepoker_site.tournaments import published
from game.tournament import RoundRobin
from tests.damage import damaged

pytestmark = pytest.mark.django_db


@pytest.fixture
def document(tmp_path, monkeypatch):
    monkeypatch.setattr(published, "folder", lambda: tmp_path)
    run = RoundRobin([BuiltIn(name, name) for name in ("rock", "random")], DiceContest(500), 1)
    with ThreadPoolExecutor(1) as pool:
        list(run.play(pool, 1))
    published.save(replace(run.results(), title="Whole"))
    return json.loads((tmp_path / "whole.json").read_text())


def test_no_damaged_value_breaks_a_page(client, document, tmp_path):
    client.raise_request_exception = False
    failures = []
    for number, (fault, copy) in enumerate(damaged(document)):
        file = tmp_path / f"{number}.json"
        file.write_text(json.dumps(copy))
        if results := published.load(file.stem):
            entry = f"entries/{results.standings[0].name}/"
            pages = ["", *(f"{number}/{page}" for page in ("", "projector/", entry))]
            for page in pages:
                if client.get(f"/tournaments/{page}").status_code == 500:
                    failures.append((fault, page))
        file.unlink()
    assert not failures


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda document: document.update(game="chess"), "no game called 'chess'"),
        (lambda document: document["pairings"][0].update(mean=None), "pairings[0].mean"),
        (lambda document: document["standings"][0].update(mean=None), "lacks its result"),
        (lambda document: document.pop("standings"), "'standings' is missing"),
    ],
)
def test_a_bad_file_is_left_out_and_logged(client, document, tmp_path, caplog, spoil, cause):
    spoil(document)
    (tmp_path / "bad.json").write_text(json.dumps(document | {"title": "Spoiled"}))
    page = client.get("/tournaments/").text
    assert "Whole" in page
    assert "Spoiled" not in page
    assert client.get("/tournaments/bad/").status_code == 404
    [warning] = [message for message in caplog.messages if "bad.json" in message]
    assert cause in warning
