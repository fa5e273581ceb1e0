"""Writes a page with each figure, cell and heading ready to be tapped."""

import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from jinja2 import Environment
from markupsafe import Markup

from waggoner.build.editor.figures import find_editable
from waggoner.build.site import Site
from waggoner.documents import blocks
from waggoner.documents.anchors import name_anchor
from waggoner.documents.from_rules.word_places import NOT_FOR_RULES
from waggoner.documents.inlines import (
    HtmlTag,
    HtmlText,
    Inline,
    Inlines,
    Link,
    MarkedFigure,
    Rollable,
    Sign,
    Styled,
    Term,
    plain_text,
)
from waggoner.documents.paths import HOUSE_RULES
from waggoner.documents.tables import Cell, Table
from waggoner.publish.web.writer import WebWriter


@cache
def markup() -> Any:
    source = (Path(__file__).parent / "markup.html").read_text(encoding="utf-8")
    return Environment(autoescape=True, trim_blocks=True).from_string(source).module


class _Written(HtmlText):
    """The editor's own markup, among the words of a page."""

    def __new__(cls, html: str) -> "_Written":
        return super().__new__(cls, html, "")


def _within(content: Inlines) -> Iterator[Inline]:
    for node in content:
        yield node
        if isinstance(node, Styled | MarkedFigure | Link):
            yield from _within(node.content)


