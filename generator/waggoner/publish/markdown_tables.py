"""Reads a Markdown table as a sheet, which rolls if its first heading is a die."""

import re
from typing import NamedTuple

from waggoner.language import bands
from waggoner.language.dice import Dice, parse_dice
from waggoner.language.tokens import DICE_ATOM
from waggoner.problems import Fault, Where
from waggoner.publish.dice_text import dice_button
from waggoner.publish.sheets import Cell, Line, Sheet
from waggoner.publish.writer import Writer, slug

_HEADING = re.compile(
    rf"(?:(?:roll|die|dice)(?: an?| on)?:? \(?)?"
    rf"(?P<dice>\(?{DICE_ATOM}(?:{DICE_ATOM}|[-+−–x×* 0-9,()])*?)\)?"
    r"(?: (?:roll|result))?"
    r"(?: ?\((?:modifier|mod\.?)?:? ?(?P<modifier>[-+−±0-9][^()]*)\)"
    r"|(?P<named> ?(?:\+/-|[-+−±]) ?[a-z][a-z. ]*))?"
)
_DECLARE = 'declare it in the heading, as in "d10 (modifier 0 to +2)"'


class TypedRow(NamedTuple):
    cells: list[Cell]
    where: Where


def markdown_sheet(rows: list[TypedRow], aligns: list[str], title: str, writer: Writer) -> Sheet:
    rows = [row for row in rows if any(cell.html for cell in row.cells)] or rows[:1]
    (headings, where), *body = rows
    anchor = writer.anchor(f"{slug(title)}-table".lstrip("-"))
    sheet = Sheet(title or "Table", headings, aligns, [Line(row.cells) for row in body], anchor)
    match = _HEADING.fullmatch(" ".join(headings[0].text.lower().split())[:80])
    if not match or not any(re.search("[0-9]", row.cells[0].text) for row in body):
        return sheet
    with writer.problems.at(where):
        try:
            dice = parse_dice(
                match["dice"] + (")" if match["dice"].count("(") > match["dice"].count(")") else "")
            )
        except Fault as fault:
            if fault.code == "limit":
                raise
            return sheet
        return _roll_table(sheet, _unfolded(headings, body), dice, match, where, writer)
    return sheet


def _unfolded(headings: list[Cell], body: list[TypedRow]) -> list[TypedRow]:
    """A long table is often typed as two or more halves side by side, under repeated headings."""
    texts = [cell.text for cell in headings]
    width = next(
        (n for n in range(2, len(texts)) if texts[:n] * (len(texts) // n) == texts), len(texts)
    )
    parts = (
        TypedRow(cells[n : n + width], where)
        for n in range(0, len(texts), width)
        for cells, where in body
    )
    return [row for row in parts if any(cell.html for cell in row.cells)]


def _roll_table(
    sheet: Sheet,
    body: list[TypedRow],
    dice: Dice,
    heading: re.Match[str],
    where: Where,
    writer: Writer,
) -> Sheet:
    lines, rows = [], []
    for cells, place in body:
        band: bands.Band = ()
        with writer.problems.at(place):
            band = bands.parse_band(cells[0].text, dice.span()[1] == 100) if cells[0].text else ()
        lines.append(Line(cells, band))
        rows.append(bands.BandRow(cells[0].text, band, place))
    modifier = bands.parse_modifier(heading["modifier"]) if heading["modifier"] else (0, 0)
    if heading["named"]:  # a modifier of unknown size, so the rows themselves show its reach
        edges = [
            edge for row in rows for span in row.band for edge in span if abs(edge) < bands.OPEN
        ]
        low, high = map(int, dice.span())
        modifier = min([low, *edges]) - low, max([high, *edges]) - high
    writer.problems.extend(bands.audit_roll_table(rows, dice, modifier, where, _DECLARE))
    width = len(body[0].cells)
    first, *others = sheet.headings[:width]
    if writer.on_web and "<button" not in first.html and "<a " not in first.html:
        first = first._replace(html=dice_button(dice.text, first.html))
    return sheet._replace(
        headings=[first, *others],
        aligns=sheet.aligns[:width],
        lines=lines,
        dice=dice,
        modifier=modifier,
        export=(
            f"pages/{writer.path.removesuffix('.html')}.{sheet.anchor[:60]}"
            if writer.path in writer.outline.content.pages
            else ""
        ),
    )
