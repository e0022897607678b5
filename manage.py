#!/usr/bin/env python
"""Django's own commands. An installed copy has them as `dicepoker manage`."""

import os

from django.core.management import execute_from_command_line

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dicepoker_site.settings")
    execute_from_command_line()
