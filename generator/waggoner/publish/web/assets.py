"""The styles, scripts, fonts and icons that pages load."""

import json
from collections.abc import Iterable
from functools import cached_property

from waggoner.documents.from_rules.summaries import set_summary
from waggoner.documents.library import Library
from waggoner.documents.paths import HOME
from waggoner.problems import Fault, Where
from waggoner.publish.static_files import StaticFiles, font_files
from waggoner.publish.web.roll_scripts import weekly_script
from waggoner.publish.web.rules_script import CompiledRules
from waggoner.publish.web.scripts import page_scripts
from waggoner.rules.files import digest
from waggoner.rules.ruleset import RuleSet

_CHART_STYLE = "sea-chart.css"


def _named_by_content(name: str, data: bytes) -> str:
    """So that no page runs another build's script."""
    stem, _, ending = name.rpartition(".")
    return f"static/{stem}.{digest(data)[:8]}.{ending}"


class Assets:
    def __init__(self, static: StaticFiles, set_names: Iterable[str], has_world: bool) -> None:
        self.files = static.copied | {
            name: path.read_bytes() for name, path in font_files().items()
        }
        self.styles: list[str] = []
        self.chart_styles: list[str] = []  # which only a page with a chart needs
        self.scripts: dict[str, str] = {}  # "core" is at "static/core.<digest>.js"
        ours = {f"{name}.js": text for name, text in page_scripts(set_names, has_world).items()}
        for name in ours.keys() & static.joined.keys():
            where = Where(f"templates/static/{name.removesuffix('.js')}")
            remedy = "Put your own script in templates/static/custom.js."
            raise Fault("duplicate", f"The site has a {name} of its own.", remedy, where)
        for name, text in (ours | static.joined).items():
            if name == _CHART_STYLE and not has_world:
                continue
            path = _named_by_content(name, text.encode())
            self.files[path] = text.encode()
            if name.endswith(".js"):
                self.scripts[name.removesuffix(".js")] = path
            elif name == _CHART_STYLE:
                self.chart_styles.append(path)
            else:
                self.styles.insert(0, path)  # so that custom.css comes after site.css


class RuleScripts:
    """The path and text of each script of a rule set's."""

    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._compiled = CompiledRules(rules)

    @cached_property
    def whole(self) -> tuple[str, bytes]:
        data = self._compiled.whole(set_summary(self._rules))
        return _named_by_content(f"rules-{self._rules.name}.js", data), data

    def for_forms(self, names: list[str]) -> tuple[str, bytes]:
        data = self._compiled.for_forms(names)
        return _named_by_content(f"forms-{self._rules.name}.js", data), data


def weekly_files(library: Library) -> dict[str, bytes]:
    data = weekly_script(library)
    return {_named_by_content("each-week.js", data): data} if data else {}


def web_manifest(title: str) -> bytes:
    icons = [
        {"src": f"static/icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png"}
        for n in (192, 512)
    ]
    manifest = {
        "name": title,
        "start_url": HOME,
        "scope": "./",
        "display": "standalone",
        "icons": icons,
        "theme_color": "#14283a",
        "background_color": "#f8f4ea",
    }
    return json.dumps(manifest).encode()
