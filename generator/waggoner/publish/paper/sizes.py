"""About how much room a block takes in the book, in points, before anything is laid out.

The figures follow templates/static/print/3-book.css.
"""

from math import ceil

from waggoner.documents.blocks import (
    Block,
    CalculatorBlock,
    ChartBlock,
    CodeBlock,
    Definition,
    Group,
    Heading,
    lines_of,
    walk,
)
from waggoner.documents.inlines import HtmlTag, Image, Inlines, Link, Styled, plain_text
from waggoner.documents.tables import Table
from waggoner.publish.paper.widths import Need, column_needs, shared_out

PAGE_HEIGHT = 694
PAGE_WIDTH = 504
COLUMN_WIDTH = 244
READING_WIDTH = 305

_CHARACTER = 4.7
_LINE = 13
_LINE_OF_A_TABLE = 11
_PAGE_REFERENCE = 8  # characters
_PICTURE = 250  # the most that one may take in a column
_POINTS_IN_A_PIXEL = 0.75


def height(block: Block, width: float) -> float:
    match block:
        case Heading(level=1):
            return 24 + 2.2 * _words(block.content, width / 2.4)
        case Heading():
            return 9 + 1.2 * _words(block.content, width / 1.35)
        case Table():
            return _table_height(block, width) + heights(list(block.note), width)
        case CalculatorBlock():
            return 0.92 * _words(block.example, width - 8) + 28 if block.example else 0
        case ChartBlock():
            from waggoner.publish.paper.charts import chart_height  # which only a world needs

            return chart_height(block, width)
        case Group(shape="li"):
            return heights(block.blocks, width) - 3
        case Group():
            is_list = block.shape in ("ul", "ol", "dl")
            return heights(block.blocks, width - 14) + (3 if is_list else 16)
        case Definition():
            return _LINE + heights(block.meaning, width)
        case CodeBlock():
            return _words([block.text], width) + _LINE
    return sum(_words(line, width) + 5 for line in lines_of(block))


def heights(blocks: list[Block], width: float) -> float:
    return sum(height(block, width) for block in blocks)


def least_width(block: Block) -> float:
    """What its tables and pictures need. A picture of no stated width is given the page's."""
    needs = [0.0]
    for each in walk([block]):
        if isinstance(each, Table):
            indent = 0 if each is block else 18
            needs.append(sum(map(_comfortable, column_needs(each, shows_rulings=True))) + indent)
        if isinstance(each, ChartBlock):
            needs.append(PAGE_WIDTH)
        for picture in (found for line in lines_of(each) for found in pictures(line)):
            needs.append(picture.width * _POINTS_IN_A_PIXEL or PAGE_WIDTH)
    return max(needs)


def _comfortable(need: Need) -> float:
    """Prose may wrap, but not to a ribbon."""
    return max(need.snug, need.easy * 0.55)


def pictures(content: Inlines) -> list[Image]:
    found = []
    for node in content:
        if isinstance(node, Image):
            found.append(node)
        elif isinstance(node, HtmlTag) and node.name == "img":
            found.append(Image("", ""))
        elif isinstance(node, Link | Styled):
            found += pictures(node.content)
    return found


def _words(content: Inlines, width: float) -> float:
    extra = _PAGE_REFERENCE * sum(isinstance(node, Link) for node in content)
    # A line that was only wrapped in the file is a "\n" by itself.
    first, *others = plain_text([" " if node == "\n" else node for node in content]).split("\n")
    lines = sum(_lines(length, width) for length in [len(first) + extra, *map(len, others)])
    return lines * _LINE + _PICTURE * len(pictures(content))


def _lines(characters: int, width: float) -> int:
    return max(1, ceil(characters * _CHARACTER / max(width, 40)))


def _table_height(table: Table, width: float) -> float:
    widths = shared_out(column_needs(table, shows_rulings=True), table.aligns, width)
    total = 24.0 if table.caption else 10.0
    for cells in [table.headings, *(row.cells for row in table.rows)]:
        lines = [
            sum(_lines(len(line), room + 2) for line in plain_text(cell.content).split("\n"))
            for cell, room in zip(cells, widths, strict=True)
        ]
        total += max(lines, default=1) * _LINE_OF_A_TABLE + 2.3
        total += _PICTURE * any(pictures(cell.content) for cell in cells)
    return total
