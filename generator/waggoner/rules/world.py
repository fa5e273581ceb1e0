"""A campaign's places, and the ways between them. browser/engine/world.js is its twin."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from heapq import heappop, heappush
from typing import NamedTuple

from waggoner.language.amounts import as_key
from waggoner.language.definitions import Figure
from waggoner.language.numbers import Num
from waggoner.problems import Where
from waggoner.rules.places import PlaceKind


class Pointer(NamedTuple):
    """A page, a heading or a picture of content/, as it was typed."""

    text: str
    where: Where


class Place(NamedTuple):
    key: str  # which saved campaigns keep
    name: str
    facts: dict[str, Figure]  # only those that it gives
    page: Pointer | None
    pin: tuple[float, float] | None  # across and down the map, each from 0 to 1
    is_secret: bool
    where: Where


class Route(NamedTuple):
    """It runs both ways. Its ends are keys."""

    start: str
    end: str
    length: Num
    where: Where


class Way(NamedTuple):
    """The shortest chain of routes from one place to another."""

    length: Num
    stops: tuple[str, ...]  # the keys of both ends, and of all between


def place_key(name: str) -> str:
    """The same however a keyboard or a phone spells its accents and apostrophes."""
    return as_key(unicodedata.normalize("NFC", name).replace("’", "'").replace("‘", "'"))


def in_name_order(places: Iterable[Place]) -> list[Place]:
    """As a reader would look for them: Écluse among the Es, and Isle 9 before Isle 10."""

    def spelling(place: Place) -> str:
        letters = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", place.name))
        return re.sub("[0-9]+", lambda number: number[0].zfill(9), letters.casefold())

    return sorted(places, key=spelling)


class World:
    def __init__(
        self,
        kind: PlaceKind,
        places: dict[str, Place],
        routes: list[Route],
        map: Pointer | None = None,
        each_week: tuple[Pointer, ...] = (),
    ) -> None:
        self.kind = kind
        self.places = places  # in the order that they were written
        self.routes = routes
        self.map = map
        self.each_week = each_week
        self._ways: dict[str, dict[str, Way]] = {}

    def find(self, name: str) -> Place | None:
        return self.places.get(place_key(name))

    def distance(self, length: Num) -> Figure:
        return Figure(length, self.kind.distance.format)

    @cached_property
    def neighbors(self) -> dict[str, dict[str, Num]]:
        """How far it is from each place to each that one route joins it to."""
        joined: dict[str, dict[str, Num]] = defaultdict(dict)
        for route in self.routes:
            joined[route.start][route.end] = joined[route.end][route.start] = route.length
        return joined

    def ways_from(self, start: str) -> dict[str, Way]:
        """To each place that can be reached, nearest first, and so starting with itself."""
        if start not in self._ways:
            self._ways[start] = self._find_ways(start)
        return self._ways[start]

    def _find_ways(self, start: str) -> dict[str, Way]:
        """Ties go to the fewest stops, and then to the places that were written first."""
        keys = list(self.places)
        numbers = {key: number for number, key in enumerate(keys)}
        ways: dict[str, Way] = {}
        waiting: list[tuple[Num, int, int, int]] = [(0, 1, numbers[start], -1)]
        while waiting:
            length, count, number, last = heappop(waiting)
            key = keys[number]
            if key in ways:
                continue
            ways[key] = Way(length, (*ways[keys[last]].stops, key) if ways else (key,))
            for other, leg in self.neighbors[key].items():
                if other not in ways:
                    heappush(waiting, (length + leg, count + 1, numbers[other], number))
        return ways
