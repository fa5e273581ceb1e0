"""Where each place lies, from the lengths of the routes and from the pins."""

from functools import lru_cache
from math import ceil, floor, sqrt
from random import Random
from statistics import median

from waggoner.documents.world.stress import (
    Legs,
    Point,
    Spring,
    distance,
    reach_from,
    relax,
    spread,
    springs_of,
)
from waggoner.rules.world import World

USUAL_SHAPE = 4 / 3  # width over height
# These are in usual routes.
_SHORTEST_TRUE, _LONGEST_TRUE = 0.4, 2.5
_SHORTEST, _LONGEST = 0.3, 4.0
_GAP = 0.42
_BETWEEN_GROUPS = 0.8
_BETWEEN_FOLDS = 1.7


def turned_by(slope: float) -> Point:
    """A cosine and a sine, of from -90 to 90 degrees as `slope` goes from -1 to 1."""
    return (1 - slope * slope) / (1 + slope * slope), 2 * slope / (1 + slope * slope)


_TURNS = [turned_by(step / 16) for step in sorted(range(-16, 16), key=abs)]


def positions(world: World, shape: float | None = None) -> dict[str, Point]:
    """Across and down, from (0, 0). With pins or a map's `shape`, in a frame that is 1 high."""
    numbers = {key: number for number, key in enumerate(world.places)}
    routes = tuple((numbers[r.start], numbers[r.end], float(r.length)) for r in world.routes)
    pins = tuple(place.pin for place in world.places.values())
    return dict(zip(numbers, _laid_out(pins, routes, shape), strict=True))


@lru_cache(maxsize=4)
def _laid_out(
    pins: tuple[Point | None, ...], routes: tuple[tuple[int, int, float], ...], shape: float | None
) -> list[Point]:
    if not pins:
        return []
    frame = (shape or USUAL_SHAPE, 1.0)
    pinned = {number: (pin[0] * frame[0], pin[1]) for number, pin in enumerate(pins) if pin}
    if len(pinned) == len(pins):
        return list(pinned.values())
    legs = _legs(len(pins), routes)
    reach = [reach_from(number, legs) for number in range(len(pins))]
    groups = [sorted(found) for number, found in enumerate(reach) if min(found) == number]
    groups.sort(key=len, reverse=True)
    springs = [springs_of(group, legs, reach) for group in groups]
    shapes = [_shape_of(*each, reach) for each in zip(groups, springs, strict=True)]
    placed = dict(zip((each for group in groups for each in group), _packed(shapes), strict=True))
    points = _turned_to_fit([placed[number] for number in range(len(pins))], frame[0])
    if pinned or shape:
        return _in_frame(points, pinned, [each for own in springs for each in own], frame)
    return points


def _legs(count: int, routes: tuple[tuple[int, int, float], ...]) -> Legs:
    """In usual routes. The very long and the very short keep their order, but not their scale."""
    legs: Legs = [{} for _ in range(count)]
    usual = median(length for *_, length in routes) if routes else 1
    for one, other, length in routes:
        share = length / usual
        true = min(max(share, _SHORTEST_TRUE), _LONGEST_TRUE)
        drawn = true * sqrt(sqrt(share / true))
        legs[one][other] = legs[other][one] = min(max(drawn, _SHORTEST), _LONGEST)
    return legs


def _shape_of(
    group: list[int], springs: list[Spring], reach: list[dict[int, float]]
) -> list[Point]:
    """Of some places that routes join."""
    chance = Random(len(group)).random
    numbers = {each: number for number, each in enumerate(group)}
    springs = [Spring(numbers[one], numbers[other], *rest) for one, other, *rest in springs]
    # A first guess: how much nearer each is to one of two far places, and how far from a third.
    west = reach[[*reach[group[0]]][-1]]
    east = reach[[*west][-1]]
    north = reach[max(group, key=lambda each: min(west[each], east[each]))]
    points = [((west[each] - east[each]) / 2, north[each] / 2 + chance()) for each in group]
    relax(points, springs)
    points = _turned_to_fit(points, 1000)
    width, height = extent(points)
    if width > 12 and width * width > 14 * len(group) and width > 3 * height:
        points = _folded(west, group)
        relax(points, [each for each in springs if each.length < 2.5], is_near=True)
    spread(points, _GAP)
    return _from_the_corner(points)


