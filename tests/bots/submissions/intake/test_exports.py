"""The six course systems, in the forms that docs/reference/hand-ins.md lists."""

import pytest

from bots.submissions.authors import Author
from bots.submissions.intake.field import gather
from tests.bots.submissions.helpers import FOUR_UP, TABLE, names, write_folder, write_zip, zipped
from tests.cli.running import dicepoker, read_json

OLD = FOUR_UP + "# old\n"
MOODLE = "{}_assignsubmission_file"


@pytest.mark.parametrize(
    ("file", "author"),
    [
        ("quillmara_7_31_bot.py", Author("quillmara", "7", False, "canvas")),
        ("team_1_40211_880101_2_bot.py", Author("team_1", "40211", False, "canvas")),
        ("pokerteam1_LATE_7_31_bot-1.py", Author("pokerteam1", "7", True, "canvas")),
        ("zoë_412_8801_a_99999_99999_b.py", Author("zoë", "412", False, "canvas")),
        ("zoë_412_8801_a_1_assignsubmission_file_b.py", Author("zoë", "412", False, "canvas")),
        ("40211_880101_bot.py", Author("40211", "40211", False, "canvas")),
        ("ruizeva_40216_880107_bot", Author("ruizeva", "40216", False, "canvas")),
        ("brandtleo_LATE_40215_link.html", Author("brandtleo", "40215", True, "canvas")),
        ("LATE_anon_Qw7Lm_880103_bot.py", Author("Qw7Lm", "Qw7Lm", True, "canvas", "", True)),
        (". Su_3_assignsubmission_file_/__init__.py",
         Author(". Su", "3", False, "moodle", ". Su_3_assignsubmission_file_")),
        ("Participant_51_assignsubmission_file_bot.py",
         Author("Participant 51", "51", False, "moodle", MOODLE.format("Participant_51"), True)),
        ("Dice bot_mara_quill_poging_2026-03-01-23-59-07_bot.py",
         Author("mara_quill", "mara_quill", False, "blackboard")),
        ("31-77 - Ida Fenn - Mar 1, 2026 801 PM - bot.py",
         Author("Ida Fenn", "31", False, "brightspace")),
    ],
)  # fmt: skip
def test_a_name_in_an_export_gives_its_author(hand_in, file, author):
    assert hand_in({file: FOUR_UP}).authors == {author.name: [author]}


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        ("ada_411_9001_bot.py", "ada_LATE_411_9002_bot-1.py"),
        ("ada_411_9001_bot-9.py", "ada_411_10002_bot-10.py"),
        ("Bot_ada_attempt_2026-02-27-10-00-00_bot.py", "Bot_ada_attempt_2026-03-01-09-00-00_z.py"),
        ("1-7 - ada - Mar 30, 2026 926 AM/bot.py", "1-7 - ada - Apr 1, 2026 800 AM/bot.py"),
        ("1-7 - ada - Mar 1, 2026 1159 AM/bot.py", "1-7 - ada - Mar 1, 2026 100 PM/bot.py"),
    ],
)
def test_only_the_newest_attempt_plays(hand_in, older, newer):
    field = hand_in({older: OLD, newer: FOUR_UP})
    [entry] = field.submissions
    assert (entry.name, entry.source, entry.files) == ("ada", FOUR_UP, {})
    assert field.skipped == [f"class/{older}"]


def test_attempts_with_unreadable_dates_get_a_notice(hand_in):
    field = hand_in({f"1-7 - ada - {day} maart 2026 900/bot.py": FOUR_UP for day in (1, 2)})
    assert names(field) == ["ada"]
    assert "which attempt of ada" in field.notices[0]


def test_canvas_gives_helpers_and_data_their_own_names_back(hand_in):
    files = ["helper.py", "bot-1.py", "helper-1.py", "part-1.txt", "part-2.txt"]
    contents = {f"ada_411_900{at}_{file}": file for at, file in enumerate(files)}
    [entry] = hand_in(contents | {"ada_411_9001_bot-1.py": FOUR_UP}).submissions
    assert entry.files["helper.py"] == b"helper-1.py"
    assert (entry.files["part-1.txt"], entry.files["part.txt"]) == (b"part-1.txt", b"part-2.txt")


def test_blackboards_receipt_tells_the_title_from_the_user_name(hand_in):
    stamp = "hw_1_2_mara_quill_attempt_2026-03-01-23-59-07"
    field = hand_in({f"{stamp}.txt": "Name: Mara Quill (mara_quill)\n", f"{stamp}_a.py": FOUR_UP})
    assert names(field) == ["mara_quill"]


