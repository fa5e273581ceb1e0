"""Reads `handouts`: the tables, grids, words and boxes on each."""

import re
from math import ceil
from typing import NamedTuple

from waggoner.language.definitions import Calculator, RuleTable
from waggoner.problems import AlreadyReported, Fault, Where, listed
from waggoner.rules import keys
from waggoner.rules.block_parts import block_words, named_in, one_of
from waggoner.rules.context import Context, check_name
from waggoner.rules.grid_reader import GridBlock, read_grid
from waggoner.rules.nodes import Node
from waggoner.rules.notes import Prose
from waggoner.rules.quiet_columns import shown_columns
from waggoner.rules.raw import row_nodes
from waggoner.rules.row_names import row_plural

_MOST_BLANK_LINES = 200
_BOXES_IN_A_LINE = 6


class TableBlock(NamedTuple):
    table: RuleTable
    title: str
    columns: list[str]
    shows_zeros: bool


class Beside(NamedTuple):
    stacks: list[list["Block"]]


class Boxes(NamedTuple):
    labels: list[str]
    may_wrap: bool = False


class Blank(NamedTuple):
    title: str
    headings: list[str]
    lines: int


class Between(NamedTuple):
    """Grids to run on the way between every two places, each with its input for the distance."""

    grids: list[tuple[GridBlock, str]]


Block = Prose | GridBlock | TableBlock | Between | Beside | Boxes | Blank


class Handout(NamedTuple):
    name: str
    title: str
    summary: str
    landscape: bool
    blocks: list[Block]
    where: Where

    @property
    def needs_routes(self) -> bool:
        return any(isinstance(block, Between) for block in self.blocks)


def read_handout(name: str, node: Node, context: Context) -> Handout:
    check_name(name, node)
    fields = node.fields(keys.HANDOUT, context.problems)
    blocks = _blocks(fields["blocks"], context)
    title = fields.label("title")
    summary = fields.text("summary")
    return Handout(
        f"{context.name}.{name}", title, summary, fields.flag("landscape"), blocks, node.where
    )


def _blocks(nodes: Node, context: Context) -> list[Block]:
    wanted = [node for node in nodes.items() if not _shows_what_is_lost(node, context)]
    read = []
    for node in wanted:
        with context.problems.at(node.where):
            read.append(_block(node, context))
    if len(read) < len(wanted):
        raise AlreadyReported
    return [line for block in read for line in _in_lines(block)]


def _shows_what_is_lost(node: Node, context: Context) -> bool:
    own = node.content if isinstance(node.content, dict) else {}
    named = own.get("table") or own.get("grid")
    is_lost = named is not None and context.has_lost(str(named.content))
    return is_lost and context.differences.is_original(node)


def _in_lines(block: Block) -> list[Block]:
    """Boxes for a table's rows may be more than a line takes."""
    if not isinstance(block, Boxes) or not block.may_wrap:
        return [block]
    labels = block.labels
    each = ceil(len(labels) / ceil(len(labels) / _BOXES_IN_A_LINE))
    return [Boxes(labels[start : start + each]) for start in range(0, len(labels), each)]


def _boxes(nodes: list[Node], context: Context) -> Boxes:
    labels: list[str] = []
    for node in nodes:
        if isinstance(node.content, dict):
            named = node.fields(("each",), context.problems)["each"]
            table = named_in(named, RuleTable, "tables", context).name.partition(".")[2]
            labels += map(row_plural, row_nodes(context.raw["tables"][table]).values())
        else:
            labels.append(node.text())
    return Boxes(labels, may_wrap=any(isinstance(node.content, dict) for node in nodes))


def _between(nodes: list[Node], context: Context) -> Between:
    grids = []
    allowed = ("grid", "columns", "with", "results", "headings")
    for node in nodes:
        if _shows_what_is_lost(node, context):
            continue
        fields = node.fields(allowed, context.problems)
        calculator = named_in(fields["grid"], Calculator, "calculators", context)
        ways = [each.input for each in context.fillings_of(calculator) if each.kind == "distance"]
        if not ways:
            message = f"{calculator.name} takes no distance between two places."
            raise node.fault("type", message, 'Name one of its inputs under "from_places".')
        grids.append((read_grid(fields, context, ways[0]), ways[0]))
    return Between(grids)


def _block(node: Node, context: Context) -> Block:
    kind = next((key for key in node.entries() if key in keys.BLOCKS), None)
    if not kind:
        raise Fault(
            "shape",
            "This block does not say what it is.",
            f"Start it with {listed(keys.BLOCKS, 'or')}.",
        )
    fields = node.fields(keys.BLOCKS[kind], context.problems)
    if kind == "text":
        return block_words(fields["text"], context)
    if kind == "beside":
        stacks = [_blocks(stack, context) for stack in fields.listed("beside")]
        return Beside([stack for stack in stacks if stack])
    if kind == "between":
        return _between(fields.listed("between"), context)
    if kind == "fields":
        return _boxes(fields.listed("fields"), context)
    if kind == "blank":
        lines = fields.text("lines", "10")
        if not re.fullmatch("[0-9]{1,3}", lines) or not 0 < int(lines) <= _MOST_BLANK_LINES:
            raise Fault(
                "limit", f"lines is from 1 to {_MOST_BLANK_LINES}.", "Give a number in that range."
            )
        return Blank(
            fields.text("title"), [each.text() for each in fields.listed("blank")], int(lines)
        )
    if kind == "grid":
        return read_grid(fields, context)
    table = named_in(fields["table"], RuleTable, "tables", context)
    columns = [one_of(each, table.columns, "column") for each in fields.listed("columns")]
    title = fields.text("title", table.title)
    columns = columns or shown_columns(table, context.raw)
    return TableBlock(table, title, columns, not fields.flag("dashes"))
