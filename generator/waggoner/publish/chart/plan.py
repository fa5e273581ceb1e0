"""Where everything on a chart goes. It is made larger until all that has room.

Every place is named, and no label meets another, or a place's mark, or the frame.
"""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from waggoner.documents.world.seas import Seas
from waggoner.documents.world.stress import Point, near_pairs
from waggoner.publish.chart.courses import Course, Pilot, bent, length_label
from waggoner.publish.chart.fitting import apart, fittings
from waggoner.publish.chart.labels import (
    Label,
    name_beside,
    name_on_a_leader,
    set_in_lines,
)
from waggoner.publish.chart.ornaments import Rose, Scale, place_rose, place_scale
from waggoner.publish.chart.room import Box, Room, around
from waggoner.publish.chart.shores import shores_of

NARROWEST = 390  # at which a phone shows it whole
FAR_MARKS = 0.55  # their size in a view from afar
_ON_ONE_PAGE = ((25, 610.0), (50, 690.0))  # so many places are worth fitting into such a width
_WIDTH_FOR_A_PLACE = 122  # times the root of their number
_FEW = 40  # places, for which it is worth trying smaller charts, and drawing finer shores
_GROWTH = 1.14
_ELBOW_ROOM = 34
_BETWEEN_MARKS = 18.0
_SMALLEST_MARK, LARGEST_MARK = 3.4, 7.6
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
    return _SMALLEST_MARK + rank * (LARGEST_MARK - _SMALLEST_MARK)


@lru_cache(maxsize=4)
def plan_of(seas: Seas) -> Plan:
    root = sqrt(len(seas.places))
    fitting_a_page = (width for most, width in _ON_ONE_PAGE if len(seas.places) <= most)
    widest = next(fitting_a_page, _WIDTH_FOR_A_PLACE * root)
    width = max(NARROWEST, 100 * root) if len(seas.places) <= _FEW else widest
    gap = _BETWEEN_MARKS
    while True:
        for points, height in fittings(seas, round(width), must_ease=width >= widest):
            if width < widest and near_pairs(points, _ELBOW_ROOM):
                continue
            room = Room(round(width), height)
            plan = _attempt(seas, apart(points, gap, room.inside.grown(-LARGEST_MARK)), room)
            if plan and _will_do(plan, width / widest):
                return plan if seas.map_shape else _adorned(plan, seas, room)
        if width >= widest:  # pins in a heap, which no size of chart would part
            gap = min(gap * 2.5, 0.8 * width / root)
        width = min(width * _GROWTH, widest) if width < widest else width * _GROWTH


def _will_do(plan: Plan, share_of_widest: float) -> bool:
    names = list(filter(None, plan.names))
    leaders = sum(name.has_leader for name in names)
    if share_of_widest >= 1:
        return leaders <= 2 + len(names) / 8 or share_of_widest > 1.5
    return (
        not leaders
        and sum(name.is_on_a_line for name in names) <= len(names) // 8
        and plan.lengths.count(None) <= len(plan.lengths) // 25
    )


def _attempt(seas: Seas, points: list[Point], room: Room) -> Plan | None:
    """None if a place can't be named."""
    radii = [mark_radius(place.rank) for place in seas.places]
    for point, radius in zip(points, radii, strict=True):
        room.take_mark(point, radius)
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
            return None
        room.take(name.box)
        room.draw(len(courses) + number, bent(points[number], name.origin, 0).points(2.5))
    lengths: list[Label | None] = [None] * len(courses)
    for number, route in enumerate(seas.routes if is_piloted else ()):
        if label := length_label(route.figure, courses[number], number, room):
            lengths[number] = label
            room.take(label.box)
    return Plan(room.width, room.height, points, names, courses, lengths, [])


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
    is_small = len(places) <= _FEW
    has_shores = len(routes) <= _MOST_PILOTED
    shores = shores_of(places * has_shores, room, 42 if is_small else 34, 64 if is_small else 32)
    return plan._replace(shores=shores, rose=rose, scale=scale)


@lru_cache(maxsize=4)
def names_from_afar(seas: Seas, width: float, taken: tuple[Box, ...] = ()) -> list[Label]:
    """As many as have room when the whole chart is drawn at this width."""
    plan = plan_of(seas)
    shrink = width / plan.width
    points = [(x * shrink, y * shrink) for x, y in plan.points]
    radii = [mark_radius(place.rank) * FAR_MARKS for place in seas.places]
    room = Room(width, plan.height * shrink)
    for point, radius in zip(points, radii, strict=True):
        room.take_mark(point, radius)
    for box in taken:
        room.take(box)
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
        if name := name_beside(points[number], radii[number], words, room, slack=0):
            names.append(name)
            room.take(name.box.grown(len(points) * width / 12_000))
    return names
