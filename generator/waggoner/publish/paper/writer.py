"""Writes one document as HTML for WeasyPrint."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from urllib.parse import quote

from waggoner.documents.blocks import (
    BareText,
    BlankTable,
    Block,
    Boxes,
    CalculatorBlock,
    ChartBlock,
    Definition,
    Group,
    Listing,
    ToolBlock,
    walk,
)
from waggoner.documents.inlines import SIGNS, Address, HtmlTag, Image, Rollable, Sign, Term
from waggoner.documents.tables import Table
from waggoner.language.marks import MarkKind
from waggoner.language.typed import in_sentence
from waggoner.publish.html_writer import HtmlWriter, as_percentages
from waggoner.publish.paper.fitting import Part, fits, fitted, in_parts
from waggoner.publish.paper.lettering import extent
from waggoner.publish.paper.packing import packed
from waggoner.publish.paper.typed_looks import style_of, with_countdowns
from waggoner.publish.paper.widths import GUTTER, blank_needs, column_needs, shared_out

# The scheme by which a PDF asks for a file of the site. Nothing else is ever loaded.
SITE_SCHEME = "waggoner:/"
# A tagged PDF needs words for every picture.
_SOME_PICTURE = "Illustration"
_MOST_ROWS_KEPT_TOGETHER = 20
_POINTS_FOR_A_CHARACTER = 6.4
_INDENT = 17  # the most that a list, quotation or box takes from the room inside it
_LEAST_ROOM = 72
_NARROWEST_BOX = 56
_BOX_GAP = 9
# The part of the room that each stack has, by their number, as in 2-sheets.css.
_STACK_SHARES = {1: 1.0, 2: 0.484, 3: 0.312, 4: 0.226}


class PaperWriter(HtmlWriter):
    shows_rulings: bool  # whether § is printed
    has_fields = False  # whether it has written a box to fill in
    room: float = 448  # the width of the place that it is writing into, in points

    def least_table_width(self, table: Table) -> int | None:
        """In characters. None stretches the table across its place."""
        return None

    @contextmanager
    def narrowed(self, room: float) -> Iterator[None]:
        whole, self.room = self.room, max(room, _LEAST_ROOM)
        try:
            yield
        finally:
            self.room = whole

    def image_url(self, address: Address) -> str:
        return SITE_SCHEME + quote(address.path)

    def image(self, image: Image) -> str:
        return super().image(image._replace(description=image.description or _SOME_PICTURE))

    def adjusted(self, tag: HtmlTag) -> tuple[str, dict[str, str | None]]:
        name, attributes = super().adjusted(tag)
        self.has_fields |= name == "input"
        if name == "img" and not tag.is_end and not attributes.get("alt"):
            attributes = attributes | {"alt": _SOME_PICTURE}
        if name == "a" and attributes.get("href") == "":
            attributes = {key: value for key, value in attributes.items() if key != "href"}
        if style := style_of(name, attributes):
            attributes = attributes | {"style": style}
        return name, attributes

    def field(self, label: str) -> tuple[int, str]:
        self.has_fields = True
        return super().field(label)

    def rollable(self, dice: Rollable) -> str:
        return self.html(dice.content)

    def sign(self, sign: Sign) -> str:
        if sign.kind == MarkKind.RULING and not self.shows_rulings:
            return ""
        return self.templates.paper.sign(SIGNS[sign.kind])

    def term(self, term: Term) -> str:
        return self.html([term.words])

    def group(self, group: Group) -> str:
        if group.kind.startswith("beside "):
            return self._beside(group)
        is_flush = group.shape == "li" or group.kind in ("stack", "words")
        with self.narrowed(self.room if is_flush else self.room - _INDENT):
            if group.shape == "ol" and group.start != 1:
                return self.templates.paper.continued_list(group.start, self.write(group.blocks))
            return super().group(group)

    def definition(self, definition: Definition) -> str:
        with self.narrowed(self.room - _INDENT):
            return super().definition(definition)

    def _beside(self, group: Group) -> str:
        """Stacks go one under another if any of them would be cramped."""
        room = self.room * _STACK_SHARES.get(len(group.blocks), 0)
        if room >= _LEAST_ROOM and all(self._fits(block, room) for block in walk(group.blocks)):
            with self.narrowed(room):
                return super().group(group)
        return "".join(self.html(each.blocks) for each in group.blocks if isinstance(each, Group))

    def _fits(self, block: Block, room: float) -> bool:
        if isinstance(block, Table):
            return fits(column_needs(block, self.shows_rulings), room)
        if isinstance(block, ChartBlock):
            return False
        return not isinstance(block, BlankTable) or fits(blank_needs(block.headings), room)

    def bare_text(self, text: BareText) -> str:
        """A table that the GM typed keeps its look, if columns all alike are wide enough."""
        if text.content and isinstance(text.content[0], HtmlTag):
            from waggoner.documents.markdown.html_tables import without_its_look  # seldom needed

            if table := without_its_look(text.content):
                needs = column_needs(table, self.shows_rulings)
                if not fits([max(needs)] * len(needs), self.room):
                    return self._fitted_table(table)
            text = text._replace(content=with_countdowns(text.content))
        return super().bare_text(text)

    def table(self, table: Table) -> str:
        if table.is_dense and (as_lines := packed(table, self.room)):
            return self._table_part(*as_lines, 1, 1)
        return self._fitted_table(table)

    def _fitted_table(self, table: Table) -> str:
        parts = fitted(table, self.room, self.shows_rulings)
        return "".join(
            self._table_part(each, part, number, len(parts))
            for number, (each, part) in enumerate(parts, 1)
        )

    def _table_part(self, table: Table, part: Part, number: int, count: int) -> str:
        width = self.room
        if count == 1 and (least := self.least_table_width(table)):
            natural = sum(need.most + GUTTER for need in part.needs)
            width = min(width, max(natural, max(len(table.title), least) * _POINTS_FOR_A_CHARACTER))
        return self.templates.paper.table(
            anchor=self.id_of(table.anchor) if number == 1 else "",
            caption=self.write(table.caption or []),
            number=number,
            count=count,
            is_short=len(table.rows) <= _MOST_ROWS_KEPT_TOGETHER,
            has_long_words=part.breaks_words,
            points=f"{width:.0f}" if width < self.room else "",
            widths=as_percentages(shared_out(part.needs, table.aligns, width)),
            parts=self.table_parts(table),
            note=self.write(table.note if number == count else []),
        )

    def boxes(self, boxes: Boxes) -> str:
        labels = boxes.labels
        widest = max([_NARROWEST_BOX, *(extent([label]).word + _BOX_GAP for label in labels)])
        lines = ceil(len(labels) / max(self.room // widest, 1))
        write_line = super().boxes
        return "".join(
            write_line(
                Boxes(labels[len(labels) * line // lines : len(labels) * (line + 1) // lines])
            )
            for line in range(lines)
        )

    def blank_table(self, table: BlankTable) -> str:
        write_part = super().blank_table
        return "".join(
            write_part(table._replace(headings=[table.headings[each] for each in part.columns]))
            for part in in_parts(blank_needs(table.headings), self.room)
        )

    def blank_widths(self, headings: list[str]) -> list[float]:
        return shared_out(blank_needs(headings), [""] * len(headings), self.room)

    def calculator(self, calculator: CalculatorBlock) -> str:
        if not calculator.example:
            return ""
        title = in_sentence(calculator.title)
        if not title.endswith("?"):
            title += "."
        example = self.write(calculator.example)
        return self.templates.paper.example(self.id_of(calculator.anchor), title, example)

    def tool(self, tool: ToolBlock) -> str:
        return ""

    def chart(self, chart: ChartBlock) -> str:
        from waggoner.publish.paper.charts import paper_chart  # which only a world needs

        map_url = self.image_url(chart.map) if chart.map else ""
        return paper_chart(chart, self.templates, self.room, self.id_of(chart.anchor), map_url)

    def listing(self, listing: Listing) -> str:
        return ""
