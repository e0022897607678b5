"""Where the database, the secret key and published tournaments live. Needs no Django."""

import os
import secrets
from pathlib import Path

import platformdirs

from dicepoker_site.files import replace_file


def data_folder() -> Path:
    chosen = os.environ.get("DICEPOKER_DATA_DIR")
    if chosen:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("dicepoker", appauthor=False)


def create_data_folder() -> Path:
    """The data folder, private to its owner if it is new."""
    folder = data_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key() -> str:
    """The key that signs logins, made on first use."""
    path = create_data_folder() / "secret-key"
    if not path.exists():
        replace_file(path, secrets.token_urlsafe(50).encode(), mode=0o600)
    return path.read_text().strip()
