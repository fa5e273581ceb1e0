"""Sets each row of a dense table as one line, which WeasyPrint lays out far faster than cells."""

import re

from waggoner.documents.tables import Cell, Table
from waggoner.publish.paper.fitting import Part, only_columns
from waggoner.publish.paper.lettering import text_width
from waggoner.publish.paper.widths import PADDING, Need, column_needs

# These are all as wide as a digit, and 1-paper.css makes a space so too.
_EVEN = re.compile("[0-9–]*")
_LEAST_GAP = 2  # spaces


def packed(table: Table, room: float) -> tuple[Table, Part] | None:
    """None if its figures would not line up, or not fit."""
    lines = [table.headings, *(row.cells for row in table.rows)]
    figures = [cell.text for line in lines for cell in line[1:]]
    if not all(map(_EVEN.fullmatch, figures)):
        return None
    each = max(map(len, figures)) + _LEAST_GAP
    width = text_width("0" * each * len(table.headings[1:])) + PADDING
    (names,) = column_needs(only_columns(table, [0]), shows_rulings=False)
    if names.least + width > room:
        return None

    def as_two_cells(cells: list[Cell]) -> list[Cell]:
        text = "".join(cell.text.rjust(each) for cell in cells[1:])
        return [cells[0], Cell([text], text)]

    two_columns = table._replace(
        headings=as_two_cells(table.headings),
        aligns=["", "packed"],
        rows=[row._replace(cells=as_two_cells(row.cells)) for row in table.rows],
    )
    return two_columns, Part([0, 1], [names, Need(width, width, width, width)])