def test_a_gradescope_team_is_one_entry_with_an_author_for_each_member(hand_in):
    metadata = """---
submission_1:
  :submitters:
  - {":name": Zoë, ":sid": 00123}
submission_2:
  :submitters:
  - :name: Zoë
    :sid: 00123
  - :name: No
    :email: no@example.edu
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: &1 2026-03-01 23:59:07.123456000 Z
    time: *1
  :status: :processed
submission_3:
  :submitters:
  - :name: Absent
"""
    files = {"submission_1/bot.py": OLD, "submission_2/a_411_9001_b.py": FOUR_UP}
    field = hand_in(files | {"submission_metadata.yml": metadata})
    assert (names(field), field.submissions[0].source) == (["No & Zoë", "Absent"], FOUR_UP)
    assert [each[:2] for each in field.authors["No & Zoë"]] == [("Zoë", "00123"), ("No", "")]


@pytest.mark.parametrize("metadata", ["[", "- 1", "submission_1: 2", b"\xff", "[" * 600])
def test_unreadable_metadata_loses_no_student(hand_in, metadata):
    field = hand_in({"submission_metadata.yml": metadata, "submission_1/bot.py": FOUR_UP})
    assert names(field) == ["submission_1"]
    assert "no readable name" in field.notices[0]


def test_a_repository_plays_its_top_bot_even_if_that_is_broken(hand_in):
    files = {"all/dice-ada/bot.py": FOUR_UP, "all/dice-bo/bot.py": "def Act(): pass"}
    files |= {f"all/dice-{name}/examples/threshold.py": OLD for name in ("ada", "bo")}
    field = hand_in(files)
    assert [each.source for each in field.submissions] == [FOUR_UP, "def Act(): pass"]
    assert (names(field), field.notices) == (["dice-ada", "dice-bo"], [])


def test_of_several_bots_one_plays_and_the_grader_is_told(hand_in):
    work = zipped({"a.py": OLD, "bot.csv": TABLE, "bot.py": FOUR_UP, "v2/bot.py": OLD})
    field = hand_in({"ada_411_9001_work.zip": work})
    assert [each.source for each in field.submissions] == [FOUR_UP]
    assert "ada handed in several bots: work.zip/bot.py plays" in field.notices[0]


def test_data_that_is_named_like_an_export_invents_no_student(hand_in):
    files = {"ada/bot.py": FOUR_UP, "bo/bot.py": FOUR_UP, "bo/runs/run_100_2000_log.csv": ""}
    assert names(hand_in(files)) == ["ada", "bo"]


def test_an_export_may_be_given_file_by_file_or_as_a_zip_in_a_folder(tmp_path):
    files = {"ada_411_9001_bot.py": FOUR_UP, "ada_411_9002_helper.py": ""}
    write_folder(tmp_path, files)
    [entry] = gather([str(tmp_path / file) for file in files]).submissions
    assert (entry.name, entry.files) == ("ada", {"helper.py": b""})
    export = zipped(files | {"bo_412_9003_work.zip": zipped({"bot.py": FOUR_UP})})
    field = gather([str(write_folder(tmp_path / "downloads", {"export.zip": export}))])
    assert (names(field), field.incidents) == (["ada", "bo"], [])


@pytest.mark.parametrize(
    ("first", "late"),
    [
        ("li_900_5001_bot.py", "li_100_5002_bot.py"),
        (MOODLE.format("Ada_2") + "/bluffy.py", MOODLE.format("Bo_1") + "/bluffy.py"),
        (MOODLE.format("Participant_2") + "/bot.py", MOODLE.format("Participant_1") + "/bot.py"),
        ("bo/bot.py", "ada/bot.py"),
    ],
)
def test_a_late_hand_in_renames_nobody(hand_in, first, late):
    [before] = hand_in({first: FOUR_UP}).submissions
    assert before in hand_in({first: FOUR_UP, late: OLD}).submissions


def test_a_late_namesake_leaves_the_last_runs_name_with_its_owner(tmp_path):
    files = {}
    for number, file in ((9, "a.csv"), (1, "b.csv")):
        files[f"{MOODLE.format(f'Li Wei_{number}')}/{file}"] = TABLE
        export = write_zip(tmp_path / f"export{number}.zip", files)
        dicepoker("tournament", export, "rock", "--hands", 10, "--out", tmp_path / "out")
    standings = read_json(tmp_path / "out/results.json")["standings"]
    played = {each["name"]: each["file"][-5:] for each in standings if each["name"] != "rock"}
    assert played == {"Li Wei": "a.csv", "Li Wei-2": "b.csv"}
