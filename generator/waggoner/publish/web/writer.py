"""Writes one document as the body of a web page."""

from collections.abc import Callable
from functools import lru_cache
from html import escape
from urllib.parse import quote

from markupsafe import Markup

from waggoner.documents.blocks import CalculatorBlock, ChartBlock, Listing, ToolBlock
from waggoner.documents.inlines import SIGNS, Address, Rollable, Sign, Term
from waggoner.documents.paths import relative_url
from waggoner.documents.tables import Cell, Table
from waggoner.publish.exports.tables import exports_of
from waggoner.publish.html_writer import HtmlWriter
from waggoner.publish.templating import Templates

_SORTABLE_FROM = 8  # rows
_LARGEST_SORTABLE = 1e300
_AS_ASCII = str.maketrans({" ": "", ",": "", "−": "-", "×": "*"})


class WebWriter(HtmlWriter):
    def __init__(
        self,
        templates: Templates,
        path: str,
        write_listing: Callable[[Listing], str],
        roll_data: Callable[[Table], str],
    ) -> None:
        self.path = path
        self._write_listing = write_listing
        self._roll_data = roll_data
        super().__init__(templates)

    def url(self, address: Address) -> str:
        fragment = f"#{quote(address.anchor)}" if address.anchor else ""
        if address.query:
            return f"{relative_url(self.path, address.path)}?{address.query}{fragment}"
        if address.path == self.path and fragment:
            return fragment
        return relative_url(self.path, address.path) + fragment

    def image_url(self, address: Address) -> str:
        return self.url(address)

    def rollable(self, dice: Rollable) -> str:
        return _button(self.templates, dice.notation, self.html(dice.content))

    def sign(self, sign: Sign) -> str:
        url = self.url(sign.address)
        return self.templates.web.sign(sign.kind.value, SIGNS[sign.kind], url, sign.meaning)

    def term(self, term: Term) -> str:
        return self.templates.web.term(self.url(term.address), term.words)

    def sort_keys(self, table: Table) -> Callable[[Cell], str]:
        return _sort_key if _is_sortable(table) else super().sort_keys(table)

    def row_ids(self, table: Table) -> list[str]:
        return table.row_anchors

    def table(self, table: Table) -> str:
        root = "../" * self.path.count("/")
        downloads = [(each.label, root + quote(each.path)) for each in exports_of(table)]
        return self.templates.web.table(
            table.anchor,
            table.title,
            self.write(table.caption or []),
            table.dice.text if table.dice else "",
            _in_single_quotes(self._roll_data(table)) if table.dice else "",
            _is_sortable(table),
            self.table_parts(table),
            self.write(table.note),
            downloads,
        )

    def calculator(self, calculator: CalculatorBlock) -> str:
        results: list[tuple[str, str, str, Markup]] = [
            (result.name, result.label, result.text, self.write(result.signs))
            for result in calculator.results
        ]
        written = {
            "example": self.write(calculator.example),
            "results": results,
        }
        form = self.templates.render("parts/calculator.html", **calculator._asdict() | written)
        return self.templates.web.folded(calculator.title, form) if calculator.is_folded else form

    def tool(self, tool: ToolBlock) -> str:
        return self.templates.web.tool(tool.ruleset, tool.name)

    def chart(self, chart: ChartBlock) -> str:
        from waggoner.publish.web.charts import web_chart  # which only a world needs

        return web_chart(chart, self.templates, self.url)

    def listing(self, listing: Listing) -> str:
        return self._write_listing(listing)


@lru_cache(maxsize=256)
def _button(templates: Templates, notation: str, html: str) -> str:
    """The same few dice fill a site, and a macro is slow to call."""
    return templates.web.dice(notation.translate(_AS_ASCII), Markup(html))


def _in_single_quotes(json: str) -> Markup:
    """For an attribute. Its many double quotes would be five times the size if escaped too."""
    return Markup(escape(json, quote=False).replace("'", "&#39;"))


def _is_sortable(table: Table) -> bool:
    return not table.is_banded and not table.dice and len(table.rows) >= _SORTABLE_FROM


def _sort_key(cell: Cell) -> str:
    figure = cell.figure
    if not figure or figure.format["kind"] != "number" or abs(figure.value) >= _LARGEST_SORTABLE:
        return ""
    return f"{float(figure.value):.15g}"
