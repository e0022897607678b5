"""Matches and hands as spreadsheet rows."""

from collections.abc import Iterable, Iterator

from dicepoker_site.play.games import GAMES
from dicepoker_site.play.models import Match
from dicepoker_site.web.spreadsheets import Row

MATCH_HEADER = (
    *("match", "started (UTC)", "game", "bot", "kind", "state"),
    *("hands", "chips", "score", "score ± 95%", "accuracy"),
)


def match_rows(matches: Iterable[Match]) -> Iterator[Row]:
    for match in matches:
        started = f"{match.started:%Y-%m-%d %H:%M}"
        row: Row = [match.pk, started, match.game, match.bot, match.kind, match.state]
        is_scored = match.shows_score and match.hands
        skill = match.skill.rounded() if is_scored else (None, None)
        accuracy = round(match.accuracy, 4) if is_scored and match.site_game.has_accuracy else None
        yield [*row, match.hands, match.chips, *skill, accuracy]


def hand_header(game: str) -> Row:
    return ["hand", *GAMES[game].export_header, "chips", "score"]


def hand_rows(match: Match) -> Iterator[Row]:
    """Each finished hand, as the person saw it."""
    game = match.site_game
    for hand in match.finished_hands().iterator():
        score = round(hand.score or 0, 4) if match.shows_score else None
        yield [
            hand.number,
            *game.export_row(game.view(hand.number, hand.details)),
            hand.chips,
            score,
        ]
