"""Where everything on a chart goes. It is made larger until all that has room.

Every place is named, and no label meets another, or a place's mark, or the frame.
"""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from waggoner.documents.world.layout import USUAL_SHAPE, extent
from waggoner.documents.world.seas import Seas
from waggoner.documents.world.stress import Point, near_pairs, spread
from waggoner.publish.chart.courses import Course, Pilot, bent, length_label
from waggoner.publish.chart.labels import Label, name_beside, name_on_a_leader, set_in_lines
from waggoner.publish.chart.ornaments import Rose, Scale, place_rose, place_scale
from waggoner.publish.chart.room import BORDER, Room, around
from waggoner.publish.chart.shores import shores_of

NARROWEST = 420  # at which a phone shows it whole
FAR_MARKS = 0.55  # their size in a view from afar
_ONE_PAGE = 610
_WIDTH_FOR_A_PLACE = 122  # times the root of their number
_GROWTH = 1.14
_MARGIN = (62, 52)
_ELBOW_ROOM = 34
_SMALLEST_MARK, _LARGEST_MARK = 3.4, 7.6
_MOST_PILOTED = 900  # routes. More are a tangle, in which nothing could be read or avoided


class Plan(NamedTuple):
    width: float
    height: float
    points: list[Point]
    names: list[Label | None]
    courses: list[Course]
    lengths: list[Label | None]
    shores: list[list[Point]]
    rose: Rose | None = None
    scale: Scale | None = None


def mark_radius(rank: float) -> float:
    return _SMALLEST_MARK + rank * (_LARGEST_MARK - _SMALLEST_MARK)


@lru_cache(maxsize=4)
def plan_of(seas: Seas) -> Plan:
    root = sqrt(len(seas.places))
    widest = max(_ONE_PAGE, _WIDTH_FOR_A_PLACE * root)
    width = max(NARROWEST, 100 * root)
    while True:
        plan, room = _attempt(seas, round(width), is_last=width >= widest)
        if plan and _will_do(plan, width / widest):
            return plan if seas.map_shape else _adorned(plan, seas, room)
        width = min(width * _GROWTH, widest) if width < widest else width * _GROWTH


def _will_do(plan: Plan, share_of_widest: float) -> bool:
    leaders = sum(name.has_leader for name in plan.names if name)
    if share_of_widest < 1:
        return not leaders and plan.lengths.count(None) <= len(plan.lengths) // 25
    return leaders <= 2 + len(plan.names) / 8 or share_of_widest > 1.5


def _attempt(seas: Seas, width: float, is_last: bool) -> tuple[Plan | None, Room]:
    points, height = _fitted(seas, width)
    room = Room(width, height)
    if not is_last and near_pairs(points, _ELBOW_ROOM):
        return None, room
    points = _apart(points, room)
    radii = [mark_radius(place.rank) for place in seas.places]
    for point, radius in zip(points, radii, strict=True):
        room.take(around(point, radius))
    is_piloted = len(seas.routes) <= _MOST_PILOTED
    pilot = Pilot(points, room.inside)
    courses = []
    for number, route in enumerate(seas.routes):
        ends = points[route.start], points[route.end]
        courses.append(pilot.course(*ends) if is_piloted else bent(*ends, 0))
        room.draw(number, courses[-1].points(2.5) if is_piloted else [])
    names = _names(seas, points, radii, room)
    for number in (number for number, name in enumerate(names) if not name):
        place = seas.places[number]
        words = set_in_lines(place.name, place.rank == 1)
        name = names[number] = name_on_a_leader(points[number], radii[number], words, room)
        if not name:
            return None, room
        room.take(name.box)
        room.draw(len(courses) + number, bent(points[number], name.origin, 0).points(2.5))
    lengths: list[Label | None] = [None] * len(courses)
    for number, route in enumerate(seas.routes if is_piloted else ()):
        if label := length_label(route.figure, courses[number], number, room):
            lengths[number] = label
            room.take(label.box)
    return Plan(width, height, points, names, courses, lengths, []), room


def _fitted(seas: Seas, width: float) -> tuple[list[Point], float]:
    """The places in a chart of this width, and its height."""
    points = [place.point for place in seas.places]
    if seas.map_shape or seas.has_pins:
        # A map reaches the frame. Without one, a pin at its very edge still needs water round it.
        edge = BORDER if seas.map_shape else BORDER + 20
        scale = (width - 2 * edge) / (seas.map_shape or USUAL_SHAPE)
        return [(edge + x * scale, edge + y * scale) for x, y in points], round(scale + 2 * edge)
    across, down = (max(each, 1e-9) for each in extent(points))
    scale = min((width - 2 * _MARGIN[0]) / across, (0.95 * width - 2 * _MARGIN[1]) / down)
    scale *= 0.8 if len(points) < 4 else 1
    height = round(max(down * scale + 2 * _MARGIN[1], 0.66 * width))
    left, top = (width - across * scale) / 2, (height - down * scale) / 2
    return [(left + x * scale, top + y * scale) for x, y in points], height


def _apart(points: list[Point], room: Room) -> list[Point]:
    """Moves only those whose marks would touch each other or the frame."""
    left, top, right, bottom = room.inside.grown(-_LARGEST_MARK)
    moved = [(x - left, y - top) for x, y in points]
    spread(moved, 2 * _LARGEST_MARK + 3, within=(right - left, max(bottom - top, 0)))
    return [(x + left, y + top) for x, y in moved]


def _names(seas: Seas, points: list[Point], radii: list[float], room: Room) -> list[Label | None]:
    """The greater places choose first."""
    names: list[Label | None] = [None] * len(points)
    for number, place in sorted(enumerate(seas.places), key=lambda each: -each[1].rank):
        words = set_in_lines(place.name, place.rank == 1)
        if name := name_beside(points[number], radii[number], words, room):
            names[number] = name
            room.take(name.box)
    return names


def _adorned(plan: Plan, seas: Seas, room: Room) -> Plan:
    rose = place_rose(room)
    routes = [(plan.points[each.start], plan.points[each.end], each.length) for each in seas.routes]
    scale = place_scale(routes, room)
    places = [
        (place.name, point, mark_radius(place.rank))
        for place, point in zip(seas.places, plan.points, strict=True)
    ]
    is_small = len(places) <= 40
    has_shores = len(routes) <= _MOST_PILOTED
    shores = shores_of(places * has_shores, room, 42 if is_small else 34, 64 if is_small else 32)
    return plan._replace(shores=shores, rose=rose, scale=scale)


@lru_cache(maxsize=4)
def names_from_afar(seas: Seas, width: float) -> list[Label]:
    """As many as have room when the whole chart is drawn at this width."""
    plan = plan_of(seas)
    shrink = width / plan.width
    points = [(x * shrink, y * shrink) for x, y in plan.points]
    radii = [mark_radius(place.rank) * FAR_MARKS for place in seas.places]
    room = Room(width, plan.height * shrink)
    for point, radius in zip(points, radii, strict=True):
        room.take(around(point, radius))
    if plan.rose:
        room.take(
            around(
                (plan.rose.middle[0] * shrink, plan.rose.middle[1] * shrink),
                plan.rose.radius * shrink,
            )
        )
    names = []
    for number, place in sorted(enumerate(seas.places), key=lambda each: -each[1].rank):
        words = set_in_lines(place.name, place.rank == 1)
        if name := name_beside(points[number], radii[number], words, room):
            names.append(name)
            room.take(name.box.grown(2 + len(points) / 25))
    return names
