"""Finds the project's pages, and reads just enough of each to place it in the navigation."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from waggoner.documents.front_matter import read_front_matter, split_front_matter
from waggoner.documents.paths import page_path
from waggoner.documents.titles import title_of
from waggoner.edition.edition import Edition
from waggoner.edition.files import sort_files
from waggoner.edition.held import Audience, Held
from waggoner.edition.passage import Notes
from waggoner.edition.texts import sift_page, sift_secret_page
from waggoner.problems import Fault, Problems, Where
from waggoner.rules.files import read_text, refuse_unfit
from waggoner.rules.layout import WORLD_FILE
from waggoner.rules.ownership import bundled_files, own_files
from waggoner.rules.project import Project

if TYPE_CHECKING:
    from waggoner.documents.world.secret_pages import PageOfPlace

_LAST = 10**9


class Page(NamedTuple):
    path: str  # in the site
    title: str
    summary: str = ""
    order: int = _LAST
    file: str = ""  # of its Markdown, if it has any
    text: str = ""
    line_numbers: Sequence[int] = ()  # of the text's lines, in the file
    in_book: bool | None = None
    is_handout: bool = False
    calculator: str = ""  # the one that is open, if it is not the first
    needs_world: bool = False
    kind: str = ""  # of what is generated to follow the Markdown
    is_secret: bool = False
    has_secrets: bool = False
    aliases: tuple[str, ...] = ()
    opens: str = ""  # the folder whose own page it is

    @property
    def folder(self) -> str:
        return self.path.rpartition("/")[0]

    @property
    def tools(self) -> list[str]:
        """Those that it shows, as in trade.tools.ledger."""
        return [name.lower() for name in re.findall(r"(?i)\{\{\s*(\w+\.tools\.\w+)", self.text)]


class Content:
    """What one edition has of the bundled content/ and the project's own."""

    def __init__(self, project: Project, edition: Edition) -> None:
        self.pages: dict[str, Page] = {}
        self.files: dict[str, Path] = {}  # everything that is not Markdown
        self.withheld: dict[str, Path] = {}  # the secret pages and files that it lacks
        self.problems = Problems()
        self.notes = Notes("")  # what the edition has taken out
        self._edition = edition
        self._has_world = project.world is not None
        self._sets_without = {name for name, rules in project.sets.items() if not rules.world}
        bundled = bundled_files(project.folder, "content")
        self.ours = {page_path(name) for name in bundled}  # the pages that Waggoner itself has
        folder = project.folder / "content"
        own = own_files(project.folder, "content")
        self.bundled = {f"content/{name}" for name in bundled.keys() - own.keys()}
        found = sort_files(
            _in_use(bundled, project) | own, folder, project.settings, self.notes.problems
        )
        self.pages_of_secret_places: list[PageOfPlace] = []
        hidden: set[str] = set()
        if edition.secret_places:
            from waggoner.documents.world.secret_pages import secret_places_pages  # seldom needed

            read = {name: path for name, path in found.read.items() if name in own}
            named, hidden = secret_places_pages(edition.secret_places, project.world, read)
            self.pages_of_secret_places = named
        for name, path in found.read.items():
            with self.problems.at(Where(f"content/{name}")):
                is_secret = name in found.secret or page_path(name) in hidden
                if is_secret:
                    self._hold(name, path)
                if is_secret and edition.is_for_players:
                    continue
                if name in own:
                    refuse_unfit(path, f"content/{name}", project.folder)
                self._add(name, path, is_secret)

    def _hold(self, name: str, path: Path) -> None:
        self.notes.held.append(Held(Where(f"content/{name}"), "page" if _is_page(name) else "file"))
        if self._edition.is_for_players:
            self.withheld[page_path(name)] = path

    def _add(self, name: str, path: Path, is_secret: bool) -> None:
        if name.lower().endswith(".md.txt"):
            raise Fault("file", f"{name} would be ignored.", f"Rename it to {name[:-4]}.")
        if not _is_page(name):
            self.files[name] = path
            return
        text = read_text(path, f"content/{name}")
        page, notes = _read_page(name, text, self._edition.audience, is_secret)
        is_anothers = page.file in self.bundled and page.folder in self._sets_without
        if page.needs_world and (is_anothers or not self._has_world):
            return
        self.notes.take(notes)
        if page.is_secret and self._edition.is_for_players:
            self.withheld[page.path] = path
        elif page.path in self.pages:
            message = f"{name} and {self.pages[page.path].file} would be the same page."
            raise Fault("duplicate", message, "Rename one of them.")
        else:
            self.pages[page.path] = page

    def withheld_aliases(self) -> Iterator[tuple[str, str]]:
        """So that a link to a secret by its alias is not taken for a broken one."""
        for path, file in self.withheld.items():
            with suppress(Fault):
                text = read_text(file, path) if _is_page(file.name) else ""
                for alias in read_front_matter(split_front_matter(text)[0]).aliases:
                    yield alias, path


def _is_page(name: str) -> bool:
    return page_path(name) != name


def _in_use(bundled: dict[str, Path], project: Project) -> dict[str, Path]:
    """Without the pages of the rule sets that the site leaves out."""
    return {
        name: path
        for name, path in bundled.items()
        if project.sets
        and (
            "/" not in name or name.partition("/")[0] not in {*project.available} - {*project.sets}
        )
    }


@lru_cache(maxsize=8192)
def _read_page(name: str, text: str, audience: Audience, is_secret: bool) -> tuple[Page, Notes]:
    file = f"content/{name}"
    notes = Notes(file)
    front_matter, body = split_front_matter(text)
    if is_secret:
        sifted = sift_secret_page(body, front_matter.count("\n") + 1, audience, notes)
    else:
        sifted = sift_page(front_matter, body, audience, notes)
    page = Page(
        page_path(name),
        "",
        file=file,
        text=sifted.markdown,
        line_numbers=sifted.line_numbers,
        is_secret=sifted.is_secret,
        has_secrets=any(each.is_secret for each in notes.held),
    )
    if page.is_secret and audience is Audience.PLAYERS:
        return page, notes
    said = read_front_matter(front_matter)
    described = page._replace(
        title=said.title or title_of(page.path, page.text),
        summary=said.summary,
        order=_LAST if said.order is None else said.order,
        calculator=said.calculator,
        needs_world=said.needs == WORLD_FILE,
        in_book=said.in_book,
        is_handout=said.is_handout,
        aliases=said.aliases,
    )
    return described, notes
