"""A chart on paper: whole if it can be read so, and otherwise an overview and sheets."""

from typing import NamedTuple

from waggoner.documents.blocks import ChartBlock
from waggoner.publish.chart.drawing import View, drawing, mark, whole
from waggoner.publish.chart.labels import NAME_SIZE
from waggoner.publish.chart.plan import plan_of
from waggoner.publish.chart.sheets import sheets_of
from waggoner.publish.templating import Templates

_LEAST_SCALE = 0.72  # points to a unit, at which a route's figure is 7 pt
_LARGEST_NAME = 11  # points
_WIDEST_UPRIGHT = 540
# What a page has for it, under a title and over the key.
_UPRIGHT_HEIGHT, _LANDSCAPE_HEIGHT = 560, 425
_CAPTION_HEIGHT = 30


class Plate(NamedTuple):
    view: View
    width: float  # in points
    height: float
    number: int = 0  # of a sheet


def plates_of(chart: ChartBlock, room: float) -> list[Plate]:
    if chart.is_for_tool:
        return []
    plan = plan_of(chart.seas)
    tall = _UPRIGHT_HEIGHT if room <= _WIDEST_UPRIGHT else _LANDSCAPE_HEIGHT
    scale = min(room / plan.width, tall / plan.height)
    size = plan.width * scale, plan.height * scale
    if scale >= _LEAST_SCALE:
        type_share = min(_LARGEST_NAME / (NAME_SIZE * scale), 1)
        return [Plate(View(whole(plan), type_share=type_share), *size)]
    sheets = sheets_of(plan, room / _LEAST_SCALE, tall / _LEAST_SCALE)
    shrink = scale / _LEAST_SCALE
    overview = View(whole(plan), shrink, far_width=plan.width * shrink, sheets=tuple(sheets))
    plates = [Plate(overview, *size)]
    for number, (box, _) in enumerate(sheets, 1):
        width, height = box.right - box.left, box.bottom - box.top
        plates.append(Plate(View(box), width * _LEAST_SCALE, height * _LEAST_SCALE, number))
    return plates


def chart_height(chart: ChartBlock, room: float) -> float:
    return sum(plate.height + _CAPTION_HEIGHT for plate in plates_of(chart, room))


def paper_chart(
    chart: ChartBlock, templates: Templates, room: float, anchor: str, map_url: str
) -> str:
    plates = plates_of(chart, room)
    return "".join(
        templates.render(
            "print/chart.html",
            anchor="" if plate.number else anchor,
            id=f"{chart.anchor}-{plate.number}",
            drawing=drawing(chart, plate.view, map_url),
            width=round(plate.width, 1),
            height=round(plate.height, 1),
            number=plate.number,
            sheets=len(plates) - 1,
            key=[(mark(rank), label) for rank, label in chart.key],
            key_note=chart.key_note,
        )
        for plate in plates
    )
