"""A table of the rule data, or a calculator's grid, as a document's table."""

from typing import NamedTuple

from waggoner.calculator.comparison import Compared, against_original
from waggoner.calculator.grids import Grid
from waggoner.documents.anchors import name_anchor
from waggoner.documents.dice_text import find_dice
from waggoner.documents.document import Reading
from waggoner.documents.from_rules.cell_text import cell_words, has_markdown, without_addresses
from waggoner.documents.from_rules.codes import codes_to_explain
from waggoner.documents.from_rules.figures import figure_words, signs_for
from waggoner.documents.inlines import Inlines, MarkedFigure, Styled, plain_text
from waggoner.documents.tables import Cell, DieColumn, Table, TableRow
from waggoner.edition.held import SECRET_SUFFIX
from waggoner.language.amounts import as_key
from waggoner.language.definitions import Column, Figure, Row, RuleTable
from waggoner.language.kinds import YES_NO
from waggoner.language.marks import Marks, is_house, without_rulings
from waggoner.language.rerolls import totals_text
from waggoner.rules.nodes import as_label
from waggoner.rules.quiet_columns import shown_columns
from waggoner.rules.raw import row_nodes
from waggoner.rules.ruleset import RuleSet

_FEW_WORDS = 30  # characters
_TEXT_FORMATS = ("text", "option", "list", "modifiers")
# Rows of figures. None stands where a calculator refuses.
Figures = list[list[Compared | None]]


def text_cell(text: str, reading: Reading, marks: Marks = ()) -> Cell:
    content: Inlines = [text] if text else []
    return Cell([*content, *signs_for(marks, reading)], text)


def rule_table(
    table: RuleTable, reading: Reading, column_keys: list[str] | None = None, title: str = ""
) -> Table:
    shown = column_keys or shown_columns(table, reading.rules_of(table.name).raw)
    columns = {key: table.columns[key] for key in shown}
    figures = _compared_cells(table, columns, reading.rules_of(table.name))
    body = _body(figures, [row.marks for row in table.rows.values()], reading)
    is_named = not table.banded or any(
        row.name.removesuffix(SECRET_SUFFIX) != as_label(row.band_text)
        for row in table.rows.values()
    )
    leading = _leading_headings(table, is_named, reading)
    headings = [
        text_cell(column.label, reading, marks)
        for column, marks in zip(columns.values(), body.column_marks, strict=True)
    ]
    codes = codes_to_explain(table, reading.rules_of(table.name))
    written = row_nodes(reading.rules_of(table.name).raw["tables"][table.choice.table])
    rows = [
        TableRow(
            _leading_cells(row, codes.get(key), table, is_named, reading)
            + [
                _with_markdown(cell, table, key, column, reading)
                for cell, column in zip(cells, columns, strict=True)
            ],
            row.band,
            key,
            written[key].key if is_named and not _spells(row.name, key) else "",
        )
        for (key, row), cells in zip(table.rows.items(), body.cells, strict=True)
    ]
    die_columns = []
    if table.dice:
        results = list(range(1, len(leading + headings)))
        bands = [row.band for row in rows]
        die_columns.append(DieColumn(0, table.dice, table.modifier, bands, results))
    return Table(
        title=title or table.title,
        anchor=reading.anchors.new(name_anchor(table.name)),
        headings=leading + headings,
        aligns=[""] * len(leading) + [_align(column) for column in columns.values()],
        rows=rows,
        caption=[title or table.title, *_reroll_words(table)],
        die_columns=die_columns,
        reroll=table.reroll,
        rule=table.name,
        column_keys=["band"] * table.banded + ["name"] * is_named + shown,
        export=table.name.replace(".", "/"),
        has_provenance=True,
    )


def _spells(name: str, key: str) -> bool:
    return as_key(name.removesuffix(SECRET_SUFFIX)) == key


def _reroll_words(table: RuleTable) -> Inlines:
    return [f" (roll again on {totals_text(table.reroll)})"] if table.reroll else []


def _with_markdown(cell: Cell, table: RuleTable, row: str, column: str, reading: Reading) -> Cell:
    if not cell.figure or cell.figure.format["kind"] != "text" or not has_markdown(cell.text):
        return cell
    held_before = len(reading.held)
    written = reading.rules_of(table.name).raw["tables"][table.name.partition(".")[2]]
    node = row_nodes(written)[row]
    content = cell_words(cell.text, table, node.entries().get(column, node).where, reading)
    words = " ".join(plain_text(content, signs=False).split())
    # The Markdown is kept for a spreadsheet to give back, unless it names a secret.
    text = words if len(reading.held) > held_before else cell.text
    match cell.content:
        case [MarkedFigure() as marked]:
            content = [
                marked._replace(content=content, original=without_addresses(marked.original))
            ]
    return Cell(content, text, cell.figure._replace(value=text), words)


