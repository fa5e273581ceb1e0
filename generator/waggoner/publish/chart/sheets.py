"""Cuts a chart that is too large for a page into sheets, which overlap."""

from itertools import pairwise, product
from math import ceil
from typing import NamedTuple

from waggoner.publish.chart.plan import LARGEST_MARK, Plan
from waggoner.publish.chart.room import BORDER, Box, around

_LEAST_OVERLAP, _MOST_OVERLAP = 50, 350


class Sheet(NamedTuple):
    box: Box  # of the chart, with the sheet's own frame
    share: Box  # without half of what it has in common with its neighbors


class _Span(NamedTuple):
    start: float
    end: float
    own_start: float
    own_end: float


def sheets_of(plan: Plan, width: float, height: float) -> list[Sheet]:
    """As few as show every place whole, with its name. None is of empty sea."""
    named = zip(plan.points, plan.names, strict=True)
    needs = {(around(point, LARGEST_MARK), name.box) for point, name in named if name}
    for overlap in range(_LEAST_OVERLAP, _MOST_OVERLAP, 20):
        sheets = []
        unshown = set(needs)
        for down, across in product(
            _spans(plan.height, height, overlap), _spans(plan.width, width, overlap)
        ):
            box = Box(across.start, down.start, across.end, down.end)
            inside = box.grown(-BORDER)
            if shown := {need for need in unshown if all(map(inside.holds, need))}:
                sheets.append(
                    Sheet(box, Box(across.own_start, down.own_start, across.own_end, down.own_end))
                )
                unshown -= shown
        if not unshown:
            break
    return sheets


def _spans(whole: float, part: float, overlap: float) -> list[_Span]:
    part = min(part, whole)
    steps = ceil((whole - part) / max(part - overlap, part / 5))
    starts = [(whole - part) * step / (steps or 1) for step in range(steps + 1)]
    seams = [0, *((start + part + after) / 2 for start, after in pairwise(starts)), whole]
    return [
        _Span(start, start + part, *own) for start, own in zip(starts, pairwise(seams), strict=True)
    ]
