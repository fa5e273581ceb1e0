"""Small changes to a YAML text, each of which leaves every other character as it was typed."""

import re
from collections.abc import Iterator, Mapping, Sequence

from waggoner.build.editor.yaml_places import Member, Part
from waggoner.problems import Refusal

Data = str | Sequence["Data"] | Mapping[str, "Data"]

_PLAIN = re.compile(r"(?:[\w(+]|-\w)(?:[\w .,;%/()+*×÷−–—'’!?=-]|(?<! )#)*(?<! )")
_NEEDS_AN_ESCAPE = {"\n": "\\n", "\t": "\\t", '"': '\\"', "\\": "\\\\"}
_REST_OF_LINE = re.compile(r"[^\r\n]*")
_LINE_END = re.compile(r"\r\n|\n|\r")
_COMMENT = re.compile(r"#[^\r\n]*")
_USUAL_INDENT = 2


def as_scalar(text: str, in_brackets: bool = False) -> str:
    """As YAML on one line that reads back as this very text."""
    if _PLAIN.fullmatch(text) and not (in_brackets and re.search("[,?]", text)):
        return text
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(character: str) -> str:
    if character in _NEEDS_AN_ESCAPE or character.isprintable():
        return _NEEDS_AN_ESCAPE.get(character, character)
    return f"\\U{ord(character):08X}" if ord(character) > 0xFFFF else f"\\u{ord(character):04X}"


def _inline(data: Data, in_brackets: bool) -> str:
    if isinstance(data, str):
        return as_scalar(data, in_brackets)
    if isinstance(data, Mapping):
        return "{" + ", ".join(_pair(key, each) for key, each in data.items()) + "}"
    return "[" + ", ".join(_inline(each, True) for each in data) + "]"


def _pair(key: str, data: Data) -> str:
    return f"{as_scalar(key, True)}: {_inline(data, True)}"


def _lines(data: Data, step: int) -> list[str]:
    if isinstance(data, str):
        return [as_scalar(data)]
    lines = []
    if isinstance(data, Mapping):
        for key, each in data.items():
            if isinstance(each, str):
                lines.append(f"{as_scalar(key)}: {as_scalar(each)}")
            else:
                lines += [f"{as_scalar(key)}:", *(" " * step + line for line in _lines(each, step))]
        return lines
    for each in data:
        first, *rest = _lines(each, step)
        lines += [f"- {first}", *(f"  {line}" for line in rest)]
    return lines


def data_of(part: Part) -> Data:
    if part.text is not None:
        return part.text
    if part.is_list:
        return [data_of(each.value) for each in part.members]
    return {each.key.text or "": data_of(each.value) for each in part.members if each.key}


def _line_start(text: str, place: int) -> int:
    return max(text.rfind("\n", 0, place), text.rfind("\r", 0, place)) + 1


def _line_end(text: str, place: int) -> int:
    match = _REST_OF_LINE.match(text, place)
    assert match
    return match.end()


def _column(text: str, place: int) -> int:
    return place - _line_start(text, place)


def _line_break(text: str) -> str:
    first = _LINE_END.search(text)
    return first[0] if first else "\n"


def _step(text: str) -> int:
    """How far this file indents, going by its first indented line."""
    indented = re.search(r"(?:^|[\r\n])( {1,8})\S", text)
    return len(indented[1]) if indented else _USUAL_INDENT


def _with_lines(text: str, after: int, column: int, lines: list[str]) -> str:
    end = _line_end(text, after)
    added = "".join(_line_break(text) + " " * column + line for line in lines)
    return text[:end] + added + text[end:]


def _refuse_if_shared(member: Member | None) -> None:
    if member and any(each.value.is_shared for each in member.lineage):
        raise Refusal(
            "In house.yaml this is shared with another rule, by & and *. Change it in that file."
        )


