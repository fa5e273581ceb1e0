"""How wide a table's columns are on paper, in points. Fixed layout is fast, but must be told."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from waggoner.documents.tables import Table
from waggoner.publish.paper.lettering import Extent, extent

# These two are as in 1-paper.css, with a point to spare for kerning.
PADDING = 7
_AFTER_FIGURES = 7
GUTTER = 10  # what each column has besides, where there is room
_NARROWEST_PROSE = 62  # below this, words would go one to a line
_LONGEST_UNWRAPPED = 112
_LONGEST_LINE = 340
_HANDWRITING = Extent(24, 24)
_EASY_TO_WRITE_IN = 56
_FIGURES = ("right", "center")


class Need(NamedTuple):
    """A column's widths, from the least that it can do with to the most that it can use."""

    least: float  # no word is broken
    snug: float  # no short cell is wrapped
    easy: float  # its heading takes two lines at most, and its prose is not wrapped
    most: float  # nothing is wrapped

    def within(self, limit: float) -> "Need":
        return Need(*(min(width, limit) for width in self))


def need_of(heading: Extent, cells: Sequence[Extent], padding: float = PADDING) -> Need:
    word = max(each.word for each in (heading, *cells))
    line = max((each.line for each in cells), default=0)
    least = max(word, min(line, _NARROWEST_PROSE), min(heading.line / 4, _LONGEST_UNWRAPPED))
    snug = max(least, min(line, _LONGEST_UNWRAPPED))
    easy = max(snug, min(max(line, heading.line * 0.62), _LONGEST_LINE))
    most = max(easy, min(heading.line, _LONGEST_LINE))
    return Need(least + padding, snug + padding, easy + padding, most + padding)


def column_needs(table: Table, shows_rulings: bool) -> list[Need]:
    needs = []
    for column, (before, align) in enumerate(pairwise(["", *table.aligns])):
        heading = extent(table.headings[column].content, True, shows_rulings)
        cells = [extent(row.cells[column].content, False, shows_rulings) for row in table.rows]
        follows_figures = before == "right" and align not in _FIGURES
        needs.append(need_of(heading, cells, PADDING + _AFTER_FIGURES * follows_figures))
    return needs


def blank_needs(headings: Sequence[str]) -> list[Need]:
    """The longer a heading, the more is likely to be written under it."""
    needs = [need_of(extent([heading], is_bold=True), [_HANDWRITING]) for heading in headings]
    return [
        need._replace(
            easy=max(need.most, _EASY_TO_WRITE_IN), most=max(need.most * 2, _EASY_TO_WRITE_IN)
        )
        for need in needs
    ]


def shared_out(needs: Sequence[Need], aligns: Sequence[str], room: float) -> list[float]:
    """Every column has one of its needs met before any has the next. They add up to `room`."""
    stages: list[Sequence[float]] = [[0.0] * len(needs), *zip(*needs, strict=True)]
    stages.append([width + GUTTER for width in stages[-1]])
    stages.append(_evened(stages[-1], aligns))
    stages.append([width + room for width in stages[-1]])
    narrow, wide = next(pair for pair in pairwise(stages) if sum(pair[1]) >= room)
    part = (room - sum(narrow)) / (sum(wide) - sum(narrow))
    return [low + (high - low) * part for low, high in zip(narrow, wide, strict=True)]


def _evened(widths: Sequence[float], aligns: Sequence[str]) -> list[float]:
    """Columns of figures look best all alike."""
    columns = list(zip(widths, aligns, strict=True))
    widest = max((width for width, align in columns if align in _FIGURES), default=0)
    return [widest if align in _FIGURES else width for width, align in columns]
