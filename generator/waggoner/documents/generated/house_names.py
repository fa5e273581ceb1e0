"""The names that house.yaml knows, for one rule set."""

from waggoner.calculator.comparison import Compared
from waggoner.documents.anchors import name_anchor
from waggoner.documents.blocks import Block, Heading, Paragraph
from waggoner.documents.document import Reading
from waggoner.documents.from_rules.figures import figure_words
from waggoner.documents.from_rules.tables import text_cell
from waggoner.documents.inlines import Break, Inlines, Styled
from waggoner.documents.markdown.reader import read_markdown
from waggoner.documents.tables import Cell, Table, TableRow
from waggoner.language.definitions import Constant
from waggoner.problems import Where
from waggoner.rules.notes import Prose
from waggoner.rules.ruleset import RuleSet

_VALUES = "Under `change:`, write a name, a colon and the new value with its unit."
_TABLES = (
    "A cell's name is its table, row and column, joined by dots. "
    "A row's name, for `add:` and `remove:`, is its table and row."
)
_SWITCHES = "Under `rule:`, write a name, a colon and an option. The first is the default."


def names_page(rules: RuleSet, reading: Reading) -> list[Block]:
    def row(name: str, *cells: Cell) -> TableRow:
        return TableRow([_name_cell(f"{rules.name}.{name}"), *cells], key=name)

    def words(text: str) -> Cell:
        return text_cell(text, reading)

    def now(value: Constant, content: Inlines) -> Cell:
        return Cell(reading.editable("figure", value.name, content), "")

    def section(title: str, advice: str, caption: str, headings: list[str]) -> list[Block]:
        if not rows[title]:
            return []
        heading = Heading(2, reading.anchors.new(title.lower()), [title], title)
        anchor = reading.anchors.new(name_anchor(caption.lower()))
        table = Table(caption, anchor, [*map(words, headings)], [""] * len(headings), rows[title])
        opening = read_markdown(Prose(advice, Where(reading.path)), reading)
        return [heading, *opening, reading.add_table(table)]

    rows = {
        "Values": [
            row(name, now(value, figure_words(Compared(value.figure), reading)), words(value.label))
            for name, value in rules.values.items()
        ],
        "Tables": [
            row(name, words(", ".join(table.rows)), words(", ".join(table.columns)))
            for name, table in rules.tables.items()
        ],
        "Switches": [
            row(name, now(switch, [", ".join(switch.options)]))
            for name, switch in rules.switches.items()
        ],
    }
    return [
        Paragraph(["These are the names that ", Styled("code", ["house.yaml"]), " knows."]),
        *section("Values", _VALUES, "Value list", ["Name", "Now", "Meaning"]),
        *section("Tables", _TABLES, "Table list", ["Name", "Rows", "Columns"]),
        *section("Switches", _SWITCHES, "Switch list", ["Name", "Options"]),
    ]


def _name_cell(name: str) -> Cell:
    """On a phone, a long name may be split after any underscore."""
    *parts, last = name.split("_")
    content: Inlines = []
    for part in parts:
        content += [f"{part}_", Break(is_optional=True)]
    return Cell([Styled("code", [*content, last])], name)
