"""What the report and the feedback pages say about marks."""

from dataclasses import replace

from django.utils.html import strip_tags

from game.tournament.assessment import Missed, PanelScore
from tests.site.tournaments.classes import finish, results_of

CLASS = results_of({"mara": 2, "leo": 1, "rock": 0}, broken=["ida"])
SCALE = (-0.9, 0.015, 0.065, 0.2)


def with_panel(**fields):
    score = PanelScore(0.1, 0.01, 70.4, SCALE)
    standings = [
        replace(each, panel=score, **fields) if each.name in ("mara", "leo") else each
        for each in CLASS.standings
    ]
    return replace(CLASS, standings=standings)


def words(file):
    main = file.read_text(encoding="utf-8").partition("<main>")[2]
    return " ".join(strip_tags(main.replace("<", " <")).split())


def test_the_report_has_a_mark_for_every_student_and_for_no_built_in_bot(tmp_path):
    finish(CLASS, tmp_path)
    assert "Entry Mark mara 100.0 leo 66.7 ida 0.0 Broken Standings" in words(
        tmp_path / "report.html"
    )
    finish(with_panel(), tmp_path)
    assert "leo 70.4 +0.100 ± 0.010 ida 0.0 Broken" in words(tmp_path / "report.html")


def test_a_panel_mark_can_be_worked_out_from_either_page(tmp_path):
    finish(with_panel(missed=(Missed("tight", 2, 0.1, 0.2),)), tmp_path)
    for page in ("report.html", "feedback/mara.html"):
        assert "equilibrium 60 +0.065 modeler 100 +0.200" in words(tmp_path / page)


def test_a_broken_entry_is_told_its_mark_and_that_its_alias_is_not_published(tmp_path):
    finish(with_panel(), tmp_path, aliases=True)
    page = words(tmp_path / "feedback/ida.html")
    assert "Its mark is 0" in page
    assert "In the published standings you are" not in page


def test_a_kind_of_opponent_is_explained(tmp_path):
    finish(with_panel(missed=(Missed("stubborn", 2, 0.1, 0.2),)), tmp_path)
    assert "Stubborn (2) Play the same hands" in words(tmp_path / "feedback/mara.html")
