"""A view of a chart, as the plain data that templates/parts/chart.html draws."""

from itertools import pairwise
from typing import NamedTuple

from waggoner.documents.blocks import ChartBlock
from waggoner.documents.world.stress import Point
from waggoner.publish.chart.labels import FIGURE_SIZE, NAME_SIZE, Label
from waggoner.publish.chart.plan import FAR_MARKS, Plan, mark_radius, names_from_afar, plan_of
from waggoner.publish.chart.room import BORDER, Box, around
from waggoner.publish.chart.sheets import Sheet

Data = dict[str, object]
_BARS_OF_THE_BORDER = 21  # about how long each is


class View(NamedTuple):
    """A part of the chart, and how it is drawn."""

    box: Box
    shrink: float = 1  # if it is below 1, the places have only their names from afar
    type_share: float = 1  # of the size that there is room for
    far_width: float = 0  # that the names from afar are set for, if it has any
    sheets: tuple[Sheet, ...] = ()  # to outline


def whole(plan: Plan) -> Box:
    return Box(0, 0, plan.width, plan.height)


def _short(number: float, places: int = 1) -> str:
    return f"{round(number, places) + 0:g}"


def _pair(point: Point) -> str:
    return f"{_short(point[0])} {_short(point[1])}"


def drawing(chart: ChartBlock, view: View, map_url: str) -> Data:
    seas, plan = chart.seas, plan_of(chart.seas)
    width = (view.box.right - view.box.left) * view.shrink
    height = (view.box.bottom - view.box.top) * view.shrink
    inside = view.box.grown(-BORDER)
    is_near = view.shrink == 1

    def shown(label: Label | None, origin: Point = (0, 0)) -> Data | None:
        return _label(label, origin) if label and is_near and inside.holds(label.box) else None

    places = [
        {
            "key": place.key,
            "at": _pair(point),
            "mark": mark(place.rank, 1 if is_near else FAR_MARKS / view.shrink),
            "name": shown(name, point),
        }
        for place, point, name in zip(seas.places, plan.points, plan.names, strict=True)
        if inside.meets(around(point, 8))
    ]
    routes = [
        {
            "ends": f"{route.start} {route.end}",
            "path": f"M{_pair(course.start)}Q{_pair(course.control)} {_pair(course.end)}",
            "is_secret": route.is_secret,
        }
        for route, course in zip(seas.routes, plan.courses, strict=True)
        if inside.meets(_bounds(list(course)))
    ]
    badges = tuple(_badge(sheet, view.shrink) for sheet in view.sheets)
    far = names_from_afar(seas, view.far_width, badges) if view.far_width else []
    return {
        "title": chart.title,
        "width": round(width, 1),
        "height": round(height, 1),
        "bars": [_short(_bar(side - 2 * BORDER), 3) for side in (width, height)],
        "shift": _pair((-view.box.left, -view.box.top)),
        "shrink": round(view.shrink, 4),
        "whole": (plan.width, plan.height),
        "map": map_url,
        "name_size": _short(NAME_SIZE * view.type_share, 2),
        "figure_size": _short(FIGURE_SIZE * view.type_share, 2),
        "shores": "".join(_outline(each) for each in plan.shores if inside.meets(_bounds(each))),
        "rose": plan.rose and (_pair(plan.rose.middle), _short(plan.rose.radius / 100, 3)),
        "scale": _scale(chart, plan)
        if plan.scale and inside.holds(plan.scale.box) and is_near
        else None,
        "routes": routes,
        "lengths": list(filter(None, map(shown, plan.lengths))),
        "places": places,
        "far_names": [_label(name) for name in far],
        "far_scale": round(plan.width / (view.far_width or plan.width), 4),
        "far_marks": FAR_MARKS,
        "sheet_edges": "".join(_edges(sheet.share) for sheet in view.sheets),
        "sheet_numbers": [(number, _pair(box[:2])) for number, box in enumerate(badges, 1)],
    }


def mark(rank: float, scale: float = 1) -> Data:
    """The least is a ring and the greatest a ring round a dot, so size is not all to go by."""
    kind = "least" if rank == 0 else "greatest" if rank == 1 else "middling"
    return {"kind": kind, "radius": round(mark_radius(rank) * scale, 1), "pen": round(scale, 2)}


def _bar(length: float) -> float:
    """An odd number of them, so that both ends are inked."""
    return length / (2 * round(length / _BARS_OF_THE_BORDER / 2) + 1)


def _bounds(points: list[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys)).grown(8)


def _outline(points: list[Point]) -> str:
    """In half units, and each from the last, which is a third as long."""
    halves = [(round(2 * x), round(2 * y)) for x, y in points]
    steps = " ".join(f"{x - last_x} {y - last_y}" for (last_x, last_y), (x, y) in pairwise(halves))
    return f"M{halves[0][0]} {halves[0][1]}l{steps.replace(' -', '-')}z"


def _label(label: Label, origin: Point = (0, 0)) -> Data:
    left, top = label.corner
    width, height = label.words.width, label.words.height
    share_before = -left / width
    anchor, x = {0: ("start", 0.2), 0.5: ("middle", 0), 1: ("end", -0.2)}[share_before]
    baselines = (_short(each, 2) for each in label.baselines)
    return {
        "at": _pair((label.origin[0] - origin[0], label.origin[1] - origin[1])),
        "anchor": anchor,
        "x": x,
        "lines": list(zip(label.words.lines, baselines, strict=True)),
        "plate": [_short(each, 2) for each in (left, top + 0.1, width, height - 0.1)],
        "is_bold": label.words.is_bold,
        "is_on_a_line": label.is_on_a_line,
        "has_leader": label.has_leader,
    }


def _scale(chart: ChartBlock, plan: Plan) -> Data:
    assert plan.scale
    box, length, amount = plan.scale
    return {
        "at": _pair(((box.left + box.right) / 2, box.bottom - 5)),
        "length": round(length, 1),
        "words": f"{amount:,} {chart.unit}",
    }


def _edges(box: Box) -> str:
    return f"M{_pair(box[:2])}H{_short(box.right)}V{_short(box.bottom)}H{_short(box.left)}z"


def _badge(sheet: Sheet, shrink: float) -> Box:
    """Where its number goes on the overview."""
    left, top = (max(each * shrink, BORDER) for each in sheet.share[:2])
    return Box(left, top, left + 22, top + 20)
