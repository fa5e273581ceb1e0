"""Sets a chapter in bands down the page: a topic's words on the left, and its tables beside them.

Two columns never break across pages, so only what is surely short is set in two. The rest flows.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from waggoner.documents.blocks import (
    BareText,
    Block,
    CalculatorBlock,
    ChartBlock,
    Group,
    Heading,
    Listing,
    Paragraph,
    ToolBlock,
    walk,
)
from waggoner.documents.inlines import HtmlTag, plain_text
from waggoner.documents.tables import Table
from waggoner.publish.paper import sizes
from waggoner.publish.paper.sizes import COLUMN_WIDTH, PAGE_HEIGHT, PAGE_WIDTH, READING_WIDTH

_TALLEST_COLUMN = 0.6 * PAGE_HEIGHT
_WORTH_MOVING = 30  # points to be saved, for a table to leave the right or words the left
_SHORT_TOPIC = 125
_RULE_OVER_A_TOPIC = 4
_LONG_LIST = 70


class Band(NamedTuple):
    width: int  # of each column
    columns: list[list[Block]]

    @property
    def height(self) -> float:
        rule = _RULE_OVER_A_TOPIC if self.level > 1 else 0
        return rule + max(sizes.heights(column, self.width) for column in self.columns)

    @property
    def is_unbroken(self) -> bool:
        """Whether it goes whole to the next page, if it doesn't fit on this one."""
        return self.width == COLUMN_WIDTH or (self.has_table and self.height <= _TALLEST_COLUMN)

    @property
    def has_table(self) -> bool:
        return any(isinstance(block, Table) for column in self.columns for block in column)

    @property
    def level(self) -> int:
        """Of the heading that it starts with, or 0."""
        first = self.columns[0][0]
        return first.level if isinstance(first, Heading) else 0


def bands_of(blocks: list[Block]) -> list[Band]:
    blocks = [block for block in blocks if _is_printed(block)]
    if any(map(_is_loose_html, blocks)):  # its tags may open in one block and close in another
        runs = [blocks[:1], blocks[1:]] if _is_title(blocks[0]) else [blocks]
        return [Band(PAGE_WIDTH, [run]) for run in runs if run]
    bands: list[Band] = []
    waiting: list[Block] = []  # a short topic, which the next may stand beside
    for topic in _topics(blocks):
        if _is_short(topic) and waiting:
            bands[-1] = Band(COLUMN_WIDTH, [waiting, topic])
            waiting = []
        else:
            bands += _topic_bands(topic)
            waiting = topic if _is_short(topic) else []
    return bands


def _is_printed(block: Block) -> bool:
    if isinstance(block, CalculatorBlock):
        return bool(block.example)
    if isinstance(block, ChartBlock):
        return not block.is_for_tool
    return not isinstance(block, ToolBlock | Listing)


def _is_loose_html(block: Block) -> bool:
    if isinstance(block, Heading):
        return block.is_html
    return isinstance(block, BareText) and any(isinstance(each, HtmlTag) for each in block.content)


def _is_title(block: Block) -> bool:
    return isinstance(block, Heading) and block.level == 1 and not block.is_html


def _topics(blocks: list[Block]) -> list[list[Block]]:
    """Each starts at a heading, unless that is straight under another. The title stands alone."""
    topics: list[list[Block]] = []
    for before, block in zip([None, *blocks], blocks, strict=False):
        starts = isinstance(block, Heading) and not isinstance(before, Heading)
        if before is None or starts or _is_title(before) or _is_title(block):
            topics.append([])
        topics[-1].append(block)
    return topics


def _is_short(topic: list[Block]) -> bool:
    """Of a heading and one thing under it, which would leave the other column empty."""
    return (
        len(topic) == 2
        and isinstance(topic[0], Heading)
        and sizes.heights(topic, COLUMN_WIDTH) <= _SHORT_TOPIC
        and _fits_a_column(topic[1])
    )


