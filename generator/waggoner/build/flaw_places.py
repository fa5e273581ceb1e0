"""Traces what is wrong on a printed page back to the line on which it was typed."""

import contextlib
from pathlib import Path

from waggoner.problems import Fault, Problem, Problems, Where
from waggoner.publish.paper.pieces import Piece
from waggoner.rules.files import project_files, read_text
from waggoner.rules.ownership import has_own_file


def flaw_problems(pieces: list[Piece], name: str, where: Where, project: Path) -> list[Problem]:
    """For the PDF of this `name`. A flaw that can't be traced is put at `where`."""
    problems = Problems()
    first_page = 1
    for piece in pieces:
        for flaw in piece.flaws:
            place = _locate(flaw.text, flaw.file, project) or where
            if flaw.is_warning:  # said once, however many PDFs have it
                problems.add(place, "pdf-warning", flaw.message, flaw.remedy)
            else:
                page = "" if flaw.page is None else f"On page {first_page + flaw.page}, "
                problems.add(place, "pdf", f"{name}: {page}{flaw.message}", flaw.remedy)
        first_page += piece.pages
    return problems


def _locate(text: str, file: str, project: Path) -> Where | None:
    """The line of the project's own files on which some printed words were typed."""
    files = project_files(project)
    is_distinctive = len(text) > 4 or not text.isascii()
    others = [name for name in files if is_distinctive and has_own_file(project, name)]
    for name in filter(files.__contains__, [file, *others]):
        with contextlib.suppress(Fault):
            before, found, _ = read_text(files[name], name).partition(text or "\0")
            if found:
                return Where(name, before.count("\n") + 1)
    return Where(file) if file else None
