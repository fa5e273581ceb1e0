"""The tables that world.yaml names under each_week. One that this edition lacks is left out."""

from waggoner.calculator.table_rolls import Piece, RollTable
from waggoner.documents.addresses import with_name
from waggoner.documents.from_rules.tables import rule_table
from waggoner.documents.library import Library
from waggoner.documents.paths import HOME
from waggoner.documents.roll_tables import RollTables, tables_reached
from waggoner.documents.tables import Table
from waggoner.edition.held import Held
from waggoner.language.definitions import RuleTable
from waggoner.problems import Fault, Problems, ProjectError, Refusal, nearest, quoted
from waggoner.rules.world import Pointer

_HOW_TO_NAME = "Name a file of content/ and a heading in it, as in sea.md#encounters."


class WeeklyTables:
    def __init__(self, library: Library, pointers: tuple[Pointer, ...]) -> None:
        self._library = library
        self._outline = library.outline
        self._tables = RollTables(library)
        self.pieces: list[Piece] = []
        self.problems = Problems()
        self.held: list[Held] = []
        for pointer in pointers:
            with self.problems.at(pointer.where):
                self._add(pointer)

    def reached(self) -> dict[str, RollTable]:
        """These tables, and every one that a result of theirs leads to, however far."""
        found: dict[str, RollTable] = {}
        waiting = {piece["table"] for piece in self.pieces}
        while waiting:
            found |= {name: self._tables.find(name) for name in sorted(waiting)}
            waiting = {each for name in waiting for each in tables_reached(found[name])}
            waiting -= found.keys()
        return found

    def _add(self, pointer: Pointer) -> None:
        found = self._of_the_rules(pointer.text) or self._on_a_page(pointer.text)
        if found:
            path, table = found
            self.pieces.append({"words": table.title, "table": self._tables.add(path, table)})
        else:
            self.held.append(Held(pointer.where, "mention", pointer.text))

    def _of_the_rules(self, typed: str) -> tuple[str, Table] | None:
        ruleset, _, name = typed.lower().partition(".")
        rules = self._outline.sets.get(ruleset)
        found = rules.find(name) if rules and rules.raw.section_of(name) else None
        if not found:
            return None
        if not isinstance(found, RuleTable) or not found.dice:
            message = f"{found.name} is not a table with a die, so it can't be rolled each week."
            raise Fault("broken-link", message, 'Name a table that has a "die:", or remove this.')
        path = self._outline.page_showing(found.name) or HOME
        return path, rule_table(found, self._library.reading(path))

    def _on_a_page(self, typed: str) -> tuple[str, Table] | None:
        """None for a secret, of which only the GM's edition may speak."""
        name, _, anchor = typed.partition("|")[0].replace("\\", "/").partition("#")
        name = name.strip().removeprefix("content/")
        if not name:
            raise Fault("broken-link", f"{quoted(typed)} names no page.", _HOW_TO_NAME)
        target = with_name(name, anchor, self._library.reading(HOME))
        if target.is_secret or self._is_withheld_rule(name):
            return None
        if target.path not in self._outline.pages:
            message = f"There is no page or table called {quoted(name)} to roll each week."
            raise Fault("broken-link", message, self._what_was_meant(name))
        if target.rivals:
            file = self._outline.pages[target.path].file.removeprefix("content/")
            message = f"Several notes are called {quoted(name)}."
            raise Fault("broken-link", message, f"Give its folder too, as in {file}.")
        try:
            return target.path, self._tables.table_at(target.path, anchor.strip())
        except Refusal as refusal:
            if self._outline.may_hide_a_place(target.path):
                return None
            message, _, remedy = refusal.message.rpartition(". ")
            raise Fault("broken-anchor", f"{message}.", remedy) from None
        except ProjectError:
            return None  # the page reports its own problems

    def _is_withheld_rule(self, name: str) -> bool:
        edition = self._outline.edition
        is_a_rule = name.lower().partition(".")[0] in self._outline.sets
        return is_a_rule and edition.is_for_players and edition.is_secret(name.lower())

    def _what_was_meant(self, name: str) -> str:
        files = [page.file.removeprefix("content/") for page in self._outline.pages.values()]
        sets = self._outline.sets.values()
        tables = [table.name for rules in sets for table in rules.tables.values() if table.dice]
        known = {each.lower(): each for each in [*files, *tables] if each}
        match = nearest(name, known, 0.75)
        return f"Did you mean {known[match]}?" if match else _HOW_TO_NAME
