"""Sets the places in a frame of some width."""

from collections.abc import Iterator
from itertools import product
from math import ceil, sqrt
from statistics import median

from waggoner.documents.world.layout import USUAL_SHAPE, extent
from waggoner.documents.world.seas import Seas
from waggoner.documents.world.stress import Point, near_pairs, spread
from waggoner.publish.chart.labels import NAME_SIZE, set_in_lines
from waggoner.publish.chart.room import BORDER, Box, Room, around

_MARGIN = (58, 52)
_LEAST_MARGIN = BORDER + 28
_ROOM_FOR_A_FIGURE = 60
_MOST_STRETCH = 1.35
_TOO_NEAR = 0.8  # of the gap that was wanted


def fittings(seas: Seas, width: int, must_ease: bool) -> Iterator[tuple[list[Point], int]]:
    """Their points and the frame's height: first to scale, and then with any crowd eased."""
    points = [place.point for place in seas.places]
    if seas.map_shape or seas.has_pins:
        # A map reaches the frame. Without one, a pin at its very edge still needs water round it.
        edge = BORDER if seas.map_shape else BORDER + 20
        scale = (width - 2 * edge) / (seas.map_shape or USUAL_SHAPE)
        yield [(edge + x * scale, edge + y * scale) for x, y in points], round(scale + 2 * edge)
        return
    if not must_ease:
        yield _centered(points, width, most_stretch=1)
    points, height = _centered(points, width, _MOST_STRETCH)
    name = median(set_in_lines(place.name).width for place in seas.places) * NAME_SIZE
    gap = max(_ROOM_FOR_A_FIGURE, 1.1 * name)
    yield apart(points, gap, Box(0, 0, width, height).grown(-_LEAST_MARGIN)), height


def _centered(points: list[Point], width: int, most_stretch: float) -> tuple[list[Point], int]:
    across, down = (max(each, 1e-9) for each in extent(points))
    scale = min((width - 2 * _MARGIN[0]) / across, (0.95 * width - 2 * _MARGIN[1]) / down)
    scale *= 0.8 if len(points) < 4 else 1
    upright = scale * min(max(0.7 * width / (down * scale), 1), most_stretch)
    height = round(max(down * upright + 2 * _MARGIN[1], 0.66 * width))
    across, down = extent(points)
    left, top = (width - across * scale) / 2, (height - down * upright) / 2
    return [(left + x * scale, top + y * upright) for x, y in points], height


def apart(points: list[Point], gap: float, within: Box) -> list[Point]:
    """Moves only those that are too near each other, or outside."""
    left, top, right, bottom = within
    moved = [(x - left, y - top) for x, y in points]
    spread(moved, gap, within=(right - left, max(bottom - top, 0)))
    return _unheaped([(x + left, y + top) for x, y in moved], _TOO_NEAR * gap, within)


def _unheaped(points: list[Point], gap: float, within: Box) -> list[Point]:
    """Pushing is slow to part a heap, so what is left of one goes to the nearest free spots."""
    heaped = {later for _, later in near_pairs(points, gap)}
    if not heaped:
        return points
    room = Room(within.right + within.left, within.bottom + within.top)
    for number, point in enumerate(points):
        if number not in heaped:
            room.take_mark(point, gap / 2)
    rings = range(2 * ceil(sqrt(len(points))) + 1)
    steps = sorted(product(rings, (1, -1), rings, (1, -1)), key=lambda s: s[0] ** 2 + s[2] ** 2)
    parted = list(points)
    for number in sorted(heaped):
        x, y = points[number]
        spots = ((x + a * east * gap, y + b * south * gap) for a, east, b, south in steps)
        inside = (spot for spot in spots if within.holds(around(spot, 0)))
        free = (spot for spot in inside if not room.marks_under(around(spot, gap / 2.1)))
        parted[number] = next(free, (x, y))
        room.take_mark(parted[number], gap / 2)
    return parted
