"""The one model of a table, whether it came from YAML, a grid, Markdown or HTML."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from waggoner.documents.anchors import name_anchor
from waggoner.documents.inlines import Inlines
from waggoner.language.bands import Band, Span
from waggoner.language.definitions import Figure
from waggoner.language.dice import Dice

if TYPE_CHECKING:
    from waggoner.documents.blocks import Block


class Cell(NamedTuple):
    content: Inlines
    text: str  # for other programs
    figure: Figure | None = None
    words: str = ""  # without the markup, where `text` is Markdown


class TableRow(NamedTuple):
    cells: list[Cell]
    band: Band = ()  # if the first column, and no other, holds ranges
    key: str = ""
    typed_key: str = ""  # such as Ht, where the row's name does not spell its key


class DieColumn(NamedTuple):
    """A column of ranges, and the die that is rolled on it."""

    column: int
    dice: Dice
    modifier: Span
    bands: list[Band]  # by row
    results: list[int]  # the columns that it reads
    label: str = ""  # what tells it from the table's other dice, such as "Coast"


class Table(NamedTuple):
    title: str
    anchor: str
    headings: list[Cell]
    aligns: list[str]
    rows: list[TableRow]
    caption: Inlines | None = None
    note: "Sequence[Block]" = ()
    die_columns: Sequence[DieColumn] = ()
    export: str = ""  # the path of its files under data/, without an ending
    has_provenance: bool = False  # its cells say whether they are printed, supplied or house
    reroll: Band = ()  # the totals on which its dice are rolled again
    is_dense: bool = False  # after its first column, it may have thousands of bare numbers
    rule: str = ""  # the name of the table of the rule data that it shows
    column_keys: Sequence[str] = ()  # as house.yaml names them

    @property
    def dice(self) -> Dice | None:
        return self.die_columns[0].dice if self.die_columns else None

    @property
    def is_banded(self) -> bool:
        return any(row.band for row in self.rows)

    @property
    def row_anchors(self) -> list[str]:
        return [
            f"{self.anchor}-{name_anchor(row.key) if row.key else f'row-{number}'}"
            for number, row in enumerate(self.rows, 1)
        ]
