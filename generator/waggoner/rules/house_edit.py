"""Applies one house rule to a rule set's nodes."""

from collections.abc import Callable, Mapping

from waggoner.language.bands import OPEN, parse_band
from waggoner.problems import AlreadyReported, Fault, listed, nearest, quoted
from waggoner.rules import keys
from waggoner.rules.house_paths import suggest_by_words, suggest_path, tables_with
from waggoner.rules.house_request import Request
from waggoner.rules.nodes import Node
from waggoner.rules.quiet_columns import by_column
from waggoner.rules.raw import (
    NAMED,
    SECRET_KEY,
    Origin,
    RawSet,
    column_nodes,
    full_row,
    in_full,
    row_nodes,
)
from waggoner.rules.word_rules import refuse_a_sentence

# The key that shows a group to be a whole definition, and the section that it belongs in.
_SECTION_BY_KEY = {
    "steps": "calculators",
    "rows": "tables",
    "bands": "tables",
    "options": "switches",
    "blocks": "handouts",
    "holds": "claims",
}
_A_TYPO = 0.85  # how alike two spellings are

# All the rule sets, which are read only when a path leads nowhere.
Sets = Callable[[], Mapping[str, RawSet]]


class Edit:
    """Follows a request's path to the group that holds its target, and then applies its verb."""

    def __init__(self, request: Request, raw: RawSet, sets: Sets = dict) -> None:
        self.sets = sets
        self.request = request
        self.raw = raw
        self.verb = request.verb
        self.new = request.node
        self.path = request.path[:1]  # as far as it has been found
        self.inner: list[Request] = []  # where the request turns out to be a group of others

    def apply(self, parts: list[str]) -> list[Request]:
        if self.verb == "remove" and self.new.content:
            raise Fault(
                "shape",
                f"{quoted(self.request.dotted_path)} has something after it.",
                'List only names under "remove:", each after a dash.',
            )
        section, parts = self.section(parts)
        name, *rest = parts
        entries = self.raw[section]
        if name not in entries and self.raw.incomplete:
            raise AlreadyReported
        known = self.raw.names() if section in NAMED and self.verb != "rule" else list(entries)
        is_definition = any(key in _SECTION_BY_KEY for key in self.request.group)
        is_rows = section == "tables" and name in entries and not is_definition
        if not rest and is_rows and self.request.group:
            return self.request.members()
        if not rest and (section == "tables" or (section in NAMED and name not in entries)):
            refuse_a_sentence(self.new)
            self.refuse_a_bare_file()
        self.find(name, entries, known, rest)
        if rest and section == "tables":
            entries[name] = self.in_table(entries[name], rest)
        elif rest:
            entries[name] = self.within(entries[name], rest)
        elif self.verb == "remove":
            del entries[name]
        else:
            old = entries.get(name)
            if not old and section == "values":
                self.refuse_a_loose_row(name)
            typed = old.key if old else self.new.key.rpartition(f"{section}.")[2]
            entries[name] = self.whole(section, old)._replace(key=typed)
        if not self.inner:
            self.record()
        return self.inner

    def section(self, parts: list[str]) -> tuple[str, list[str]]:
        if self.verb == "rule":
            return "switches", parts
        if parts[0] in keys.SECTIONS and len(parts) > 1:
            section, *parts = parts
            if section not in NAMED:
                self.path.append(section)
                return section, parts
        else:
            shown = [_SECTION_BY_KEY[key] for key in self.request.group if key in _SECTION_BY_KEY]
            section = shown[0] if shown else "values"
        return self.raw.section_of(parts[0]) or section, parts

    def record(self) -> None:
        path = ".".join(self.path)
        where = self.new.where
        earlier = self.raw.origins.get(path)
        if earlier and earlier.verb == self.verb:
            message = f"{path} is given twice, on lines {earlier.where.line} and {where.line}."
            raise Fault("duplicate", message, "Keep one of them.")
        self.raw.origins[path] = Origin(self.verb, self.request.why, where)

    def find(self, key: str, entries: dict[str, Node], known: list[str], rest: list[str]) -> None:
        """`change` must find its target and `add` must not, so that no typo passes."""
        prefix = ".".join(self.path) + "."
        self.path.append(key)
        if self.verb == "add" and not rest:
            if key in entries:
                remedy = 'Move it under "change:", or give the new one another name.'
                raise Fault("exists", f"{prefix}{key} exists already.", remedy)
        elif key not in entries:
            remedy = self.meant(key, rest, known)
            if self.verb == "rule" and key in self.raw.names():
                remedy = 'It is not a switch, so move it under "change:".'
            elif self.verb == "change" and not rest:
                remedy += ' Something new goes under "add:".'
            what = "switch " if self.verb == "rule" else ""
            raise Fault("unknown-name", f"There is no {what}{prefix}{key}.", remedy)

    def meant(self, key: str, rest: list[str], known: list[str]) -> str:
        """A near spelling, if it leads somewhere. Otherwise a path with the same words."""
        spelling = suggest_path(self.path[:-1], key, rest, known)
        if self.verb in ("add", "rule") or (not rest and nearest(key, known, _A_TYPO)):
            return spelling
        return suggest_by_words(self.request.path, self.sets()) or spelling

    def refuse_a_loose_row(self, name: str) -> None:
        """For `trade.cook` with a wage under it, which would pass for a faulty value."""
        cells = set(self.request.group)
        if cells & set(keys.VALUE) or not (tables := tables_with(cells, self.raw)):
            return
        paths = [f"{self.path[0]}.{table}.{name}" for table in tables]
        message = f"{self.request.dotted_path} has the cells of a row, but names no table."
        raise Fault("unknown-name", message, f"Did you mean {listed(paths, 'or')}?")

    def refuse_a_bare_file(self) -> None:
        if isinstance(self.new.content, str) and self.new.scalar().lower().endswith(".csv"):
            message = f'{quoted(self.new.scalar())} needs "csv:" before it.'
            raise Fault("shape", message, f"Write: {self.new.key}: {{csv: {self.new.scalar()}}}")

    def refuse_a_bare_cell(self, table: Node) -> None:
        """For `trade.crew.marine: Soldier`, which does not say what of the row it changes."""
        columns = list(column_nodes(table))
        if not isinstance(self.new.content, str) or not self.new.content or len(columns) == 1:
            return
        refuse_a_sentence(self.new)
        text = self.new.scalar()
        lone = by_column(self.new, table).content
        remedy = f"Follow it with a dot and one of {listed(['name', *columns], 'or')}."
        if not any(map(str.isdigit, text)):
            remedy = f"{remedy} To rename it, write: {self.new.key}.name: {text}"
        elif isinstance(lone, dict):
            remedy = f"Write: {self.new.key}.{next(iter(lone))}: {text}"
        raise Fault("shape", f"{'.'.join(self.path)} is a whole row.", remedy)

    def whole(self, section: str, old: Node | None) -> Node:
        new = self.new
        given = self.request.group
        if old is None or {"inputs", "steps"} <= set(given):
            return in_full(section, new)
        if section == "tables":
            if not given:
                remedy = "Name a cell in it, as table.row.column, or give its rows."
                raise Fault("shape", f"{'.'.join(self.path)} is a whole table.", remedy)
            return _with_rows(old, new)
        if section in ("values", "switches") and not given:
            if old.as_group("value").entries().get("value", old.having("")).scalar()[:1].isdigit():
                refuse_a_sentence(new)
            new = new.having({"value": new})
        return new.having(old.content | new.entries()) if isinstance(old.content, dict) else new

    def in_table(self, table: Node, parts: list[str]) -> Node:
        key, *rest = parts
        if key in ("rows", "bands"):
            return self.in_rows(table, rest) if rest else self.all_rows(table, key)
        if key not in keys.TABLE or key in row_nodes(table):
            return self.in_rows(table, parts)
        if rest or self.verb != "change":
            return self.within(table, parts)
        self.path.append(key)
        return table.having(table.entries() | {key: self.new})

    def all_rows(self, table: Node, key: str) -> Node:
        if self.verb == "change":
            return _with_rows(table, self.new.having({key: self.new}))
        self.inner = self.request.members()
        if not self.inner:
            raise Fault("shape", "A table needs some rows.", f"Name the rows to {self.verb}.")
        return table

    def in_rows(self, table: Node, parts: list[str]) -> Node:
        rows = dict(row_nodes(table))
        columns = list(column_nodes(table))
        key, *rest = parts
        if rest or self.verb != "add":
            key = row_key(key, rows)
        self.find(key, rows, list(rows), rest)
        if rest:
            rows[key] = self.in_row(rows[key], ".".join(rest), columns)
        elif self.verb == "remove":
            del rows[key]
        elif self.verb == "add":
            first = next(iter(rows.values()), table)
            banded = first.entries().get("band", first).content == first.key
            typed = self.new.key.rpartition(".")[2].strip()
            rows[key] = full_row(by_column(self.new._replace(key=typed), table), columns, banded)
        else:
            self.refuse_a_bare_cell(table)
            is_a_list = isinstance(self.new.content, list)
            cells = full_row(by_column(self.new, table) if is_a_list else self.new, columns, False)
            self.inner = self.request._replace(node=cells).members()
        return table.having(table.entries() | {"rows": table.having(rows)})

    def in_row(self, row: Node, column: str, columns: list[str]) -> Node:
        cells = dict.fromkeys([*columns, "name", *row.entries(), SECRET_KEY], row)
        self.find(column, row.entries() if self.verb == "add" else cells, list(cells), [])
        if self.verb == "remove" or column not in cells:
            raise Fault(
                "shape",
                f"{'.'.join(self.path)} is one cell, and every row has the same columns.",
                "Change the cell, or add or remove a whole row.",
            )
        return row.having(row.entries() | {column: self.new})

    def within(self, node: Node, parts: list[str]) -> Node:
        key, *rest = parts
        entries = dict(node.content) if isinstance(node.content, dict) else {}
        self.find(key, entries, list(entries), rest)
        if rest:
            entries[key] = self.within(entries[key], rest)
        elif self.verb == "remove":
            del entries[key]
        else:
            entries[key] = self.new._replace(key=key)
        return node.having(entries)


def _with_rows(table: Node, new: Node) -> Node:
    """New rows, under the table's own columns and die unless those are given too."""
    kept = {key: node for key, node in table.entries().items() if key not in ("rows", "supplied")}
    merged = new.having(kept | new.entries())
    rows = {
        section: node.having({key: by_column(row, merged) for key, row in node.entries().items()})
        for section, node in merged.entries().items()
        if section in ("rows", "bands")
    }
    return in_full("tables", merged.having(merged.entries() | rows))


def row_key(key: str, rows: dict[str, Node]) -> str:
    """A banded row also answers to its range, or to the one closed end of an open range."""
    if key in rows:
        return key
    for candidate, row in rows.items():
        try:
            ((low, high),) = parse_band(key.replace("_", " "))
            (span,) = parse_band(row.entries()["band"].scalar())
        except (Fault, KeyError, ValueError):
            continue
        if span == (low, high) or (low == high and span in ((low, OPEN), (-OPEN, low))):
            return candidate
    return key
