"""Where the templates and static files are. Needs no Django."""

import hashlib
from importlib.metadata import version
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A checkout keeps templates and static files beside the package, and a wheel inside it.
ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent


def static_fingerprint() -> str:
    """Changes whenever a static file does, ours or a library's."""
    digest = hashlib.sha256(f"{version('django')} {version('django-htmx')}".encode())
    for path in sorted([*ASSETS.glob("static/**/*.*"), *_PACKAGE.glob("games/*/static/**/*.*")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:10]
