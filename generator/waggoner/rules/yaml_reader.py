"""Builds nodes from PyYAML's events, catching what YAML would misread in silence."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import yaml

from waggoner import limits
from waggoner.language.amounts import as_key
from waggoner.problems import Fault, Problem, Problems, Where, quoted
from waggoner.rules.files import read_text
from waggoner.rules.nodes import Node
from waggoner.rules.yaml_faults import mistyped_entry, swallowed_lines, syntax_problem, too_much


def read_yaml(path: Path, name: str, problems: Problems) -> Node | None:
    with problems.at(Where(name)):
        return parse_yaml(read_text(path, name), name, problems)
    return None


def parse_yaml(text: str, name: str, problems: Problems) -> Node | None:
    node, found = _parse(text, name)
    problems.extend(found)
    return node


def with_plain_spaces(text: str) -> str:
    return re.sub("[\u00a0\u2007\u2009\u202f]", " ", text).replace("\u200b", "")


@lru_cache(maxsize=256)
def _parse(text: str, name: str) -> tuple[Node | None, list[Problem]]:
    text = with_plain_spaces(text)
    builder = _Builder(text, name)
    try:
        for event in yaml.parse(text, yaml.CBaseLoader):
            builder.take(event)
    except Fault as fault:
        return None, [*builder.problems, fault.at(Where(name))]
    except yaml.YAMLError as error:
        return None, [*builder.problems, syntax_problem(error, text, name)]
    return builder.root, builder.problems


class _Anchored(NamedTuple):
    """What an alias stands for, and what each use of it adds to the file's size and depth."""

    node: Node
    items: int
    height: int


class _Open:
    """A list or mapping whose end has not been read yet."""

    def __init__(self, node: Node, anchor: str | None, flow: bool, items_before: int) -> None:
        self.node = node
        self.anchor = anchor
        self.flow = flow  # whether it is written in brackets
        self.items_before = items_before
        self.key: Node | None = None  # one that waits for its value
        self.height = 0


class _Builder:
    def __init__(self, text: str, name: str) -> None:
        self.text = text
        self.lines = re.split("[\n\x85\u2028\u2029]", text)  # as YAML counts them
        self.name = name
        self.problems = Problems()
        self.root = Node(Where(name), "")
        self.last_line = Where(name)  # shared by all that is on it
        self.open: list[_Open] = []
        self.anchors: dict[str | None, _Anchored] = {}
        self.items = 0

    def take(self, event: yaml.Event) -> None:
        if isinstance(event, yaml.ScalarEvent):
            where = self.where(event, event.tag)
            node = self.scalar(event, where)
            self.grow(1, 0, where)
            if event.anchor:
                self.anchors[event.anchor] = _Anchored(node, items=1, height=0)
            self.place(node, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            where = self.where(event, event.tag)
            node = Node(where, {} if isinstance(event, yaml.MappingStartEvent) else [])
            self.open.append(_Open(node, event.anchor, bool(event.flow_style), self.items))
            self.grow(1, 0, where)
        elif isinstance(event, yaml.CollectionEndEvent):
            done = self.open.pop()
            if done.anchor:
                items = self.items - done.items_before
                self.anchors[done.anchor] = _Anchored(done.node, items, done.height + 1)
            self.place(done.node, done.height + 1)
        elif isinstance(event, yaml.AliasEvent):
            where = self.where(event, None)
            if event.anchor not in self.anchors:
                message = f"YAML reads *{event.anchor} as an alias."
                raise Fault("yaml", message, "Put the text in quotes.", where)
            anchored = self.anchors[event.anchor]
            self.grow(anchored.items, anchored.height, where)
            self.place(anchored.node, anchored.height)

    def where(self, event: yaml.NodeEvent, tag: str | None) -> Where:
        assert event.start_mark
        line = event.start_mark.line + 1
        if line != self.last_line.line:
            self.last_line = Where(self.name, line)
        if tag:
            message = f"YAML reads {tag} as a tag."
            raise Fault("yaml", message, "Put the text in quotes.", self.last_line)
        return self.last_line

    def grow(self, items: int, height: int, where: Where) -> None:
        self.items += items
        if self.items > limits.YAML_NODES or len(self.open) + height > limits.YAML_NESTING:
            raise too_much(where)

    def scalar(self, event: yaml.ScalarEvent, where: Where) -> Node:
        assert event.start_mark
        assert event.end_mark
        end = event.end_mark.index
        if event.end_mark.line >= where.line:
            rest = self.text[event.start_mark.index : end].split("\n")[1:]
            first = self.lines[where.line - 1]
            if fault := swallowed_lines(first, rest, event.style or "", where):
                raise fault if event.style else self.mistyped(where) or fault
        after = self.text[end : end + 60]
        if event.style or not after.startswith((",", " #")):
            return Node(where, event.value)
        in_brackets = bool(self.open) and self.open[-1].flow
        if in_brackets and event.value[-1:].isdigit() and re.match(",[0-9]", after):
            number = event.value + re.split(r"(?!^),\D|[]}\n]", after)[0]
            raise Fault(
                "number",
                f"Inside brackets, the comma in {quoted(number)} splits it in two.",
                "Put the amount in quotes. If it is two items, put a space after the comma.",
                where,
            )
        comment = re.match(r" (#[^\s#].*)", after)
        return Node(where, event.value, comment=comment[1] if comment else "")

    def mistyped(self, where: Where) -> Fault | None:
        return mistyped_entry(self.lines[where.line - 1], where)

    def place(self, node: Node, height: int) -> None:
        if not self.open:
            if self.root.content and node.content:
                message = "A second --- starts another document, which would be ignored."
                raise Fault("yaml", message, "Remove the --- line above.", node.where)
            if node.content:
                self.root = node
            return
        parent = self.open[-1]
        if height:
            parent.height = max(parent.height, height)
        content = parent.node.content
        if isinstance(content, list):
            content.append(node)
        elif parent.key is None:
            parent.key = node
            if not isinstance(node.content, str):
                raise self.mistyped(node.where) or node.fault(
                    "yaml", "A name is missing here.", "Put the text in quotes."
                )
        elif isinstance(content, dict):
            self.add_entry(content, parent.key, node)
            parent.key = None

    def add_entry(self, entries: dict[str, Node], key_node: Node, value: Node) -> None:
        typed = key_node.scalar()
        where = key_node.where
        # YAML takes a house rule with no space after its colon for the value of the line above.
        if value.where.line > where.line and isinstance(value.content, str):
            first_word = value.content.partition(" ")[0]
            if "." in first_word and (fault := self.mistyped(value.where)):
                raise fault
        key = folded_key(typed)
        if key in entries:
            lines = f"on lines {entries[key].where.line} and {where.line}"
            message = f"{quoted(typed)} is given twice, {lines}."
            remedy = "Keep one, or put the two together."
            if where.file == "house.yaml" and re.fullmatch(r"[^.]*[/#].*|house-rules", typed):
                remedy = "Give the page once. Under it, indented, put each rule after a dash."
            self.problems.add(where, "duplicate", message, remedy)
        else:
            entries[key] = Node(where, value.content, typed, value.comment)


def folded_key(key: str) -> str:
    """07 is 7, but 00 stays as it is, since percentile dice read it as 100."""
    if key.isdigit():
        return key.lstrip("0") or key
    return as_key(key)