def _fits_a_column(block: Block) -> bool:
    is_narrow = sizes.least_width(block) <= COLUMN_WIDTH
    return is_narrow and sizes.height(block, COLUMN_WIDTH) <= _TALLEST_COLUMN


def _topic_bands(topic: list[Block]) -> Iterator[Band]:
    if _is_title(topic[0]):
        yield Band(PAGE_WIDTH, [topic])
        return
    if not any(map(_goes_beside, topic)):
        topic = _with_its_list_halved(topic)
    # Nothing says "the table below" of one from the rules, so it can wait for the words to end.
    topic = sorted(topic, key=lambda block: _is_from_rules(block) and not _fits_a_column(block))
    for fits, group in groupby(topic, key=_fits_a_column):
        blocks = list(group)
        columns = _two_columns(blocks) if fits else None
        if columns and columns[1]:
            yield Band(COLUMN_WIDTH, columns)
        else:
            yield from (Band(width, [list(run)]) for width, run in groupby(blocks, _flowing_width))


def _with_its_list_halved(topic: list[Block]) -> list[Block]:
    """A topic that is little but one list can then fill both columns."""
    *before, last = topic
    if not isinstance(last, Group) or last.shape not in ("ul", "ol", "dl") or last.kind:
        return topic
    tall = sizes.height(last, COLUMN_WIDTH)
    above = sizes.heights(before, COLUMN_WIDTH)
    half = len(last.blocks) // 2
    if half < 2 or tall < max(_LONG_LIST, 2 * above) or tall > 1.5 * _TALLEST_COLUMN:
        return topic
    rest = last._replace(blocks=last.blocks[half:], start=last.start + half, anchor="")
    return [*before, last._replace(blocks=last.blocks[:half]), rest]


def _is_from_rules(block: Block) -> bool:
    return isinstance(block, Table) and block.has_provenance


def _flowing_width(block: Block) -> int:
    return PAGE_WIDTH if sizes.least_width(block) > COLUMN_WIDTH else READING_WIDTH


def _goes_beside(block: Block) -> bool:
    if isinstance(block, Paragraph):
        return bool(sizes.pictures(block.content)) and not plain_text(block.content).strip()
    if isinstance(block, Group) and block.kind == "secret":
        return all(isinstance(each, Table | CalculatorBlock) for each in block.blocks)
    return isinstance(block, Table | CalculatorBlock)


def _two_columns(blocks: list[Block]) -> list[list[Block]] | None:
    """None if they would be too tall. Examples go under the words if the tables need the room."""
    words = [block for block in blocks if not _goes_beside(block)]
    beside = [block for block in blocks if _goes_beside(block)]
    examples_first = sorted(beside, key=lambda block: not isinstance(block, CalculatorBlock))
    tall = {id(block): sizes.height(block, COLUMN_WIDTH) for block in blocks}
    if sum(tall.values()) > 2 * _TALLEST_COLUMN:
        return None

    def tallest(columns: list[list[Block]]) -> float:
        return max(sum(tall[id(block)] for block in column) for column in columns)

    def cost(columns: list[list[Block]]) -> float:
        is_moved = bool(words and beside) and len(columns[0]) != len(words)
        return tallest(columns) + _WORTH_MOVING * is_moved

    choices = [
        [ordered[:cut], ordered[cut:]]
        for ordered in (words + beside, words + examples_first)
        for cut in range(len(ordered), 0, -1)
        if not _leads_on(ordered[cut - 1])
    ]
    return min(
        (each for each in choices if tallest(each) <= _TALLEST_COLUMN), key=cost, default=None
    )


def _leads_on(block: Block) -> bool:
    """Whether it makes no sense at the foot of a column."""
    *_, last = walk([block])
    if isinstance(last, Paragraph):
        return last.kind == "switch" or plain_text(last.content).endswith(":")
    return isinstance(last, Heading)
