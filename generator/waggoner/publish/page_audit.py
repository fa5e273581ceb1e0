"""Finds text that is cut off or overprinted, which WeasyPrint lays out in silence."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from weasyprint.formatting_structure import boxes

from waggoner.problems import quoted

_SLACK = 2.0  # CSS pixels; a cell's padding is wider
_REMEDY = "Shorten it, or give the table fewer columns, or the handout “landscape: yes”."


class Flaw(NamedTuple):
    message: str
    remedy: str
    text: str  # to find its file and line by


class _Run(NamedTuple):
    top: float
    bottom: float
    left: float
    right: float
    text: str


def layout_flaws(pages: Iterable[Any]) -> Iterator[Flaw]:
    for number, page in enumerate(pages, 1):
        runs: list[_Run] = []
        box = page._page_box
        floor = box.content_box_y() + box.height
        clipped = [
            text
            for child in box.children
            if not isinstance(child, boxes.MarginBox)
            for text in _clipped(child, (0, box.content_box_x() + box.width, floor), runs)
        ]
        for verb, texts in (
            ("is cut off or runs out of its box", clipped),
            ("is overprinted", _overprinted(runs)),
        ):
            if text := next(iter(texts), "").strip():
                yield Flaw(f"On page {number}, {quoted(text)} {verb}.", _REMEDY, text)
                break


def _clipped(box: Any, bounds: tuple[float, float, float], runs: list[_Run]) -> Iterator[str]:
    left, right, floor = bounds
    if isinstance(box, boxes.TextBox):
        if box.text.strip() and box.style["visibility"] == "visible":
            middle, half = box.position_y + box.height / 2, box.style["font_size"] / 3
            run = _Run(
                middle - half, middle + half, box.position_x, box.position_x + box.width, box.text
            )
            runs.append(run)
            if (
                run.left < left - _SLACK
                or run.right > right + _SLACK
                or run.bottom > floor + _SLACK
            ):
                yield box.text
        return
    if isinstance(box, boxes.TableCellBox) or box.style["overflow"] != "visible":
        x = box.border_box_x()
        bottom = box.border_box_y() + box.border_height()
        bounds = max(left, x), min(right, x + box.border_width()), min(floor, bottom)
    for child in getattr(box, "children", ()):
        yield from _clipped(getattr(child, "_box", child), bounds, runs)


def _overprinted(runs: list[_Run]) -> Iterator[str]:
    level: list[_Run] = []
    for run in sorted(runs):
        level = [other for other in level if other.bottom > run.top]
        if any(min(run.right, other.right) - max(run.left, other.left) > _SLACK for other in level):
            yield run.text
        level.append(run)
