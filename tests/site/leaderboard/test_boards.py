import re

import pytest

from dicepoker_site.leaderboard.boards import rank_of, read_board
from dicepoker_site.play import storage, table
from dicepoker_site.play.models import Match, Record
from game.dice import equilibrium
from tests.site.helpers import play


def flawless(hand):
    return equilibrium()[hand.seat, hand.bet - 3, hand.die - 1] > 0.5


def play_ranked(player, choose=flawless, decisions=None):
    match = storage.start_ranked_match(player, "equilibrium")
    play(match, choose, decisions)
    return match


def leaders():
    return [record.player for record in read_board("dice", "equilibrium").leaders]


def test_decisions_set_the_order_and_more_hands_break_a_tie(new_player):
    careless, good, diligent = new_player(), new_player(), new_player()
    play_ranked(careless, lambda hand: True)
    for player in good, diligent, diligent:
        play_ranked(player)
    assert leaders() == [diligent, good, careless]
    assert [rank_of(Record.objects.get(player=player)) for player in leaders()] == [1, 2, 3]


def test_resigned_matches_add_up_to_a_rank(player):
    while not Record.objects.filter(hands__gte=100).exists():
        assert leaders() == []
        table.leave(play_ranked(player, decisions=25))
    assert leaders() == [player]


def test_open_practice_and_class_matches_do_not_count(player):
    play_ranked(player, decisions=40)
    for kind in Match.Kind.PRACTICE, Match.Kind.CLASS:
        play(storage.start_match(player, "equilibrium", kind=kind, hand_limit=100))
    assert read_board("dice", "equilibrium").overall.hands == 0


def test_humans_against_bots_sums_every_bot(player):
    matches = [play(storage.start_ranked_match(player, bot)).match for bot in ("rock", "random")]
    overall = read_board("dice", "rock").overall
    assert (overall.hands, overall.chips) == (200, sum(match.chips for match in matches))


def test_a_deactivated_player_is_not_shown(new_player):
    play_ranked(new_player(is_active=False))
    assert leaders() == []


def test_the_board_never_reads_hands(new_player, django_assert_num_queries):
    for _ in range(3):
        play_ranked(new_player())
    with django_assert_num_queries(2) as captured:
        leaders()
    assert not any("play_hand" in query["sql"] for query in captured)


@pytest.mark.parametrize("path", ["chess/", "dice/nobody/"])
def test_an_unknown_board_does_not_exist(client, db, path):
    assert client.get(f"/leaderboard/{path}").status_code == 404


def test_the_modelers_board_comes_first(client, db):
    assert re.search(r'id="tab-([\w-]+)', client.get("/leaderboard/").text)[1] == "modeler"


def test_a_flawless_player_keeps_their_place_whichever_seat_they_had_more_often(new_player):
    """One has had an extra hand in the worse seat, and one in the better."""
    players = [new_player() for _ in range(3)]
    for player, seat, hands in zip(players, (0, 1, 0), (103, 101, 100), strict=True):
        match = storage.start_ranked_match(player, "equilibrium")
        Match.objects.filter(pk=match.pk).update(starting_seat=seat, hand_limit=hands)
        play(Match.objects.get(pk=match.pk), flawless)
    assert leaders() == players
    assert {record.rating for record in Record.objects.all()} == {100}
