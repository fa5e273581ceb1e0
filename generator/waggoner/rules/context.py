"""What the readers of values, tables and calculators share while a rule set loads."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from waggoner.language.definitions import Calculator, Definition, Domain
from waggoner.language.kinds import Choice
from waggoner.language.marks import Mark, MarkKind, Marks
from waggoner.language.tokens import KEYWORDS
from waggoner.problems import AlreadyReported, Problems, suggest
from waggoner.rules import keys
from waggoner.rules.differences import Differences
from waggoner.rules.domains import read_domain
from waggoner.rules.nodes import Fields, Node
from waggoner.rules.raw import RawSet, row_nodes
from waggoner.rules.row_names import row_name as row_name
from waggoner.rules.unit_reader import read_units

if TYPE_CHECKING:
    from waggoner.rules.places import Filling

Found = TypeVar("Found", bound=Definition)
_RESERVED = KEYWORDS | {"yes", "no", "in"}


class Context:
    original: "Context | None" = None  # the rules as they were before any house rule

    def __init__(
        self, name: str, raw: RawSet, problems: Problems, differences: Differences
    ) -> None:
        self.name = name
        self.raw = raw
        self.problems = problems
        self.differences = differences
        problems_before = len(problems)
        self.units = read_units(name, raw["units"], problems)
        self.units_are_sound = len(problems) == problems_before
        differences.mark_units(self.units)
        self._domains: dict[str, Domain] = {}

    def find(self, name: str) -> Definition | None:
        raise NotImplementedError

    def fillings_of(self, calculator: Calculator) -> "list[Filling]":
        raise NotImplementedError

    def find_sound(self, name: str, kind: type[Found]) -> Found | None:
        """A definition, if there is one of that kind and it is not at fault."""
        try:
            found = self.find(name)
        except AlreadyReported:
            return None
        return found if isinstance(found, kind) else None

    def names(self) -> Iterable[str]:
        return self.raw.names()

    def has(self, path: str) -> bool:
        """Of a definition's name, or a table and row."""
        name, _, row = path.partition(".")
        if not row:
            return self.raw.section_of(name) is not None
        return name in self.raw["tables"] and row in row_nodes(self.raw["tables"][name])

    def has_lost(self, path: str) -> bool:
        return self.original is not None and self.original.has(path) and not self.has(path)

    def has_still(self, full_name: str) -> bool | None:
        """None for what these rules never had."""
        path = full_name.removeprefix(f"{self.name}.")
        return self.has(path) or (False if self.has_lost(path) else None)

    def original_rows(self, table: str) -> dict[str, Node]:
        node = self.original.raw["tables"].get(table) if self.original else None
        return row_nodes(node) if node else {}

    @cached_property
    def choices(self) -> dict[str, Choice]:
        """Each table's rows as options. Cells may use these without making a cycle."""
        choices = {}
        for name, table in self.raw["tables"].items():
            labels = {key: row_name(row) for key, row in row_nodes(table).items()}
            choices[name] = Choice(name, labels, table=name)
        return choices

    def domain(self, node: Node) -> Domain:
        """The type that a node spells out, or names from the `types` section."""
        if shared := self.raw["types"].get(node.scalar().lower()):
            node = shared.as_group("type").entries().get("type", node)
        with self.problems.at(node.where):
            text = node.scalar()
            if text not in self._domains:
                self._domains[text] = read_domain(text, self, self.choices)
            return self._domains[text]
        raise AlreadyReported

    def ruling_mark(self, kind: MarkKind, node: Node) -> Mark:
        """The mark of the ruling that a node names."""
        name = node.scalar().lower()
        if name not in self.raw["rulings"]:
            remedy = suggest(name, self.raw["rulings"])
            raise node.fault("unknown-name", f"{self.name} has no ruling called {name}.", remedy)
        return Mark(kind, self.name, name)

    def provenance(self, fields: Fields) -> Marks:
        return tuple(
            self.ruling_mark(MarkKind(key), node)
            for key in keys.PROVENANCE
            for node in fields.listed(key)
        )


def is_a_name(name: str) -> bool:
    is_word = re.fullmatch(r"[^\W\d_]\w*", name)
    return bool(is_word) and not re.fullmatch(r"u?d\d+", name) and name not in _RESERVED


def check_name(name: str, node: Node) -> None:
    if not is_a_name(name):
        remedy = (
            "Use letters, digits and _, starting with a letter, and not a word such as if or d6."
        )
        raise node.fault("name", f"{node.title} can't be used as a name in formulas.", remedy)