def _compared_cells(table: RuleTable, columns: dict[str, Column], rules: RuleSet) -> Figures:
    original = rules.in_original(table.name.partition(".")[2], RuleTable)

    def compared(row: str, column: str) -> Compared:
        was = original.columns.get(column) if original else None
        return against_original(columns[column].cells[row], was.cells.get(row) if was else None)

    return [[compared(row, column) for column in columns] for row in table.rows]


def _leading_headings(table: RuleTable, is_named: bool, reading: Reading) -> list[Cell]:
    headings = []
    if table.die:
        headings.append(Cell(figure_words(Compared(table.die), reading), table.die.text))
    elif table.banded:
        headings.append(text_cell("Step" if is_named else table.heading or "Number", reading))
    if is_named:
        headings.append(text_cell(table.heading or "Name", reading))
    return headings


def _leading_cells(
    row: Row, code: str | None, table: RuleTable, is_named: bool, reading: Reading
) -> list[Cell]:
    """The row's range, its name, or both. The last of them shows the row's signs."""
    texts = [_typeset(row.band_text)] if table.banded else []
    if is_named:
        texts.append(row.name)
    elif row.name.endswith(SECRET_SUFFIX):
        texts[0] += SECRET_SUFFIX
    cells = [text_cell(text, reading) for text in texts[:-1]]
    shown = f"{texts[-1]} ({code})" if code else texts[-1]
    cells.append(text_cell(shown, reading, row.marks)._replace(text=texts[-1]))
    if is_named and table.die:
        cells[-1].content[:1] = find_dice(shown)
    cells[0] = cells[0]._replace(figure=Figure(texts[0], {"kind": "text"}, row.marks))
    return cells


def _align(column: Column) -> str:
    if column.domain.kind is YES_NO:
        return "center"
    if column.domain.format["kind"] not in _TEXT_FORMATS:
        return "right"
    return "wordy" if any(len(cell.text) > _FEW_WORDS for cell in column.cells.values()) else ""


def _typeset(band: str) -> str:
    return band[:1].replace("-", "−") + band[1:].replace(" -", " −").replace("-", "–")


def grid_table(grid: Grid, title: str, export: str, rules: RuleSet, reading: Reading) -> Table:
    body = _body(_grid_figures(grid, rules), [head.marks for head, _ in grid.rows], reading)
    everywhere = _shared(body.column_marks)
    headings = [
        text_cell(text, reading, tuple(mark for mark in marks if mark not in everywhere))
        for text, marks in zip(grid.columns, body.column_marks, strict=True)
    ]
    rows = []
    for (head, computed), cells in zip(grid.rows, body.cells, strict=True):
        shown = [text_cell(head.text, reading, head.marks)._replace(figure=head)]
        for cell, each in zip(cells, computed, strict=True):
            flagged = cell._replace(content=[Styled("i", [*cell.content, "*"])])
            shown.append(flagged if each.flagged else cell)
        rows.append(TableRow(shown))
    return Table(
        title=title,
        anchor=reading.anchors.new(name_anchor(export)),
        headings=[text_cell(grid.corner, reading), *headings],
        aligns=["", *["right"] * len(headings)],
        rows=rows,
        caption=text_cell(title, reading, everywhere).content,
        export=export,
        has_provenance=True,
    )


def _grid_figures(grid: Grid, rules: RuleSet) -> Figures:
    """The legend gives each house rule's original, so only a table's own cell repeats it."""
    changed_cells = {
        (change.original, change.house)
        for change in rules.changes.values()
        if change.path.count(".") > 1
    }

    def compact(value: Compared | None) -> Compared | None:
        if value is None or (value.original, value.figure.text) in changed_cells:
            return value
        return value._replace(original="")

    return [[compact(cell.value) for cell in cells] for _, cells in grid.rows]


class _Body(NamedTuple):
    column_marks: list[Marks]
    cells: list[list[Cell]]


def _shared(groups: list[Marks]) -> Marks:
    if not groups:
        return ()
    return tuple(mark for mark in groups[0] if all(mark in marks for marks in groups))


def _body(rows: Figures, row_marks: list[Marks], reading: Reading) -> _Body:
    """A mark that a whole column or row shares is shown once, at its head."""
    column_marks = []
    for column in zip(*rows, strict=True):
        in_unmarked_rows = [
            value.figure.marks
            for value, marks in zip(column, row_marks, strict=True)
            if value and not marks
        ]
        column_marks.append(tuple(mark for mark in _shared(in_unmarked_rows) if not is_house(mark)))

    def cell(value: Compared | None, at_the_heads: Marks) -> Cell:
        if value is None:
            return Cell(["—"], "")
        figure = value.figure
        reading.marks.update(figure.marks)
        marks = without_rulings(mark for mark in figure.marks if mark not in at_the_heads)
        return Cell(figure_words(value, reading, marks), figure.exact_text, figure)

    cells = [
        [cell(value, marks + own) for value, marks in zip(row, column_marks, strict=True)]
        for row, own in zip(rows, row_marks, strict=True)
    ]
    return _Body(column_marks, cells)
