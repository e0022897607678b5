"""A fingerprint of the code behind a result, so that a changed file is never missed."""

import ast
import hashlib
import sys
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
_PACKAGES = ("bots", "game")


def source_fingerprint(module: str) -> str:
    """Covers `module`, all of this project that it imports, and the data files beside those."""
    sources = _sources(module)
    folders = {file.parent for file in sources}
    data = {file for folder in folders for file in folder.iterdir() if _is_data(file)}
    # A game from outside this project has only its own file. One from a notebook has none.
    if not sources and (own := getattr(sys.modules.get(module), "__file__", None)):
        sources = {Path(own)}
    digest = hashlib.sha256()
    for file in sorted(sources | data, key=Path.as_posix):
        digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()


def _sources(module: str) -> set[Path]:
    found: set[Path] = set()
    waiting = [module]
    while waiting:
        name = waiting.pop()
        if name.partition(".")[0] in _PACKAGES:
            path = ROOT.joinpath(*name.split("."))
            for file in {path.with_suffix(".py"), path / "__init__.py"} - found:
                if file.is_file():
                    found.add(file)
                    waiting += _imports(file.read_bytes(), file.parent.relative_to(ROOT).parts)
    return found


@cache  # Every bot of a tournament imports much the same files.
def _imports(code: bytes, package: tuple[str, ...]) -> list[str]:
    names: list[str] = []
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            above = package[: len(package) + 1 - node.level] if node.level else ()
            source = ".".join(filter(None, (*above, node.module)))
            # Each imported name may be a module too.
            names += [source, *(f"{source}.{alias.name}" for alias in node.names)]
    return names


def _is_data(file: Path) -> bool:
    return file.suffix not in ("", ".py") and not file.name.startswith(".") and file.is_file()
