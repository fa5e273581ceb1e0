"""An invented shore for each place, in whatever room the routes and the words have left."""

from random import Random

from waggoner.documents.world.stress import Point, distance
from waggoner.publish.chart.room import Room, around, compass, toward

_SIZES = (54, 44, 36, 29, 23, 18, 14, 11, 8)
_CLEARANCE = 3
_STEP = 4
_SIDES = compass(16)


def shores_of(
    places: list[tuple[str, Point, float]], room: Room, largest: float, points: int
) -> list[list[Point]]:
    """Each place is its name, where it is, and its mark's radius. Shores that meet become one."""
    shores = []
    for name, place, radius in places:
        chance = Random(name)
        most = largest * (0.45 + radius / 16 + 0.2 * chance.random())
        if found := _widest_water(place, most, room, chance):
            middle, size = found
            shores.append(_coast(middle, size, place, room, chance, points))
            if islet := _islet(middle, size, room, chance):
                shores.append(_coast(*islet, None, room, chance, points // 2))
    return shores


def _widest_water(
    place: Point, most: float, room: Room, chance: Random
) -> tuple[Point, float] | None:
    sides = sorted(_SIDES, key=lambda _: chance.random())
    for size in (each for each in _SIZES if each <= most):
        for side in sides:
            middle = toward(place, side, size + 3)
            rim = (toward(middle, each, size * 0.75) for each in _SIDES)
            is_in_view = room.inside.holds(around(middle, 0))
            if (
                is_in_view
                and room.is_empty(around(middle, size * 0.55))
                and all(
                    distance(each, place) < 16 or room.is_empty(around(each, 1)) for each in rim
                )
            ):
                return middle, size
    return None


def _islet(middle: Point, size: float, room: Room, chance: Random) -> tuple[Point, float] | None:
    small = 3 + size * 0.16 * chance.random()
    for side in sorted(_SIDES, key=lambda _: chance.random())[: 4 * (size > 15)]:
        spot = toward(middle, side, size * 1.2 + small + 6)
        if room.is_empty(around(spot, small + 8)):
            return spot, small
    return None


def _coast(
    middle: Point, size: float, place: Point | None, room: Room, chance: Random, points: int
) -> list[Point]:
    """It comes down to the place, and elsewhere stops short of whatever is in its way."""
    sides = compass(points)
    quay = min(sides, key=lambda side: distance(toward(middle, side, size), place or middle))
    coast = []
    for side, swell in zip(sides, _swells(points, chance), strict=True):
        nearness = max(1 - distance(side, quay) / 0.7, 0) if place else 0
        wanted = size * (1 + swell * (1 - nearness))
        length = min(wanted, size * 0.5)
        while length < wanted:
            further = min(length + _STEP, wanted)
            if not room.is_empty(around(toward(middle, side, further), _CLEARANCE)):
                length -= 3 * chance.random() * (1 - nearness)
                break
            length = further
        coast.append(place if place and side is quay else toward(middle, side, length))
    return coast


def _swells(count: int, chance: Random) -> list[float]:
    """Headlands and bays, each with smaller ones on it. `count` is a power of two."""
    roughness = 0.42
    swells = [roughness * (2 * chance.random() - 1) for _ in range(4)]
    while len(swells) < count:
        finer = []
        for one, other in zip(swells, [*swells[1:], swells[0]], strict=True):
            finer += [one, (one + other) / 2 + roughness * (2 * chance.random() - 1)]
        swells, roughness = finer, roughness * 0.6
    return [max(swell, -0.55) for swell in swells]
