from django.template.loader import render_to_string

from dicepoker_site.leaderboard import boards
from dicepoker_site.web.feeds import FeedConsumer


class LeaderboardConsumer(FeedConsumer):
    def topic(self) -> tuple[str, str] | None:
        route = self.scope["url_route"]["kwargs"]
        self.game, self.bot = route["game"], route["bot"]
        return (self.game, self.bot) if boards.exists(self.game, self.bot) else None

    def read(self) -> str:
        board = boards.read_board(self.game, self.bot)
        return render_to_string("leaderboard/_board.html", {"board": board})
