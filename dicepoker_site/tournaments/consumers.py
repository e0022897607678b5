from django.core.exceptions import ObjectDoesNotExist
from django.template.loader import render_to_string

from dicepoker_site.tournaments import published
from dicepoker_site.tournaments.board import Board
from dicepoker_site.web.feeds import FeedConsumer
from game.tournament import Results


class TournamentConsumer(FeedConsumer):
    template = "tournaments/_live.html"
    _results: Results | None = None

    def topic(self) -> str | None:
        self.slug: str = self.scope["url_route"]["kwargs"]["slug"]
        return self.slug if published.load(self.slug) else None

    def read(self) -> str:
        results = published.load(self.slug)
        if results is None:
            raise ObjectDoesNotExist
        # An unchanged file loads as the very same object.
        if results is not self._results:
            context = {"board": Board(results), "slug": self.slug}
            self._html, self._results = render_to_string(self.template, context), results
        return self._html


class ProjectorConsumer(TournamentConsumer):
    template = "tournaments/_projected.html"
