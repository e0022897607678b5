import pytest
from django.test import Client

from dicepoker_site.classroom import roster
from dicepoker_site.classroom.models import Classroom


@pytest.fixture
def classroom(new_player):
    owner = new_player(is_guest=False)
    return Classroom.objects.create(owner=owner, title="Games", code="CDF346", asks_for_id=True)


@pytest.fixture
def browser_of():
    def log_in(player):
        client = Client()
        client.force_login(player)
        return client

    return log_in


@pytest.fixture
def lecturer(classroom, browser_of):
    """The owner's browser. `lecturer.do` presses a button of the console."""
    client = browser_of(classroom.owner)
    console = classroom.get_absolute_url()
    client.do = lambda name, **fields: client.post(f"{console}do/{name}/", fields, follow=True)
    return client


@pytest.fixture
def enroll(classroom, new_player):
    return lambda name="Ada", **fields: roster.join(classroom, new_player(), name, **fields)
