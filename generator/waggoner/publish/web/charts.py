"""A chart on a web page, with the panel that answers for the places that are chosen on it."""

from collections.abc import Callable

from waggoner.documents.blocks import ChartBlock
from waggoner.documents.inlines import Address
from waggoner.publish.chart.drawing import View, drawing, mark, whole
from waggoner.publish.chart.plan import NARROWEST, plan_of
from waggoner.publish.templating import Templates

_WIDEST_READ_WHOLE = 500  # on a phone


def web_chart(chart: ChartBlock, templates: Templates, url: Callable[[Address], str]) -> str:
    plan = plan_of(chart.seas)
    view = View(whole(plan), far_width=NARROWEST if plan.width > _WIDEST_READ_WHOLE else 0)
    pages = {key: each if isinstance(each, str) else url(each) for key, each in chart.pages.items()}
    return templates.render(
        "parts/chart-panel.html",
        anchor=chart.anchor,
        ruleset=chart.ruleset,
        is_for_tool=chart.is_for_tool,
        drawing=drawing(chart, view, url(chart.map) if chart.map else ""),
        key=[(mark(rank), label) for rank, label in chart.key],
        key_note=chart.key_note,
        singular=chart.singular,
        roles=chart.roles,
        pages=pages,
        links=[(each.words, url(each.address), " ".join(each.roles)) for each in chart.links],
        calculators=[each._asdict() for each in chart.calculators],
    )
