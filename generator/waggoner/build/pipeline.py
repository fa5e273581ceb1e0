"""A build, from top to bottom. `check` is the same without the PDFs or the writing."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from waggoner.build import printing, tasks
from waggoner.build.output import Manifest, Output
from waggoner.build.workers import Workers
from waggoner.problems import Fault, Problem, ProjectError, Where
from waggoner.publish.offline import offline_files
from waggoner.publish.site import Made, Site
from waggoner.rules.files import digest
from waggoner.rules.project import Project

Progress = Callable[[str, int, int], None]
_PAGES_TO_A_PDF = 100


class Report(NamedTuple):
    pages: int
    pdfs: int
    pdfs_made: int
    warnings: list[Problem]


def open_site(folder: Path, pdfs: bool) -> Site:
    project = Project(folder)
    project.read_all()
    try:
        return Site(project, pdfs)
    except Fault as fault:
        raise ProjectError([*project.problems, fault.at(Where("templates"))]) from None


def _pages(
    site: Site, workers: Workers, audited: Iterable[str], progress: Progress
) -> tuple[dict[str, bytes], list[Problem]]:
    pages: dict[str, Made] = {}
    batches = workers.map(tasks.make_pages, tasks.page_batches(site))
    audits = workers.map(tasks.audit, list(audited))
    for batch in batches:
        pages |= batch
        progress("Pages", len(pages), len(site.outline.pages))
    files, problems = tasks.assemble(site, pages)
    return files, sorted({*problems, *(problem for found in audits for problem in found)})


def check(folder: Path, progress: Progress) -> list[Problem]:
    try:
        site = open_site(folder, pdfs=False)
    except ProjectError as error:
        return error.problems
    with Workers(site, len(site.outline.pages)) as workers:
        return _pages(site, workers, site.outline.sets, progress)[1]


def build(folder: Path, output: Output, pdfs: bool, inputs: str, progress: Progress) -> Report:
    site = open_site(folder, pdfs)
    jobs = printing.pdf_jobs(site)
    with Workers(site, len(site.outline.pages) + len(jobs) * _PAGES_TO_A_PDF) as workers:
        files, problems = _pages(site, workers, site.project.own_sets, progress)
        if any(map(tasks.stops_the_build, problems)):
            raise ProjectError(problems)
        kept = {path: data for path in jobs if (data := output.intact(path))}
        todo = [
            (*job, output.previous.pdfs.get(path, "") if path in kept else "")
            for path, job in jobs.items()
        ]
        printed = []
        for each in workers.map(printing.make_pdf, todo):
            printed.append(each)
            progress("PDFs", len(printed), len(todo))
    if flaws := [problem for each in printed for problem in each.problems]:
        raise ProjectError(problems + flaws)
    files |= {each.path: each.data or kept[each.path] for each in printed}
    digests = {path: digest(data) for path, data in files.items()}
    offline = offline_files(files, digests, site.assets.worker)
    digests |= {path: digest(data) for path, data in offline.items()}
    # A build with warnings is never skipped as unchanged, so that they are shown again.
    output.write(
        files | offline,
        Manifest(digests, {each.path: each.key for each in printed}, "" if problems else inputs),
    )
    return Report(
        len(site.outline.pages), len(printed), sum(bool(each.data) for each in printed), problems
    )
