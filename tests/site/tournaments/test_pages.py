import re
from urllib.parse import quote

import numpy as np
import pytest

from bots.submissions.dice.strategy_csv import read_table
from dicepoker_site.play.games import GAMES
from dicepoker_site.play.models import Match
from dicepoker_site.tournaments import published
from tests.bots.submissions.helpers import TABLE, write_folder
from tests.cli.running import dicepoker

pytestmark = pytest.mark.django_db

NAME = "<b>Zoë #1?"
ENTRY = f"/tournaments/été/entries/{quote(NAME)}/"


@pytest.fixture(autouse=True)
def _data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("DICEPOKER_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture
def _published(tmp_path, monkeypatch):
    write_folder(tmp_path / "class", {"ada.csv": TABLE, "torn.csv": ""})
    # Not every file system can hold such a name.
    monkeypatch.setattr("bots.submissions.intake.field.name_files", lambda *_: [NAME, "torn"])
    words = [tmp_path / "class", "rock", "--hands", 500, "--publish", "--title", "Été"]
    dicepoker("tournament", *words)


def test_the_commands_that_the_list_gives_a_student_work(client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    new, *playing = re.findall(r"<pre>dicepoker (.*)</pre>", client.get("/tournaments/").text)
    dicepoker(*new.split())
    assert len(playing) == 2
    for command in playing:
        output = dicepoker(*command.split(), "--hands", 2, "--jobs", 1).stdout
        assert "Chips per hand" in output
        assert "broken" not in output


def test_the_empty_list_says_how_to_publish(client):
    assert "--publish" in client.get("/tournaments/").text


@pytest.mark.usefixtures("_published")
@pytest.mark.parametrize("address", ["/tournaments/été/", "/tournaments/été/projector/", ENTRY])
def test_a_name_stays_text_on_every_page(client, address):
    page = client.get(address).text
    assert "&lt;b&gt;Zoë #1?" in page
    assert NAME not in page


@pytest.mark.usefixtures("_published")
def test_a_damaged_file_hides_no_other_tournament(client):
    (published.folder() / "torn.json").write_text('{"format": 1')
    assert "Été" in client.get("/tournaments/").text
    assert client.get("/tournaments/torn/").status_code == 404


@pytest.mark.usefixtures("_published")
@pytest.mark.parametrize(
    "address", ["nothing/", "..%5Cété/", "été/entries/torn/", "été/entries/x/"]
)
def test_unknown_tournaments_and_broken_entries_have_no_page(client, address):
    assert client.get(f"/tournaments/{address}").status_code == 404


@pytest.mark.usefixtures("_published")
def test_anyone_can_play_an_entry_as_an_unranked_frozen_snapshot(client):
    assert client.get(ENTRY + "play/").status_code == 405
    table = client.post(ENTRY + "play/", {"kind": "ranked"}, follow=True)
    match = Match.objects.get()
    assert "Frozen snapshot" in table.text
    assert (match.bot, match.is_ranked) == (NAME, False)
    assert np.array_equal(GAMES["dice"].opponents(match).strategy(), read_table(TABLE))
