"""One rule set. Each definition is read when first named, so their order never matters."""

from collections.abc import Callable
from functools import cached_property
from typing import Self, TypeVar

from waggoner import limits
from waggoner.language.amounts import YES_NO_WORDS
from waggoner.language.definitions import Calculator, Constant, Definition, RuleTable
from waggoner.language.marks import Mark, is_house
from waggoner.problems import AlreadyReported, Fault, Problems, Where
from waggoner.rules import notes
from waggoner.rules.calculator_reader import read_calculator
from waggoner.rules.changes import Change
from waggoner.rules.context import Context, Found, check_name
from waggoner.rules.differences import Differences, DifferencesFromOriginal
from waggoner.rules.handout_reader import Handout, read_handout
from waggoner.rules.nodes import Node
from waggoner.rules.places import Filling, PlaceKind, read_fillings, read_place_kind, report_strays
from waggoner.rules.raw import NAMED, RawSet, row_nodes
from waggoner.rules.table_reader import read_table
from waggoner.rules.value_reader import read_switch, read_value
from waggoner.rules.world import World

Entry = TypeVar("Entry")
_READERS: dict[str, Callable[[str, Node, Context], Definition]] = {
    "values": read_value,
    "switches": read_switch,
    "tables": read_table,
    "calculators": read_calculator,
}


