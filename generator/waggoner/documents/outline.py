"""Every page that the site will have: those written in Markdown, and those made from the rules."""

import re
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import pairwise
from pathlib import PurePosixPath

from waggoner.calculator.comparison import formula_figure
from waggoner.documents import paths
from waggoner.documents.content import Content, Page
from waggoner.documents.markdown.parser import parse as parse_markdown
from waggoner.documents.names import Directory, note_name
from waggoner.documents.navigation import AFTER_THE_GMS, Navigation
from waggoner.documents.page_sheets import PageSheets
from waggoner.documents.titles import name_as_title
from waggoner.edition.edition import Edition
from waggoner.edition.held import SECRET_SUFFIX
from waggoner.language.parser import parse
from waggoner.problems import AlreadyReported, Fault
from waggoner.rules.handout_reader import Handout
from waggoner.rules.lost_words import lines_that_stand
from waggoner.rules.project import Project
from waggoner.rules.ruleset import RuleSet
from waggoner.rules.settings import PAPERS

_LAST = 2 * AFTER_THE_GMS
_ONE_NAME = re.compile(r"\{\{\s*(\w+\.\w+)\s*\}\}[ \t]*$", re.M)
# Only with one of these can a line of braces be code or HTML, or lie in a list.
_NEEDS_PARSING = re.compile(
    r"```|~~~|^\s*<|^[^\w\n{]+\{\{[^{}]*\}\}[ \t]*$|^[0-9]+[.)] +\{\{", re.M
)
_NAME = re.compile(r"\{\{\s*(?P<formula>(?P<ruleset>\w+)\.[^{}]*)\}\}")
_APPENDICES = (
    Page(
        "handouts/index.html",
        "Handouts",
        "Everything that is ready to print.",
        kind="handouts",
    ),
    Page(
        paths.HOUSE_RULES,
        "House rules",
        "What this table does differently from the books.",
        kind="house",
    ),
    Page(paths.GLOSSARY, "Glossary", "The terms of each rule set.", kind="glossary"),
    Page(
        "data/index.html",
        "Downloads",
        "The tables for spreadsheets and virtual tabletops.",
        kind="downloads",
    ),
    Page("credits.html", "Credits", "Where the rules come from.", kind="credits"),
)


