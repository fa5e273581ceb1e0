"""The things that a formula can name."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from waggoner.language.bands import Band, Span
from waggoner.language.dice import Dice
from waggoner.language.formats import NO_OPTIONS, Format, Value, as_written, show
from waggoner.language.kinds import Choice, DiceOf, Kind, Modifiers, Several
from waggoner.language.marks import Marks
from waggoner.language.numbers import Num, ratio
from waggoner.language.program import Body
from waggoner.language.units import Units
from waggoner.problems import Fault, Where, listed


class Domain(NamedTuple):
    """The values that something may take. The bounds of modifiers hold for each number."""

    kind: Kind
    format: Format
    whole: bool = False
    least: Num | None = None
    most: Num | None = None
    above: Num | None = None

    def admits(self, value: Value) -> bool:
        if isinstance(self.kind, DiceOf):
            return self.least is None or value.lowest >= self.least
        if self.format["kind"] != "number":
            return True
        if self.whole and ratio(value, self.format["size"]).denominator != 1:
            return False
        return (
            (self.least is None or value >= self.least)
            and (self.most is None or value <= self.most)
            and (self.above is None or value > self.above)
        )

    @property
    def each(self) -> "Domain":
        """Of one modifier's number."""
        assert isinstance(self.kind, Modifiers)
        return self._replace(kind=self.kind.measure, format=self.format["each"])

    @property
    def allowed(self) -> str:
        if isinstance(self.kind, Choice):
            return listed(self.kind.labels, "or")
        if isinstance(self.kind, Several):
            return f"any of {listed(self.kind.names.values(), 'or')}, or {NO_OPTIONS}"
        if isinstance(self.kind, Modifiers):
            return f"{self.each.allowed} for each of some {self.kind.options.choice.name}"
        if isinstance(self.kind, DiceOf):
            return "dice such as 2d6 + 1" if self.least is None else "dice that can't roll under 0"
        bounds = {"above": self.above, "from": self.least, "to": self.most}
        if self.most is None:
            bounds = {"above": self.above, "of at least": self.least}
        elif self.least is None:
            bounds = {"above": self.above, "up to": self.most}
        words = [f"{word} {show(n, self.format)}" for word, n in bounds.items() if n is not None]
        return " ".join(["a whole number" if self.whole else "a number", *words])


class Figure(NamedTuple):
    """A value that knows how it is written and where it came from."""

    value: Value
    format: Format
    marks: Marks = ()

    @property
    def text(self) -> str:
        return show(self.value, self.format)

    @property
    def exact_text(self) -> str:
        """Which reads back as the same cell."""
        return as_written(self.value, self.format)

    @property
    def is_empty(self) -> bool:
        return self.format["kind"] == "empty"


EMPTY = Figure(None, {"kind": "empty"})


class Constant(NamedTuple):
    """A named value, or a switch if `options` describes some."""

    name: str
    label: str
    domain: Domain
    figure: Figure
    where: Where
    options: dict[str, str] = {}  # noqa: RUF012


class Column(NamedTuple):
    label: str
    domain: Domain
    cells: dict[str, Figure]
    why_text: Fault | None = None  # for a formula that uses it: the cell that made it text


class Row(NamedTuple):
    name: str
    band_text: str
    band: Band
    marks: Marks
    where: Where


class RuleTable(NamedTuple):
    name: str
    title: str
    heading: str  # of the first column
    choice: Choice
    rows: dict[str, Row]
    columns: dict[str, Column]
    die: Figure | None
    modifier: Span
    note: str
    where: Where
    reroll: Band = ()  # the totals on which its die is rolled again

    @property
    def banded(self) -> bool:
        return any(row.band for row in self.rows.values())

    @property
    def bands(self) -> list[tuple[int, int, str]]:
        return [(low, high, key) for key, row in self.rows.items() for low, high in row.band]

    @property
    def dice(self) -> Dice | None:
        return self.die.value if self.die else None


class Input(NamedTuple):
    name: str
    label: str
    domain: Domain
    default: Figure | None
    example: Value
    row: str = ""  # the one that it is for, if a table has an input for each
    is_quiet: bool = False  # no form asks for it


class Result(NamedTuple):
    label: str
    kind: Kind
    domain: Domain | None  # what its step declares, which `check` holds it to
    format: Format


class Calculator(NamedTuple):
    name: str
    title: str
    inputs: dict[str, Input]
    results: dict[str, Result]
    body: Body
    example: str
    example_dice: list[int]
    where: Where
    positions: tuple[str, ...] = ()  # of the inputs in a call, where that is not their order

    @property
    def rolls(self) -> bool:
        return self.body.rolls


Definition = Constant | RuleTable | Calculator


class Scope(Protocol):
    name: str
    units: Units

    def find(self, name: str) -> Definition | None: ...

    def names(self) -> Iterable[str]: ...
