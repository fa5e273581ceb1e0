"""Sets the places in a frame of some width."""

from collections.abc import Iterator
from statistics import median

from waggoner.documents.world.layout import USUAL_SHAPE, extent
from waggoner.documents.world.seas import Seas
from waggoner.documents.world.stress import Point, spread
from waggoner.publish.chart.labels import NAME_SIZE, set_in_lines
from waggoner.publish.chart.room import BORDER, Box

_MARGIN = (58, 52)
_LEAST_MARGIN = BORDER + 28
_ROOM_FOR_A_FIGURE = 60
_MOST_STRETCH = 1.35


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
    return [(x + left, y + top) for x, y in moved]
