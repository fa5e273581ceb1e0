"""Builds nodes from PyYAML's events, catching what YAML would misread in silence."""

import re
from functools import lru_cache
from pathlib import Path

import yaml

from waggoner import limits
from waggoner.language.amounts import as_key
from waggoner.problems import Fault, Problem, Problems, Where, quoted
from waggoner.rules.files import read_text
from waggoner.rules.nodes import Node

_SYNTAX_REMEDIES = {
    "mapping values are not allowed": (
        "Line up this line with its neighbours, and check the line above for its colon. "
        "Put text that holds a colon in quotes."
    ),
    "could not find expected ':'": "Put a colon and a space after the name.",
    "cannot start any token": "Put the text in quotes.",
    "end of stream": "Close the quotation marks.",
    "expected ',' or": "Close the bracket, and put any text that holds brackets in quotes.",
    "control characters": "Delete the invisible character on this line.",
}


def read_yaml(path: Path, name: str, problems: Problems) -> Node | None:
    with problems.at(Where(name)):
        return parse_yaml(read_text(path, name), name, problems)
    return None


def parse_yaml(text: str, name: str, problems: Problems) -> Node | None:
    node, found = _parse(text, name)
    problems.extend(found)
    return node


@lru_cache(maxsize=256)
def _parse(text: str, name: str) -> tuple[Node | None, list[Problem]]:
    text = re.sub("[\u00a0\u2007\u2009\u202f]", " ", text).replace("\u200b", "")
    builder = _Builder(text, name)
    try:
        for event in yaml.parse(text, yaml.CBaseLoader):
            builder.take(event)
    except Fault as fault:
        return None, [*builder.problems, fault.at(Where(name))]
    except yaml.YAMLError as error:
        return None, [*builder.problems, _syntax_problem(error, text, name)]
    return builder.root, builder.problems


def _syntax_problem(error: yaml.YAMLError, text: str, name: str) -> Problem:
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        problem = error.problem or ""
        unclosed = error.context_mark and re.search("expected '[:,]'|end of stream", problem)
        line = (error.context_mark if unclosed and error.context_mark else error.problem_mark).line
    else:
        problem = getattr(error, "reason", "")
        line = text.encode().count(b"\n", 0, getattr(error, "position", 0))
    lines = text.split("\n")
    line = min(line, len(lines) - 1)
    if "nesting depth" in problem:  # some builds of libyaml stop before we do
        return _too_much().at(Where(name, line + 1))
    if re.match(r" *\t", lines[line]):
        message = "This line is indented with a tab, which YAML does not allow."
        return Problem(Where(name, line + 1), "yaml", message, "Indent with spaces instead.")
    for number in range(line, max(line - 2, -1), -1):
        if slip := _slip(lines[number], Where(name, number + 1)):
            return slip.at(Where(name))
    remedy = next(
        (remedy for sign, remedy in _SYNTAX_REMEDIES.items() if sign in problem),
        "Line up this line with its neighbours, and put text that starts with a symbol in quotes.",
    )
    message = f"{quoted(lines[line])} is not valid YAML: {problem}."
    return Problem(Where(name, line + 1), "yaml", message, remedy)


def _slip(line: str, where: Where) -> Fault | None:
    """For the usual slips, the line as it was surely meant."""
    if match := re.fullmatch(r"[\s-]*([\w.]+)(?::(?=[^\s/])| *= *)(.+)", line):
        mended = f"{match[1]}: {match[2]}"
    elif match := re.fullmatch(r"""[\s-]*([\w.]+): +(\{\{.*|[^"'{\[#][^"#]*: [^"]*)""", line):
        mended = f'{match[1]}: "{match[2].strip()}"'
    else:
        return None
    return Fault(
        "yaml", f"{quoted(line)} can't be read as a name and its value.", f"Write: {mended}", where
    )


def _too_much(where: Where | None = None) -> Fault:
    message = (
        f"A YAML file may hold {limits.YAML_NODES:,} items, counting aliases in full, "
        f"nested {limits.YAML_NESTING} deep."
    )
    return Fault("limit", message, "Split or flatten the file.", where)


