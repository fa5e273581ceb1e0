"""What is on a chart so far, so that the next thing can keep clear of it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from waggoner.documents.world.layout import turned_by
from waggoner.documents.world.stress import Point

BORDER = 11  # the width of the ruled frame
_BUCKET = 40
_CELL = 4
_SEVERAL = -1


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def meets(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def holds(self, other: "Box") -> bool:
        return (
            self.left <= other.left
            and other.right <= self.right
            and self.top <= other.top
            and other.bottom <= self.bottom
        )

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


def around(point: Point, reach: float) -> Box:
    return Box(point[0] - reach, point[1] - reach, point[0] + reach, point[1] + reach)


def toward(point: Point, direction: Point, length: float) -> Point:
    return point[0] + direction[0] * length, point[1] + direction[1] * length


def compass(count: int) -> list[Point]:
    """Directions, clockwise from the top, and about evenly spaced."""
    shares = [4 * step / count - 1 for step in range(count // 2)]
    half = [turned_by(share * (0.78 + 0.22 * share * share)) for share in shares]
    return half + [(-x, -y) for x, y in half]


def _cells(box: Box, size: int) -> Iterator[tuple[int, int]]:
    rows = range(int(box.top // size), int(box.bottom // size) + 1)
    for column in range(int(box.left // size), int(box.right // size) + 1):
        for row in rows:
            yield column, row


class Room:
    """Nothing may cover a box that is taken. A line is better left uncovered."""

    def __init__(self, width: float, height: float) -> None:
        self.width = width
        self.height = height
        self.inside = Box(0, 0, width, height).grown(-BORDER - 2)
        self._taken: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)
        self._marks: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)
        self._lines: dict[tuple[int, int], int] = {}  # the number of the one in each cell

    def take(self, box: Box) -> None:
        for bucket in _cells(box, _BUCKET):
            self._taken[bucket].append(box)

    def take_mark(self, point: Point, radius: float) -> None:
        self.take(box := around(point, radius))
        for bucket in _cells(box, _BUCKET):
            self._marks[bucket].append(box)

    def marks_under(self, box: Box) -> set[Box]:
        near = (mark for bucket in _cells(box, _BUCKET) for mark in self._marks.get(bucket, ()))
        return set(filter(box.meets, near))

    def is_free(self, box: Box) -> bool:
        return self.inside.holds(box) and not self._is_taken(box)

    def _is_taken(self, box: Box) -> bool:
        return any(
            box.meets(other) for each in _cells(box, _BUCKET) for other in self._taken.get(each, ())
        )

    def draw(self, line: int, points: list[Point]) -> None:
        for x, y in points:
            cell = int(x // _CELL), int(y // _CELL)
            self._lines[cell] = line if self._lines.get(cell, line) == line else _SEVERAL

    def lines_under(self, box: Box, besides: int | None = None) -> int:
        """How much of them there is, in cells."""
        return sum(self._lines.get(cell, besides) != besides for cell in _cells(box, _CELL))

    def is_empty(self, box: Box) -> bool:
        """Inside the frame or not."""
        return not self._is_taken(box) and self._lines.keys().isdisjoint(_cells(box, _CELL))
