"""Reads `calculators`."""

import re

from waggoner.language.definitions import Calculator, Input, Result
from waggoner.language.kinds import Field, ListOf, Record, describe, format_of
from waggoner.language.program import Body
from waggoner.problems import AlreadyReported, suggest
from waggoner.rules import keys
from waggoner.rules.context import Context
from waggoner.rules.input_reader import read_input_definition
from waggoner.rules.nodes import Fields, Node
from waggoner.rules.row_inputs import RowInputs, positions, written_out
from waggoner.rules.step_reader import BRACES, Locals, StepReader


def read_calculator(name: str, node: Node, context: Context) -> Calculator:
    path = f"{context.name}.{name}"
    fields = node.fields(keys.CALCULATOR, context.problems)
    title = fields.label("title")
    fields.flag("for_tools")  # only to report a word that is neither yes nor no
    house_marks = context.differences.calculator_marks(name, title)

    problems_before = len(context.problems)
    written = _with_quiet_inputs(name, fields.entries("inputs"), context)
    input_nodes, groups = written_out(written, context)
    inputs = _inputs(input_nodes, groups, context)
    local: Locals = dict.fromkeys(input_nodes)
    local |= {key: Field(each.label, each.domain.kind) for key, each in inputs.items()}
    reader = StepReader(path, list(input_nodes), groups, house_marks, context)
    statements = reader.steps(fields["steps"], local, guards=fields.listed("require"))
    if len(context.problems) > problems_before or None in local.values():
        raise AlreadyReported

    steps = {key: field for key, field in local.items() if field and key not in inputs}
    calculator = Calculator(
        name=path,
        title=title,
        inputs=inputs,
        results=_results(fields, steps, reader),
        body=Body(path, title, list(inputs), statements, reader.rolls),
        example=fields.text("example"),
        example_dice=[int(face) for face in re.findall("[0-9]{1,9}", fields.text("example_dice"))],
        where=node.where,
        positions=positions(written, groups) if groups else (),
    )
    context.differences.require_same_names(name, _with_every_row(name, calculator, context))
    for named in BRACES.findall(calculator.example):
        if named not in local:
            message = f"{path} has no input or step called {named}."
            raise fields["example"].fault("unknown-name", message, suggest(named, local))
    return calculator


def _with_quiet_inputs(name: str, nodes: dict[str, Node], context: Context) -> dict[str, Node]:
    """A calculator that is written afresh takes those of the original, whose callers give them."""
    original = context.original.raw["calculators"].get(name) if context.original else None
    inputs = original.entries().get("inputs") if original else None
    quiet = {
        key: node
        for key, node in (inputs.entries() if inputs else {}).items()
        if key not in nodes and "quiet" in node.as_group("type").entries()
    }
    return nodes | quiet


def _inputs(
    nodes: dict[str, Node], groups: dict[str, RowInputs], context: Context
) -> dict[str, Input]:
    rows = {name: row for group in groups.values() for row, name in group.names.items()}
    inputs = {}
    for name, node in nodes.items():
        with context.problems.at(node.where):
            read = read_input_definition(name, _with_rows_that_stand(node, context), context)
            inputs[name] = read._replace(row=rows.get(name, ""))
    return inputs


def _with_rows_that_stand(node: Node, context: Context) -> Node:
    """A default or an example that names a row which has been removed gives way to the first."""
    own = node.content if isinstance(node.content, dict) else {}
    table = str(own["type"].content) if "type" in own else ""
    if table not in context.choices or not context.differences.is_original(node):
        return node
    first = next(iter(context.choices[table].labels), "")
    lost = {
        key: each.having(first)
        for key, each in own.items()
        if key in ("default", "example") and context.has_lost(f"{table}.{each.content}")
    }
    return node.having(own | lost)


def _with_every_row(name: str, calculator: Calculator, context: Context) -> Calculator:
    """Rows come and go, so a calculator that is written afresh need not keep their inputs."""
    if calculator.name not in context.differences.changes or not context.original:
        return calculator
    original = context.original.find_sound(name, Calculator)
    inputs = original.inputs if original else {}
    for_rows = {key: each for key, each in inputs.items() if each.row}
    return calculator._replace(inputs=for_rows | calculator.inputs)


def _results(fields: Fields, steps: dict[str, Field], reader: StepReader) -> dict[str, Result]:
    last_step = fields.node.having(list(steps)[-1])
    results = {}
    for node in fields.listed("results") or [last_step]:
        name = node.scalar().lower()
        if name not in steps:
            message = f"{reader.calculator} has no step called {name}."
            raise node.fault("unknown-name", message, suggest(name, steps))
        step = steps[name]
        if isinstance(step.kind, Record | ListOf):
            remedy = "Add a step that picks one value out of it, or sums it."
            raise node.fault("type", f"The result {name} is {describe(step.kind)}.", remedy)
        format = format_of(step.kind, reader.context.units)
        results[name] = Result(step.label, step.kind, reader.declared.get(name), format)
    return results