class _Open:
    """A list or mapping whose end has not been read yet."""

    def __init__(self, node: Node, anchor: str | None, flow: bool, count: int) -> None:
        self.node, self.anchor, self.flow, self.count = node, anchor, flow, count
        self.key: Node | None = None
        self.height = 0


class _Builder:
    def __init__(self, text: str, name: str) -> None:
        self.text, self.lines, self.name = text, text.split("\n"), name
        self.problems = Problems()
        self.root = Node(Where(name), "")
        self.open: list[_Open] = []
        self.anchors: dict[str | None, tuple[Node, int, int]] = {}
        self.count = 0

    def take(self, event: yaml.Event) -> None:
        if isinstance(event, yaml.CollectionEndEvent):
            done = self.open.pop()
            self.anchors[done.anchor] = done.node, self.count - done.count, done.height + 1
            self.place(done.node, done.height + 1)
        if not isinstance(event, yaml.NodeEvent):
            return
        assert event.start_mark
        where = Where(self.name, event.start_mark.line + 1)
        if tag := getattr(event, "tag", None):
            raise Fault("yaml", f"YAML reads {tag} as a tag.", "Put the text in quotes.", where)
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, where)
            self.grow(1, 0, where)
            self.anchors[event.anchor] = node, 1, 0
            self.place(node, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            node = Node(where, {} if isinstance(event, yaml.MappingStartEvent) else [])
            self.open.append(_Open(node, event.anchor, bool(event.flow_style), self.count))
            self.grow(1, 0, where)
        elif event.anchor in self.anchors:
            node, count, height = self.anchors[event.anchor]
            self.grow(count, height, where)
            self.place(node, height)
        else:
            raise Fault(
                "yaml", f"YAML reads *{event.anchor} as an alias.", "Put the text in quotes.", where
            )

    def grow(self, count: int, height: int, where: Where) -> None:
        self.count += count
        if self.count > limits.YAML_NODES or len(self.open) + height > limits.YAML_NESTING:
            raise _too_much(where)

    def scalar(self, event: yaml.ScalarEvent, where: Where) -> Node:
        assert event.end_mark
        end = event.end_mark.index
        after = self.text[end : end + 60]
        if event.style or not after.startswith((",", " ")):
            return Node(where, event.value)
        if (
            self.open
            and self.open[-1].flow
            and event.value[-1:].isdigit()
            and re.match(",[0-9]", after)
        ):
            number = event.value + re.split(r"(?!^),\D|[]}\n]", after)[0]
            raise Fault(
                "number",
                f"Inside brackets, the comma in {quoted(number)} splits it in two.",
                "Put the amount in quotes. If it is two items, put a space after the comma.",
                where,
            )
        comment = re.match(r" (#[^\s#].*)", after)
        return Node(where, event.value, comment=comment[1] if comment else "")

    def slip(self, where: Where) -> Fault | None:
        return _slip(self.lines[where.line - 1], where)

    def place(self, node: Node, height: int) -> None:
        if not self.open:
            if self.root.content and node.content:
                message = "A second --- starts another document, which would be ignored."
                raise Fault("yaml", message, "Remove the --- line above.", node.where)
            self.root = node if node.content else self.root
            return
        parent = self.open[-1]
        parent.height = max(parent.height, height)
        content = parent.node.content
        if isinstance(content, list):
            content.append(node)
        elif parent.key is None:
            parent.key = node
            if not isinstance(node.content, str):
                raise self.slip(node.where) or node.fault(
                    "yaml", "A name is missing here.", "Put the text in quotes."
                )
        elif isinstance(content, dict):
            typed, where, parent.key = parent.key.scalar(), parent.key.where, None
            key = typed.lstrip("0") or typed if typed.isdigit() else as_key(typed)
            is_run_on = (
                node.where.line > where.line and isinstance(node.content, str) and node.content
            )
            if (
                is_run_on
                and "." in str(node.content).partition(" ")[0]
                and (slip := self.slip(node.where))
            ):
                raise slip
            if key in content:
                lines = f"on lines {content[key].where.line} and {where.line}"
                message = f"{quoted(typed)} is given twice, {lines}."
                self.problems.add(where, "duplicate", message, "Keep one, or put the two together.")
            else:
                content[key] = Node(where, node.content, typed, node.comment)
