"""Which pages and rule files are Waggoner's, and which are the GM's.

A GM may work in a copy of Waggoner's own repository, where both lie in the same folders.
So ours are listed, in bundled.txt.
"""

from pathlib import Path

from waggoner.rules.files import BUNDLED, walk

SHIPPED = frozenset((Path(__file__).parent / "bundled.txt").read_text(encoding="utf-8").split())
# Whoever works in a checkout rewrites the home page where it is.
_NOT_THE_GMS = SHIPPED - {"content/index.md"}


def is_a_checkout(project: Path) -> bool:
    return (project / "generator/waggoner/__init__.py").is_file()


def bundled_files(project: Path, folder: str) -> dict[str, Path]:
    """Of content or rulesdata, by their paths from there."""
    found = walk((project if is_a_checkout(project) else BUNDLED) / folder)
    return {name: path for name, path in found.items() if f"{folder}/{name}" in SHIPPED}


def own_files(project: Path, folder: str) -> dict[str, Path]:
    """Of content or rulesdata, by their paths from there."""
    ours = _NOT_THE_GMS if is_a_checkout(project) else frozenset()
    found = walk(project / folder)
    return {name: path for name, path in found.items() if f"{folder}/{name}" not in ours}


def has_own_file(project: Path, file: str) -> bool:
    return (project / file).exists() and not (file in _NOT_THE_GMS and is_a_checkout(project))
