"""What the console shows of a class while it changes."""

from functools import lru_cache

from django.conf import settings
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import mark_safe

from dicepoker_site.classroom import rounds
from dicepoker_site.classroom.class_game import class_games
from dicepoker_site.classroom.console.forms import RoundForm
from dicepoker_site.classroom.joining import addresses, lan
from dicepoker_site.classroom.models import Classroom, game_of
from dicepoker_site.classroom.roster import MAX_STUDENTS, Line, read_roster, shared_ids

# About three minutes of play.
DEFAULT_HANDS = 40


class Status:
    screens = Classroom.Screen.choices

    def __init__(self, classroom: Classroom) -> None:
        self.classroom = classroom
        self.round = round = classroom.latest_round()

        self.roster = read_roster(classroom)
        self.present = [line for line in self.roster if not line.removed]
        self.simulated = sum(line.simulated for line in self.roster)

        hands = dict(round.participations.values_list("student", "match__hands")) if round else {}
        played = [hands.get(line.pk, 0) for line in self.present]
        self.finished = played.count(round.hands) if round else 0
        self.hands_played = sum(played)
        self.hands_assigned = len(played) * round.hands if round else 0
        # Apart from the rows, which would otherwise be replaced under the lecturer's click.
        self.progress = " ".join([str(hands.get(line.pk, 0)) for line in self.roster])

        self.address = address = addresses.site_address(classroom)
        self.qr_code = address and addresses.qr_code(address + classroom.join_path)
        self.join_link = _breaking_at_slashes(address + classroom.join_path)
        self.is_reached = addresses.was_reached(classroom, address)
        self.address_is_fixed = bool(settings.PUBLIC_URL)
        is_open_to_others = settings.SERVE_LAN or settings.PUBLIC_URL
        self.is_loopback_only = settings.SERVE_PORT and not is_open_to_others
        self.why_no_address = lan.why_no_address() if settings.SERVE_PORT and not address else ""

    @property
    def round_forms(self) -> list[RoundForm]:
        """One for each game, beginning with the one that the class played last."""
        last, forms = self.round, []
        like = {"number": rounds.next_number(last), "hands": last.hands if last else DEFAULT_HANDS}
        for game in sorted(class_games().values(), key=lambda game: game is not game_of(last)):
            bot = (game.later_bot if last else game.first_bot) or game.default_bot
            forms.append(RoundForm(game, initial=like | {"bot": bot}))
        return forms

    @property
    def projector_link(self) -> str:
        path = reverse("classroom:link", args=[self.classroom.code, self.classroom.projector_key])
        return _breaking_at_slashes(self.address + path)

    @property
    def rows(self) -> str:
        shared = shared_ids(line.student_id for line in self.present if not line.simulated)
        return mark_safe("".join([_row(line, line.student_id in shared) for line in self.roster]))


def render(classroom: Classroom) -> str:
    context = {"classroom": classroom, "status": Status(classroom)}
    return render_to_string("classroom/console/feed.html", context)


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
