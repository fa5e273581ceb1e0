"""A project's documents, and the writers that are set up for them."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from waggoner.documents.content import Content
from waggoner.documents.document import Document, Reference
from waggoner.documents.library import Library
from waggoner.documents.outline import Outline
from waggoner.edition.edition import Edition
from waggoner.edition.held import Audience, Held
from waggoner.problems import Fault, Problem, Problems, ProjectError, Where
from waggoner.publish.exports.tables import export_files, export_paths
from waggoner.publish.static_files import StaticFiles
from waggoner.rules.project import Project

if TYPE_CHECKING:
    from waggoner.publish.templating import Templates
    from waggoner.publish.web.assets import Assets
    from waggoner.publish.web.pages import WebPages


class Findings(NamedTuple):
    """What the checks that span pages need to know of one."""

    problems: list[Problem]
    references: list[Reference]
    anchors: list[str]
    exports: list[str]
    held: list[Held]


class BuiltPage(NamedTuple):
    findings: Findings
    files: dict[str, bytes]
    search: str


class Design:
    """The styles and templates, which `serve` keeps until one of them changes."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.static = StaticFiles(folder)

    @cached_property
    def templates(self) -> "Templates":
        from waggoner.publish.templating import Templates  # `check` seldom needs Jinja

        return Templates(self._folder)


class Site:
    def __init__(
        self,
        project: Project,
        edition: Edition,
        pdfs: bool,
        design: Design | None = None,
        content: Content | None = None,
    ) -> None:
        self.edition = edition
        self.project = project
        self.folder = project.folder
        self.outline = Outline(project, edition, content)
        self.library = Library(self.outline)
        self.design = design or Design(project.folder)
        self.papers = project.settings.papers if pdfs else []
        self.unprinted: set[str] = set()  # the pages whose PDFs could not be made

    @property
    def early_problems(self) -> list[Problem]:
        """Those that are known before any page is read."""
        content = self.outline.content
        doubts = [*self.edition.in_rules.problems, *content.notes.problems]
        return [*self.project.problems, *content.problems, *doubts]

    @property
    def held(self) -> set[Held]:
        return {*self.edition.in_rules.held, *self.outline.content.notes.held}

    @cached_property
    def assets(self) -> "Assets":
        from waggoner.publish.web.assets import Assets

        return Assets(self.design.static, self.outline.sets, self.project.world is not None)

    @cached_property
    def web(self) -> "WebPages":
        from waggoner.publish.web.pages import WebPages

        return WebPages(self.library, self.design.templates, self.assets, self.papers_of)

    def papers_of(self, page: str) -> list[str]:
        return [] if page in self.unprinted else self.papers

    def check_page(self, path: str) -> Findings:
        return _findings(self.library.page(path), [])

    def build_page(self, path: str) -> BuiltPage:
        from waggoner.publish.web.search import search_entry

        document = self.library.page(path)
        files: dict[str, bytes] = {}
        problems = Problems()
        with problems.at(Where("templates")):
            files |= self.web.files(document)
        for table in document.tables:
            files |= export_files(table)
        return BuiltPage(_findings(document, problems), files, search_entry(document, self.outline))


def _findings(document: Document, problems: list[Problem]) -> Findings:
    exports = [
        path
        for table in document.tables
        for path in export_paths(table.export, table.dice is not None).values()
    ]
    return Findings(
        document.problems + problems, document.references, document.anchors, exports, document.held
    )


def open_site(
    folder: Path,
    audience: Audience,
    pdfs: bool,
    read_content: Callable[[Project, Edition], Content] = Content,
) -> Site:
    edition = Edition(audience)
    project = Project(folder, edition)
    project.read_all()
    try:
        return Site(project, edition, pdfs, content=read_content(project, edition))
    except Fault as fault:
        raise ProjectError([*project.problems, fault.at(Where("templates"))]) from None
