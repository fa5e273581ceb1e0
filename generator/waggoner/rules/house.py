"""Lays house.yaml over the rule sets' nodes, before any of them is given a meaning."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from waggoner.language.amounts import as_key
from waggoner.language.bands import OPEN, parse_band
from waggoner.problems import AlreadyReported, Fault, Problems, listed, quoted, suggest
from waggoner.rules import keys
from waggoner.rules.nodes import Node
from waggoner.rules.raw import NAMED, Origin, RawSet, column_nodes, full_row, in_full

# The key that shows a group to be a whole definition, and the section that it belongs in.
_SIGNS = {"steps": "calculators", "rows": "tables", "bands": "tables", "options": "switches"}
_SIGNS |= {"blocks": "handouts", "holds": "claims"}


class _Request(NamedTuple):
    verb: str
    path: list[str]
    node: Node
    why: str

    def below(self, key: str, node: Node) -> "_Request":
        """The request for one name in this one's group."""
        why, entries = self.why, node.content
        if isinstance(entries, dict):
            why = entries["why"].text() if "why" in entries else why
            entries = {name: each for name, each in entries.items() if name != "why"}
            node = node.having(entries["value"].content if list(entries) == ["value"] else entries)
        return _Request(
            self.verb, self.path + [part.strip("_") for part in key.split(".")], node, why
        )

    def members(self) -> list["_Request"]:
        return [self.below(key, node) for key, node in self.node.entries().items()]

    @property
    def group(self) -> dict[str, Node]:
        return self.node.content if isinstance(self.node.content, dict) else {}


def apply_house(root: Node, sets: dict[str, RawSet], names: list[str], problems: Problems) -> None:
    """Changes `sets` in place."""
    sections = root.fields(keys.HOUSE, problems)
    sections.check_format()

    def apply(request: _Request) -> None:
        with problems.at(request.node.where):
            owner, *rest = request.path
            if owner in names and request.group and (not rest or request.verb == "remove"):
                inner = request.members()
            elif owner in names and rest:
                inner = _Edit(request, sets[owner]).apply(rest)
            else:
                raise _no_such_set(request, {name: sets[name] for name in names})
            for each in inner:
                apply(each)

    for verb in filter(sections.__contains__, ("add", "change", "rule", "remove")):
        with problems.at(root.where):
            for request in _requests(verb, sections[verb]):
                apply(request)


def _requests(verb: str, section: Node) -> Iterator[_Request]:
    is_list = verb == "remove" or isinstance(section.content, list)
    for item in section.items() if is_list else [section]:
        request = _Request(verb, [], item, "")
        if verb == "remove" and isinstance(item.content, str):
            yield request.below(as_key(item.scalar()), item.having(""))
        else:
            yield from _not_run_together(request.members())


def _not_run_together(requests: list[_Request]) -> Iterator[_Request]:
    for request, following in zip(requests, [*requests[1:], None], strict=False):
        is_heading = request.verb != "remove" and len(request.path) > 1 and not request.node.content
        if is_heading and following and len(following.path) == 1:
            message = f"The lines under {'.'.join(request.path)} are level with it."
            raise following.node.fault("shape", message, "Indent each of them by two more spaces.")
        yield request


def _no_such_set(request: _Request, sets: dict[str, RawSet]) -> Fault:
    path = ".".join(request.path)
    words = set(re.split("[._]", path))
    alike = [
        f"{owner}.{each}"
        for owner, raw in sets.items()
        for each in raw.paths()
        if words <= set(re.split("[._]", each))
    ]
    if request.path[0] in sets:
        remedy = "Follow it with a dot and a name from the page “Names for house rules”."
    elif alike and request.verb != "add":
        remedy = f"Did you mean {listed(sorted(alike, key=len)[:3], 'or')}?"
    elif len(request.path) == 1:
        remedy = f"Put its rule set first, as in {next(reversed(sets), 'trade')}.{path}."
    else:
        remedy = suggest(request.path[0], sets)
    return Fault("unknown-name", f"{quoted(path)} does not name anything in a rule set.", remedy)


