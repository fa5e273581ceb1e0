"""The line of each route, which goes round any place in its way, and the label of its length."""

from collections import defaultdict
from typing import NamedTuple

from waggoner.documents.world.stress import Point, distance
from waggoner.publish.chart.labels import FIGURE_SIZE, Label, set_in_lines
from waggoner.publish.chart.room import Box, Room, around, toward

_BENDS = (0.09, -0.09, 0.22, -0.22, 0.38, -0.38, 0.6, -0.6)  # as shares of its length
_BERTH = 17  # how near it may pass to another place
_ALONG = (0.5, 0.43, 0.57, 0.36, 0.64, 0.29, 0.71, 0.22, 0.78)


class Course(NamedTuple):
    start: Point
    control: Point
    end: Point

    def at(self, share: float) -> Point:
        first, middle, last = (1 - share) * (1 - share), 2 * share * (1 - share), share * share
        return (
            first * self.start[0] + middle * self.control[0] + last * self.end[0],
            first * self.start[1] + middle * self.control[1] + last * self.end[1],
        )

    def points(self, step: float) -> list[Point]:
        length = distance(self.start, self.control) + distance(self.control, self.end)
        count = int(length / step) + 1
        return [self.at(number / count) for number in range(count + 1)]


def bent(start: Point, end: Point, bend: float) -> Course:
    middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    return Course(start, toward(middle, (start[1] - end[1], end[0] - start[0]), bend), end)


class Pilot:
    """Finds courses between some places."""

    def __init__(self, places: list[Point], frame: Box) -> None:
        self._frame = frame
        self._near: defaultdict[tuple[float, float], list[Point]] = defaultdict(list)
        for place in places:
            for across in (-1, 0, 1):
                for down in (-1, 0, 1):
                    self._near[place[0] // _BERTH + across, place[1] // _BERTH + down].append(place)

    def course(self, start: Point, end: Point) -> Course:
        """If it can, it bows a little, away from the middle of the chart."""
        middle = (self._frame.left + self._frame.right) / 2, self._frame.bottom / 2
        outward = max((1, -1), key=lambda way: distance(bent(start, end, way).control, middle))
        tried: list[tuple[float, int, Course]] = []
        for bend in _BENDS:
            course = bent(start, end, bend * outward)
            if not (danger := self._danger(course)):
                return course
            tried.append((danger, len(tried), course))
        return min(tried)[2]

    def _danger(self, course: Course) -> float:
        danger = 0.0
        for point in course.points(9):
            danger += 0 if self._frame.holds(around(point, 0)) else 1000
            for place in self._near.get((point[0] // _BERTH, point[1] // _BERTH), ()):
                if place not in (course.start, course.end):
                    danger += max(_BERTH - distance(place, point), 0)
        return danger


def length_label(text: str, course: Course, number: int, room: Room) -> Label | None:
    """On its own line, or else beside it, and nowhere that it could be taken for another's."""
    words = set_in_lines(text)
    on_it = [Label(words, FIGURE_SIZE, course.at(share)) for share in _ALONG]
    for label in on_it:
        if room.is_free(label.box) and not room.lines_under(label.box, besides=number):
            return label
    for label in on_it[:3]:
        for side in ((0, -1), (0, 1), (1, 0), (-1, 0)):
            beside = label._replace(origin=toward(label.origin, side, 2), side=side)
            if room.is_free(beside.box) and not room.lines_under(beside.box, besides=number):
                return beside
    for label in on_it:
        if room.is_free(label.box) and not room.lines_under(around(label.origin, 4), number):
            return label
    return None
