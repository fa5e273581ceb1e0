"""Where each part of a YAML text starts and ends, so that one can be changed and no other."""

import re
from dataclasses import dataclass, field

import yaml

from waggoner.rules.yaml_reader import folded_key, with_plain_spaces

_UP_TO_A_DASH = re.compile(r"(?:\s|[#&][^\r\n]*)*+(?=-)")
_COLON = re.compile(r"\s*:")


@dataclass(eq=False)
class Part:
    start: int
    end: int
    text: str | None = None  # of a lone value
    members: "list[Member]" = field(default_factory=list)
    is_list: bool = False
    is_flow: bool = False  # it is written in brackets
    is_shared: bool = False  # it is an &anchor or an *alias

    @property
    def is_group(self) -> bool:
        return self.text is None and not self.is_list

    @property
    def is_blank(self) -> bool:
        return self.start == self.end

    def get(self, key: str) -> "Member | None":
        return next((member for member in self.members if member.name == key), None)


@dataclass(eq=False)
class Member:
    """A name with its value, or an item of a list."""

    start: int  # of its name or its dash
    key: Part | None
    value: Part
    parent: Part
    above: "Member | None" = None  # the member whose value `parent` is

    @property
    def name(self) -> str:
        return folded_key((self.key.text or "").strip()) if self.key else ""

    @property
    def lineage(self) -> "list[Member]":
        """From the outermost in, ending with this one."""
        return [*self.above.lineage, self] if self.above else [self]


def read_places(text: str) -> Part:
    """Of a text that is known to be YAML."""
    return _Reader(text).root()


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        # The rules are read without zero-width spaces, which moves all that follows one.
        self.offsets = [place for place, each in enumerate(text) if each != "\u200b"]
        self.offsets.append(len(text))
        self.events = iter(yaml.parse(with_plain_spaces(text), yaml.CBaseLoader))

    def root(self) -> Part:
        parts = [self.part(each) for each in self.events if isinstance(each, yaml.NodeEvent)]
        empty = Part(len(self.text), len(self.text), "")
        return next((each for each in parts if not each.is_blank), empty)

    def span(self, event: yaml.Event) -> tuple[int, int]:
        assert event.start_mark
        assert event.end_mark
        return self.offsets[event.start_mark.index], self.offsets[event.end_mark.index]

    def part(self, event: yaml.NodeEvent) -> Part:
        start, end = self.span(event)
        part = Part(start, end, is_shared=bool(event.anchor))
        if not isinstance(event, yaml.CollectionStartEvent):
            part.text = event.value if isinstance(event, yaml.ScalarEvent) else ""
            part.end = start + len(self.text[start:end].rstrip())  # text after | ends past its line
            return part
        part.is_list = isinstance(event, yaml.SequenceStartEvent)
        part.is_flow = bool(event.flow_style)
        while isinstance(inner := next(self.events), yaml.NodeEvent):
            member = self.item(inner, part) if part.is_list else self.entry(inner, part)
            for each in member.value.members:
                each.above = member
            part.members.append(member)
        part.end = self.span(inner)[1] if part.is_flow else part.members[-1].value.end
        return part

    def item(self, event: yaml.NodeEvent, parent: Part) -> Member:
        value = self.part(event)
        after = parent.members[-1].value.end if parent.members else parent.start
        dash = None if parent.is_flow else _UP_TO_A_DASH.match(self.text, after)
        return Member(dash.end() if dash else value.start, None, value, parent)

    def entry(self, event: yaml.NodeEvent, parent: Part) -> Member:
        key = self.part(event)
        following = next(self.events)
        assert isinstance(following, yaml.NodeEvent)
        value = self.part(following)
        if value.is_blank:
            colon = _COLON.match(self.text, key.end)
            value.start = value.end = colon.end() if colon else key.end
        return Member(key.start, key, value, parent)
