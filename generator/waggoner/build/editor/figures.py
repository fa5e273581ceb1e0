"""One thing that can be given a new value: a value, a switch, a cell, or a table's die."""

from contextlib import suppress
from typing import NamedTuple

from waggoner.build.editor.house_entries import Name
from waggoner.edition.held import SECRET_SUFFIX
from waggoner.language.definitions import Constant, Domain, Figure, RuleTable
from waggoner.language.formats import EMPTY_CELL, key_of
from waggoner.language.kinds import TEXT
from waggoner.problems import Fault
from waggoner.rules.figures import is_bare_number, read_figure
from waggoner.rules.nodes import Node
from waggoner.rules.raw import column_nodes, row_nodes
from waggoner.rules.ruleset import RuleSet

WORDS = Domain(TEXT, {"kind": "text"})


class Editable(NamedTuple):
    name: Name
    label: str
    within: str  # the title of its table or rule set
    figure: Figure
    domain: Domain
    options: dict[str, str]  # if it is a choice

    @property
    def path(self) -> str:
        return ".".join(self.name)

    @property
    def typed(self) -> str:
        """As a field holds it."""
        if self.figure.is_empty:
            return EMPTY_CELL
        return key_of(self.figure.value) if self.options else self.figure.exact_text

    @property
    def shown(self) -> str:
        return self.options.get(self.typed, self.figure.text)


def find_editable(name: Name, rules: RuleSet) -> Editable | None:
    if len(name) < 2:
        return None
    if len(name) == 2:
        value = rules.find_sound(name[1], Constant)
        if not value:
            return None
        options = value.options or options_of(value.domain)
        return Editable(name, value.label, rules.about.title, value.figure, value.domain, options)
    table = rules.find_sound(name[1], RuleTable)
    if table and table.die and name[2:] == ("die",):
        return Editable(name, "Dice", table.title, table.die, WORDS, {})
    if not table or len(name) != 4 or name[2] not in table.rows:
        return None
    row = table.rows[name[2]]
    if name[3] == "name":
        figure = Figure(row.name.removesuffix(SECRET_SUFFIX), WORDS.format)
        return Editable(name, f"{row.name}: name", table.title, figure, WORDS, {})
    if name[3] == "band" and table.banded:
        figure = Figure(row.band_text, WORDS.format)
        return Editable(name, f"{row.name}: range", table.title, figure, WORDS, {})
    if column := table.columns.get(name[3]):
        label = f"{row.name}: {column.label[:1].lower()}{column.label[1:]}"
        options = options_of(column.domain)
        return Editable(name, label, table.title, column.cells[name[2]], column.domain, options)
    return None


def options_of(domain: Domain) -> dict[str, str]:
    return dict(domain.format.get("labels", {}))


def with_its_unit(typed: str, like: Figure, domain: Domain, rules: RuleSet) -> str:
    """A bare number is in the unit of the figure that the GM has before their eyes."""
    if like.format["kind"] == "number" and is_bare_number(typed) and typed[0].isdigit():
        with suppress(Fault):  # which is reported when the rules are read
            figure = read_figure(typed, domain._replace(format=like.format), "", rules, bare=True)
            return figure.exact_text
    return typed


def node_of(name: Name, rules: RuleSet) -> Node | None:
    """The text that it was read from."""
    section = rules.raw.section_of(name[1])
    node = rules.raw[section][name[1]] if section else None
    if not node or len(name) < 4:
        return node.entries().get(name[2] if name[2:] else "value") if node else None
    row = row_nodes(node).get(name[2])
    column = column_nodes(node).get(name[3])
    default = column.content.get("default") if column and isinstance(column.content, dict) else None
    return row.entries().get(name[3], default) if row else None