def replaced(text: str, member: Member, data: Data) -> str:
    """Any comments inside the old value go on lines above it."""
    _refuse_if_shared(member)
    old = member.value
    start, new = old.start, _inline(data, member.parent.is_flow)
    if old.is_blank or (old.members and not old.is_flow):
        start, new = (member.key.end, f": {new}") if member.key else (member.start + 1, f" {new}")
    margin = _line_start(text, member.start)
    indent = " " * _column(text, member.start)
    comments = _comments(text, member, start, old.end)
    above = "".join(indent + each + _line_break(text) for each in comments)
    return text[:margin] + above + text[margin:start] + new + text[old.end :]


def renamed(text: str, member: Member, key: str) -> str:
    assert member.key
    return text[: member.key.start] + as_scalar(key, member.parent.is_flow) + text[member.key.end :]


def extended(text: str, part: Part, owner: Member | None, data: Data) -> str:
    """With the names of a mapping, or the items of a list, after those that `part` has."""
    _refuse_if_shared(owner)
    if part.is_flow:
        more = _inline(data, True)[1:-1]
        end = part.members[-1].value.end if part.members else part.end - 1
        return f"{text[:end]}{', ' if part.members else ''}{more}{text[end:]}"
    lines = _lines(data, _step(text))
    if part.members:
        return _with_lines(text, part.end, _column(text, part.members[0].start), lines)
    if not owner:
        ending = _line_break(text)
        gap = ending if text and not text.endswith(("\n", "\r")) else ""
        return text + gap + "".join(line + ending for line in lines)
    if owner.parent.is_flow or not part.is_blank:
        return replaced(text, owner, data)
    return _with_lines(text, part.end, _column(text, owner.start) + _step(text), lines)


def listed_with(text: str, member: Member, item: Data) -> str:
    """A lone value or group becomes the first of a list, and `item` the second."""
    _refuse_if_shared(member)
    old = member.value
    if member.parent.is_flow:
        first = text[old.start : old.end]
        return f"{text[: old.start]}[{first}, {_inline(item, True)}]{text[old.end :]}"
    if _line_start(text, old.start) > member.start:  # it starts a line already
        column = _column(text, old.start)
        opening = text[: old.start]
    else:
        column = _column(text, member.start) + _step(text)
        opening = text[: old.start].rstrip(" \t") + _line_break(text) + " " * column
    deeper = "  " if old.is_group and not old.is_flow else " " * (column + 2)
    first = re.sub(r"(?<=[\r\n])(?=[^\r\n])", deeper, text[old.start : old.end])
    moved = f"{opening}- {first}"
    return _with_lines(moved + text[old.end :], len(moved), column, _lines([item], _step(text)))


def without(text: str, member: Member) -> str:
    """Any comments on its lines stay."""
    _refuse_if_shared(member.above)
    start, end = member.start, member.value.end
    if member.parent.is_flow:
        if comma := re.match(r"\s*, *", text[end:]):
            return text[:start] + text[end + comma.end() :]
        return re.sub(r", *\Z", "", text[:start]) + text[end:]
    margin = _line_start(text, start)
    end = _line_end(text, end)
    comments = [" " * (start - margin) + each for each in _comments(text, member, start, end)]
    if text[margin:start].strip():  # it follows a dash, which the next name will need
        kept = _line_break(text).join(comments).lstrip()
        return (text[:start] + kept).rstrip(" ") + text[end:]
    if comments:
        return text[:margin] + _line_break(text).join(comments) + text[end:]
    if ending := _LINE_END.match(text, end):
        return text[:margin] + text[ending.end() :]
    return re.sub(r"(?:\r\n|\n|\r)\Z", "", text[:margin])


def _comments(text: str, member: Member, start: int, end: int) -> Iterator[str]:
    for scalar in _scalars(member):
        has_a_head = text.startswith(("|", ">"), scalar.start)  # its words start on the next line
        words = _line_end(text, scalar.start) if has_a_head else scalar.start
        yield from _COMMENT.findall(text, start, words)
        start = max(start, scalar.end)
    yield from _COMMENT.findall(text, start, end)


def _scalars(member: Member) -> Iterator[Part]:
    if member.key:
        yield member.key
    if member.value.text is not None:
        yield member.value
    for each in member.value.members:
        yield from _scalars(each)
