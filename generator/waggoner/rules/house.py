"""Lays house.yaml over the rule sets' nodes, before any of them is given a meaning."""

from collections.abc import Iterator

from waggoner.language.bands import parse_band
from waggoner.problems import AlreadyReported, Fault, Problems, quoted, suggest
from waggoner.rules import keys
from waggoner.rules.nodes import Node
from waggoner.rules.raw import NAMED, RawSet, column_nodes, full_row, in_full

_BY_SECTION = [name for name in keys.SECTIONS if name != "format"]
# The key that tells which section a new definition belongs in.
_SIGNS = {"steps": "calculators", "rows": "tables", "bands": "tables", "options": "switches"}
_SIGNS |= {"blocks": "handouts", "holds": "claims"}


def apply_house(root: Node, sets: dict[str, RawSet], names: list[str], problems: Problems) -> None:
    """Changes `sets` in place."""
    sections = root.fields(keys.HOUSE, problems)
    sections.check_format()
    for verb in ("add", "change", "rule", "remove"):
        seen: dict[str, Node] = {}
        with problems.at(root.where):
            for path, node, why in _requests(verb, sections[verb]) if verb in sections else ():
                with problems.at(node.where):
                    if path in seen:
                        lines = f"on lines {seen[path].where.line} and {node.where.line}"
                        raise Fault(
                            "duplicate", f"{path} is given twice, {lines}.", "Keep one of them."
                        )
                    seen[path] = node
                    name, *rest = [part.strip("_") for part in path.split(".")]
                    if name not in names or not rest:
                        raise _no_such_set(name, path, {each: sets[each] for each in names})
                    edit = _Edit(verb, sets[name], name, node)
                    edit.apply(rest)
                    sets[name].why[".".join(edit.path)] = why


def _no_such_set(name: str, path: str, sets: dict[str, RawSet]) -> Fault:
    paths = [f"{owner}.{each}" for owner, raw in sets.items() for each in raw.names()]
    whole = [each for each in paths if each.endswith(f".{name}")]
    remedy = f"Did you mean {whole[0].removesuffix(name)}{path}?" if whole else suggest(name, sets)
    if name in sets:
        remedy = "Follow it with a dot and a name from the page “Names for house rules”."
    return Fault("unknown-name", f"{quoted(path)} does not name anything in a rule set.", remedy)


def _requests(verb: str, section: Node) -> Iterator[tuple[str, Node, str]]:
    groups = section.items() if verb == "remove" or isinstance(section.content, list) else [section]
    for group in groups:
        if verb == "remove" and isinstance(group.content, str):
            yield "_".join(group.scalar().lower().split()), group, ""
        else:
            yield from _paths(verb, "", group)


def _paths(verb: str, prefix: str, group: Node) -> Iterator[tuple[str, Node, str]]:
    for key, node in group.entries().items():
        path = prefix + key
        if not isinstance(node.content, dict):
            yield path, node, node.text() if verb == "remove" else ""
        elif "." not in path:
            yield from _paths(verb, f"{path}.", node)
        else:
            rest = {name: each for name, each in node.content.items() if name != "why"}
            why = node.content["why"].text() if "why" in node.content else ""
            lone = rest["value"].content if list(rest) == ["value"] else rest
            yield path, node.having(lone), why


class _Edit:
    def __init__(self, verb: str, raw: RawSet, set_name: str, new: Node) -> None:
        self.verb, self.raw, self.new = verb, raw, new
        self.path = [set_name]

    def apply(self, parts: list[str]) -> None:
        if parts[0] in _BY_SECTION and len(parts) > 1:
            section, *parts = parts
            self.path += [section] * (section not in NAMED)
        else:
            section = self.raw.section_of(parts[0]) or self.section_for_new()
        name, *rest = parts
        entries = self.raw[section]
        if name not in entries and self.raw.incomplete:
            raise AlreadyReported
        if self.verb == "rule":
            section, entries = "switches", self.raw["switches"]
        known = self.raw.names() if section in NAMED and self.verb != "rule" else list(entries)
        self.find(name, entries, known, last=not rest)
        self.raw.edited[name] = self.new.where
        if rest:
            edit = self.in_table if section == "tables" else self.within
            entries[name] = edit(entries[name], rest)
        elif self.verb == "remove":
            del entries[name]
        else:
            old = entries.get(name)
            typed = old.key if old else self.new.key.rpartition(f"{section}.")[2]
            entries[name] = self.whole(section, old)._replace(key=typed)

    def section_for_new(self) -> str:
        content = self.new.content if isinstance(self.new.content, dict) else {}
        return next((section for sign, section in _SIGNS.items() if sign in content), "values")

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
            what = "switch " * (self.verb == "rule")
            raise Fault("unknown-name", f"There is no {what}{prefix}{key}.", remedy)

    def whole(self, section: str, old: Node | None) -> Node:
        new = self.new
        if old is None or (
            section == "calculators" and "steps" in new.entries() and "inputs" in new.entries()
        ):
            return in_full(section, new)
        if section in ("values", "switches") and not isinstance(new.content, dict):
            new = new.having({"value": new})
        if section == "tables":
            if not {"rows", "bands"} & set(new.entries()):
                return self.row_by_row(old)
            kept = {
                key: node for key, node in old.entries().items() if key not in ("rows", "supplied")
            }
            return in_full(section, new.having(kept | new.entries()))
        return new.having(old.content | new.entries()) if isinstance(old.content, dict) else new

    def row_by_row(self, table: Node) -> Node:
        for key, node in self.new.entries().items():
            table = _Edit(self.verb, self.raw, ".".join(self.path), node).in_table(
                table, key.split(".")
            )
        return table

    def in_table(self, table: Node, parts: list[str]) -> Node:
        rows = dict(table.entries()["rows"].entries())
        if parts[0] in ("rows", "bands") and len(parts) > 1:
            parts = parts[1:]
        elif parts[0] in keys.TABLE and parts[0] not in rows:
            if len(parts) == 1 and self.verb != "remove":
                self.path.append(parts[0])
                return table.having(table.entries() | {parts[0]: self.new})
            return self.within(table, parts)
        key, *rest = parts
        key = key if self.verb == "add" and not rest else _row_key(key, rows)
        self.find(key, rows, list(rows), last=not rest)
        columns = list(column_nodes(table))
        if rest:
            rows[key] = self.in_row(rows[key], rest, columns)
        elif self.verb == "remove":
            del rows[key]
        elif self.verb == "add":
            banded = any(row.entries().get("band", row).content == row.key for row in rows.values())
            typed = self.new.key.rpartition(".")[2].strip()
            rows[key] = full_row(self.new._replace(key=typed), columns, banded)
        else:
            rows[key] = rows[key].having(
                rows[key].entries() | full_row(self.new, columns, False).entries()
            )
        return table.having(table.entries() | {"rows": table.having(rows)})

    def in_row(self, row: Node, parts: list[str], columns: list[str]) -> Node:
        column = ".".join(parts)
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


def _row_key(key: str, rows: dict[str, Node]) -> str:
    """A banded row also answers to its range, or to the one closed end of an open range."""
    for candidate, row in rows.items() if key not in rows else ():
        try:
            (wanted,), (span,) = (
                parse_band(key.replace("_", " ")),
                parse_band(row.entries()["band"].scalar()),
            )
        except (Fault, KeyError, ValueError):
            continue
        if wanted == span or (
            wanted[0] == wanted[1] and wanted[0] in span and span[1] - span[0] > 10**9
        ):
            return candidate
    return key
