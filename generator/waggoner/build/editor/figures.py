"""One thing that can be given a new value: a value, a switch, a cell, a unit or a table's die."""

from contextlib import suppress
from typing import NamedTuple

from waggoner.build.editor.house_entries import Name
from waggoner.edition.held import SECRET_SUFFIX
from waggoner.language.definitions import Constant, Domain, Figure, Row, RuleTable
from waggoner.language.formats import EMPTY_CELL, key_of
from waggoner.language.kinds import TEXT, DiceOf, format_of
from waggoner.problems import Fault
from waggoner.rules.figures import is_bare_number, read_figure
from waggoner.rules.list_figures import as_one_text
from waggoner.rules.nodes import Node, as_label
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


def open_name(row: Row) -> str:
    return row.name.removesuffix(SECRET_SUFFIX)


def is_unnamed(row: Row) -> bool:
    return bool(row.band) and open_name(row).lower() == as_label(row.band_text).lower()


def find_editable(name: Name, rules: RuleSet) -> Editable | None:
    if len(name) < 2:
        return None
    if len(name) == 2:
        value = rules.find_sound(name[1], Constant)
        if not value:
            return None
        options = value.options or options_of(value.domain)
        return Editable(name, value.label, rules.about.title, value.figure, value.domain, options)
    if name[1] == "units" and len(name) == 3:
        return _unit(name, rules)
    table = rules.find_sound(name[1], RuleTable)
    if table and table.die and name[2:] == ("die",):
        return Editable(name, "Dice", table.title, table.die, WORDS, {})
    if not table or len(name) != 4 or name[2] not in table.rows:
        return None
    row = table.rows[name[2]]
    if name[3] == "name" and not is_unnamed(row):
        figure = Figure(open_name(row), WORDS.format)
        return Editable(name, f"{row.name}: name", table.title, figure, WORDS, {})
    if name[3] in ("band", "name") and table.banded:
        figure = Figure(row.band_text, WORDS.format)
        return Editable((*name[:3], "band"), f"{row.name}: range", table.title, figure, WORDS, {})
    if column := table.columns.get(name[3]):
        label = f"{row.name}: {column.label[:1].lower()}{column.label[1:]}"
        options = options_of(column.domain)
        return Editable(name, label, table.title, column.cells[name[2]], column.domain, options)
    return None


def _unit(name: Name, rules: RuleSet) -> Editable | None:
    """One that is so many of another, as a month is of days."""
    node = rules.raw["units"].get(name[2])
    if not node or not isinstance(node.content, str) or not node.scalar()[:1].isdigit():
        return None
    figure = Figure(node.scalar(), WORDS.format)
    return Editable(
        name, f"One {node.key.partition('/')[0].strip()}", rules.about.title, figure, WORDS, {}
    )


def find_original(name: Name, rules: RuleSet) -> Editable | None:
    return find_editable(name, rules.original) if rules.original else None


def text_in_original(name: Name, rules: RuleSet) -> str:
    """As the book's file has it, which may be a formula. Empty if the book has no such thing."""
    original = find_original(name, rules)
    if not original or not rules.original:
        return ""
    node = node_of(name, rules.original)
    return as_one_text(node).scalar() if node else original.typed


def options_of(domain: Domain) -> dict[str, str]:
    return dict(domain.format.get("labels", {}))


def with_its_unit(typed: str, like: Figure, domain: Domain, rules: RuleSet) -> str:
    """A bare number, or bare dice, are in the unit of the figure that the GM has before them."""
    if isinstance(domain.kind, DiceOf):
        unit = format_of(domain.kind.measure, rules.units)["unit"]
        ending = unit if unit == "%" else f" {unit}"
        return _dice_with(ending, typed, domain, rules) if like.text.endswith(ending) else typed
    is_bare = like.format["kind"] == "number" and is_bare_number(typed)
    # Unless the figure has a sign too, one may mean "so much more", and is left to be refused.
    if is_bare and (typed[0].isdigit() or like.format["signed"]):
        with suppress(Fault):  # which is reported when the rules are read, as its bounds are
            unbounded = Domain(domain.kind, like.format)
            text = typed + _small_change(like)
            return read_figure(text, unbounded, "", rules, bare=True).exact_text
    return typed


def _small_change(like: Figure) -> str:
    """The unit of a sum that is shown in a lesser coin, as 2 sp per day is. Otherwise empty."""
    first_unit = like.text.split()[1:2]
    for name, plural, _ in like.format["coins"][1:]:
        if first_unit in ([name], [plural]):
            return f" {name}{like.format['per']}"
    return ""


def _dice_with(ending: str, typed: str, domain: Domain, rules: RuleSet) -> str:
    for text in (typed, f"{typed}{ending}", f"({typed}){ending}"):
        with suppress(Fault):
            read_figure(text, domain, "", rules)
            return text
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
