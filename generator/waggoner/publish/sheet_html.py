"""A sheet as HTML: one that rolls, sorts and exports on the web, and has set widths on paper."""

import re
from html import escape
from itertools import compress

from waggoner.publish.exports import export_sheet
from waggoner.publish.sheets import Cell, Sheet
from waggoner.publish.writer import Writer, name_anchor, text_of

_SORTABLE_FROM = 8
_MOST_ROWS_KEPT_TOGETHER = 20
_LONG_WORD = re.compile(r"\S{16}")
_LONGEST_UNWRAPPED = 26
_CHARACTERS_ON_A_LINE = 108
_POINTS_FOR_A_CHARACTER = 6.4


def sheet_html(sheet: Sheet, writer: Writer) -> str:
    on_web = writer.on_web
    sortable = on_web and not sheet.banded and len(sheet.lines) >= _SORTABLE_FROM
    classes = [f' class="{align}"' if align else "" for align in sheet.aligns]
    head = "".join(
        f'<th scope="col"{style}>{cell.html}</th>' if cell.html else "<td></td>"
        for cell, style in zip(sheet.headings, classes, strict=True)
    )
    rows = []
    for number, (cells, band, key) in enumerate(sheet.lines, 1):
        attributes = f' id="{sheet.anchor}-{name_anchor(key) if key else number}"' if on_web else ""
        if on_web and sheet.dice:
            attributes += f' data-band="{" ".join(f"{low},{high}" for low, high in band)}"'
        rest = "".join(
            [
                f"<td{style}{_sort_key(cell) if sortable else ''}>{cell.html}</td>"
                for cell, style in zip(cells[1:], classes[1:], strict=True)
            ]
        )
        first = (
            f'<th scope="row"{classes[0]}>{cells[0].html}</th>' if cells[0].html else "<td></td>"
        )
        rows.append(f"<tr{attributes}>{first}{rest}</tr>\n")
    caption = f"<caption>{sheet.caption}</caption>" if sheet.caption and not on_web else ""
    widths = [] if on_web else _widths(sheet)
    parts = f"<thead><tr>{head}</tr></thead>\n<tbody>{''.join(rows)}</tbody>"
    table = f"<table>{caption}{column_widths(widths)}{parts}</table>"
    note = f'<div class="note">{sheet.note}</div>' if sheet.note else ""
    if not on_web:
        if sheet.caption:
            writer.index.append((sheet.title, sheet.anchor))
        size = _size(sheet, widths, writer)
        kinds = " short" if len(rows) <= _MOST_ROWS_KEPT_TOGETHER else ""
        if any(_LONG_WORD.search(cell.text) for line in sheet.lines for cell in line.cells):
            kinds += " long"
        return f'<div class="table{kinds}" id="{sheet.anchor}"{size}>{table}{note}</div>\n'
    behavior = (
        f' data-roll="{escape(sheet.dice.text)}"'
        if sheet.dice
        else " data-sortable"
        if sortable
        else ""
    )
    caption = f"<figcaption>{sheet.caption}</figcaption>" if sheet.caption else ""
    return (
        f'<figure class="table" id="{sheet.anchor}"{behavior}>{caption}'
        f'<div class="scroll" tabindex="0" role="group" aria-label="{escape(sheet.title)}">'
        f"{table}</div>{note}{_downloads(sheet, writer)}</figure>\n"
    )


def _sort_key(cell: Cell) -> str:
    if not cell.figure or cell.figure.format["kind"] != "number":
        return ""
    return f' data-sort="{float(cell.figure.value):.15g}"' if abs(cell.figure.value) < 1e300 else ""


def _downloads(sheet: Sheet, writer: Writer) -> str:
    if not sheet.export:
        return ""
    links = []
    for label, (path, data) in export_sheet(sheet).items():
        writer.files[path] = data
        links.append(f'<a href="{writer.url(path)}" download>{label}</a>')
    return f'<div class="downloads">{" ".join(links)}</div>'


def _widths(sheet: Sheet) -> list[float]:
    """In characters. Fixed layout is much faster than automatic, but must be told them."""
    widths = []
    for index, heading in enumerate(sheet.headings):
        pieces = [
            p
            for line in sheet.lines
            for p in re.split(r" (?=\(book: )", text_of(line.cells[index].html))
        ]
        longest = max(map(len, pieces), default=0)
        if longest > _LONGEST_UNWRAPPED:
            longest = min(_LONGEST_UNWRAPPED + (longest - _LONGEST_UNWRAPPED) * 3 // 4, 66)
        title = text_of(heading.html)
        widths.append(
            max(longest, *(1.15 * len(word) for word in title.split() or [""]), len(title) / 2.2)
            + 2
        )
    if max(widths) > _LONGEST_UNWRAPPED * 2:  # the long column can wrap, and the others can't
        widths = [max(width, min(width + 4, _LONGEST_UNWRAPPED)) for width in widths]
    # Columns of figures look best all alike, if there is room.
    is_figures = [align in ("right", "center") for align in sheet.aligns]
    widest = max(compress(widths, is_figures), default=0)
    even = [widest if alike else width for width, alike in zip(widths, is_figures, strict=True)]
    return even if sum(even) <= min(sum(widths) * 1.4, _CHARACTERS_ON_A_LINE) else widths


def column_widths(widths: list[float]) -> str:
    return "".join(f'<col style="width:{100 * width / sum(widths):.2f}%">' for width in widths)


def _size(sheet: Sheet, widths: list[float], writer: Writer) -> str:
    """A table of few columns is not stretched across the page."""
    if writer.medium == "sheet" and len(sheet.headings) > 3:
        return ""
    characters = max(sum(widths), len(sheet.title), 32 if writer.medium == "book" else 58)
    return f' style="max-width:{characters * _POINTS_FOR_A_CHARACTER:.0f}pt"'
