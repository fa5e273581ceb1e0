"""The checks and the files that rest on all the pages together."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from waggoner import limits
from waggoner.build.site import BuiltPage, Findings, Site
from waggoner.documents.document import Document
from waggoner.documents.lints.broken_links import broken_links
from waggoner.documents.lints.other_tools import left_out
from waggoner.documents.logo import logo_document
from waggoner.documents.paths import HOME
from waggoner.edition.held import Held
from waggoner.problems import Problem, Problems, Where
from waggoner.publish import paths
from waggoner.publish.own_templates import unused_templates
from waggoner.publish.static_files import font_files
from waggoner.rules.files import FileData, opened

# A vault in use always has some of these.
_EVERYDAY_CODES = ("wikilink", "unsupported", "embed")
_SOFT_CODES = (
    *_EVERYDAY_CODES,
    "broken-link",
    "broken-anchor",
    "broken-image",
    "markdown",
    "typed-number",
    "near-secret",
    "capitals",
    "tool",
    "unused",
)


class Survey(NamedTuple):
    used: dict[str, Path]  # the files of content/ that the pages use, and so are published
    problems: list[Problem]  # all but the audits'
    held: set[Held]


def stops_the_build(problem: Problem) -> bool:
    """A GM's broken link or faulty table spoils only itself, so the rest is still right."""
    in_markdown = problem.where.file.startswith("content/") and problem.code.startswith("table-")
    return problem.code not in _SOFT_CODES and not in_markdown


def fails_the_check(problem: Problem) -> bool:
    return problem.code not in _EVERYDAY_CODES


def survey(site: Site, pages: Mapping[str, Findings]) -> Survey:
    content = site.outline.content
    problems = Problems(site.early_problems)
    problems += [problem for page in pages.values() for problem in page.problems]
    problems += unused_templates(site.folder)
    references = [reference for page in pages.values() for reference in page.references]
    logo = logo_document(site.outline)
    references += logo.references
    world = _world_document(site)
    references += world.references
    problems += world.problems
    generated = _generated_paths(site, pages)
    linked = {reference.path for reference in references}
    used = {name: path for name, path in content.files.items() if name in linked}
    for name, path in used.items():
        where = Where(f"content/{name}")
        if name in generated:
            problems.add(
                where, "duplicate", f"The site has a {name} of its own.", "Rename this file."
            )
        with problems.at(where), opened(path, where.file, limits.IMAGE_BYTES):
            pass
    problems += _clashes(generated | used.keys(), site)
    # A page that could not be finished lacks anchors through no fault of those that link to it.
    anchors = {} if site.project.problems else {path: page.anchors for path, page in pages.items()}
    problems += broken_links(references, generated | content.files.keys(), anchors)
    problems += left_out(content.files.keys() - linked)
    held = (
        site.held
        | {*logo.held, *world.held}
        | {each for page in pages.values() for each in page.held}
    )
    held |= {
        Held(Where(f"content/{name}"), "unused file") for name in content.files.keys() - linked
    }
    if weekly := site.library.weekly_tables:
        problems += weekly.problems
        held |= set(weekly.held)
    return Survey(used, problems, held)


def _world_document(site: Site) -> Document:
    reading = site.library.reading(HOME)
    if not site.project.world and not site.edition.secret_places:
        return reading.finish([])
    from waggoner.documents.world.pointers import world_document  # which only a world needs

    return world_document(reading)


def _generated_paths(site: Site, pages: Mapping[str, Findings]) -> set[str]:
    """All but the scripts and styles, whose names change too often for a page to link to."""
    found = {*pages, *site.design.static.copied, *font_files()}
    found |= {
        paths.SEARCH_INDEX,
        paths.WEB_MANIFEST,
        paths.WORKER,
        paths.BUILD_NAME,
        paths.BUILD_LIST,
        paths.SITE_ZIP,
    }
    found |= {path for page in pages.values() for path in page.exports}
    if site.outline.sets:
        found.add(paths.RULES_JSON)
    for page in set(paths.printed_pages(site.outline)) - site.unprinted:
        found |= {paths.pdf_path(page, paper) for paper in site.project.settings.papers}
    return found


def _clashes(published: set[str], site: Site) -> Iterator[Problem]:
    folders = {path.rpartition("/")[0] for path in published}
    for name in folders & published:
        message = f"{name} would be both a page and a folder."
        yield Problem(Where(f"content/{name}"), "duplicate", message, "Rename the folder.")
    spellings: defaultdict[str, list[str]] = defaultdict(list)
    for path in sorted(published | folders):
        spellings[normalize("NFC", path).casefold()].append(path)
    clashing = {path for alike in spellings.values() if len(alike) > 1 for path in alike}
    for first, second, *_ in (alike for alike in spellings.values() if len(alike) > 1):
        is_inside_a_clash = first.rpartition("/")[0] != second.rpartition("/")[0]
        if (
            not (is_inside_a_clash and first.rpartition("/")[0] in clashing)
            and "data/pages/" not in first
        ):
            page = site.outline.pages.get(first)
            yield Problem(
                Where(page.file if page and page.file else f"content/{first}"),
                "capitals",
                f"On Windows and macOS, {first} and {second} would be one and the same.",
                "Give this another name, or write it in the same capitals.",
            )


def assemble(site: Site, pages: dict[str, BuiltPage]) -> tuple[dict[str, FileData], Survey]:
    """Everything but the PDFs and the offline files."""
    from waggoner.publish.exports.rules_json import rules_json
    from waggoner.publish.web.assets import web_manifest
    from waggoner.publish.web.search import index_script

    found = survey(site, {path: page.findings for path, page in pages.items()})
    files: dict[str, FileData] = {**found.used, **site.assets.files}
    for page in pages.values():
        files.update(page.files)
    entries = [pages[page.path].search for page in site.outline.in_reading_order]
    files[paths.SEARCH_INDEX] = index_script(entries, site.outline.sets.values())
    files[paths.WEB_MANIFEST] = web_manifest(site.project.settings.title)
    if site.outline.sets:
        files[paths.RULES_JSON] = rules_json(site.outline.sets, site.edition.open_line)
    return files, found