class RuleSet(Context):
    def __init__(
        self,
        name: str,
        raw: RawSet,
        problems: Problems,
        original: Self | None = None,
        bundled: bool = True,
    ) -> None:
        differences = DifferencesFromOriginal(raw, original) if original else Differences()
        super().__init__(name, raw, problems, differences)
        self.original: Self | None = original
        self.bundled = bundled
        self.world: World | None = None  # the project gives it one, if its places are this set's
        self._fillings: dict[str, list[Filling]] = {}
        self._read: dict[str, Definition | None] = {}
        self._reading: list[str] = []
        self._depths: dict[str, int] = {}  # the longest chain that starts at each definition

    def find(self, name: str) -> Definition | None:
        section = self.raw.section_of(name)
        if not section:
            if self.raw.incomplete and name not in self.units.by_word:
                raise AlreadyReported
            return None
        if name in self._reading:
            circle = " → ".join([*self._reading[self._reading.index(name) :], name])
            raise Fault(
                "cycle", f"These depend on each other: {circle}.", "Give one of them a plain value."
            )
        if len(self._reading) + self._depths.get(name, 1) > limits.DEFINITION_CHAIN:
            raise self._too_deep()
        if name not in self._read:
            self._depths[name] = 1
            self._reading.append(name)
            self._read[name] = self._attempt(name, self.raw[section][name], _READERS[section])
            self._reading.pop()
        if self._reading and self._read[name]:
            user = self._reading[-1]
            self._depths[user] = max(self._depths[user], self._depths[name] + 1)
        if found := self._read[name]:
            return found
        raise AlreadyReported

    def in_original(self, name: str, kind: type[Found]) -> Found | None:
        return self.original.find_sound(name, kind) if self.original else None

    def _attempt(
        self, name: str, node: Node, read: Callable[[str, Node, Context], Entry]
    ) -> Entry | None:
        with self.problems.at(node.where):
            try:
                if read in _READERS.values():
                    check_name(name, node)
                return read(name, node, self) if self.units_are_sound else None
            except RecursionError:
                raise self._too_deep() from None
        return None

    @staticmethod
    def _too_deep() -> Fault:
        message = f"Definitions may rest on one another {limits.DEFINITION_CHAIN} deep."
        return Fault("limit", message, "Give one of them a plain value.")

    def _all(self, section: str, kind: type[Found]) -> dict[str, Found]:
        found: dict[str, Found] = {}
        for name, node in self.raw[section].items():
            with self.problems.at(node.where):
                if isinstance(definition := self.find(name), kind):
                    found[name] = definition
        return found

    def _section(
        self, section: str, read: Callable[[str, Node, Context], Entry]
    ) -> dict[str, Entry]:
        attempts = {
            name: self._attempt(name, node, read) for name, node in self.raw[section].items()
        }
        return {name: entry for name, entry in attempts.items() if entry is not None}

    @cached_property
    def about(self) -> notes.About:
        with self.problems.at(Where(f"rulesdata/{self.name}")):
            return notes.read_about(self)
        return notes.read_about(RuleSet(self.name, RawSet(), self.problems))

    @cached_property
    def values(self) -> dict[str, Constant]:
        return self._all("values", Constant)

    @cached_property
    def switches(self) -> dict[str, Constant]:
        return self._all("switches", Constant)

    @cached_property
    def tables(self) -> dict[str, RuleTable]:
        return self._all("tables", RuleTable)

    @cached_property
    def calculators(self) -> dict[str, Calculator]:
        return self._all("calculators", Calculator)

    @cached_property
    def rulings(self) -> dict[str, notes.Ruling]:
        return self._section("rulings", notes.read_ruling)

    @cached_property
    def terms(self) -> dict[str, notes.Term]:
        return self._section("terms", notes.read_term)

    @cached_property
    def synonyms(self) -> dict[str, notes.Synonym]:
        return self._section("synonyms", notes.read_synonym)

    @cached_property
    def claims(self) -> dict[str, notes.Claim]:
        return self._section("claims", notes.read_claim)

    @cached_property
    def handouts(self) -> dict[str, Handout]:
        return self._section("handouts", read_handout)

    @cached_property
    def place_kind(self) -> PlaceKind | None:
        with self.problems.at(Where(f"rulesdata/{self.name}")):
            return read_place_kind(self) if self.units_are_sound else None
        return None

    def fillings_of(self, calculator: Calculator) -> list[Filling]:
        """The inputs that the names of places can fill."""
        if calculator.name not in self._fillings:
            kind = self.place_kind
            self._fillings[calculator.name] = read_fillings(calculator, kind, self) if kind else []
        return self._fillings[calculator.name]

    @property
    def changes(self) -> dict[str, Change]:
        """The house rules in what has been read so far, by path."""
        return self.differences.changes

    @property
    def house_rules(self) -> list[Change]:
        """In the order that they were written."""
        return sorted(self.changes.values(), key=lambda change: (change.where, change.path))

    def page_items(self) -> list[str]:
        """The tables and then the calculators that belong on some page, with none of them read."""
        return [
            name
            for section in ("tables", "calculators")
            for name, node in self.raw[section].items()
            if not _is_for_tools(node)
        ]

    def describe(self, mark: Mark) -> str:
        kind = "House rule" if is_house(mark) else mark.kind.capitalize()
        return f"{kind}: {self.mark_title(mark)}"

    def mark_title(self, mark: Mark) -> str:
        if is_house(mark):
            change = self.changes.get(mark.path)
            return change.label if change else mark.path
        ruling = self.rulings.get(mark.name)
        return ruling.title if ruling else mark.path

    @cached_property
    def files(self) -> set[str]:
        nodes = [node for entries in self.raw.values() for node in entries.values()]
        nodes += [row for table in self.raw["tables"].values() for row in row_nodes(table).values()]
        return {node.where.file for node in nodes}

    def holds(self, node: Node) -> bool:
        """Whether the node is from one of the files that these rules were read from."""
        return node.where.file in self.files

    def is_ours(self, name: str) -> bool:
        """Whether a definition is one that Waggoner itself has."""
        return self.bundled and (self.original or self).raw.section_of(name) is not None

    def is_bundled_file(self, name: str) -> bool:
        return self.bundled and name in (self.original or self).files

    @property
    def coinage(self) -> str:
        if not self.units.coins:
            return ""
        main, *smaller = self.units.coins
        change = [f"{main.size // coin.size} {coin.plural}" for coin in smaller]
        return " = ".join([f"1 {main.name}", *change]) if change else f"{main.plural} only"

    def read_all(self) -> None:
        """Finds every problem and every change, where otherwise only what is used would be read."""
        for section in ("about", *NAMED, "rulings", "terms", "synonyms", "claims", "handouts"):
            getattr(self, section)
        for calculator in self.calculators.values():
            self.fillings_of(calculator)
        report_strays(self.place_kind, self)
        self.differences.record_the_rest()


def _is_for_tools(node: Node) -> bool:
    """Never a fault: the definition's reader reports a word that is neither yes nor no."""
    flag = node.content.get("for_tools") if isinstance(node.content, dict) else None
    if flag is None or not isinstance(flag.content, str):
        return False
    return YES_NO_WORDS.get(flag.scalar().lower(), False)
