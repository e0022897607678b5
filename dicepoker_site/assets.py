"""Where the templates and static files are. Needs no Django."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A checkout keeps templates and static files beside the package, and a wheel inside it.
ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
