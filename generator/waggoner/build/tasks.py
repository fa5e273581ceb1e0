"""The pieces of a build, each of which any process can do from the project's folder alone."""

import contextlib
import io
import sys
from pathlib import Path
from typing import NamedTuple

from waggoner import limits
from waggoner.build.freshness import code_digest
from waggoner.calculator.audit import audit_calculators, audit_claims
from waggoner.problems import Fault, Problem, Problems, Where
from waggoner.publish.appendices import RULES_JSON
from waggoner.publish.assets import web_manifest
from waggoner.publish.documents import document
from waggoner.publish.links import broken_links
from waggoner.publish.rules_script import rules_json
from waggoner.publish.search import index_script
from waggoner.publish.site import BOOK, Made, Site, pdf_path
from waggoner.rules.files import BUNDLED, digest, read_bytes, read_text, source_files

OFFLINE_FILES = ("sw.js", "build.txt", "waggoner-site.zip")
_BATCH = 30
_IMAGES = (".avif", ".bmp", ".gif", ".ico", ".jpeg", ".jpg", ".png", ".svg", ".webp")
_SOFT_CODES = ("broken-link", "broken-anchor", "broken-image", "typed-number")


class Printed(NamedTuple):
    path: str
    key: str
    data: bytes | None  # None if the last build's is still right
    problems: list[Problem]


class NoPangoError(Exception):
    """WeasyPrint could not load the libraries that it draws text with."""

    problem = Problem(
        Where("handouts"),
        "pango",
        "The PDFs need Pango, which is not installed. Everything else works without it.",
        {
            "darwin": "Run: brew install pango",
            "win32": "Install MSYS2 from msys2.org, and in its shell run: "
            "pacman -S mingw-w64-ucrt-x86_64-pango. "
            r"Then set WEASYPRINT_DLL_DIRECTORIES to C:\msys64\ucrt64\bin.",
        }.get(
            sys.platform,
            "On Debian or Ubuntu, run: sudo apt-get install libpangoft2-1.0-0 libharfbuzz-subset0",
        ),
    )


def stops_the_build(problem: Problem) -> bool:
    """A GM's broken link or faulty table spoils only itself, so the rest is still right."""
    in_markdown = problem.where.file.startswith("content/") and problem.code.startswith("table-")
    return problem.code not in _SOFT_CODES and not in_markdown


def make_pages(site: Site, paths: list[str]) -> dict[str, Made]:
    return {path: site.make(path) for path in paths}


def page_batches(site: Site) -> list[list[str]]:
    """Pages that share costly work go together: the handouts, and each rule set's own."""
    groups: dict[str, list[str]] = {name: [] for name in ("handouts", *site.outline.sets, "")}
    for path in site.outline.pages:
        groups.get(path.partition("/")[0], groups[""]).append(path)
    sizes = {name: _BATCH if name else _BATCH // 5 for name in groups}
    return [
        paths[n : n + sizes[name]]
        for name, paths in groups.items()
        for n in range(0, len(paths), sizes[name])
    ]


def audit(site: Site, name: str) -> list[Problem]:
    rules = site.outline.sets[name]
    return [*audit_claims(rules), *audit_calculators(rules)]


def pdf_jobs(site: Site) -> dict[str, tuple[str, str]]:
    """Each PDF's page and paper. The book is first because it takes longest."""
    pages = [BOOK, *site.handout_paths]
    return {pdf_path(page, paper): (page, paper) for page in pages for paper in site.outline.papers}


def make_pdf(site: Site, job: tuple[str, str, str]) -> Printed:
    page, paper, known_key = job
    path, problems = pdf_path(page, paper), Problems()
    with problems.at(Where("templates/print")):
        source, found = document(site, page, paper)
        key = digest((source.key + code_digest()).encode())
        if found or key == known_key:
            return Printed(path, key, None, found)
        try:
            with contextlib.redirect_stdout(io.StringIO()):  # it prints its own advice
                from waggoner.publish.pdf import render_pdf
        except OSError:
            raise NoPangoError from None
        data, flaws = render_pdf(source)
        for message, remedy, text, file in flaws:
            problems.add(
                _locate(text, file, site.folder) or source.where,
                "pdf",
                f"{Path(path).name}: {message}",
                remedy,
            )
        return Printed(path, key, data, problems)
    return Printed(path, "", None, problems)


def _locate(text: str, file: str, project: Path) -> Where | None:
    """The line of the project's own files on which some printed words were typed."""
    files = source_files(project)
    is_distinctive = (len(text) > 4 or not text.isascii()) and project.resolve() != BUNDLED
    others = [name for name in files if is_distinctive and not name.startswith("bundled/")]
    for name in filter(files.__contains__, [file, *others]):
        with contextlib.suppress(Fault):
            before, found, _ = read_text(files[name], name).partition(text or "\0")
            if found:
                return Where(name, before.count("\n") + 1)
    return Where(file) if file else None


def assemble(site: Site, pages: dict[str, Made]) -> tuple[dict[str, bytes], list[Problem]]:
    """Everything but the PDFs and the offline files, and the problems that span pages."""
    content, problems = site.outline.content, Problems(site.outline.content.problems)
    files = site.assets.files | {"manifest.webmanifest": web_manifest(site.project.settings.title)}
    for made in pages.values():
        files |= made.files
        problems += made.problems
    order = [site.outline.pages["index.html"], *site.outline.navigation.within("")]
    files["search.js"] = index_script([pages[page.path].search for page in order])
    if site.outline.sets:
        files[RULES_JSON] = rules_json(site.outline.sets)
    links = [link for made in pages.values() for link in made.links]
    linked = {link.path for link in links}
    for name, path in content.files.items():
        # Anything else in content/ may be the GM's private notes, so it is not published.
        if name.lower().endswith(_IMAGES) or name in linked:
            with problems.at(Where(f"content/{name}")):
                if name in files or name in OFFLINE_FILES:
                    raise Fault(
                        "duplicate", f"The site has a {name} of its own.", "Rename this file."
                    )
                files[name] = read_bytes(path, f"content/{name}", limits.IMAGE_BYTES)
    present = {*files, *site.outline.pages, *OFFLINE_FILES, *content.files}
    present |= {
        pdf_path(page, paper)
        for page in (BOOK, *site.handout_paths)
        for paper in site.project.settings.papers
    }
    # A page that could not be finished lacks anchors through no fault of those that link to it.
    anchors = {} if site.project.problems else {path: made.anchors for path, made in pages.items()}
    return files, [*problems, *broken_links(links, present, anchors), *site.project.problems]
