import pytest
from django.contrib.auth import authenticate

from dicepoker_site.play import storage
from dicepoker_site.play.models import Hand
from dicepoker_site.players.forms import WRONG_PASSWORDS
from tests.site.helpers import play


@pytest.mark.parametrize("model", ["players/player", "play/match", "play/record"])
def test_a_moderator_finds_a_player_and_never_sees_a_seed(admin_client, new_player, model):
    match = play(storage.start_ranked_match(new_player(nickname="Rude Name"), "rock")).match
    listing = admin_client.get(f"/admin/{model}/?q=Rude")
    [found] = listing.context["cl"].result_list
    page = admin_client.get(f"/admin/{model}/{found.pk}/change/").text
    assert "Rude Name" in page
    assert str(match.seed) not in page


def test_a_moderator_deletes_a_player_with_their_hands(admin_client, new_player):
    player = new_player()
    play(storage.start_ranked_match(player, "rock"))
    admin_client.post(f"/admin/players/player/{player.pk}/delete/", {"post": "yes"})
    assert not Hand.objects.exists()


def test_an_operator_sets_a_new_password(admin_client, new_player):
    player, new = new_player(username="ada", is_guest=False), "a-fresh-start"
    fields = {"usable_password": "true", "password1": new, "password2": new}
    admin_client.post(f"/admin/players/player/{player.pk}/password/", fields)
    assert authenticate(username="ada", password=new) == player


def test_a_player_cannot_enter(client, player):
    assert client.get("/admin/players/player/").url.startswith("/admin/login/")


def test_guessing_at_the_admins_door_meets_the_same_limit(client, db):
    guess = {"username": "root", "password": "guess"}
    codes = [
        client.post("/admin/login/", guess).status_code for _ in range(WRONG_PASSWORDS.most + 1)
    ]
    assert codes[-2:] == [200, 429]
