"""The Python API."""

from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from waggoner.calculator.answers import (
    Given,
    RealDice,
    as_texts,
    calculate,
    random_faces,
    read_inputs,
)
from waggoner.calculator.by_name import with_places
from waggoner.calculator.odds import Odds, calculator_odds
from waggoner.calculator.results import Answer
from waggoner.calculator.rolls import Roll
from waggoner.edition.edition import Edition
from waggoner.edition.held import Audience
from waggoner.language.definitions import Calculator, RuleTable
from waggoner.language.marks import Mark, MarkKind
from waggoner.language.operations import OPERATIONS
from waggoner.language.rerolls import rerolled
from waggoner.language.working import ExplainedRun
from waggoner.problems import ProjectError, Refusal, suggest
from waggoner.rules.context import Found
from waggoner.rules.layout import WORLD_FILE, find_project
from waggoner.rules.places import roles_of
from waggoner.rules.project import Project
from waggoner.rules.ruleset import RuleSet


class TableRoll(NamedTuple):
    roll: Roll
    row: str
    cells: dict[str, str]
    marks: tuple[str, ...]


class Rules:
    """A project's rules in force. Raises ProjectError, with every problem, if they are at fault."""

    def __init__(self, folder: str | PathLike[str] = ".") -> None:
        self.edition = Edition(Audience.COMMANDS)
        self.project = Project(find_project(Path(folder)), self.edition)
        if self.project.read_what_is_the_projects_own():
            raise ProjectError(self.project.problems)

    @property
    def calculators(self) -> dict[str, Calculator]:
        sets = self.project.sets.values()
        return {each.name: each for rules in sets for each in rules.calculators.values()}

    def _find(self, name: str, kind: type[Found]) -> tuple[RuleSet, Found]:
        owner, _, rest = name.strip().lower().partition(".")
        if owner in self.project.set_names:
            rules = self.project.open_set(owner)
            if isinstance(found := rules.find(rest), kind):
                return rules, found
            if rest in rules.raw.for_a_world:
                raise Refusal(f"{name} needs a {WORLD_FILE}, and this project has none.")
        if kind is RuleTable:
            remedy = suggest(name, self._roll_tables())
            raise Refusal(f"There is no table called {name}. {remedy}")
        raise Refusal(f"There is no calculator called {name}. {suggest(name, self.calculators)}")

    def _roll_tables(self) -> list[str]:
        sets = self.project.sets.values()
        return [table.name for rules in sets for table in rules.tables.values() if table.die]

    def takes_by_name(self, name: str) -> list[str]:
        """The inputs of a calculator for which a place of world.yaml may be named."""
        rules, calculator = self._find(name, Calculator)
        return roles_of(rules.fillings_of(calculator)) if rules.world else []

    def describe(self, mark: str) -> str:
        """One of the marks on a result or a step, in words."""
        kind, _, path = mark.partition(":")
        ruleset, _, name = path.partition(".")
        if kind not in list(MarkKind):
            raise Refusal(f"{mark} is not a mark, such as supplied:trade.speed.")
        return self.project.open_set(ruleset).describe(Mark(MarkKind(kind), ruleset, name))

    def calculate(
        self,
        name: str,
        inputs: Mapping[str, Given] | None = None,
        *,
        dice: str | Iterable[int] | None = None,
        seed: int | None = None,
    ) -> Answer:
        """`dice` are real faces, in the order rolled; without them the dice are random."""
        rules, calculator = self._find(name, Calculator)
        faces = random_faces(seed) if dice is None else RealDice(dice)
        filled = with_places(calculator, rules, as_texts(inputs or {}))
        found = calculate(calculator, read_inputs(calculator, rules.units, filled.texts), faces)
        return Answer(found._replace(steps=filled.steps + found.steps))

    def odds(
        self,
        name: str,
        inputs: Mapping[str, Given] | None = None,
        *,
        result: str | None = None,
        seed: int | None = None,
        progress: Callable[[int, int], None] = lambda done, total: None,
    ) -> Odds:
        """The distribution of one result, which by default is the first."""
        rules, calculator = self._find(name, Calculator)
        filled = with_places(calculator, rules, as_texts(inputs or {}))
        values = read_inputs(calculator, rules.units, filled.texts)
        return calculator_odds(
            calculator, values, result or next(iter(calculator.results)), seed, progress
        )

    def roll_table_named(self, name: str) -> RuleTable:
        _, table = self._find(name, RuleTable)
        if not table.dice:
            raise Refusal(f"{table.name} has no die to roll.")
        return table

    def roll_table(self, name: str, *, seed: int | None = None) -> TableRoll:
        table = self.roll_table_named(name)
        assert table.dice
        dice = rerolled(table.dice, table.reroll)
        run = ExplainedRun(random_faces(seed))
        total = run.roll(1, dice)
        roll = Roll(dice.text, int(total), [face for each in run.level.dice for face in each.faces])
        key = OPERATIONS["band"](roll.total, table.bands, table.title)
        row = table.rows[key]
        figures = {column.label: column.cells[key] for column in table.columns.values()}
        cells = {label: figure.text for label, figure in figures.items()}
        marks = {*row.marks, *(mark for figure in figures.values() for mark in figure.marks)}
        return TableRoll(roll, row.name, cells, tuple(map(str, sorted(marks))))
