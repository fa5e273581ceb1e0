"""Fits a table to its place on paper: as it is, turned, or in parts, but never in smaller type."""

from collections.abc import Sequence
from typing import NamedTuple

from waggoner.documents.tables import Table, TableRow
from waggoner.publish.paper.widths import Need, column_needs

_MOST_FOR_NAMES = 0.4  # of the room, where the first column is repeated


class Part(NamedTuple):
    """The first column of a table and some of the others, or all of it."""

    columns: list[int]
    needs: list[Need]
    breaks_words: bool = False  # one of them is wider than its column can be


def fits(needs: Sequence[Need], room: float) -> bool:
    return sum(need.least for need in needs) <= room


def fitted(table: Table, room: float, shows_rulings: bool) -> list[tuple[Table, Part]]:
    needs = column_needs(table, shows_rulings)
    if not fits(needs, room) and _may_turn(table):
        turned = _turned(table)
        turned_needs = column_needs(turned, shows_rulings)
        if fits(turned_needs, room):
            table, needs = turned, turned_needs
    return [(only_columns(table, part.columns), part) for part in in_parts(needs, room)]


def in_parts(needs: list[Need], room: float) -> list[Part]:
    """As few as will do, of much the same width."""
    if fits(needs, room):
        return [Part(list(range(len(needs))), needs)]
    first = needs[0].within(room * _MOST_FOR_NAMES if needs[1:] else room)
    left = room - first.least
    # Words too long for any column will be broken anyway, so they needn't have a part each.
    limited = [first, *(need.within(left / 2) if need.least > left else need for need in needs[1:])]
    runs = _runs(limited, left)
    even = sum(need.least for need in limited[1:]) / len(runs)
    for limit in (even + (left - even) * step / 8 for step in range(8)):
        if len(evener := _runs(limited, limit)) == len(runs):
            runs = evener
            break
    return [
        Part(
            run,
            [limited[column] for column in run],
            any(limited[column].least < needs[column].least for column in run),
        )
        for run in runs
    ]


def _runs(needs: list[Need], limit: float) -> list[list[int]]:
    runs = [[0]]
    used = 0.0
    for column, need in enumerate(needs[1:], 1):
        if used and used + need.least > limit:
            runs.append([0])
            used = 0.0
        runs[-1].append(column)
        used += need.least
    return runs


def _may_turn(table: Table) -> bool:
    """Ranges are read down the page, from the die in the heading."""
    return len(table.rows) < len(table.headings) and not (table.die_columns or table.is_banded)


def _turned(table: Table) -> Table:
    lines = [table.headings, *(row.cells for row in table.rows)]
    headings, *rows = map(list, zip(*lines, strict=True))
    is_figures = table.aligns.count("right") * 2 > len(table.aligns)
    return table._replace(
        headings=headings,
        aligns=["", *["right" if is_figures else ""] * len(table.rows)],
        rows=[TableRow(cells) for cells in rows],
    )


def only_columns(table: Table, columns: list[int]) -> Table:
    if len(columns) == len(table.headings):
        return table
    return table._replace(
        headings=[table.headings[column] for column in columns],
        aligns=[table.aligns[column] for column in columns],
        rows=[row._replace(cells=[row.cells[column] for column in columns]) for row in table.rows],
    )
