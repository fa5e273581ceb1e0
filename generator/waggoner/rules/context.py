"""What the readers of values, tables and calculators share while a rule set loads."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Literal, NamedTuple, Self, TypeVar

from waggoner.language.definitions import Definition, Domain, Figure
from waggoner.language.kinds import Choice
from waggoner.language.marks import Marks
from waggoner.language.tokens import KEYWORDS
from waggoner.problems import AlreadyReported, Problems, Where, suggest
from waggoner.rules import keys
from waggoner.rules.figures import node_figure, read_domain, same_value
from waggoner.rules.nodes import Fields, Node, as_label
from waggoner.rules.raw import RawSet
from waggoner.rules.unit_reader import read_units

Found = TypeVar("Found", bound=Definition)
_RESERVED = KEYWORDS | {"yes", "no", "in"}


class Change(NamedTuple):
    """One way in which the rules in force differ from the book."""

    path: str
    action: Literal["changed", "added", "removed"]
    label: str
    book: str
    house: str
    why: str
    where: Where

    def as_json(self) -> dict[str, object]:
        fields = {name: value for name, value in self._asdict().items() if name != "where"}
        return fields | self.where._asdict()


class Context:
    def __init__(
        self, name: str, raw: RawSet, problems: Problems, book: Self | None = None
    ) -> None:
        self.name, self.raw, self.problems, self.book = name, raw, problems, book
        before = len(problems)
        self.units = read_units(name, raw["units"], problems)
        self.units_are_sound = len(problems) == before
        for key, node in raw["units"].items():
            unit = self.units.by_word.get(node.key.partition("/")[0].strip().lower())
            if unit and self.differs("units", key):
                unit.marks = (f"house:{name}.units.{key}",)
        self.changes: dict[str, Change] = {}
        self._domains: dict[str, Domain] = {}

    def find(self, name: str) -> Definition | None:
        raise NotImplementedError

    def names(self) -> Iterable[str]:
        return self.raw.names()

    def in_book(self, name: str, kind: type[Found]) -> Found | None:
        try:
            found = self.book.find(name) if self.book else None
        except AlreadyReported:
            return None
        return found if isinstance(found, kind) else None

    def differs(self, section: str, name: str) -> bool:
        """Whether a definition's text differs from the book's, or the book lacks it."""
        if not self.book:
            return False
        ours, theirs = self.raw[section].get(name), self.book.raw[section].get(name)
        return ours is not theirs and (
            not ours or not theirs or repr(ours.as_data()) != repr(theirs.as_data())
        )

    @property
    def house_rules(self) -> list[Change]:
        """In the order that they were written."""
        return sorted(self.changes.values(), key=lambda change: (change.where, change.path))

    def holds(self, node: Node) -> bool:
        """Whether the node is from one of this rule set's files, and so not from house.yaml."""
        return node.where.file in self.files

    @cached_property
    def files(self) -> set[str]:
        return {node.where.file for entries in self.raw.values() for node in entries.values()}

    @cached_property
    def choices(self) -> dict[str, Choice]:
        """Each table's rows as options. Cells may use these without making a cycle."""
        return {
            name: Choice(
                name, {k: row_name(r) for k, r in table.entries()["rows"].entries().items()}, name
            )
            for name, table in self.raw["tables"].items()
        }

    def domain(self, node: Node) -> Domain:
        shared = self.raw["types"].get(node.scalar().lower())
        node = (
            shared.entries().get("type", node)
            if shared and isinstance(shared.content, dict)
            else shared or node
        )
        with self.problems.at(node.where):
            if (text := node.scalar()) not in self._domains:
                self._domains[text] = read_domain(text, self, self.choices)
            return self._domains[text]
        raise AlreadyReported

    def ruling(self, node: Node) -> str:
        name = node.scalar().lower()
        if name not in self.raw["rulings"]:
            remedy = suggest(name, self.raw["rulings"])
            raise node.fault("unknown-name", f"{self.name} has no ruling called {name}.", remedy)
        return f"{self.name}.{name}"

    def provenance(self, fields: Fields) -> Marks:
        return tuple(
            f"{key}:{self.ruling(node)}" for key in keys.PROVENANCE for node in fields.listed(key)
        )

    def note_change(
        self, path: str, label: str, book: str | None, house: str | None, where: Where
    ) -> Marks:
        """Records a house rule, and gives its mark. None stands for something absent."""
        path = f"{self.name}.{path}"
        origin = self.raw.origin_of(path)
        why = origin.why if origin else ""
        where = origin.where if origin and self.book and where.file in self.book.files else where
        action: Literal["changed", "added", "removed"] = (
            "added" if book is None else "removed" if house is None else "changed"
        )
        self.changes[path] = Change(path, action, label, book or "", house or "", why, where)
        return (f"house:{path}",)

    def figure(
        self,
        path: str,
        label: str,
        node: Node,
        domain: Domain,
        marks: Marks,
        printed: "Printed | None",
    ) -> Figure:
        """A value or cell, marked as a house rule if it is not what the book has."""
        figure = node_figure(node, domain, f"{self.name}.{path}", self)
        if (
            printed
            and printed.node.content != node.content
            and not same_value(printed.figure, figure)
        ):
            marks = self.note_change(path, label, printed.figure.text, figure.text, node.where)
        elif printed:
            marks += tuple(mark for mark in printed.figure.marks if mark.startswith("supplied"))
        return figure._replace(marks=tuple(sorted({*marks, *figure.marks})))


class Printed(NamedTuple):
    node: Node
    figure: Figure


def row_name(row: Node) -> str:
    cells = row.entries()
    name = cells["name"].content if "name" in cells else ""
    return name.strip() if isinstance(name, str) and name.strip() else as_label(row.key)


def check_name(name: str, node: Node) -> None:
    if not re.fullmatch(r"[^\W\d_]\w*", name) or re.fullmatch(r"u?d\d+", name) or name in _RESERVED:
        remedy = (
            "Use letters, digits and _, starting with a letter, and not a word such as if or d6."
        )
        raise node.fault("name", f"{node.title} can't be used as a name in formulas.", remedy)
