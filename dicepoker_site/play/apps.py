from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class PlayConfig(AppConfig):
    name = "dicepoker_site.play"

    def ready(self) -> None:
        # An app's `game` module registers its games. Its `hooks` module fills slots in the pages
        # of lower apps, and receives their signals.
        autodiscover_modules("game", "hooks")
