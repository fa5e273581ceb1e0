"""Splits a page's front matter from its Markdown, and reads our keys from it.

Other tools use the same keys for other things, so a value that means nothing to us is let be.
"""

import re
from typing import NamedTuple

from waggoner.edition.comments import without_whole_comments
from waggoner.language.amounts import YES_NO_WORDS
from waggoner.problems import Problems
from waggoner.rules.nodes import Node
from waggoner.rules.yaml_reader import parse_yaml

_KEYS = ("title", "summary", "order", "book", "handout", "calculator", "needs", "aliases", "alias")
_BLOCK = re.compile(r"\A\s*+(---|\+\+\+)[ \t]*\n(.*?)^(?:\1|\.\.\.)[ \t]*$\n?", re.S | re.M)
_ANY_KEY = re.compile(r"^[^\n:=]{1,60}(?::(?:\s|$)| = )|\A\s*\Z", re.M)
_OUR_KEY = re.compile(rf"""( *)["']?({"|".join(_KEYS)})["']? *[:=](.*)""", re.I)
_PLAIN_WORDS = re.compile(r"\w[\w ,.'’()-]*")  # which YAML would only hand back
# What another tool would fill in, such as {{title}}. The names of rules have a dot.
BLANK = re.compile(r"\{\{[^.{}]*\}\}|<%|`\$?= ?(?:this|dv)\.")


class FrontMatter(NamedTuple):
    title: str
    summary: str
    order: int | None
    in_book: bool | None
    is_handout: bool
    calculator: str
    needs: str
    aliases: tuple[str, ...]


def split_front_matter(text: str) -> tuple[str, str]:
    """The front matter, with its fences, and the Markdown."""
    block = _BLOCK.match(text)
    if not block or not _ANY_KEY.search(block[2]):
        return "", text
    return block[0], text[block.end() :]


def read_front_matter(front_matter: str) -> FrontMatter:
    typed = _our_values(front_matter)
    order = _words(typed.get("order", ""))
    return FrontMatter(
        title=_words(typed.get("title", "")),
        summary=_words(typed.get("summary", "")),
        order=int(order) if re.fullmatch("-?[0-9]{1,9}", order) else None,
        in_book=YES_NO_WORDS.get(_words(typed.get("book", "")).lower()),
        is_handout=YES_NO_WORDS.get(_words(typed.get("handout", "")).lower(), False),
        calculator=_words(typed.get("calculator", "")).lower(),
        needs=_words(typed.get("needs", "")).lower(),
        aliases=_list(typed.get("aliases") or typed.get("alias", "")),
    )


def _our_values(front_matter: str) -> dict[str, str]:
    """Each as it was typed, to be read by itself, so that no slip in one can spoil another."""
    lines = front_matter.replace("\u00a0", " ").expandtabs(2).strip().split("\n")[1:-1]
    margin = min(
        (len(line) - len(line.lstrip()) for line in lines if _ANY_KEY.match(line) and line.strip()),
        default=0,
    )
    values: dict[str, list[str]] = {}
    value: list[str] = []
    for line in lines:
        words = line.lstrip()
        if not words or len(line) - len(words) > margin or words.startswith("- "):
            value.append(line)
        elif ours := _OUR_KEY.fullmatch(line):
            value = values[ours[2].lower()] = [ours[3]]
        else:
            value = []
    return {key: "\n".join(value).strip(" ") for key, value in values.items()}


def _as_yaml(typed: str) -> Node | None:
    problems = Problems()
    root = parse_yaml(f"key: {typed}", "", problems)
    return root.entries().get("key") if root and not problems else None


def _words(typed: str) -> str:
    """What YAML would refuse or cut short, as `Act 1: Gun #2`, is taken as it was typed."""
    if not typed or _PLAIN_WORDS.fullmatch(typed):
        return typed
    node = _as_yaml(typed)
    words = typed.partition("\n")[0]
    if node and isinstance(node.content, str) and not node.comment:
        words = node.content
    return "" if BLANK.search(words) else without_whole_comments(words).strip()


def _list(typed: str) -> tuple[str, ...]:
    node = _as_yaml(typed) if typed else None
    if node and isinstance(node.content, list):
        names = [item.content for item in node.content if isinstance(item.content, str)]
    else:
        names = _words(typed).split(",")
    return tuple(filter(None, map(str.strip, names)))
