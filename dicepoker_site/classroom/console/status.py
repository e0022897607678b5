"""What the console shows of a class while it changes."""

from django.conf import settings
from django.template.loader import render_to_string
from django.urls import reverse

from dicepoker_site.classroom.class_game import all_lessons
from dicepoker_site.classroom.joining import addresses, lan
from dicepoker_site.classroom.lessons.plan import Lesson
from dicepoker_site.classroom.lessons.running import place_of
from dicepoker_site.classroom.models import Classroom, Round, screens_for
from dicepoker_site.classroom.roster import read_roster
from dicepoker_site.classroom.round_form import RoundForm
from dicepoker_site.classroom.seats.rows import rows_of


class Status:
    def __init__(self, classroom: Classroom) -> None:
        self.classroom = classroom
        self.round = round = classroom.latest_round()
        self.is_running = round is not None and not round.is_closed
        self.screens = screens_for(round)
        self.place = place_of(classroom)

        self.roster = read_roster(classroom)
        self.present = [line for line in self.roster if not line.removed]
        self.simulated = sum(line.simulated for line in self.present)
        self.is_rehearsing = any(line.simulated for line in self.roster)

        self.goal, hands = _progress(round) if round else (0, {})
        played = [hands.get(line.pk, 0) for line in self.present]
        self.finished = played.count(self.goal) if round else 0
        self.hands_played = sum(played)
        self.hands_assigned = len(played) * self.goal
        # Apart from the rows, which would otherwise be replaced under the lecturer's click.
        self.progress = " ".join([str(hands.get(line.pk, 0)) for line in self.roster])

        self.address = address = addresses.site_address(classroom)
        self.qr_code = address and addresses.qr_code(address + classroom.join_path)
        self.join_link = addresses.breaking_at_slashes(address + classroom.join_path)
        self.is_reached = addresses.was_reached(classroom, address)
        self.address_is_fixed = bool(settings.PUBLIC_URL)
        is_open_to_others = settings.SERVE_LAN or settings.PUBLIC_URL
        self.is_loopback_only = settings.SERVE_PORT and not is_open_to_others
        self.why_no_address = lan.why_no_address() if settings.SERVE_PORT and not address else ""

    @property
    def round_form(self) -> RoundForm:
        return RoundForm(self.classroom)

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for _, lesson in all_lessons().values()]

    @property
    def projector_link(self) -> str:
        path = reverse("classroom:link", args=[self.classroom.code, self.classroom.projector_key])
        return addresses.breaking_at_slashes(self.address + path)

    @property
    def rows(self) -> str:
        return rows_of(self.roster)


def render(classroom: Classroom) -> str:
    context = {"classroom": classroom, "status": Status(classroom)}
    return render_to_string("classroom/console/feed.html", context)


def _progress(round: Round) -> tuple[int, dict[int, int]]:
    """What each student has to do, and how much they have done: hands, or one strategy."""
    if round.is_strategy:
        return 1, dict.fromkeys(round.strategies.values_list("student", flat=True), 1)
    return round.hands, dict(round.participations.values_list("student", "match__hands"))
