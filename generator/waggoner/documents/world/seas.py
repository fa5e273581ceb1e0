"""All that the drawing of a chart rests on, so that it is planned once wherever it is shown."""

from typing import NamedTuple


class ChartedPlace(NamedTuple):
    key: str
    name: str
    rank: float  # from 0 for the least kind to 1 for the greatest
    point: tuple[float, float]


class ChartedRoute(NamedTuple):
    start: int  # a place's number
    end: int
    length: float
    figure: str
    is_secret: bool


class Seas(NamedTuple):
    places: tuple[ChartedPlace, ...]
    routes: tuple[ChartedRoute, ...]
    has_pins: bool
    map_shape: float | None  # width over height

    @property
    def words(self) -> list[str]:
        """What it says, for a handout's fingerprint."""
        names = [place.name for place in self.places]
        places = [f"{place.name} {place.rank:.2f}" for place in self.places]
        return places + [f"{names[r.start]} {names[r.end]} {r.figure}" for r in self.routes]
