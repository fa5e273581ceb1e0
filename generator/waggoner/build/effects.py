"""What the house rules change, and what follows from each change."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from waggoner.build.site import Site, open_site
from waggoner.build.whole_site import stops_the_build
from waggoner.calculator.answers import example_inputs
from waggoner.calculator.comparison import compared_answer
from waggoner.documents.blocks import lines_of, walk
from waggoner.documents.fingerprints import fingerprint
from waggoner.documents.from_rules.handouts import handout_blocks
from waggoner.documents.inlines import plain_text
from waggoner.documents.paths import HOUSE_RULES, RULINGS_HANDOUT
from waggoner.edition.edition import Edition
from waggoner.edition.held import Audience
from waggoner.language.definitions import Calculator, Constant, Figure, Input
from waggoner.language.marks import Mark
from waggoner.language.program import marks_in
from waggoner.problems import Problems, ProjectError, Refusal, Where
from waggoner.rules.changes import Change
from waggoner.rules.project import Project
from waggoner.rules.ruleset import RuleSet


class Difference(NamedTuple):
    name: str
    original: str
    house: str

    def as_json(self) -> dict[str, object]:
        return {"name": self.name, "book": self.original, "house": self.house}


class Affected(NamedTuple):
    """A calculator that rests on a house rule, and how its example comes out."""

    name: str
    example: str
    results: list[Difference]

    def as_json(self) -> dict[str, object]:
        return self._asdict() | {"results": [result.as_json() for result in self.results]}


class Effect(NamedTuple):
    change: Change
    values: list[Difference]
    calculators: list[Affected]

    def as_json(self) -> dict[str, object]:
        return self.change.as_json() | {
            "values": [value.as_json() for value in self.values],
            "calculators": [calculator.as_json() for calculator in self.calculators],
        }


class Reprint(NamedTuple):
    name: str
    title: str
    original: str  # its fingerprint without house rules, unless a house rule added it
    house: str

    def as_json(self) -> dict[str, object]:
        return {"name": self.name, "title": self.title, "book": self.original, "house": self.house}


class InWords(NamedTuple):
    """A rule in words, as the GM's edition has it."""

    page: str
    heading: str  # its anchor
    title: str
    text: str
    is_secret: bool
    where: Where

    def as_json(self) -> dict[str, object]:
        described = {"page": self.page, "heading": self.heading, "title": self.title}
        return described | {"text": self.text, "secret": self.is_secret, **self.where._asdict()}


class HouseEffects(NamedTuple):
    changes: list[Effect]
    words: list[InWords]
    reprints: list[Reprint]


def house_effects(folder: Path) -> HouseEffects:
    project = Project(folder, Edition(Audience.COMMANDS))
    if project.read_all():
        raise ProjectError(project.problems)
    effects = [effect for rules in project.sets.values() for effect in _effects(rules)]
    words = _in_words(open_site(folder, Audience.GM, pdfs=False)) if project.word_rules else []
    players = open_site(folder, Audience.PLAYERS, pdfs=False)
    reprints = _reprints(players)
    if any(each.is_secret for each in players.edition.in_rules.held):
        marks = {each.house for each in reprints}
        reprints += [
            each._replace(title=f"{each.title}, in the GM's edition")
            for each in _reprints(open_site(folder, Audience.GM, pdfs=False))
            if each.house not in marks
        ]
    return HouseEffects(effects, words, reprints)


def _in_words(site: Site) -> list[InWords]:
    reading = site.library.reading(HOUSE_RULES)
    every = site.library.word_rules.every(reading)
    problems = [*reading.problems, *(each for said in every for each in said.document.problems)]
    if any(map(stops_the_build, problems)):
        raise ProjectError(problems)
    found = []
    for said in every:
        lines = [plain_text(line) for each in walk(said.document.blocks) for line in lines_of(each)]
        found.append(
            InWords(
                page=said.page.path.removesuffix(".html"),
                heading=said.spot.anchor,
                title=plain_text(said.title),
                text=" ".join(" ".join(lines).split()),
                is_secret=said.rule.is_secret,
                where=said.rule.where,
            )
        )
    return found


def _reprints(site: Site) -> list[Reprint]:
    reprints = [reprint for path in site.outline.handouts if (reprint := _reprint(site, path))]
    sets = site.outline.sets.values()
    if sets and (site.project.word_rules or any(rules.changes for rules in sets)):
        sheet = site.library.sheet(RULINGS_HANDOUT)
        reprints.append(Reprint("rulings", sheet.title, "", sheet.fingerprint))
    return reprints


def effects_between(before: RuleSet, after: RuleSet) -> list[Effect]:
    """What follows from one edit: the rules before it stand in for the original."""
    compared = RuleSet(after.name, after.raw, Problems(), before, after.bundled)
    compared.read_all()
    return _effects(compared)


def reprints_between(before: Site, after: Site, paths: Iterable[str]) -> list[Reprint]:
    """Those of these sheets whose words or figures differ."""
    reprints = []
    for path in paths:
        sheet = after.library.sheet(path)
        was = before.library.sheet(path).fingerprint if path in before.outline.sheet_paths else ""
        if was != sheet.fingerprint:
            reprints.append(Reprint(path, sheet.title, was, sheet.fingerprint))
    return reprints


def _effects(rules: RuleSet) -> list[Effect]:
    if not rules.changes:
        return []
    changed = {change.mark for change in rules.house_rules}
    affected = [
        (marks, _affected(each, rules))
        for each in rules.calculators.values()
        if changed & (marks := _reads(each))
    ]
    effects = []
    for change in rules.house_rules:
        calculators = [
            each for marks, each in affected if change.mark in marks and each.name != change.path
        ]
        effects.append(Effect(change, _values_that_follow(change, rules), calculators))
    return effects


def _values_that_follow(change: Change, rules: RuleSet) -> list[Difference]:
    differences = []
    for name, value in rules.values.items():
        if value.name != change.path and change.mark in value.figure.marks:
            original = rules.in_original(name, Constant)
            if original and original.figure.text != value.figure.text:
                differences.append(Difference(value.name, original.figure.text, value.figure.text))
    return differences


def _reads(calculator: Calculator) -> set[Mark]:
    defaults = (each.default.marks for each in calculator.inputs.values() if each.default)
    return marks_in(calculator.body).union(*defaults)


def example_texts(calculator: Calculator) -> list[tuple[Input, str]]:
    """The inputs that its example does not leave at their defaults."""
    return [
        (each, Figure(each.example, each.domain.format).text)
        for each in calculator.inputs.values()
        if not each.default or each.default.value != each.example
    ]


def _affected(calculator: Calculator, rules: RuleSet) -> Affected:
    try:
        _, results = compared_answer(calculator, example_inputs(calculator), rules)
    except Refusal:
        results = {}
    given = (f"{each.name} {text}" for each, text in example_texts(calculator))
    differences = [
        Difference(name, result.original, result.figure.text)
        for name, result in results.items()
        if result.original
    ]
    return Affected(calculator.name, ", ".join(given), differences)


def _reprint(site: Site, path: str) -> Reprint | None:
    rules, handout = site.outline.handouts[path]
    if not rules.original:
        return None
    now = site.library.sheet(path).fingerprint
    was = ""
    if original := rules.original.handouts.get(handout.name.partition(".")[2]):
        reading = site.library.sheet_reading(path)
        reading.sets = reading.sets | {rules.name: rules.original}
        was = fingerprint(handout_blocks(original, rules.original, reading))
    return Reprint(handout.name, handout.title, was, now) if was != now else None
