"""Where the database, the secret key and published tournaments live. Needs no Django."""

import os
import secrets
import tempfile
from pathlib import Path

import platformdirs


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
        # mkstemp makes it private, and the rename means that nobody reads half a key.
        descriptor, draft = tempfile.mkstemp(dir=path.parent)
        with os.fdopen(descriptor, "w") as file:
            file.write(secrets.token_urlsafe(50))
        Path(draft).replace(path)
    return path.read_text().strip()
