"""Reads the project with a house.yaml that is not yet written, to see what would come of it."""

import re
from pathlib import Path
from typing import NamedTuple

from waggoner.build import tasks
from waggoner.build.editor.forms import Form
from waggoner.build.editor.house_file import NAME
from waggoner.build.site import Site
from waggoner.build.whole_site import stops_the_build
from waggoner.documents.paths import HOUSE_RULES
from waggoner.edition.edition import Edition
from waggoner.edition.held import Audience
from waggoner.problems import Problem, Where
from waggoner.rules.nodes import Node
from waggoner.rules.project import Project

_FORMULA = re.compile(r"\{\{(?! *(?:with )?[\w.]+ *\}\})")  # more than a name


class _ProjectWith(Project):
    def __init__(self, folder: Path, edition: Edition, house: str, before: Project) -> None:
        self._text = house.replace("\r\n", "\n").replace("\r", "\n")
        super().__init__(folder, edition)
        # A rule set that neither file touches is the same in both, and has been read once already.
        touched = {*self.own_sets, *before.own_sets}
        self._opened |= {name: each for name, each in before.sets.items() if name not in touched}

    def _read_house(self) -> Node | None:
        with self.problems.at(Where(NAME)):
            return self._parse_house(self._text)
        return None


class Trial(NamedTuple):
    site: Site
    errors: list[Problem]
    warnings: list[Problem]  # that there were not before
    breaks_other_edition: bool


def _site_with(house: str, like: Site, audience: Audience) -> Site:
    edition = Edition(audience)
    project = _ProjectWith(like.folder, edition, house, like.project)
    project.read_what_is_the_projects_own()
    site = Site(project, edition, True, like.design)
    site.assets = like.assets  # which no house rule changes
    return site


def sheets_concerned(form: Form, site: Site) -> list[str]:
    handouts = site.outline.handouts.items()
    others = {path for path, (rules, _) in handouts if rules.name != form.ruleset}
    return [path for path in site.outline.sheet_paths if path not in others]


def _pages_concerned(form: Form, site: Site) -> list[str]:
    """A page that only names other figures can't fail, once the rules have passed their audit."""
    paths = {form.page, HOUSE_RULES, *sheets_concerned(form, site)}
    if name := ".".join(form.changes):
        paths.add(site.outline.page_showing(name))
        for path, page in site.outline.pages.items():
            if "{{" in page.text and (name in page.text.lower() or _FORMULA.search(page.text)):
                paths.add(path)
    return [path for path in site.outline.pages if path in paths]


def problems_of(site: Site, form: Form) -> list[Problem]:
    """All that this form's edit could cause, without the cost of the pages that it can't touch."""
    problems = site.early_problems
    if not any(map(stops_the_build, problems)):
        problems += tasks.audit(site, form.ruleset) if form.ruleset else []
        for path in _pages_concerned(form, site):
            problems += site.check_page(path).problems
    return sorted(set(site.project.for_the_gm(problems)))


def _errors(problems: list[Problem]) -> list[Problem]:
    return list(filter(stops_the_build, problems))


def try_out(house: str, form: Form, before: Site, house_before: str) -> Trial:
    audience = before.edition.audience
    site = _site_with(house, before, audience)
    problems = problems_of(site, form)
    if errors := _errors(problems):
        return Trial(site, errors, [], False)
    if problems:
        known = {each.message for each in problems_of(before, form)}
        problems = [each for each in problems if each.message not in known]
    other = Audience.GM if audience is Audience.PLAYERS else Audience.PLAYERS

    def errors_in_other(text: str) -> set[str]:
        return {each.message for each in _errors(problems_of(_site_with(text, site, other), form))}

    found = errors_in_other(house) if any(each.is_secret for each in site.held) else set()
    return Trial(site, [], problems, bool(found and found - errors_in_other(house_before)))
