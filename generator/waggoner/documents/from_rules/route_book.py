"""What a handout says of the way between every two places."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from waggoner.calculator.grids import Grid, GridCell, compute_grid
from waggoner.documents.anchors import name_anchor
from waggoner.documents.blocks import Block, Paragraph
from waggoner.documents.document import Reading
from waggoner.documents.from_rules.tables import grid_table, text_cell
from waggoner.documents.tables import Cell, Table, TableRow
from waggoner.language.definitions import Figure
from waggoner.language.numbers import Num, ratio, readable
from waggoner.language.typed import in_sentence
from waggoner.problems import listed
from waggoner.rules.grid_reader import Axis
from waggoner.rules.handout_reader import Between
from waggoner.rules.ruleset import RuleSet
from waggoner.rules.world import Place, World, in_name_order

# Beyond this, a line for each pair would run to hundreds of pages.
_MOST_WITH_A_TABLE_EACH = 20
_PLACES_ACROSS = 12
_MOST_STOPS_NAMED = 3


class _Line(NamedTuple):
    heading: str
    length: Num


class RouteBook:
    """A table from each place. A large world has a table of distances, and one by distance."""

    def __init__(
        self, part: Between, rules: RuleSet, reading: Reading, next_export: Callable[[], str]
    ) -> None:
        assert rules.world
        self.world: World = rules.world
        self.rules = rules
        self.reading = reading
        self.next_export = next_export
        self.places = in_name_order(self.world.places.values())
        self.joined = [each for each in self.places if self.world.neighbors[each.key]]
        ways = (way for key in self.world.places for way in self.world.ways_from(key).values())
        self.lengths = sorted({way.length for way in ways if way.length})
        self.columns: list[str] = []
        self.cells: dict[Num, list[GridCell]] = {length: [] for length in self.lengths}
        for block, distance_input in part.grids:
            grid = compute_grid(block._replace(rows=Axis(distance_input, self.lengths)), rules)
            self.columns += grid.columns
            for length, (_, cells) in zip(self.lengths, grid.rows, strict=True):
                self.cells[length] += cells

    def blocks(self) -> list[Block]:
        if len(self.places) <= _MOST_WITH_A_TABLE_EACH:
            found: list[Block] = [self._from(each) for each in self.joined]
        else:
            found = [self._how_to_look_up(), self._by_distance(), *self._distances()]
        if alone := [each.name for each in self.places if not self.world.neighbors[each.key]]:
            found.append(Paragraph([f"No known route leads to {listed(alone, 'or', len(alone))}."]))
        return found

    def _cell(self, text: str) -> Cell:
        return text_cell(text, self.reading)

    def _table(self, title: str, corner: str, lines: list[_Line]) -> Table:
        rows = [(Figure(line.heading, {"kind": "text"}), self.cells[line.length]) for line in lines]
        grid = Grid(corner, self.columns, rows)
        return grid_table(grid, title, self.next_export(), self.rules, self.reading)

    def _from(self, start: Place) -> Table:
        ways = self.world.ways_from(start.key)
        ends = [each for each in self.places if each.key in ways and each is not start]
        lines = [_Line(end.name, ways[end.key].length) for end in ends]
        table = self._table(f"From {start.name} ({self._facts(start)})", "To", lines)
        rows = []
        for end, row in zip(ends, table.rows, strict=True):
            name, *figures = row.cells
            way = ways[end.key]
            by = self._cell(self._stops_between(way.stops))
            rows.append(TableRow([name, self._distance_cell(way.length), *figures, by]))
        to, *headings = table.headings
        return self.reading.add_table(
            table._replace(
                headings=[to, self._cell(self._unit), *headings, self._cell("By way of")],
                aligns=["", "right", *table.aligns[1:], ""],
                rows=rows,
            )
        )

    def _stops_between(self, stops: tuple[str, ...]) -> str:
        names = [self.world.places[key].name for key in stops[1:-1]]
        return ", ".join(names if len(names) <= _MOST_STOPS_NAMED else [names[0], "…", names[-1]])

    def _facts(self, place: Place) -> str:
        kind = self.world.kind
        words = [
            in_sentence(each.text)
            if name == kind.main_fact
            else f"{in_sentence(kind.facts[name].label)} {each.text}"
            for name, each in place.facts.items()
        ]
        return ", ".join(words)

    @property
    def _unit(self) -> str:
        return self.world.kind.distance.format["unit"].capitalize() or "Distance"

    def _number(self, length: Num) -> str:
        return readable(ratio(length, self.world.kind.distance.format["size"]))

    def _distance_cell(self, length: Num) -> Cell:
        figure = self.world.distance(length)
        return Cell([self._number(length)], figure.exact_text, figure)

    def _how_to_look_up(self) -> Paragraph:
        plural = self.world.kind.plural
        return Paragraph(
            [
                f"The {plural} are numbered in the order of their names. For any two, find their "
                "distance under the lower number, on the line of the higher. "
                "Then read the rest from the first table."
            ]
        )

    def _by_distance(self) -> Table:
        """Distances that come to the same share a line."""
        lines = []
        for _, alike in groupby(self.lengths, key=self.cells.__getitem__):
            lengths = list(alike)
            ends = dict.fromkeys(map(self._number, (lengths[0], lengths[-1])))
            lines.append(_Line("–".join(ends), lengths[0]))
        return self.reading.add_table(self._table("By distance", self._unit, lines))

    def _distances(self) -> Iterator[Table]:
        numbered = list(enumerate(self.joined, 1))
        for first in range(0, len(numbered) - 1, _PLACES_ACROSS):
            across = numbered[first : min(first + _PLACES_ACROSS, len(numbered) - 1)]
            names = dict.fromkeys(
                f"{number} {place.name}" for number, place in (across[0], across[-1])
            )
            title = f"{self._unit} from {' … '.join(names)}"
            export = self.next_export()
            table = Table(
                title=title,
                anchor=self.reading.anchors.new(name_anchor(export)),
                headings=[self._cell("To"), *(self._cell(str(number)) for number, _ in across)],
                aligns=["", *["right"] * len(across)],
                rows=[self._distances_to(*each, across) for each in numbered[first:]],
                caption=[title],
                export=export,
                is_dense=True,
            )
            yield self.reading.add_table(table)

    def _distances_to(self, number: int, end: Place, across: list[tuple[int, Place]]) -> TableRow:
        ways = self.world.ways_from(end.key)
        cells = [self._cell(f"{number} {end.name}")]
        for _, start in across:
            way = ways.get(start.key)
            digits = self._number(way.length).replace(",", "") if way and way.length else "–"
            cells.append(self._cell(digits))
        return TableRow(cells)