class EditorWriter(WebWriter):
    def __init__(self, site: Site, typed_html: list[str], *arguments: Any) -> None:
        super().__init__(*arguments)
        self._writers[_Written] = super().html_text
        self._site = site
        self._typed_html = typed_html
        self._pencils: list[str] | None = None  # those that wait for the end of a link

    def html_tag(self, tag: HtmlTag) -> str:
        self._typed_html.append(html := super().html_tag(tag))
        return html

    def html_text(self, text: HtmlText) -> str:
        self._typed_html.append(html := super().html_text(text))
        return html

    def link(self, link: Link) -> str:
        pencils: list[str] = []
        self._pencils = pencils
        html = super().link(link)
        self._pencils = None
        return "".join([html, *pencils])

    def styled(self, styled: Styled) -> str:
        if not styled.subject:
            return super().styled(styled)
        subject = self._subject(styled.subject)
        return self._editable(subject, styled.content) if subject else self.html(styled.content)

    def _subject(self, said: str) -> str:
        """Empty for words that no figure is behind."""
        kind, _, rest = said.partition(":")
        name = tuple(rest.lower().split("."))
        sets = self._site.outline.sets
        if kind == "option" and sets[name[0]].switches[name[1]].figure.value == name[2]:
            return f"figure:{name[0]}.{name[1]}"
        if kind == "step":
            return "" if name[2] in sets[name[0]].calculators[name[1]].inputs else said
        if kind != "formula":
            return said
        ruleset, _, formula = rest.partition(":")
        if not re.fullmatch(r"[\w.]+", formula):
            return said
        name = tuple(formula.lower().split("."))
        found = find_editable(name, sets[ruleset]) or find_editable((*name, "name"), sets[ruleset])
        return f"figure:{found.path}" if found else ""

    def _editable(self, subject: str, content: Inlines) -> str:
        """Signs stay outside it. Dice and links keep their taps, and get a pencil beside them."""
        match content:
            case [MarkedFigure() | Styled(kind="amount") as outer]:
                return self.html([outer._replace(content=[_named(subject, outer.content)])])
            case [Styled(content=[MarkedFigure() as figure, *flags]) as outer]:
                return self.html([outer._replace(content=[_named(subject, [figure]), *flags])])
            case [*words, Sign() as sign] if words:
                return self._editable(subject, words) + self.html([sign])
        words_shown = plain_text(content, signs=False).strip()
        has_a_job = any(
            isinstance(each, Rollable | Link | Term | Sign) for each in _within(content)
        )
        if not has_a_job and self._pencils is None:
            return str(markup().figure(subject, self.write(content), not words_shown))
        pencil = str(markup().pencil(subject, f"Change {words_shown}"))
        if self._pencils is None:
            return self.html(content) + pencil
        self._pencils.append(pencil)
        return self.html(content)

    def table(self, table: Table) -> str:
        if table.rule:
            table = _with_named_cells(table, lambda row, column: _cell_name(table, row, column))
            if table.dice:
                die = _name_cell(f"figure:{table.rule}.die", table.headings[0])
                table = table._replace(headings=[die, *table.headings[1:]])
            button = markup().add_row(f"add-row:{table.rule}")
            table = table._replace(note=[*table.note, blocks.BareText([_Written(button)])])
        elif table.has_provenance and self.path in self._site.outline.handouts:
            grid = f"grid:{self.path}:{table.export}"
            table = _with_named_cells(table, partial(_grid_cell_name, grid, table))
        return super().table(table)

    def heading(self, heading: blocks.Heading) -> str:
        page = self._site.outline.pages[self.path]
        is_top = heading.level == 1
        is_in_a_rule = heading.anchor.startswith("house--")
        takes_words = page.kind not in NOT_FOR_RULES and (is_top or self.path != HOUSE_RULES)
        if heading.is_html or is_in_a_rule or not takes_words or not (is_top or heading.anchor):
            return super().heading(heading)
        subject = f"new-words:{self.path}#{'' if is_top else heading.anchor}"
        pencil = markup().pencil(subject, "Write a house rule here")
        return super().heading(heading._replace(content=[*heading.content, _Written(pencil)]))

    def paragraph(self, paragraph: blocks.Paragraph) -> str:
        if paragraph.kind == "house-rule-label" and isinstance(sign := paragraph.content[-1], Sign):
            pencil = markup().pencil(f"words:{sign.address.anchor}", "Change this house rule")
            paragraph = paragraph._replace(content=[*paragraph.content, _Written(pencil)])
        return super().paragraph(paragraph)

    def definition(self, definition: blocks.Definition) -> str:
        if self.path == HOUSE_RULES and (subject := self._house_rules.get(definition.anchor)):
            pencil = markup().pencil(subject, "Change this house rule")
            definition = definition._replace(term=Markup.escape(definition.term) + pencil)
        return super().definition(definition)

    @cached_property
    def _house_rules(self) -> dict[str, str]:
        """The subject for each entry of the page "House rules", by its anchor."""
        library = self._site.library
        every = library.word_rules.every(library.reading(HOUSE_RULES))
        subjects = {said.anchor: f"words:{said.anchor}" for said in every}
        for rules in self._site.outline.sets.values():
            for path, change in rules.changes.items():
                if find_editable(tuple(path.split(".")), rules):
                    subjects[name_anchor(path)] = f"figure:{path}"
                elif change.subject.row and change.action == "removed":
                    subjects[name_anchor(path)] = f"restore-row:{path}"
                elif change.subject.row and not change.subject.column:
                    is_banded = rules.tables[change.subject.name].banded
                    subjects[name_anchor(path)] = f"figure:{path}.{'band' if is_banded else 'name'}"
        return subjects


def _named(subject: str, content: Inlines) -> Styled:
    return Styled("span", content, subject=subject)


def _name_cell(subject: str, cell: Cell) -> Cell:
    return cell._replace(content=[_named(subject, cell.content)]) if subject else cell


def _cell_name(table: Table, row: int, column: int) -> str:
    return f"figure:{table.rule}.{table.rows[row].key}.{table.column_keys[column]}"


def _grid_cell_name(grid: str, table: Table, row: int, column: int) -> str:
    is_a_figure = column and table.rows[row].cells[column].figure
    return f"{grid}:{row}:{column}" if is_a_figure else ""


def _with_named_cells(table: Table, subject_at: Callable[[int, int], str]) -> Table:
    rows = [
        row._replace(
            cells=[
                _name_cell(subject_at(down, across), cell) for across, cell in enumerate(row.cells)
            ]
        )
        for down, row in enumerate(table.rows)
    ]
    return table._replace(rows=rows)
