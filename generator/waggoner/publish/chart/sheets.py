"""Cuts a chart that is too large for a page into sheets, which overlap."""

from math import ceil
from typing import NamedTuple

from waggoner.publish.chart.plan import Plan
from waggoner.publish.chart.room import BORDER, Box, around

_MARK = 8
_LEAST_OVERLAP = 50


class Sheet(NamedTuple):
    number: int
    box: Box  # of the chart, with the sheet's own frame
    places: list[int]  # those that it shows whole, with their names


def sheets_of(plan: Plan, width: float, height: float) -> list[Sheet]:
    """As few as show every place whole. None is of empty sea."""
    width, height = min(width, plan.width), min(height, plan.height)
    needs = [
        (around(point, _MARK), name.box)
        for point, name in zip(plan.points, plan.names, strict=True)
        if name
    ]
    overlap = _LEAST_OVERLAP
    while True:
        boxes = [
            Box(left, top, left + width, top + height)
            for top in _starts(plan.height, height, overlap)
            for left in _starts(plan.width, width, overlap)
        ]
        shown = [
            [number for number, need in enumerate(needs) if all(map(inside.holds, need))]
            for inside in (box.grown(-BORDER) for box in boxes)
        ]
        is_whole = len({number for each in shown for number in each}) == len(needs)
        if is_whole or overlap > 0.8 * max(width, height):
            break
        overlap += 20
    sheets: list[Sheet] = []
    seen: set[int] = set()
    for box, places in zip(boxes, shown, strict=True):
        if not seen.issuperset(places):
            sheets.append(Sheet(len(sheets) + 1, box, places))
            seen.update(places)
    return sheets


def _starts(whole: float, part: float, overlap: float) -> list[float]:
    steps = ceil((whole - part) / max(part - overlap, part / 5))
    return [(whole - part) * step / (steps or 1) for step in range(steps + 1)]
