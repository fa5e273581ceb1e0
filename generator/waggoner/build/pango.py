"""Loads WeasyPrint, and with it Pango, which pip does not install."""

import contextlib
import io
import os
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from waggoner.problems import Problem, Where

_WITH_PIXI = "Install pixi from pixi.sh, and in Waggoner's own folder run: pixi run setup"
_OR_ELSE = {
    "darwin": "Or run: brew install pango",
    "linux": "Or on Debian or Ubuntu: sudo apt-get install libpangoft2-1.0-0 libharfbuzz-subset0",
}


class NoPangoError(Exception):
    """WeasyPrint could not load the libraries that it draws text with."""

    problem = Problem(
        Where("handouts"),
        "pango",
        "The PDFs need Pango, which is not installed. Everything else works without it.",
        f"{_WITH_PIXI}. {_OR_ELSE.get(sys.platform, '')}".strip(),
    )


class CondaLibraries(NamedTuple):
    """Where conda-forge's packages, which pixi installs, put what WeasyPrint loads."""

    folder: Path
    pattern: str  # of a library's file, given a name that WeasyPrint asks for
    font_settings: Path

    @classmethod
    def beside(cls, python: Path, platform: str) -> "CondaLibraries | None":
        if not any(python.glob("conda-meta/pango-*.json")):
            return None
        if platform == "win32":
            return cls(python / "Library/bin", "{}.dll", python / "Library/etc/fonts")
        pattern = "lib{}.[0-9].dylib" if platform == "darwin" else "lib{}.so.[0-9]"
        return cls(python / "lib", pattern, python / "etc/fonts")

    def find(self, name: str) -> str | None:
        """Never another program's copy, which would not fit the rest of these."""
        return next(map(str, self.folder.glob(self.pattern.format(name))), None)


def _finder(usual: Callable[[str], str | None]) -> Callable[[str], str | None]:
    if conda := CondaLibraries.beside(Path(sys.base_prefix), sys.platform):
        # The `waggoner` command runs without conda's activation, which would set up the paths.
        os.environ["WEASYPRINT_DLL_DIRECTORIES"] = str(conda.folder)
        os.environ.setdefault("FONTCONFIG_PATH", str(conda.font_settings))
        return conda.find
    # On Linux the usual one would run a compiler and a linker for each of a dozen names that
    # other systems use, before it came to the names that load at once.
    return (lambda name: None) if sys.platform == "linux" else usual


@cache
def load_weasyprint() -> None:
    import ctypes.util

    find_library = ctypes.util.find_library
    ctypes.util.find_library = _finder(find_library)  # type: ignore[assignment]
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # it prints its own advice
            import_module("weasyprint")
    except OSError:
        raise NoPangoError from None
    finally:
        ctypes.util.find_library = find_library
