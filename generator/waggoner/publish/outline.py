"""Every page that the site will have: those written in Markdown, and those made from the rules."""

import re
from contextlib import suppress
from functools import cached_property

from waggoner.calculator.comparison import formula_figure
from waggoner.language.parser import parse
from waggoner.problems import AlreadyReported, Fault
from waggoner.publish.navigation import Navigation, index_of
from waggoner.publish.sources import Page, name_as_title, read_content
from waggoner.rules.handout_reader import Handout
from waggoner.rules.project import Project
from waggoner.rules.ruleset import RuleSet

_FIRST, _LAST = -(10**10), 10**10
_PLACED = re.compile(r"^[ \t>]*\{\{\s*(\w+\.\w+)\s*\}\}[ \t]*$", re.M)
_NAME = re.compile(r"\{\{\s*((\w+)\.[^{}]*)\}\}")
_APPENDICES = {
    "handouts/index.html": (
        "Handouts",
        "Sheets, screens and the book, ready to print.",
        "handouts",
    ),
    "house-rules.html": (
        "House rules",
        "What this table does differently from the books.",
        "house",
    ),
    "glossary.html": ("Glossary", "The terms of each rule set.", "glossary"),
    "data/index.html": (
        "Downloads",
        "The tables for spreadsheets and virtual tabletops.",
        "downloads",
    ),
    "credits.html": ("Credits", "Where the rules come from.", "credits"),
}
RULINGS_HANDOUT = "handouts/rulings.html"


def handout_path(handout: Handout) -> str:
    return f"handouts/{re.sub('[._]', '-', handout.name)}.html"


class Outline:
    def __init__(self, project: Project, pdfs: bool) -> None:
        self.project, self.sets, self.settings = project, project.sets, project.settings
        self.papers = self.settings.papers if pdfs and self.sets else []
        self.content = read_content(project)
        self.pages = {
            path: page._replace(title=_NAME.sub(self._figure, page.title))
            if "{{" in page.title
            else page
            for path, page in self.content.pages.items()
        }
        self._add("index.html", self.settings.title, "", "home", 0)
        for place, rules in enumerate(self.sets.values()):
            self._add_set(rules, place)
        if self.sets:
            self._add_appendices()
        for page in list(self.pages.values()):
            folder = page.folder
            while folder:
                if not self.pages.get(index_of(folder), page._replace(template="")).template:
                    self._add(index_of(folder), name_as_title(folder), "", "folder", None)
                folder = folder.rpartition("/")[0]
        self.navigation = Navigation(self.pages.values())

    def _figure(self, braces: re.Match[str]) -> str:
        """For a name in a title. If it is at fault, the page's own heading will say so."""
        with suppress(Fault, AlreadyReported, KeyError):
            return formula_figure(parse(braces[1]), self.sets[braces[2].lower()]).figure.text
        return braces[0]

    def _add(self, path: str, title: str, summary: str, template: str, order: int | None) -> None:
        """Markdown at the same path is kept, as the page's opening."""
        page = self.pages.get(path) or Page(path, title, summary)
        self.pages[path] = page._replace(
            template=template,
            title=page.title or title,
            summary=page.summary or summary,
            order=page.order if order is None else order,
        )

    def _add_set(self, rules: RuleSet, place: int) -> None:
        name, about = rules.name, rules.about
        self._add(index_of(name), about.title, about.summary, "folder", _FIRST + place)
        if self.unplaced(rules):
            self._add(f"{name}/more.html", "More tables and calculators", "", "more", _LAST)
        if rules.raw["rulings"] or rules.raw["switches"]:
            self._add(
                f"{name}/rulings.html",
                "Rulings",
                "Where the source is silent or at odds with itself.",
                "rulings",
                _LAST + 1,
            )
        self._add(
            f"{name}/names.html",
            "Names for house rules",
            "Every figure, and how to change it.",
            "names",
            _LAST + 2,
        )

    def _add_appendices(self) -> None:
        for place, (path, (title, summary, template)) in enumerate(_APPENDICES.items()):
            self._add(path, title, summary, template, _LAST + place)
        for place, (path, (_, handout)) in enumerate(self.handouts.items()):
            self._add(path, handout.title, handout.summary, "handout", place)
        summary = "Everything that differs from, or adds to, the printed rules."
        self._add(RULINGS_HANDOUT, "Rulings and house rules in force", summary, "handout", _LAST)

    @cached_property
    def handouts(self) -> dict[str, tuple[RuleSet, Handout]]:
        return {
            handout_path(handout): (rules, handout)
            for rules in self.sets.values()
            for handout in rules.handouts.values()
        }

    @cached_property
    def _placed(self) -> set[str]:
        return {
            name.lower()
            for page in self.content.pages.values()
            if "{{" in page.text
            for name in _PLACED.findall(page.text)
        }

    def unplaced(self, rules: RuleSet) -> list[str]:
        """The tables and calculators that no page shows."""
        names = (
            f"{rules.name}.{name}"
            for section in ("tables", "calculators")
            for name in rules.raw[section]
        )
        return [name for name in names if name not in self._placed]

    def set_of(self, page: Page) -> RuleSet | None:
        if page.path in self.handouts:
            return self.handouts[page.path][0]
        return self.sets.get(page.path.partition("/")[0])
