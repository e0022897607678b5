"""Where the database, the secret key and published tournaments live. Needs no Django."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    chosen = os.environ.get("DICEPOKER_DATA_DIR")
    if chosen:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("dicepoker", appauthor=False)
