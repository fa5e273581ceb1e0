"""Reads a handout's grid: which calculator runs over which values."""

import re
from math import prod
from typing import NamedTuple

from waggoner import limits
from waggoner.language.definitions import Calculator, Constant, Domain
from waggoner.language.formats import Value
from waggoner.language.kinds import YES_NO, Choice, DiceOf, Several
from waggoner.language.typed import in_sentence
from waggoner.language.units import Measure
from waggoner.problems import Fault, Where, listed
from waggoner.rules import keys
from waggoner.rules.block_parts import block_words, named_in, one_of
from waggoner.rules.context import Context
from waggoner.rules.figures import node_figure
from waggoner.rules.nodes import Fields, Node, as_label
from waggoner.rules.notes import Prose


class Axis(NamedTuple):
    input: str
    values: list[Value]


class DiceResult(NamedTuple):
    """So many of some dice, for the reader to roll."""

    label: str
    times: str  # the result that says how many
    dice: Constant


class GridBlock(NamedTuple):
    calculator: Calculator
    title: str
    rows: Axis | None
    columns: Axis | None
    fixed: dict[str, Value]
    results: list[str]
    flag: str
    note: Prose
    where: Where
    dice: dict[str, DiceResult]
    headings: str  # words round each column's value, which is {}
    shows_zeros: bool


def read_grid(fields: Fields, context: Context, rows_input: str = "") -> GridBlock:
    """`rows_input` is one whose values its caller will give."""
    calculator = named_in(fields["grid"], Calculator, "calculators", context)
    if calculator.rolls:
        remedy = "Choose a calculator that rolls none, or show its table."
        raise Fault(
            "type", f"{calculator.name} rolls dice, so it has no fixed figures to print.", remedy
        )
    inputs = calculator.inputs
    rows = _axis(fields.get("rows"), calculator, context)
    columns = _axis(fields.get("columns"), calculator, context)
    axes = [axis for axis in (rows, columns) if axis]
    fixed = {}
    for name, node in fields.entries("with").items():
        domain = inputs[one_of(node.having(name), inputs, "input")].domain
        fixed[name] = node_figure(node, domain, name, context, bare=True).value
    given = {rows_input, *fixed, *(axis.input for axis in axes)}
    if missing := [name for name, each in inputs.items() if not each.default and name not in given]:
        remedy = 'Give it under "rows", "columns" or "with".'
        raise Fault("missing", f"This grid has no value for {listed(missing)}.", remedy)
    dice = {
        name: _dice(name, node, calculator, context)
        for name, node in fields.entries("dice").items()
    }
    known = {**calculator.results, **dice}
    results = [one_of(node, known, "result") for node in fields.listed("results")] or list(known)
    if len(results) * prod(len(axis.values) for axis in axes) > limits.GRID_CELLS:
        raise _too_large()
    flags = {name: each for name, each in calculator.results.items() if each.kind is YES_NO}
    flag = one_of(fields["flag"], flags, "yes/no result") if "flag" in fields else ""
    across = f", by {in_sentence(inputs[columns.input].label)}" if columns else ""
    title = fields.text("title", calculator.title + across)
    note = block_words(fields.get("note"), context)
    return GridBlock(
        calculator,
        title,
        rows,
        columns,
        fixed,
        results,
        flag,
        note,
        fields.node.where,
        dice,
        _headings(fields),
        not fields.flag("dashes"),
    )


def _headings(fields: Fields) -> str:
    words = fields.text("headings", "{}")
    if "{}" not in words:
        remedy = 'Put {} where the value goes, as in "Level {}".'
        raise fields["headings"].fault("missing", "Every heading would be the same.", remedy)
    return words


def _dice(name: str, node: Node, calculator: Calculator, context: Context) -> DiceResult:
    fields = node.fields(keys.GRID_DICE, context.problems)
    counts = {
        key: each
        for key, each in calculator.results.items()
        if isinstance(each.kind, Measure) and not each.kind.powers
    }
    times = one_of(fields["times"], counts, "plain number among the results")
    value = named_in(fields["of"], Constant, "values", context)
    if not isinstance(value.domain.kind, DiceOf):
        raise fields["of"].fault("type", f"{value.name} is not dice.", "Name a value such as d6.")
    return DiceResult(fields.text("label", as_label(name)), times, value)


def _axis(node: Node | None, calculator: Calculator, context: Context) -> Axis | None:
    if node is None:
        return None
    if len(node.entries()) != 1:
        raise node.fault(
            "shape", f"{node.title} takes one input.", "Write it like: {miles: [500, 1000]}"
        )
    name, values = next(iter(node.entries().items()))
    if name in calculator.positions and name not in calculator.inputs:  # its row has been removed
        for_rows = [each for each in calculator.inputs.values() if each.row]
        usual = (
            each.name for each in for_rows if not each.default or each.default.value != each.example
        )
        name = next(usual, name)
    domain = calculator.inputs[one_of(values.having(name), calculator.inputs, "input")].domain
    found = [value for item in values.items() for value in _values(item, name, domain, context)]
    if not found:
        raise values.fault("missing", f"There are no values for {name}.", "List some.")
    return Axis(name, found)


def _values(node: Node, name: str, domain: Domain, context: Context) -> list[Value]:
    def read(text: str, domain: Domain = domain) -> Value:
        return node_figure(node.having(text), domain, name, context, bare=True).value

    if isinstance(domain.kind, Several):
        if str(node.content).lower() == "all":
            return [(key,) for key in domain.kind.names]
        return [node_figure(node, domain, name, context).value]
    text = node.scalar().lower()
    if text == "all" and isinstance(domain.kind, Choice):
        return domain.kind.values
    span = re.fullmatch(r"(?P<first>.+?) to (?P<last>.+?)(?: by (?P<step>.+))?", text)
    if not span or not isinstance(domain.kind, Measure):
        return [read(text)]
    first = read(span["first"])
    last = read(span["last"])
    step = read(span["step"] or "1", Domain(domain.kind, domain.format, domain.whole, above=0))
    steps = (last - first) // step
    if steps > limits.GRID_CELLS:
        raise _too_large()
    return [first + step * index for index in range(steps + 1)]


def _too_large() -> Fault:
    return Fault("limit", f"A grid may have {limits.GRID_CELLS:,} cells.", "Use fewer values.")
