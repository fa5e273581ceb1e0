"""Words on a chart, and where a place's name goes.

A label is measured in ems from its origin, so that in smaller type it stays inside its box.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from waggoner.documents.world.stress import Point
from waggoner.publish.chart.room import Box, Room, around, compass, toward
from waggoner.publish.type_widths import ems

NAME_SIZE = 12
FIGURE_SIZE = 10
# These are in ems.
_LONGEST_LINE = 10
_ASCENT, _HEIGHT, _LEADING = 1.025, 1.3, 1.1
_PADDING = 0.2

_WORDS = re.compile(r"[^ -]*(?:[ -]+|$)")
_JOINER = "\u200d"
# The best first, as map makers have it.
_SIDES: list[Point] = [
    (1, 0),
    (-1, 0),
    (1, -0.35),
    (1, 0.35),
    (0, -1),
    (0, 1),
    (-1, -0.35),
    (-1, 0.35),
]
_SIDES += [(0.35, -1), (0.35, 1), (-0.35, -1), (-0.35, 1)]
# A name that is near another place's mark is as bad as one that covers this much of a route.
_NEAR_A_MARK, _CELLS_FOR_A_STRANGER = 8, 5
_LEADERS = (18, 30, 44, 60, 80, 105, 135)


class Words(NamedTuple):
    lines: tuple[str, ...]
    width: float  # in ems
    height: float
    is_bold: bool


class Label(NamedTuple):
    words: Words
    size: float
    origin: Point
    side: Point = (0, 0)  # the way that it lies from its origin
    has_leader: bool = False
    is_on_a_line: bool = False

    @property
    def corner(self) -> Point:
        """The top left, in ems from its origin."""
        return (
            -self.words.width * _share_before(self.side[0]),
            -self.words.height * _share_before(self.side[1]),
        )

    @property
    def baselines(self) -> list[float]:
        first = self.corner[1] + _ASCENT
        return [first + number * _LEADING for number in range(len(self.words.lines))]

    @property
    def box(self) -> Box:
        left, top = toward(self.origin, self.corner, self.size)
        return Box(
            left, top, left + self.words.width * self.size, top + self.words.height * self.size
        )


def _share_before(direction: float) -> float:
    return 0 if direction > 0.3 else 1 if direction < -0.3 else 0.5


def _width(text: str, is_bold: bool) -> float:
    return round(ems(text.strip(), is_bold), 3)  # Pythons differ in the last digits of a sum


@lru_cache(maxsize=2048)
def set_in_lines(text: str, is_bold: bool = False) -> Words:
    """Of about the same length, if it needs several."""
    whole = _width(text, is_bold)
    usual = min(whole / ceil(whole / _LONGEST_LINE or 1) + 1.5, _LONGEST_LINE)
    lines = [""]
    for piece in _pieces(text, is_bold):
        if lines[-1] and _width(lines[-1] + piece, is_bold) > usual:
            lines.append("")
        lines[-1] += piece
    width = max(_width(line, is_bold) for line in lines) + 2 * _PADDING
    height = _HEIGHT + _LEADING * (len(lines) - 1)
    return Words(tuple(line.strip() for line in lines), width, height, is_bold)


def _pieces(text: str, is_bold: bool) -> Iterator[str]:
    """Its words, or the letters of one that is longer than a line."""
    for word in filter(None, _WORDS.findall(text)):
        piece = ""
        is_long = _width(word, is_bold) > _LONGEST_LINE
        for letter in word:
            clings = unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf", "Sk", "Zs")
            if is_long and piece and not clings and piece[-1] != _JOINER:
                yield piece
                piece = ""
            piece += letter
        yield piece


def name_beside(
    point: Point, radius: float, words: Words, room: Room, slack: float = 5
) -> Label | None:
    """Where it covers least of the routes. It may stand `slack` further off to avoid them."""
    choices: list[tuple[int, int, Label]] = []
    for gap in (radius + 0.5, radius + 0.5 + slack):
        for side in _SIDES:
            origin = toward(point, side, gap)
            label = Label(words, NAME_SIZE, origin, side)
            if room.is_free(box := label.box):
                covered = room.lines_under(box)
                strangers = room.marks_under(box.grown(_NEAR_A_MARK)) - {around(point, radius)}
                cost = covered + _CELLS_FOR_A_STRANGER * len(strangers)
                if not cost and room.is_free(_with_word_spaces(box, side)):
                    return label
                choices.append((cost, len(choices), label._replace(is_on_a_line=covered > 1)))
    return min(choices)[2] if choices else None


def _with_word_spaces(box: Box, side: Point) -> Box:
    """Two names that end hard by each other would be read as one."""
    left = box.left - 12 * (side[0] <= 0)
    return box._replace(left=left, right=box.right + 12 * (side[0] >= 0))


def name_on_a_leader(point: Point, radius: float, words: Words, room: Room) -> Label | None:
    for length in _LEADERS:
        labels = [
            Label(words, NAME_SIZE, toward(point, side, radius + length), side, has_leader=True)
            for side in compass(24)
        ]
        if free := [label for label in labels if room.is_free(label.box)]:
            best = min(free, key=lambda label: room.lines_under(label.box))
            return best._replace(is_on_a_line=room.lines_under(best.box) > 0)
    return None
