"""Which values and cells a figure is worked out from.

Marks follow a figure through every formula. So the rules are read again with a mark on each value
and cell, and the marks that come out on a figure are what it rests on.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from waggoner.build.editor.figures import find_editable, node_of
from waggoner.build.editor.house_entries import Name
from waggoner.calculator.answers import example_inputs
from waggoner.calculator.comparison import compared_answer, formula_figure
from waggoner.documents.from_rules.handouts import handout_blocks
from waggoner.documents.library import Library
from waggoner.language.definitions import Calculator, Figure, Row
from waggoner.language.marks import Mark, MarkKind, is_house
from waggoner.language.parser import parse
from waggoner.language.working import ExplainedRun
from waggoner.problems import AlreadyReported, Fault, Problems
from waggoner.rules.changes import Written
from waggoner.rules.differences import Differences
from waggoner.rules.notes import Claim
from waggoner.rules.ruleset import RuleSet
from waggoner.rules.table_differences import TableDifferences


class _MarkEveryCell(TableDifferences):
    def __init__(self, ruleset: str, table: str) -> None:
        self.ruleset = ruleset
        self.table = table

    def mark_cell(self, key: str, row: Row, column: str, label: str, written: Written) -> Figure:
        name = f"{self.table}.{key}.{column}"
        return written.with_marks((Mark(MarkKind.HOUSE, self.ruleset, name),))


class _MarkEverything(Differences):
    def __init__(self, ruleset: str) -> None:
        super().__init__()
        self.ruleset = ruleset

    def mark_constant(self, name: str, label: str, written: Written) -> Figure:
        return written.with_marks((Mark(MarkKind.HOUSE, self.ruleset, name),))

    def of_table(self, name: str, title: str) -> TableDifferences:
        return _MarkEveryCell(self.ruleset, name)


@lru_cache(maxsize=4)
def traced(rules: RuleSet) -> RuleSet:
    marked = RuleSet(rules.name, rules.raw, Problems(), bundled=rules.bundled)
    marked.differences = _MarkEverything(rules.name)
    marked.world = rules.world
    return marked


def names_in(marks: Iterable[Mark]) -> list[Name]:
    paths = (mark.path for mark in marks if is_house(mark) and mark.name)
    return [tuple(path.split(".")) for path in dict.fromkeys(paths)]


def behind_formula(formula: str, rules: RuleSet) -> list[Name]:
    return names_in(formula_figure(parse(formula), traced(rules)).figure.marks)


def behind_claim(claim: Claim, rules: RuleSet) -> list[Name]:
    with suppress(Fault, AlreadyReported):  # which the audit reports
        return behind_formula(claim.holds.scalar(), rules)
    return []


def behind_figure(name: Name, rules: RuleSet) -> list[Name]:
    """Nothing, for one that is written as an amount. A formula rests on its units too."""
    marked, node = find_editable(name, traced(rules)), node_of(name, rules)
    names = [each for each in names_in(marked.figure.marks if marked else ()) if each != name]
    if len(name) == 2 and node and marked and marked.figure.format["kind"] == "number":
        shown = set(re.findall(r"[^\W\d]+", marked.figure.text.lower()))
        words = dict.fromkeys(re.findall(r"[^\W\d]+", node.scalar().lower()))
        unshown = [word for word in words if not any(each.startswith(word) for each in shown)]
        names += [(rules.name, "units", word) for word in unshown if word in rules.raw["units"]]
    return names


def behind_step(calculator: str, step: str, rules: RuleSet) -> list[Name]:
    """In the calculator's example."""
    found = traced(rules).find_sound(calculator, Calculator)
    if not found:
        return []
    answer, _ = compared_answer(found, example_inputs(found), traced(rules), ExplainedRun)
    return names_in(mark for each in answer.steps if each.name == step for mark in each.marks)


def behind_grid_cell(path: str, export: str, row: int, column: int, library: Library) -> list[Name]:
    """`path` is the handout's, and `export` tells its tables apart."""
    rules, handout = library.outline.handouts[path]
    marked = traced(rules)
    reading = library.sheet_reading(path)
    reading.sets = reading.sets | {rules.name: marked}
    handout_blocks(marked.handouts[handout.name.partition(".")[2]], marked, reading)
    table = next(each for each in reading.tables if each.export == export)
    figure = table.rows[row].cells[column].figure
    return names_in(figure.marks if figure else ())
