"""Moves points until their distances are as wanted.

Only arithmetic and square roots are used, which every machine rounds alike.
"""

from collections import defaultdict
from collections.abc import Collection
from heapq import heappop, heappush
from math import floor, inf, sqrt
from random import Random
from typing import NamedTuple

Point = tuple[float, float]
Legs = list[dict[int, float]]  # by each point's number, how far to those that it is joined to

_SHORTCUT = 0.88  # the crow's flight, as a share of a chain of legs
_LEG_WEIGHT = 6
_LAST_STEP = 0.004
_MOST_MOVES = 240_000
_SPREADING_ROUNDS = 30


class Spring(NamedTuple):
    one: int
    other: int
    length: float
    weight: float


def distance(one: Point, other: Point) -> float:
    across, down = one[0] - other[0], one[1] - other[1]
    return sqrt(across * across + down * down)


def reach_from(start: int, legs: Legs) -> dict[int, float]:
    """The shortest chain of legs to each point that has one, nearest first."""
    found: dict[int, float] = {}
    best = [inf] * len(legs)
    waiting = [(0.0, start)]
    while waiting:
        length, point = heappop(waiting)
        if point in found:
            continue
        found[point] = length
        for other, leg in legs[point].items():
            if length + leg < best[other]:
                best[other] = length + leg
                heappush(waiting, (length + leg, other))
    return found


def springs_of(members: list[int], legs: Legs, reach: list[dict[int, float]]) -> list[Spring]:
    """A leg that is longer than some way round can't be drawn true, and counts as that way."""
    springs = []
    for one in members:
        for other, length in reach[one].items():
            if other <= one:
                continue
            if legs[one].get(other) == length:
                springs.append(Spring(one, other, length, _LEG_WEIGHT / (length * length)))
            else:
                springs.append(Spring(one, other, length * _SHORTCUT, 1 / (length * length)))
    return springs


def relax(
    points: list[Point], springs: list[Spring], fixed: Collection[int] = (), is_near: bool = False
) -> None:
    """Stress by gradient descent, a spring at a time. `is_near` keeps the shape that it has."""
    springs = [each for each in springs if each.one not in fixed or each.other not in fixed]
    if not springs:
        return
    chance = Random(1).random
    xs, ys = [x for x, _ in points], [y for _, y in points]
    give = [float(number not in fixed) for number in range(len(points))]
    weights = [each.weight for each in springs]
    step = 2 / max(weights) if is_near else 1 / min(weights)
    last = _LAST_STEP / max(weights) * (1 if len(springs) < 2000 else 40)
    cooling = step / last
    rounds = 1
    while rounds < 8 or (rounds < 128 and 2 * rounds * len(springs) < _MOST_MOVES * 1.5):
        cooling, rounds = sqrt(cooling), rounds * 2
    springs.sort(key=lambda _: chance())
    for _ in range(rounds):
        step /= cooling
        springs.reverse()
        for one, other, length, weight in springs:
            across, down = xs[one] - xs[other], ys[one] - ys[other]
            apart = sqrt(across * across + down * down) or 1e-9
            share = weight * step
            pull = (share if share < 1 else 1) * (apart - length) / (apart + apart)
            xs[one] -= pull * across * give[one]
            ys[one] -= pull * down * give[one]
            xs[other] += pull * across * give[other]
            ys[other] += pull * down * give[other]
    points[:] = zip(xs, ys, strict=True)


def spread(
    points: list[Point], gap: float, fixed: Collection[int] = (), within: Point | None = None
) -> None:
    """Pushes apart those that are nearer than `gap`, and keeps them between (0, 0) and `within`."""
    chance = Random(2).random
    for _ in range(_SPREADING_ROUNDS):
        crowded = [
            pair
            for pair in near_pairs(points, gap * 0.97)
            if any(each not in fixed for each in pair)
        ]
        for one, other in crowded:
            (x, y), (other_x, other_y) = points[one], points[other]
            # A little to one side, so that a crowd in a line can leave it.
            across = x - other_x + (chance() - 0.5) * gap / 8
            down = y - other_y + (chance() - 0.5) * gap / 8
            lack = max(gap - distance(points[one], points[other]), 0)
            push = 0.6 * lack / (distance((across, down), (0, 0)) or 1)
            if one not in fixed:
                points[one] = (x + push * across, y + push * down)
            if other not in fixed:
                points[other] = (other_x - push * across, other_y - push * down)
        if within:
            points[:] = [(min(max(x, 0), within[0]), min(max(y, 0), within[1])) for x, y in points]
        if not crowded:
            return


def near_pairs(points: list[Point], gap: float) -> list[tuple[int, int]]:
    cells: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    pairs = []
    for number, point in enumerate(points):
        column, row = floor(point[0] / gap), floor(point[1] / gap)
        for across in (column - 1, column, column + 1):
            for down in (row - 1, row, row + 1):
                near = cells.get((across, down), ())
                pairs += [(each, number) for each in near if distance(points[each], point) < gap]
        cells[column, row].append(number)
    return pairs
