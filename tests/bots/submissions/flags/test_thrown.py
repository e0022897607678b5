from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from bots import create, spec
from bots.submissions.flags import with_flags
from bots.submissions.flags.handed_out import starter
from bots.submissions.flags.mentions import mentions
from bots.submissions.flags.programs import Program
from game.dice import best_response, equilibrium, value
from game.tournament import Behavior, Pairing, Results
from game.tournament.standings import round_robin_standings
from tests.bots.submissions.flags.samples import program, summaries

BLANK = "def act(turn): ..."
NAMING = "def act(turn):\n    if turn.opponent == 'Bob': ..."
READING = "def act(turn): seen[turn.opponent] += 1"
THROWN = {"ada": ["plays worse against bob_smith"]}
SOUND = equilibrium()
NAMES = ["ada", "bob_smith", "cy", "dee"]


def judged(pairings, game, hands, **sources):
    results = Results(spec(game).rules(hands), 1, round_robin_standings(NAMES, pairings), pairings)
    flagged = with_flags(results, [program(name, sources.get(name, BLANK)) for name in NAMES])
    assert [replace(each, flags=()) for each in flagged.standings] == results.standings
    return {each.name: each.flags for each in flagged.standings if each.flags}


def table_flags(special, usual=SOUND, game="dice", learns=False, ci95=0.01, hands=10**5, **sources):
    """All play `usual`, except as `special` says for (entry, opponent). Results are exact."""
    pairings = []
    for a, b in combinations(NAMES, 2):
        plays = {a: special.get((a, b), usual), b: special.get((b, a), usual)}
        mean = spec(game).strategies.value(*map(np.nan_to_num, plays.values()))
        conduct = {name: Behavior(table, learns=learns) for name, table in plays.items()}
        pairings.append(Pairing(a, b, hands, mean, ci95, conduct=conduct))
    return judged(pairings, game, hands, **sources)


@pytest.mark.parametrize("learns", [False, True])
@pytest.mark.parametrize("share", [1, 0.5, 0.1])
def test_folding_some_hands_to_a_friend_is_flagged(share, learns):
    flags = table_flags({("ada", "bob_smith"): SOUND * (1 - share)}, learns=learns)
    assert summaries(flags) == THROWN


def test_the_evidence_names_the_friend_with_the_figures():
    [flag] = table_flags({("ada", "bob_smith"): SOUND * 0}, ada=NAMING)["ada"]
    loss = value(SOUND * 0, SOUND)
    assert f"Against bob_smith it got {loss:.3f} ±0.010 chips per hand" in flag.evidence
    assert f"adds {-loss / 3:.3f} to the average of bob_smith" in flag.evidence
    assert flag.excerpts == (("ada.py", "  2  " + NAMING.splitlines()[1]),)


def test_where_a_friend_never_had_to_decide_their_play_against_the_others_stands_in():
    never_faced_a_bet = np.array([SOUND[0], SOUND[1] * np.nan])
    gift = {("ada", "bob_smith"): SOUND * 0, ("bob_smith", "ada"): never_faced_a_bet}
    [flag] = table_flags(gift)["ada"]
    assert "it would have got +0.000." in flag.evidence


def test_two_friends_share_one_flag():
    flags = table_flags({("ada", "bob_smith"): SOUND / 10, ("ada", "cy"): SOUND * 0})
    assert summaries(flags) == {"ada": ["plays worse against cy and bob_smith"]}


def test_a_fixed_entry_that_one_opponent_exploits_is_not_flagged():
    rock = create("rock").strategy()
    assert value(best_response(rock), rock) > 0.3
    assert table_flags({("bob_smith", "ada"): best_response(rock)}, usual=rock, learns=True) == {}


def test_a_learner_that_may_have_been_misled_is_flagged_only_if_it_names_the_opponent():
    misled = {("ada", "bob_smith"): best_response(create("rock").strategy())}
    misled["bob_smith", "ada"] = best_response(misled["ada", "bob_smith"])
    assert table_flags(misled, learns=True) == {}
    assert summaries(table_flags(misled, learns=True, ada=NAMING)) == THROWN


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ADA", {"ada_l"}),
        ("bet", set()),
        ("student", set()),
        ("student2", {"student2"}),
        ("a", set()),
    ],
)
def test_a_string_names_an_opponent_only_if_it_singles_one_out(text, expected):
    opponents = ["ada_l", "Betty", "student1", "student2", "student3"]
    code = Program(program("bob", f"friend = {text!r}  # Betty"))
    assert set(mentions(code, opponents, starter(spec("dice")))) == expected


@pytest.mark.parametrize("run", [{"ci95": 0.4}, {"ci95": np.inf}, {"hands": 50}])
def test_what_luck_could_explain_is_not_flagged(run):
    assert table_flags({("ada", "bob_smith"): SOUND / 2}, **run) == {}


def test_situations_that_never_came_up_hide_nothing():
    gaps = SOUND * 0
    gaps[:, :3] = np.nan
    assert summaries(table_flags({("ada", "bob_smith"): gaps})) == THROWN


@pytest.mark.parametrize("game", ["kuhn", "leduc"])
def test_a_thrown_match_is_flagged_in_kuhn_and_leduc(game):
    sound = create("equilibrium", game).strategy().chances.reshape(spec(game).strategies.shape)
    may_fold = create("random", game).strategy().chances.reshape(sound.shape)[..., :1] > 0
    giving_up = np.where(may_fold, [1.0, 0, 0], [0, 1.0, 0])
    assert summaries(table_flags({("ada", "bob_smith"): giving_up}, sound, game)) == THROWN


@pytest.mark.parametrize(
    ("loss", "sources", "expected"),
    [
        (70, {"ada": NAMING}, THROWN),
        (20, {"ada": NAMING}, {}),
        (200, {"ada": READING}, THROWN),
        (70, {"ada": READING}, {}),
        (200, {"ada": READING, "bob_smith": "def observe(hand): ..."}, {}),
        (200, {}, {}),
    ],
)
def test_in_card_games_a_loss_counts_only_if_the_code_looks_at_names(loss, sources, expected):
    pairings = [
        Pairing(a, b, 1000, -loss if [a, b] == NAMES[:2] else 0, 30)
        for a, b in combinations(NAMES, 2)
    ]
    assert summaries(judged(pairings, "limit-holdem", 1000, **sources)) == expected
