"""What the web and paper write alike. The markup itself is in templates/markup."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from html import escape
from typing import Any

from markupsafe import Markup

from waggoner.documents import blocks, inlines
from waggoner.documents.inlines import Address, Inline
from waggoner.documents.tables import Cell, Table
from waggoner.publish.templating import Templates

_NOTHING = Markup()
_BLANK_COLUMN_SLACK = 6  # characters


def as_percentages(widths: Sequence[float]) -> list[str]:
    return [f"{100 * width / sum(widths):.2f}" for width in widths]


class HtmlWriter(ABC):
    def __init__(self, templates: Templates) -> None:
        self.templates = templates
        self._fields = 0
        self._writers: dict[type, Callable[[Any], str]] = {
            inlines.Styled: self.styled,
            inlines.Break: self.line_break,
            inlines.Link: self.link,
            inlines.Image: self.image,
            inlines.Checkbox: self.checkbox,
            inlines.FootnoteLink: self.footnote_link,
            inlines.Rollable: self.rollable,
            inlines.Sign: self.sign,
            inlines.MarkedFigure: self.marked_figure,
            inlines.Term: self.term,
            inlines.HtmlTag: self.html_tag,
            inlines.HtmlText: self.html_text,
            blocks.Heading: self.heading,
            blocks.Paragraph: self.paragraph,
            blocks.BareText: self.bare_text,
            blocks.Group: self.group,
            blocks.CodeBlock: self.code_block,
            blocks.Divider: self.divider,
            blocks.Definition: self.definition,
            Table: self.table,
            blocks.CalculatorBlock: self.calculator,
            blocks.ToolBlock: self.tool,
            blocks.ChartBlock: self.chart,
            blocks.Boxes: self.boxes,
            blocks.BlankTable: self.blank_table,
            blocks.Listing: self.listing,
        }

    def write(self, nodes: Sequence[Inline | blocks.Block]) -> Markup:
        return Markup(self.html(nodes)) if nodes else _NOTHING

    def html(self, nodes: Sequence[Inline | blocks.Block]) -> str:
        """As `write`, but not wrapped, which counts where there are thousands of cells."""
        if len(nodes) == 1 and type(nodes[0]) is str:
            return escape(nodes[0], quote=False)
        writers = self._writers
        return "".join(
            [
                escape(node, quote=False) if type(node) is str else writers[type(node)](node)
                for node in nodes
            ]
        )

    @abstractmethod
    def url(self, address: Address) -> str:
        """Empty if there is nowhere to point."""

    @abstractmethod
    def image_url(self, address: Address) -> str: ...

    @abstractmethod
    def rollable(self, dice: inlines.Rollable) -> str: ...

    @abstractmethod
    def sign(self, sign: inlines.Sign) -> str: ...

    @abstractmethod
    def term(self, term: inlines.Term) -> str: ...

    @abstractmethod
    def table(self, table: Table) -> str: ...

    @abstractmethod
    def calculator(self, calculator: blocks.CalculatorBlock) -> str: ...

    @abstractmethod
    def tool(self, tool: blocks.ToolBlock) -> str: ...

    @abstractmethod
    def chart(self, chart: blocks.ChartBlock) -> str: ...

    @abstractmethod
    def listing(self, listing: blocks.Listing) -> str: ...

    def id_of(self, anchor: str) -> str:
        return anchor

    def styled(self, styled: inlines.Styled) -> str:
        return self.templates.text.styled(styled.style, styled.kind, self.write(styled.content))

    def line_break(self, line_break: inlines.Break) -> str:
        return self.templates.text.line_break(line_break.is_optional)

    def link(self, link: inlines.Link) -> str:
        url = link.address if isinstance(link.address, str) else self.url(link.address)
        return self.templates.text.link(url, link.title, self.write(link.content))

    def image(self, image: inlines.Image) -> str:
        url = image.address if isinstance(image.address, str) else self.image_url(image.address)
        return self.templates.text.image(
            url, image.description, image.title, image.width, image.height
        )

    def checkbox(self, box: inlines.Checkbox) -> str:
        return self.templates.text.checkbox(box.is_ticked)

    def footnote_link(self, link: inlines.FootnoteLink) -> str:
        url = self.url(link.address)
        if link.is_back:
            return self.templates.text.footnote_back(link.number, url)
        return self.templates.text.footnote_mark(link.number, url, self.id_of(link.anchor))

    def marked_figure(self, figure: inlines.MarkedFigure) -> str:
        signs = self.write(figure.signs)
        content = self.write(figure.content)
        return self.templates.rules.figure(content, figure.is_house, signs, figure.comparison)

    def html_tag(self, tag: inlines.HtmlTag) -> str:
        name, attributes = self.adjusted(tag)
        if name == tag.name and attributes == tag.attributes and not tag.is_altered:
            html = tag.typed
        else:
            html = self.templates.text.tag(name, list(attributes.items()), tag.is_end)
        # A script that reads the page's text must find two words there, not one.
        return f"{html}\n" if name == "br" else html

    def adjusted(self, tag: inlines.HtmlTag) -> tuple[str, dict[str, str | None]]:
        """The name and attributes to write for a GM's tag."""
        if not tag.address:
            return tag.name, tag.attributes
        url = self.image_url(tag.address) if tag.name == "img" else self.url(tag.address)
        return tag.name, tag.attributes | {tag.pointer: url}

    def html_text(self, text: inlines.HtmlText) -> str:
        return text.typed

    def heading(self, heading: blocks.Heading) -> str:
        content = self.write(heading.content)
        if heading.is_html:
            return content
        return self.templates.text.heading(heading.level, self.id_of(heading.anchor), content)

    def paragraph(self, paragraph: blocks.Paragraph) -> str:
        return self.templates.text.paragraph(paragraph.kind, self.write(paragraph.content))

    def bare_text(self, text: blocks.BareText) -> str:
        return self.html(text.content)

    def group(self, group: blocks.Group) -> str:
        content = self.write(group.blocks)
        return self.templates.text.group(
            group.shape, group.kind, group.start, content, self.id_of(group.anchor), group.is_open
        )

    def code_block(self, code: blocks.CodeBlock) -> str:
        return self.templates.text.code_block(code.text, code.language)

    def divider(self, divider: blocks.Divider) -> str:
        return self.templates.text.divider()

    def definition(self, definition: blocks.Definition) -> str:
        meaning = self.write(definition.meaning)
        return self.templates.rules.definition(
            self.id_of(definition.anchor), definition.term, meaning
        )

    def table_parts(self, table: Table) -> Markup:
        """The head and body, which go inside the medium's own <table>."""
        aligns = table.aligns
        headings = [
            (self.html(cell.content), align)
            for cell, align in zip(table.headings, aligns, strict=True)
        ]
        sort_key = self.sort_keys(table)
        rows = []
        for row, anchor in zip(table.rows, self.row_ids(table), strict=True):
            first, *others = [
                (self.html(cell.content), align, sort_key(cell))
                for cell, align in zip(row.cells, aligns, strict=True)
            ]
            rows.append((anchor, first, others))
        return self.templates.text.table_parts(headings, rows)

    def sort_keys(self, table: Table) -> Callable[[Cell], str]:
        return lambda cell: ""

    def row_ids(self, table: Table) -> list[str]:
        return [""] * len(table.rows)

    def boxes(self, boxes: blocks.Boxes) -> str:
        return self.templates.rules.boxes([self.field(label) for label in boxes.labels])

    def blank_table(self, table: blocks.BlankTable) -> str:
        widths = as_percentages(self.blank_widths(table.headings))
        rows = [
            [self.field(f"{heading} {line}") for heading in table.headings]
            for line in range(1, table.lines + 1)
        ]
        return self.templates.rules.blank_table(table.title, table.headings, widths, rows)

    def blank_widths(self, headings: list[str]) -> list[float]:
        return [len(heading) + _BLANK_COLUMN_SLACK for heading in headings]

    def field(self, label: str) -> tuple[int, str]:
        self._fields += 1
        return self._fields, label