class _Edit:
    """Follows a request's path to the group that holds its target, and then applies its verb."""

    def __init__(self, request: _Request, raw: RawSet) -> None:
        self.request, self.raw = request, raw
        self.verb, self.new = request.verb, request.node
        self.path = request.path[:1]  # as far as it has been found
        self.inner: list[_Request] = []  # where the request turns out to be a group of others

    def apply(self, parts: list[str]) -> list[_Request]:
        if self.verb == "remove" and self.new.content:
            raise Fault(
                "shape",
                f"{quoted('.'.join(self.request.path))} has something after it.",
                'List only names under "remove:", each after a dash.',
            )
        section, (name, *rest) = self.section(parts)
        entries = self.raw[section]
        if name not in entries and self.raw.incomplete:
            raise AlreadyReported
        known = self.raw.names() if section in NAMED and self.verb != "rule" else list(entries)
        is_rows = (
            section == "tables" and name in entries and not set(_SIGNS) & set(self.request.group)
        )
        if not rest and is_rows and self.request.group:
            return self.request.members()
        self.find(name, entries, known, last=not rest)
        if rest:
            entries[name] = (self.in_table if section == "tables" else self.within)(
                entries[name], rest
            )
        elif self.verb == "remove":
            del entries[name]
        else:
            old = entries.get(name)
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
            section = next((_SIGNS[key] for key in self.request.group if key in _SIGNS), "values")
        return self.raw.section_of(parts[0]) or section, parts

    def record(self) -> None:
        path, where = ".".join(self.path), self.new.where
        earlier = self.raw.origins.get(path)
        if earlier and earlier.verb == self.verb:
            message = f"{path} is given twice, on lines {earlier.where.line} and {where.line}."
            raise Fault("duplicate", message, "Keep one of them.")
        self.raw.origins[path] = Origin(self.verb, self.request.why, where)

    def find(self, key: str, entries: dict[str, Node], known: list[str], last: bool) -> None:
        """`change` must find its target and `add` must not, so that no typo passes."""
        prefix = ".".join(self.path) + "."
        self.path.append(key)
        if self.verb == "add" and last:
            if key in entries:
                remedy = 'Move it under "change:", or give the new one another name.'
                raise Fault("exists", f"{prefix}{key} exists already.", remedy)
        elif key not in entries:
            remedy = suggest(key, known, prefix)
            if self.verb == "rule" and key in self.raw.names():
                remedy = 'It is not a switch, so move it under "change:".'
            elif self.verb == "change" and last:
                remedy += ' Something new goes under "add:".'
            what = "switch " if self.verb == "rule" else ""
            raise Fault("unknown-name", f"There is no {what}{prefix}{key}.", remedy)

    def whole(self, section: str, old: Node | None) -> Node:
        new, given = self.new, self.request.group
        if old is None or {"inputs", "steps"} <= set(given):
            return in_full(section, new)
        if section == "tables":
            if not given:
                remedy = "Name a cell in it, as table.row.column, or give its rows."
                raise Fault("shape", f"{'.'.join(self.path)} is a whole table.", remedy)
            return _with_rows(old, new)
        if section in ("values", "switches") and not given:
            new = new.having({"value": new})
        return new.having(old.content | new.entries()) if isinstance(old.content, dict) else new

    def in_table(self, table: Node, parts: list[str]) -> Node:
        rows = dict(table.entries()["rows"].entries())
        key, *rest = parts
        if key in ("rows", "bands"):
            return self.in_rows(table, rest) if rest else self.all_rows(table, key)
        if key not in keys.TABLE or key in rows:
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
        rows, columns = dict(table.entries()["rows"].entries()), list(column_nodes(table))
        key, *rest = parts
        key = key if self.verb == "add" and not rest else _row_key(key, rows)
        self.find(key, rows, list(rows), last=not rest)
        if rest:
            rows[key] = self.in_row(rows[key], ".".join(rest), columns)
        elif self.verb == "remove":
            del rows[key]
        elif self.verb == "add":
            first = next(iter(rows.values()), table)
            banded = first.entries().get("band", first).content == first.key
            typed = self.new.key.rpartition(".")[2].strip()
            rows[key] = full_row(self.new._replace(key=typed), columns, banded)
        else:
            self.inner = self.request._replace(node=full_row(self.new, columns, False)).members()
        return table.having(table.entries() | {"rows": table.having(rows)})

    def in_row(self, row: Node, column: str, columns: list[str]) -> Node:
        cells = dict.fromkeys([*columns, "name", *row.entries()], row)
        self.find(column, row.entries() if self.verb == "add" else cells, list(cells), last=True)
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
        self.find(key, entries, list(entries), last=not rest)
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
    return in_full("tables", new.having(kept | new.entries()))


def _row_key(key: str, rows: dict[str, Node]) -> str:
    """A banded row also answers to its range, or to the one closed end of an open range."""
    for candidate, row in rows.items() if key not in rows else ():
        try:
            ((low, high),) = parse_band(key.replace("_", " "))
            (span,) = parse_band(row.entries()["band"].scalar())
        except (Fault, KeyError, ValueError):
            continue
        if span == (low, high) or (low == high and span in ((low, OPEN), (-OPEN, low))):
            return candidate
    return key
