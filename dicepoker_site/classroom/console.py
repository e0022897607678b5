"""What the console shows of a class while it changes."""

from dataclasses import dataclass
from functools import lru_cache

from django.conf import settings
from django.urls import reverse
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import mark_safe

from dicepoker_site.classroom import addresses, network, rounds
from dicepoker_site.classroom.class_game import class_games
from dicepoker_site.classroom.forms import RoundForm
from dicepoker_site.classroom.models import Classroom, Round, game_of
from dicepoker_site.classroom.roster import MAX_STUDENTS, Line, read_roster, shared_ids


@dataclass(frozen=True)
class Status:
    classroom: Classroom
    round: Round | None
    roster: list[Line]
    hands: dict[int, int]  # by student, in the latest round
    address: str

    screens = Classroom.Screen.choices

    @property
    def round_forms(self) -> list[RoundForm]:
        """One for each game, beginning with the one that the class played last."""
        last, forms = self.round, []
        for game in sorted(class_games().values(), key=lambda game: game is not game_of(last)):
            bot = (game.later_bot if last else game.first_bot) or game.default_bot
            initial = {"number": rounds.next_number(last), "bot": bot}
            forms.append(RoundForm(game, initial=initial | ({"hands": last.hands} if last else {})))
        return forms

    @property
    def qr_code(self) -> str:
        return self.address and addresses.qr_code(self.address + self.classroom.join_path)

    @property
    def join_link(self) -> str:
        return _breaking_at_slashes(self.address + self.classroom.join_path)

    @property
    def projector_link(self) -> str:
        path = reverse("classroom:link", args=[self.classroom.code, self.classroom.projector_key])
        return _breaking_at_slashes(self.address + path)

    @property
    def present(self) -> list[Line]:
        return [line for line in self.roster if not line.removed]

    @property
    def simulated(self) -> int:
        return sum(line.simulated for line in self.roster)

    @property
    def finished(self) -> int:
        goal = self.round.hands if self.round else None
        return sum(self.hands.get(line.pk) == goal for line in self.present) if goal else 0

    @property
    def hands_played(self) -> int:
        return sum(self.hands.get(line.pk, 0) for line in self.present)

    @property
    def hands_assigned(self) -> int:
        return len(self.present) * self.round.hands if self.round else 0

    @property
    def progress(self) -> str:
        """Apart from the rows, which would otherwise be replaced under the lecturer's click."""
        return " ".join([str(self.hands.get(line.pk, 0)) for line in self.roster])

    @property
    def rows(self) -> str:
        shared = shared_ids(line.student_id for line in self.present if not line.simulated)
        return mark_safe("".join([_row(line, line.student_id in shared) for line in self.roster]))

    @property
    def is_reached(self) -> bool:
        return addresses.was_reached(self.classroom, self.address)

    @property
    def is_loopback_only(self) -> bool:
        return addresses.listens_on_loopback_only()

    @property
    def address_is_fixed(self) -> bool:
        return bool(settings.PUBLIC_URL)

    @property
    def why_no_address(self) -> str:
        return network.why_no_address() if network.listener else ""


def read(classroom: Classroom) -> Status:
    latest = classroom.latest_round()
    hands = dict(latest.entries.values_list("student", "match__hands")) if latest else {}
    address = addresses.site_address(classroom)
    return Status(classroom, latest, read_roster(classroom), hands, address)


def _breaking_at_slashes(link: str) -> str:
    """People copy it by eye, so a narrow screen must not split its port or its codes."""
    return mark_safe(escape(link).replace("/", "/<wbr>").replace(":", ":<wbr>"))


@lru_cache(maxsize=4 * MAX_STUDENTS)
def _row(line: Line, shares_id: bool) -> str:
    marks = {
        "simulated": line.simulated,
        "hidden": line.hidden,
        "removed": line.removed,
        "duplicate ID": shares_id,
    }
    return format_html(
        '<li><a href="students/{}/"><span class="name">{}</span>{}</a></li>',
        line.pk,
        line.name,
        format_html_join("", '<small class="{0}">{0}</small>', ([m] for m in marks if marks[m])),
    )
