"""Finds what house.yaml says of a value, row or cell, in whichever way that was typed."""

from collections.abc import Iterator
from typing import NamedTuple

from waggoner.build.editor.yaml_places import Member, Part, read_places
from waggoner.language.amounts import as_key
from waggoner.rules import keys
from waggoner.rules.house_edit import row_key
from waggoner.rules.nodes import Node
from waggoner.rules.quiet_columns import by_column
from waggoner.rules.raw import CSV_KEY, NAMED, column_nodes, row_nodes
from waggoner.rules.ruleset import RuleSet

# The rule set and the name, then perhaps a table's die, or its row and column.
Name = tuple[str, ...]
ROWS = ("rows", "bands")
_VERBS = ("add", "change", "rule", "remove")  # in the order that they are applied


class Entry(NamedTuple):
    verb: str
    name: Name
    member: Member
    whole: Member | None  # the row or table that it is part of, if that is given all at once

    @property
    def reason_holder(self) -> Member:
        return self.whole or self.member

    @property
    def reason(self) -> str:
        """Its own, or else that of the nearest group round it."""
        whys = [each.value.get("why") for each in self.reason_holder.lineage[1:]]
        return next(((why.value.text or "").strip() for why in reversed(whys) if why), "")


def content_of(member: Member) -> Member:
    """What is left of `{value: …, why: …}` without its reason."""
    rest = [each for each in member.value.members if each.name != "why"]
    return rest[0] if [each.name for each in rest] == ["value"] else member


def figure_of(member: Member) -> Member:
    return member.value.get("value") or member


class HouseEntries:
    """Those for one rule set. A later one overrules an earlier."""

    def __init__(self, text: str, rules: RuleSet) -> None:
        self.rules = rules
        self.root = read_places(text)
        self.all = [
            entry
            for verb in _VERBS
            if (section := self.root.get(verb))
            for entry in self._in_section(verb, section)
        ]

    def last(self, name: Name, *verbs: str) -> Entry | None:
        wanted = verbs or _VERBS[:-1]
        found = (each for each in reversed(self.all) if each.name == name and each.verb in wanted)
        return next(found, None)

    def _in_section(self, verb: str, section: Member) -> Iterator[Entry]:
        for item in section.value.members if section.value.is_list else [section]:
            if item.value.text:
                yield from self._entry(verb, _split(as_key(item.value.text)), item, None)
            else:
                yield from self._in_group(verb, (), item.value, None)

    def _in_group(
        self, verb: str, path: Name, group: Part, whole: Member | None
    ) -> Iterator[Entry]:
        for member in group.members if group.is_group else []:
            if member.name != "why":
                yield from self._entry(verb, path + _split(member.name), member, whole)

    def _entry(
        self, verb: str, path: Name, member: Member, whole: Member | None
    ) -> Iterator[Entry]:
        if path[0] != self.rules.name:
            return
        if len(path) > 2 and path[1] in NAMED:
            path = path[:1] + path[2:]
        table = self.rules.raw["tables"].get(path[1]) if len(path) > 1 else None
        if len(path) > 1 and not table:
            yield Entry(verb, path[:2] if path[2:] == ("value",) else path, member, whole)
            return
        name = self._in_table(path, table) if table else path
        is_row = len(name) == 3 and (name[2] not in keys.TABLE or len(path) > 3)
        is_all_rows = verb == "change" and path[2:] in [(each,) for each in (*ROWS, CSV_KEY)]
        is_table = len(path) == 2 and any(map(member.value.get, (*ROWS, CSV_KEY)))
        content = content_of(member)
        is_whole_row = is_row and (verb == "add" or not content.value.is_group)
        if verb != "remove" and (is_all_rows or is_table or is_whole_row):
            whole = whole or member
        yield Entry(verb, name, member, whole)
        if table and is_row and not content.value.is_group:
            for column, cell in _cells(content, table).items():
                yield Entry(verb, (*name, column), cell, whole)
        elif is_row or len(name) < 3:
            yield from self._in_group(verb, path, content.value, whole)

    def _in_table(self, path: Name, table: Node) -> Name:
        rest = path[3:] if path[2:3] and path[2] in ROWS else path[2:]
        if not rest:
            return path[:2]
        rows = row_nodes(table) | self.rules.original_rows(path[1])
        return (*path[:2], row_key(rest[0], rows), *rest[1:])


def _split(key: str) -> Name:
    return tuple(part.strip("_") for part in key.split("."))


def _cells(row: Member, table: Node) -> dict[str, Member]:
    """Of a row that is a list or a lone cell, by column."""
    if row.value.is_blank:
        return {}
    cells = row.value.members if row.value.is_list else [row]
    blank = table.having("cell")
    named = by_column(blank.having([blank] * len(cells)) if row.value.is_list else blank, table)
    columns = named.content if isinstance(named.content, dict) else column_nodes(table)
    return dict(zip(columns, cells, strict=False))
