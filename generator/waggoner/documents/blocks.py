"""What a document is made of, from the top of the page down."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from waggoner.documents.inlines import Address, Inlines, Sign
from waggoner.documents.tables import Table
from waggoner.documents.world.seas import Seas


class Heading(NamedTuple):
    level: int
    anchor: str
    content: Inlines
    text: str
    is_html: bool = False  # the GM typed its tags, which are part of `content`


class Paragraph(NamedTuple):
    content: Inlines
    kind: str = ""


class BareText(NamedTuple):
    """Words that are no paragraph of their own: a tight list's item, a note, or a GM's HTML."""

    content: Inlines


class Group(NamedTuple):
    shape: str  # named as in HTML: blockquote, ul, li, div and so on
    blocks: "list[Block]"
    kind: str = ""
    start: int = 1  # a numbered list's first number
    anchor: str = ""
    is_open: bool = False  # of one that folds


class CodeBlock(NamedTuple):
    text: str
    language: str = ""


class Divider(NamedTuple):
    pass


class Definition(NamedTuple):
    anchor: str
    term: str
    meaning: "list[Block]"


class Control(NamedTuple):
    name: str
    label: str
    kind: str  # checkbox, select, or the keypad that it needs
    value: str
    unit: str
    options: list[tuple[str, str]]


class Output(NamedTuple):
    name: str
    label: str
    text: str
    signs: list[Sign]


class WorkedStep(NamedTuple):
    label: str
    text: str
    working: str


class CalculatorBlock(NamedTuple):
    """A calculator, worked through on its example."""

    name: str
    title: str
    ruleset: str
    anchor: str
    example: Inlines
    refusal: str
    rolls: bool
    faces: list[int]
    inputs: list[Control]
    results: list[Output]
    steps: list[WorkedStep]
    is_folded: bool  # only a page's main calculator is open at first


class ToolBlock(NamedTuple):
    ruleset: str
    name: str


class ChartLink(NamedTuple):
    words: str
    address: Address
    roles: list[str]  # what the page calls each place that it takes


class ChartBlock(NamedTuple):
    """The world's places and routes, and what is offered for those that are chosen."""

    ruleset: str
    anchor: str
    title: str
    seas: Seas
    map: Address | None
    key: list[tuple[float, str]]  # each rank that is used, and its name
    key_note: str
    unit: str
    singular: str
    roles: list[tuple[str, str]]  # of the first place chosen and the second, with their labels
    pages: dict[str, Address | str]  # by each place's key
    links: list[ChartLink]
    calculators: list[CalculatorBlock]
    is_for_tool: bool  # it is hidden until a tool draws a track on it


class Boxes(NamedTuple):
    """Labelled boxes to fill in, on one line."""

    labels: list[str]


class BlankTable(NamedTuple):
    title: str
    headings: list[str]
    lines: int


class Listing(NamedTuple):
    """A place for links to the site's own pages or files, which only the web has."""

    kind: str
    subject: str = ""


Block = (
    Heading
    | Paragraph
    | BareText
    | Group
    | CodeBlock
    | Divider
    | Definition
    | Table
    | CalculatorBlock
    | ToolBlock
    | ChartBlock
    | Boxes
    | BlankTable
    | Listing
)


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    """Every block, with those inside it, in reading order."""
    for block in blocks:
        yield block
        if isinstance(block, Group):
            yield from walk(block.blocks)
        elif isinstance(block, Definition):
            yield from walk(block.meaning)
        elif isinstance(block, Table):
            yield from walk(block.note)


def lines_of(block: Block) -> list[Inlines]:
    """A block's own words, without those of the blocks inside it."""
    match block:
        case Heading() | Paragraph() | BareText():
            return [block.content]
        case CodeBlock():
            return [[block.text]]
        case Definition():
            return [[block.term]]
        case Table():
            cells = [*block.headings, *(cell for row in block.rows for cell in row.cells)]
            return [block.caption or [], *(cell.content for cell in cells)]
        case CalculatorBlock():
            return [[block.title], block.example]
        case ChartBlock():
            return [[words] for words in block.seas.words]
        case Boxes():
            return [[label] for label in block.labels]
        case BlankTable():
            return [[words] for words in (block.title, *block.headings)]
    return []
