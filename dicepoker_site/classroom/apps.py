from importlib import import_module

from django.apps import AppConfig


class ClassroomConfig(AppConfig):
    name = "dicepoker_site.classroom"

    def ready(self) -> None:
        # Importing these hooks them into the lower apps, which know nothing of classes.
        for module in "receivers", "way_back":
            import_module(f"{self.name}.{module}")