def _folded(along: dict[int, float], group: list[int]) -> list[Point]:
    """A long coast winds to and fro, so that it fills a frame."""
    chance = Random(3).random
    length = max(along.values())
    row_length = length / ceil(sqrt(length / _BETWEEN_FOLDS / USUAL_SHAPE)) + 1e-6
    folded = []
    for each in group:
        row = floor(along[each] / row_length)
        run = along[each] - row * row_length
        # Each row leans toward the next at its ends.
        bend = max(run - row_length + 1, 0) - max(1 - run, 0)
        down = (row + 0.4 * bend) * _BETWEEN_FOLDS + 0.5 * chance()
        folded.append((0.85 * (row_length - run if row % 2 else run), down))
    return folded


def extent(points: list[Point]) -> Point:
    xs, ys = zip(*points, strict=True)
    return max(xs) - min(xs), max(ys) - min(ys)


def _from_the_corner(points: list[Point]) -> list[Point]:
    left, top = min(x for x, _ in points), min(y for _, y in points)
    return [(x - left, y - top) for x, y in points]


def _turned_to_fit(points: list[Point], shape: float) -> list[Point]:
    def height_needed(turned: list[Point]) -> float:
        width, height = extent(turned)
        return round(max(width / shape, height), 6)

    turnings = ([(x * c + y * s, y * c - x * s) for x, y in points] for c, s in _TURNS)
    return _from_the_corner(min(turnings, key=height_needed))


def _packed(shapes: list[list[Point]]) -> list[Point]:
    """Groups that no route joins are set in rows, each in a box of its own."""
    chance = Random(4).random
    shapes = [_turned_to_fit(shape, USUAL_SHAPE) for shape in shapes]
    boxes = [(w + _BETWEEN_GROUPS, h + _BETWEEN_GROUPS) for w, h in map(extent, shapes)]
    area = 0.0
    for width, height in boxes:
        area += width * height
    row_length = max(sqrt(area * USUAL_SHAPE), *(width for width, _ in boxes))
    points: list[Point] = []
    left = top = bottom = 0.0
    for shape, (width, height) in zip(shapes, boxes, strict=True):
        if left + width > row_length + 1e-6:
            left, top = 0.0, bottom
        across, down = left + 0.35 * chance(), top + 0.35 * chance()
        points += [(x + across, y + down) for x, y in shape]
        left, bottom = left + width, max(bottom, top + height)
    return points


def _in_frame(
    points: list[Point], pinned: dict[int, Point], springs: list[Spring], frame: Point
) -> list[Point]:
    """Those with no pin are drawn toward their distances, at the scale that the pins suggest."""
    width, height = extent(points)
    fitting = 0.76 * min(frame[0] / (width or 1e-9), 1 / (height or 1e-9), 1e3)
    left, top = (frame[0] - width * fitting) / 2, (1 - height * fitting) / 2
    points = [
        pinned.get(number, (left + x * fitting, top + y * fitting))
        for number, (x, y) in enumerate(points)
    ]
    scales = [
        distance(pinned[one], pinned[other]) / length
        for one, other, length, _ in springs
        if one in pinned and other in pinned
    ]
    scale = (median(scales) if scales else 0) or 0.7 * fitting
    held = {
        each
        for one, other, *_ in springs
        if one in pinned or other in pinned
        for each in (one, other)
    }
    pulling = [each._replace(length=each.length * scale) for each in springs if each.one in held]
    relax(points, pulling, pinned)
    points = [
        pinned.get(number, (_inside(x, frame[0]), _inside(y, 1)))
        for number, (x, y) in enumerate(points)
    ]
    spread(points, 0.4 * sqrt(frame[0] / len(points)), pinned, frame)
    return points


def _inside(along: float, length: float) -> float:
    return min(max(along, 0.08 * length), 0.92 * length)
