"""Reads the project with a house.yaml that is not yet written, to see what would come of it."""

import re
from collections.abc import Collection
from typing import NamedTuple

from waggoner.build import tasks
from waggoner.build.editor.forms import Form
from waggoner.build.site import Site
from waggoner.build.whole_site import stops_the_build
from waggoner.documents.paths import HOUSE_RULES
from waggoner.edition.edition import Edition
from waggoner.edition.held import Audience
from waggoner.problems import Problem
from waggoner.rules.project import Project

_FORMULA = re.compile(r"\{\{(?! *(?:with )?[\w.]+ *\}\})")  # more than a name
_MOST_PLACES_TRIED_AT_ONCE = 20  # a route book grows as the square of them


class Trial(NamedTuple):
    site: Site
    errors: list[Problem]
    warnings: list[Problem]  # that there were not before
    breaks_other_edition: bool


def _site_with(house: str, like: Site, audience: Audience) -> Site:
    edition = Edition(audience)
    project = Project(like.folder, edition, re.sub(r"\r\n?", "\n", house))
    project.borrow_untouched_sets(like.project)
    project.read_what_is_the_projects_own()
    site = Site(project, edition, True, like.design)
    site.assets = like.assets  # which no house rule changes
    return site


def sheets_concerned(form: Form, site: Site) -> list[str]:
    handouts = site.outline.handouts.items()
    others = {path for path, (rules, _) in handouts if rules.name != form.ruleset}
    return [path for path in site.outline.sheet_paths if path not in others]


def slow_sheets(form: Form, site: Site) -> dict[str, str]:
    """The title of each, by its path."""
    return {
        path: handout.title
        for path, (rules, handout) in site.outline.handouts.items()
        if rules.name == form.ruleset
        and handout.needs_routes
        and rules.world
        and len(rules.world.places) > _MOST_PLACES_TRIED_AT_ONCE
    }


def _pages_concerned(form: Form, site: Site) -> list[str]:
    """A page that only names other figures can't fail, once the rules have passed their audit."""
    paths = {form.page, HOUSE_RULES, *sheets_concerned(form, site)}
    if name := ".".join(form.changes):
        paths.add(site.outline.page_showing(name))
        for path, page in site.outline.pages.items():
            if "{{" in page.text and (name in page.text.lower() or _FORMULA.search(page.text)):
                paths.add(path)
    return [path for path in site.outline.pages if path in paths]


def problems_of(site: Site, form: Form, leaving_out: Collection[str] = ()) -> list[Problem]:
    """All that this form's edit could cause, without the cost of the pages that it can't touch."""
    problems = site.early_problems
    if not any(map(stops_the_build, problems)):
        problems += tasks.audit(site, form.ruleset) if form.ruleset else []
        for path in _pages_concerned(form, site):
            problems += [] if path in leaving_out else site.check_page(path).problems
    return sorted(set(site.project.for_the_gm(problems)))


def _errors(problems: list[Problem]) -> list[Problem]:
    return list(filter(stops_the_build, problems))


def try_out(house: str, form: Form, before: Site) -> Trial:
    """As far as can be done while the GM types. `try_the_rest` follows, before a save."""
    site = _site_with(house, before, before.edition.audience)
    problems = problems_of(site, form, leaving_out=slow_sheets(form, site))
    if errors := _errors(problems):
        return Trial(site, errors, [], False)
    if problems:
        known = {each.message for each in problems_of(before, form, slow_sheets(form, before))}
        problems = [each for each in problems if each.message not in known]
    return Trial(site, [], problems, False)


def try_the_rest(trial: Trial, house: str, form: Form, house_before: str) -> Trial:
    """The slow sheets, and the edition that is not being previewed."""
    site = trial.site
    if errors := trial.errors or (slow_sheets(form, site) and _errors(problems_of(site, form))):
        return trial._replace(errors=errors)
    other = Audience.GM if site.edition.is_for_players else Audience.PLAYERS

    def errors_in_other(text: str) -> set[str]:
        return {each.message for each in _errors(problems_of(_site_with(text, site, other), form))}

    found = errors_in_other(house) if any(each.is_secret for each in site.held) else set()
    return trial._replace(
        breaks_other_edition=bool(found and found - errors_in_other(house_before))
    )
