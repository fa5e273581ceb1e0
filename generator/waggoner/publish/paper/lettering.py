"""How wide words are in a table on paper, in points, by the font's own advances."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from waggoner.documents.inlines import (
    HtmlTag,
    Inlines,
    Link,
    MarkedFigure,
    Rollable,
    Sign,
    Styled,
    is_picture,
    plain_text,
)
from waggoner.language.marks import MarkKind
from waggoner.publish.type_widths import ems

_TYPE_SIZE = 9
_LEAST_PICTURE = 54
_USUAL_PICTURE = 140
_BOLD = ("b", "strong")
_SPACES = re.compile("( +)")  # a line may end at these, but not at a no-break space


class Extent(NamedTuple):
    word: float  # the widest part that can't be broken
    line: float  # the widest line, if none is wrapped


class _Run(NamedTuple):
    text: str
    is_bold: bool


def text_width(text: str, is_bold: bool = False) -> float:
    return _TYPE_SIZE * ems(text, is_bold)


def extent(content: Inlines, is_bold: bool = False, shows_rulings: bool = False) -> Extent:
    runs = tuple(_runs(content, is_bold, shows_rulings))
    word, line = _extent_of(runs)
    if any(map(is_picture, content)):
        return Extent(max(word, _LEAST_PICTURE), max(line, _USUAL_PICTURE))
    return Extent(word, line)


@lru_cache(maxsize=4096)
def _extent_of(runs: tuple[_Run, ...]) -> Extent:
    widest_word = widest_line = word = line = 0.0
    for text, is_bold in runs:
        for number, part in enumerate(text.split("\n")):
            if number:
                word = line = 0.0
            for piece in _SPACES.split(part):
                is_a_break = piece.startswith(" ")
                width = text_width(" " if is_a_break else piece, is_bold)
                word = 0.0 if is_a_break else word + width
                line += width
                widest_word = max(widest_word, word)
                widest_line = max(widest_line, line)
    return Extent(widest_word, widest_line)


def _runs(content: Inlines, is_bold: bool, shows_rulings: bool) -> Iterator[_Run]:
    for node in content:
        match node:
            case str():
                yield _Run(node.replace("\n", " "), is_bold)
            case MarkedFigure():
                yield from _runs([*node.content, *node.signs], is_bold, shows_rulings)
                if node.original:  # which has a line of its own
                    yield _Run(f"\n{node.comparison}\n", False)
            case Styled(kind="amount"):
                for run in _runs(node.content, is_bold, shows_rulings):
                    yield run._replace(text=run.text.replace(" ", "\u00a0"))
            case Styled():
                yield from _runs(node.content, is_bold or node.style in _BOLD, shows_rulings)
            case Link() | Rollable():
                yield from _runs(node.content, is_bold, shows_rulings)
            case HtmlTag() if node.name in _BOLD:
                is_bold = not node.is_end
            case Sign(kind=MarkKind.RULING) if not shows_rulings:
                pass
            case _:
                yield _Run(plain_text([node]), is_bold)
