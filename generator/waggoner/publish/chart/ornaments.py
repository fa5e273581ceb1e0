"""Finds open water for the compass rose and the scale."""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from waggoner.documents.world.stress import Point, distance
from waggoner.publish.chart.room import Box, Room, around

_ROSE_RADII = (46, 38, 30, 23)
_MOST_ERROR = 0.08  # of any route, for a scale to be shown
_SCALE_HEIGHT = 20


class Rose(NamedTuple):
    middle: Point
    radius: float


class Scale(NamedTuple):
    box: Box
    length: float  # of its bar, on the chart
    amount: float  # that the bar stands for


def _from_the_corners(inside: Box, across: float, down: float) -> Iterator[Point]:
    """Middles for something that reaches so far each way."""
    left, right = inside.left + across + 5, inside.right - across - 5
    top, bottom = inside.top + down + 5, inside.bottom - down - 5
    steps = [(x, y) for x in range(13) for y in range(13)]
    for x, y in sorted(steps, key=lambda step: step[0] + step[1] + min(step)):
        inward, downward = (right - left) * x / 24, (bottom - top) * y / 24
        yield left + inward, bottom - downward
        yield right - inward, top + downward
        yield right - inward, bottom - downward
        yield left + inward, top + downward


def place_rose(room: Room) -> Rose | None:
    for usual in _ROSE_RADII:
        radius = usual * min(max(room.inside.right / 520, 0.9), 2)
        for middle in _from_the_corners(room.inside, radius, radius):
            if room.is_empty(box := around(middle, radius + 3)):
                room.take(box)
                return Rose(middle, radius)
    return None


def place_scale(routes: list[tuple[Point, Point, float]], room: Room) -> Scale | None:
    """Only if every route, which is its ends and its length, is drawn true."""
    scales = [distance(start, end) / length for start, end, length in routes]
    usual = median(scales) if scales else 0
    if not usual or any(abs(each / usual - 1) > _MOST_ERROR for each in scales):
        return None
    amounts = (digit * 10**power for power in range(7, -1, -1) for digit in (5, 2, 1))
    amount = next((each for each in amounts if 35 <= each * usual <= 110), 0)
    reach = max(amount * usual, 70) / 2 + 4
    for x, y in _from_the_corners(room.inside, reach, _SCALE_HEIGHT / 2) if amount else ():
        box = Box(x - reach, y - _SCALE_HEIGHT / 2, x + reach, y + _SCALE_HEIGHT / 2)
        if room.is_empty(box.grown(4)):
            room.take(box)
            return Scale(box, amount * usual, amount)
    return None
