"""Marks say where a figure came from.

"supplied:trade.speed" and "ruling:trade.haul" name a ruling; "house:trade.minimum_fee" a change.
"""

from collections.abc import Iterable

Marks = tuple[str, ...]


def mark_kind(mark: str) -> str:
    return mark.partition(":")[0]


def is_house(mark: str) -> bool:
    return mark_kind(mark) == "house"


def without_rulings(marks: Iterable[str]) -> Marks:
    return tuple(mark for mark in marks if mark_kind(mark) != "ruling")


def strongest_origin(marks: Iterable[str]) -> str:
    kinds = set(map(mark_kind, marks))
    return next((kind for kind in ("house", "supplied") if kind in kinds), "printed")
