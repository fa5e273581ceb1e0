"""Links the modules of browser/ into classic scripts, since modules fail from file://.

A module may use `import { a } from "./x.js"`, `import * as X from "./x.js"`, and `export` before
`const`, `function` or `class`. Anything else is refused, as is a circle of imports.
"""

import json
import posixpath
import re
from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import NamedTuple

from waggoner import limits
from waggoner.rules.files import walk
from waggoner.rules.tools import BROWSER, read_declaration, state_shapes, tool_names

# The scripts that have always run before each one, and so the only others that it may import.
_LOADED_BEFORE = {
    "core": (),
    "worker": (),
    "search": ("core",),
    "rolls": ("core",),
    "editor": ("core",),
    "engine": ("core",),
    "odds": ("core", "engine"),
    "chart": ("core", "engine"),
    "desk": ("core", "engine"),
    "tools": ("core", "engine", "desk"),
}
_STATEMENT = re.compile(
    r"""\n(?:
        import\ (?:\{(?P<names>[\w\s,]+)\}|\*\ as\ (?P<whole>\w+))\ from\ "(?P<source>\.[^"]*)";
      | export\ (?P<declaration>(?:const|class|(?:async\ )?function)\ (?P<exported>\w+))
      | (?:import|export)\b.*
    )""",
    re.VERBOSE,
)
# Indentation, and comments that start a line. A string of several lines loses them too.
_FOR_READERS = re.compile(r"\n\s*(?:(?://.*|/\*(?s:.*?)\*/)\s*)*")


class LinkError(Exception):
    """A fault in Waggoner's own scripts, which nothing in a project can cause."""


class Module(NamedTuple):
    code: str
    imports: dict[str, list[str]]  # the names that it takes from each module
    exports: list[str]


def page_scripts(set_names: Iterable[str], has_world: bool = False) -> dict[str, str]:
    """The text of each script that a page may load, by name."""
    sets, linker = list(set_names), Linker(BROWSER)
    scripts = {"core": prelude() + linker.link("core"), "search": linker.link("search")}
    scripts["rolls"] = linker.link("rolls")
    if sets:
        scripts["engine"] = linker.link("engine")
        scripts["odds"] = linker.link("odds")
        if has_world:
            scripts["chart"] = linker.link("chart")
        scripts["desk"] = shapes_script() + linker.link("desk")
    for name in filter(tool_names, sets):
        left_out = tuple(
            f"tools/{name}/{tool}/"
            for tool in tool_names(name)
            if read_declaration(name, tool).needs_world and not has_world
        )
        scripts[f"tools-{name}"] = linker.link(f"tools/{name}", left_out)
    return scripts


def worker_script() -> str:
    return "self.Waggoner = { modules: {} };\n" + Linker(BROWSER).link("worker")


def editor_script() -> str:
    """For `serve`. It runs before the page's own scripts, and so brings their helpers."""
    linker, helpers = Linker(BROWSER), "core/page.js"
    linker.link("core")
    modules = _wrapped(helpers, linker.modules[helpers]) + linker.link("editor")
    return "{\nconst Waggoner = { modules: {} };\n" + modules + "}"


def search_index_script(json_text: str) -> str:
    return f"Waggoner.searchIndex = {json_text};\n"


def prelude() -> str:
    """Makes the one global, which browser/globals.d.ts describes."""
    named = {name: value for name, value in vars(limits).items() if name.isupper()}
    waggoner = {"limits": named, "modules": {}, "rules": {}, "tables": {}}
    return f"globalThis.Waggoner = {json.dumps(waggoner)};\n"


def shapes_script() -> str:
    """One backup holds every tool's records, so each desk must be able to check them all."""
    return f"Waggoner.shapes = {json.dumps(state_shapes())};\n"


class Linker:
    """Each folder becomes one script. Link a folder after those that it imports."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.modules: dict[str, Module] = {}

    def link(self, folder: str, left_out: tuple[str, ...] = ()) -> str:
        own = {
            path: _read_module(path, file.read_text(encoding="utf-8"))
            for path, file in walk(self.root / folder, f"{folder}/").items()
            if path.endswith(".js") and not path.startswith(left_out)
        }
        self.modules |= own
        for path in own:
            self._check_imports(path, folder)
        graph = {path: module.imports for path, module in own.items()}
        try:
            order = list(TopologicalSorter(graph).static_order())
        except CycleError as error:
            raise LinkError(f"These import each other: {' → '.join(error.args[1])}.") from None
        return "".join(_wrapped(path, own[path]) for path in order if path in own)

    def _check_imports(self, path: str, folder: str) -> None:
        visible = (folder, *_LOADED_BEFORE[folder.partition("/")[0]])
        for source, names in self.modules[path].imports.items():
            if not source.startswith(tuple(f"{each}/" for each in visible)):
                raise LinkError(f"{path} imports {source}, which does not load before it.")
            if source not in self.modules:
                raise LinkError(f"{path} imports {source}, which does not exist.")
            for name in names:
                if name not in self.modules[source].exports:
                    raise LinkError(f"{path} imports {name}, which {source} does not export.")


def _read_module(path: str, text: str) -> Module:
    imports: dict[str, list[str]] = {}
    exports: list[str] = []

    def rewrite(statement: re.Match[str]) -> str:
        if statement["exported"]:
            exports.append(statement["exported"])
            return f"\n{statement['declaration']}"
        if not statement["source"]:
            raise LinkError(f"{path} has a line that can't be linked: {statement[0].strip()}")
        source = posixpath.normpath(posixpath.join(posixpath.dirname(path), statement["source"]))
        names = (statement["names"] or "").replace(",", " ").split()
        imports.setdefault(source, []).extend(names)
        target = statement["whole"] or f"{{ {', '.join(names)} }}"
        return f'\nconst {target} = Waggoner.modules["{source}"];'

    code = _STATEMENT.sub(rewrite, f"\n{text}")
    return Module(_FOR_READERS.sub("\n", code), imports, exports)


def _wrapped(path: str, module: Module) -> str:
    body = f'"use strict";{module.code}return {{ {", ".join(module.exports)} }};'
    return f'Waggoner.modules["{path}"] = (() => {{\n{body}\n}})();\n'
