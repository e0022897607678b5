from channels.db import database_sync_to_async

from dicepoker_site.play import scheduling
from dicepoker_site.play.games import GAMES
from dicepoker_site.play.models import Match, match_topic
from dicepoker_site.players.logins import Login
from dicepoker_site.web import topics
from dicepoker_site.web.sockets import GONE, LiveConsumer


class TableConsumer(LiveConsumer):
    """One tab, at one of its player's tables."""

    match: Match | None = None

    async def enter(self) -> bool:
        if match := await self.find_match(self.scope["url_route"]["kwargs"]["match_id"]):
            self.login = Login.of_socket(self.scope)
            self.sit_at(match)
        return match is not None

    async def answer(self, fields: dict[str, str]) -> None:
        await self.answer_at_table(fields)

    async def find_match(self, match_id: int) -> Match | None:
        own = Match.objects.filter(pk=match_id, player=self.scope["user"].pk, game__in=GAMES)
        match: Match | None = await database_sync_to_async(own.first)()
        return match

    def sit_at(self, match: Match | None) -> None:
        if self.match:
            self.unfollow(match_topic(self.match.pk))
        self.match = match
        if match:
            self.follow(match_topic(match.pk))

    async def answer_at_table(self, fields: dict[str, str], around: str = "") -> None:
        """`around` is a new screen that the table goes into."""
        match = self.match
        html = match and await scheduling.answer(scheduling.Message(self.login, match, fields))
        if not (match and html):
            await self.hang_up(GONE)
        elif fields:
            # The player's other tabs follow an action.
            for tab in topics.followers(match_topic(match.pk)):
                await tab.push(html)
        else:
            await self.push(around + html)
