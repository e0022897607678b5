"""What a class does when something happens to it, or to its players, elsewhere."""

from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from dicepoker_site.classroom import roster
from dicepoker_site.classroom.models import Classroom
from dicepoker_site.players.guests import guest_logged_in
from dicepoker_site.players.models import Player


@receiver(pre_delete, sender=Classroom)
def forget_typed_names(instance: Classroom, **kwargs: Any) -> None:
    roster.forget_names(instance)


@receiver(guest_logged_in)
def bring_guest_seats(guest: Player, account: Player, **kwargs: Any) -> None:
    for student in guest.seats.select_related("classroom"):
        roster.bring_seat(student, account)