class Outline:
    def __init__(self, project: Project, edition: Edition, content: Content | None = None) -> None:
        self.edition = edition
        self.project = project
        self.sets = project.sets
        self.settings = project.settings
        self.content = content or Content(project, edition)
        self.pages = {
            path: self._with_full_title(self._without_lost_words(page))
            for path, page in self.content.pages.items()
        }
        self._add(Page(paths.HOME, self.settings.title, kind="home"), 0)
        for place, rules in enumerate(self.sets.values()):
            self._add_set(rules, place)
        if self.sets:
            self._add_appendices()
        else:
            self._add_own_appendices()
        self._add_folders()
        self.navigation = Navigation(self.pages.values())

    def _without_lost_words(self, page: Page) -> Page:
        if "{{" not in page.text:
            return page
        lines = lines_that_stand(page.text, self.project.has, page.path in self.content.ours)
        numbers = [page.line_numbers[place] for place in lines if place < len(page.line_numbers)]
        return page._replace(text="\n".join(lines.values()), line_numbers=numbers)

    def _with_full_title(self, page: Page) -> Page:
        title = _NAME.sub(self._figure, page.title) if "{{" in page.title else page.title
        return page._replace(title=title + SECRET_SUFFIX if page.is_secret and title else title)

    def _figure(self, braces: re.Match[str]) -> str:
        """For a name in a title. If it is at fault, the page's own heading will say so."""
        if self.edition.is_for_players and self.edition.is_secret(
            braces["formula"].strip().lower()
        ):
            return ""
        with suppress(Fault, AlreadyReported, KeyError):
            rules = self.sets[braces["ruleset"].lower()]
            return formula_figure(parse(braces["formula"]), rules).figure.text
        return braces[0]

    def _add(self, generated: Page, order: int | None) -> None:
        """Markdown at the same path is kept, as the page's opening."""
        page = self.pages.get(generated.path, generated)
        self.pages[page.path] = page._replace(
            kind=generated.kind,
            title=page.title or generated.title,
            summary=page.summary or generated.summary,
            order=page.order if order is None else order,
        )

    def _add_folders(self) -> None:
        inmost = {page.folder for page in self.pages.values()}
        folders = {str(up) for each in inmost for up in PurePosixPath(each, "page").parents[:-1]}
        notes = {
            (page.folder, page.path.rpartition("/")[2].casefold()): page.path
            for page in self.pages.values()
            if not page.kind and not page.path.endswith(f"/{paths.HOME}")
        }
        for folder in sorted(folders):
            path = paths.index_of(folder)
            if path not in self.pages:  # ports.md, beside ports/ or in it, serves as its own page
                outer, _, name = folder.rpartition("/")
                name = f"{name.casefold()}.html"
                path = notes.pop((outer, name), "") or notes.pop((folder, name), path)
            if path not in self.pages or not self.pages[path].kind:
                self._add(Page(path, name_as_title(folder), kind="folder"), None)
            self.pages[path] = self.pages[path]._replace(opens=folder)

    def _add_set(self, rules: RuleSet, place: int) -> None:
        name = rules.name
        opening = Page(paths.index_of(name), rules.about.title, rules.about.summary, kind="folder")
        self._add(opening, AFTER_THE_GMS + place)
        if self.unplaced(rules):
            self._add(Page(f"{name}/more.html", "More tables and calculators", kind="more"), _LAST)
        if rules.raw["rulings"] or rules.raw["switches"]:
            summary = "Where the source is silent or at odds with itself."
            self._add(Page(paths.rulings_of(name), "Rulings", summary, kind="rulings"), _LAST + 1)
        summary = "Every figure, and how to change it."
        names = Page(f"{name}/names.html", "Names for house rules", summary, kind="names")
        self._add(names, _LAST + 2)

    def _add_appendices(self) -> None:
        for place, page in enumerate(_APPENDICES):
            self._add(page, _LAST + place)
        for place, (path, (_, handout)) in enumerate(self.handouts.items()):
            self._add(Page(path, handout.title, handout.summary, kind="handout"), place)
        title = "Rulings and house rules in force"
        summary = "Everything that differs from, or adds to, the printed rules."
        self._add(Page(paths.RULINGS_HANDOUT, title, summary, kind="handout"), _LAST)

    def _add_own_appendices(self) -> None:
        """Those that a project with no rule set has a use for."""
        is_needed = {
            "handouts": self.has_book or bool(self.page_sheets.pages),
            "house": bool(self.project.word_rules),
        }
        for place, page in enumerate(_APPENDICES):
            if is_needed.get(page.kind):
                self._add(page, _LAST + place)

    @cached_property
    def handouts(self) -> dict[str, tuple[RuleSet, Handout]]:
        """Those of the rule data, by the paths of their pages."""
        return {
            paths.handout_path(handout.name): (rules, handout)
            for rules in self.sets.values()
            for handout in rules.handouts.values()
            if not handout.needs_routes or (rules.world and rules.world.routes)
        }

    @property
    def sheet_paths(self) -> list[str]:
        return [*self.page_sheets.pages, *self._rule_sheet_paths]

    @property
    def _rule_sheet_paths(self) -> list[str]:
        return [*self.handouts, paths.RULINGS_HANDOUT] if self.sets else []

    @cached_property
    def page_sheets(self) -> PageSheets:
        return PageSheets(self.content.pages.values(), self._rule_sheet_paths)

    @cached_property
    def has_book(self) -> bool:
        return bool(self.sets) or any(page.in_book for page in self.content.pages.values())

    def may_generate(self, path: str) -> bool:
        printed = [*self.sheet_paths, paths.BOOK] if self.has_book else self.sheet_paths
        pdfs = (paths.pdf_path(page, paper) for page in printed for paper in self.settings.papers)
        return path in pdfs if path.endswith(".pdf") else paths.may_be_generated(path)

    @property
    def in_reading_order(self) -> list[Page]:
        return [self.pages[paths.HOME], *self.navigation.within("")]

    @cached_property
    def _placed(self) -> dict[str, str]:
        """The first page that shows each, in its rule set's own folder if any there does."""
        pages = (page for page in reversed(self.content.pages.values()) if "{{" in page.text)
        shown = [(name.lower(), page.path) for page in pages for name in _named_alone(page.text)]
        at_home = [(name, path) for name, path in shown if path.split("/")[0] == name.split(".")[0]]
        return dict(shown + at_home)

    def page_showing(self, name: str) -> str:
        """For a table or calculator, such as trade.crew. Empty if only the tools use it."""
        ruleset, _, item = name.partition(".")
        is_listed = item in self.sets[ruleset].page_items()
        return self._placed.get(name, f"{ruleset}/more.html" if is_listed else "")

    @cached_property
    def _withheld_stems(self) -> tuple[str, ...]:
        """How the paths start of what the GM's edition generates from secrets."""
        stems = [f"data/pages/{path.removesuffix('html')}" for path in self.content.withheld]
        stems += self.page_sheets.pdfs_of_others(self.content.withheld)
        for ruleset, secrets in self.edition.secrets.items() if self.edition.is_for_players else ():
            for entry in secrets:
                if entry.section == "tables" and not entry.row:
                    stems.append(f"data/{ruleset}/{entry.name}.")
                elif entry.section == "handouts":
                    name = paths.handout_path(f"{ruleset}.{entry.name}").removesuffix("html")
                    stems += [name.replace("/", f"/{paper}/") for paper in PAPERS]
                    stems += [name, f"data/{ruleset}/handouts/{entry.name}-"]
        return tuple(stems)

    @cached_property
    def _withheld_paths(self) -> set[str]:
        folders = {str(up) for path in self.content.withheld for up in PurePosixPath(path).parents}
        return self.content.withheld.keys() | {paths.index_of(folder) for folder in folders}

    @cached_property
    def directory(self) -> Directory:
        """The GM's own files come before their aliases, and those before our pages."""
        pages = self.pages.values()
        own = [page for page in pages if page.file and page.file not in self.content.bundled]
        files = [(path, path) for path in self.content.files]
        return Directory(
            [*((note_name(page.path), page.path) for page in own), *files],
            [(alias, page.path) for page in own for alias in page.aliases],
            [(note_name(page.path), page.path) for page in pages],
            [(page.opens, page.path) for page in pages if page.opens],
        )

    @cached_property
    def secret_directory(self) -> Directory:
        """It only decides what is said of a link, and never what the players get."""
        withheld = self.content.withheld
        return Directory(
            [(note_name(path) if path.endswith(".html") else path, path) for path in withheld],
            self.content.withheld_aliases(),
            [(str(up), path) for path in withheld for up in PurePosixPath(path).parents[:-1]],
        )

    def may_hide_a_place(self, path: str) -> bool:
        """Whether what this edition's page lacks may be in a secret."""
        has_secrets = path in self.pages and self.pages[path].has_secrets
        return self.edition.is_for_players and (has_secrets or any(self.edition.secrets.values()))

    def keeps_line_breaks(self, file: str) -> bool:
        """Not in our pages or a GM's copies of them, whose lines are wrapped."""
        if not self.settings.keeps_line_breaks or not file.startswith("content/"):
            return False
        path = paths.page_path(file.removeprefix("content/"))
        is_a_copy = path in self.content.ours and path.partition("/")[0] in self.sets
        return file not in self.content.bundled and not is_a_copy

    def withholds(self, path: str) -> bool:
        """Whether only the GM's edition has a page or file at this path."""
        if path in self.pages or path in self.content.files:
            return False
        return path in self._withheld_paths or path.startswith(self._withheld_stems)

    def unplaced(self, rules: RuleSet) -> list[str]:
        """The tables and calculators that no page shows."""
        return [name for name in rules.page_items() if f"{rules.name}.{name}" not in self._placed]

    def set_of(self, page: Page) -> RuleSet | None:
        if page.path in self.handouts:
            return self.handouts[page.path][0]
        return self.sets.get(page.path.partition("/")[0])


@lru_cache(maxsize=1024)
def _named_alone(markdown: str) -> list[str]:
    """The names in braces that stand as paragraphs of their own."""
    lines = markdown.split("\n")
    if _NEEDS_PARSING.search(markdown) and _ONE_NAME.search(markdown):
        tokens = pairwise(parse_markdown(markdown).tokens)
        lines = [inline.content for opening, inline in tokens if "paragraph_open" in opening.type]
    return [match[1] for line in lines if (match := _ONE_NAME.fullmatch(line))]
