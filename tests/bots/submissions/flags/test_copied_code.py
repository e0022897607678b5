import random
import re
from itertools import combinations

import pytest

from bots import spec
from bots.submissions.entries import Function, Unreadable
from bots.submissions.flags.copied_code import Overlap
from bots.submissions.flags.programs import Program
from tests.bots.submissions.flags.samples import (
    ADAPTIVE,
    DISGUISES,
    HONEST,
    LEARNERS,
    everything,
    flags_of,
    program,
    renamed,
    summaries,
)
from tests.bots.submissions.helpers import EXAMPLES, FOUR_UP

CLASS = [program(name, source) for name, source in HONEST.items()]
LIKE_ADAPTIVE = ["code like examples/adaptive.py"]


def test_honest_programs_are_not_flagged_in_a_class_or_in_pairs():
    assert flags_of(*CLASS) == {}
    # Not even if nothing is set aside as handed out.
    phrases = [Program(each).phrases for each in CLASS]
    assert not any(Overlap.of(a, b).is_telling for a, b in combinations(phrases, 2))


@pytest.mark.parametrize("disguise", DISGUISES)
def test_a_disguised_example_is_flagged(disguise):
    flags = flags_of(program("ada", disguise(ADAPTIVE)), program("bob", ADAPTIVE))
    assert summaries(flags) == {"ada": LIKE_ADAPTIVE, "bob": LIKE_ADAPTIVE}


@pytest.mark.parametrize("disguise", DISGUISES)
def test_disguised_copies_are_flagged_with_their_originals(disguise):
    copies = [program(f"{name}2", disguise(HONEST[name])) for name in LEARNERS]
    expected = {name: [f"code like {name}2"] for name in LEARNERS}
    expected |= {f"{name}2": [f"code like {name}"] for name in LEARNERS}
    assert summaries(flags_of(*CLASS, *copies)) == expected


@pytest.mark.parametrize(
    ("main", "path"),
    [
        ("from brain import act, observe", "brain.py"),
        ("import brain as b\nact, observe = b.act, b.observe", "brain.py"),
        ("from lib.brain import *", "lib/brain.py"),
        ("from lib import act", "lib/__init__.py"),
    ],
)
def test_a_copy_is_found_in_an_imported_module(main, path):
    flags = flags_of(Function("ada", "ada.py", main, {path: renamed(ADAPTIVE).encode()}))
    assert summaries(flags) == {"ada": LIKE_ADAPTIVE}
    assert f"In {path}:" in flags["ada"][0].excerpts[0][1]


def test_names_that_are_reached_through_a_module_match_plain_ones():
    top, functions = ADAPTIVE.split("def observe")
    functions = re.sub(r"\b(BLINDS|decisions|played_on)\[", r"s.\1[", functions)
    split = program("ada", f"import state as s\ndef observe{functions}", state=top)
    assert Program(split).phrases == Program(program("bob", ADAPTIVE)).phrases


def test_an_example_that_only_lies_beside_the_bot_is_not_flagged():
    assert flags_of(program("ada", FOUR_UP, adaptive=ADAPTIVE)) == {}


def test_the_evidence_quotes_the_matching_lines_of_both_sides():
    [flag] = flags_of(program("ada", "# mine\nextra = 17 * 3\n" + renamed(ADAPTIVE)))["ada"]
    (own_file, own), (their_file, theirs) = flag.excerpts
    assert (own_file, their_file) == ("ada.py", "examples/adaptive.py")
    assert "100%" in flag.evidence
    assert "extra" not in own
    number = ADAPTIVE.splitlines().index("    higher = min(width, 6 - die)") + 1
    assert f"{number}      higher = min(width, 6 - die)" in theirs
    assert re.search(rf"{number + 2} +v\d+ = min\(v\d+, 6 - v\d+\)", own)


@pytest.mark.parametrize("game", ["dice", "kuhn", "limit-holdem"])
def test_the_starter_is_not_flagged_even_with_its_observe(game):
    code = spec(game).starter_code()
    top, bottom = code.split("\n#\n", 1)
    learning = top + "\n" + re.sub(r"(?m)^# ?", "", bottom)
    assert "\ndef observe" in learning
    for source in (code, learning):
        assert flags_of(program("ada", source), program("bob", source), game=game) == {}


@pytest.mark.parametrize(
    "page", ["reference/dice-bots.md", "reference/card-bots.md", "tutorials/first-bot.md"]
)
def test_code_from_the_docs_is_not_flagged(page):
    text = (EXAMPLES.parent / "docs" / page).read_text(encoding="utf-8")
    code = "\n".join(re.findall(r"```python\n(.*?)```", text, re.DOTALL))
    assert "def act" in code
    assert flags_of(program("ada", code), program("bob", code)) == {}


@pytest.mark.parametrize("example", ["threshold.py", "sometimes_bluffs.py"])
def test_the_short_examples_are_not_flagged(example):
    code = (EXAMPLES / example).read_text()
    assert flags_of(program("ada", code), program("bob", code)) == {}


@pytest.mark.parametrize("in_a_module", [True, False])
def test_code_that_most_of_the_class_was_given_is_set_aside(in_a_module):
    given = HONEST["numpy_counts"]
    own = {name: HONEST[name] for name in ("top_dice", "bandit", "model_class", "shown_dice")}
    own["copier"] = renamed(own["bandit"])
    entries = [
        program(name, f"import course\n{code}", course=given)
        if in_a_module
        else program(name, given + code)
        for name, code in own.items()
    ]
    assert set(flags_of(*entries)) == {"bandit", "copier"}


def test_short_bots_on_a_module_that_everyone_has_are_not_flagged():
    source, given = "import course\n" + FOUR_UP, HONEST["numpy_counts"]
    assert flags_of(*(program(name, source, course=given) for name in "abc")) == {}


def test_each_member_of_a_large_group_gets_one_short_flag():
    flags = flags_of(*(program(f"s{n}", HONEST["top_dice"]) for n in range(30)), *CLASS[:3])
    assert len(flags) == 30
    assert summaries(flags)["s0"] == ["code like s1, s2, s3 and 26 others"]


def test_a_broken_entry_is_flagged_too():
    entries = program("ada", ADAPTIVE + "\n  def oops(:\n'''"), Unreadable("bob", "bob.py", "No.")
    assert summaries(flags_of(*entries, status="broken")) == {"ada": LIKE_ADAPTIVE}


@pytest.mark.parametrize(
    "source",
    [
        "",
        "(" * 20_000,
        "-" * 20_000 + "1",
        "'\\" * 100_000,
        "\0",
        "def",
        "import",
        ")]}:",
        "x.\r.y",
    ],
    ids=range(9),
)
def test_source_that_no_parser_takes_stops_nothing(source):
    assert flags_of(program("ada", source), program("bob", "import m", m=source)) == {}


def test_a_module_imported_as_a_bracket_stops_nothing():
    assert flags_of(program("ada", "import m as )\n().x", m="")) == {}


def test_damaged_programs_stop_nothing():
    rng = random.Random(1)
    source = everything(ADAPTIVE)[:1500]
    for _ in range(40):
        damaged = list(source)
        for _ in range(rng.randrange(20)):
            damaged[rng.randrange(len(damaged))] = rng.choice("()[]'\"\\\n\r\f\t.:;#é$")
        flags = flags_of(program("ada", "".join(damaged)), program("bob", "".join(damaged)))
        assert set(flags) in (set(), {"ada", "bob"})
