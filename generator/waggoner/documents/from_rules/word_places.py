"""Finds the page and the heading that a rule in words names, however they were typed."""

import re
from collections.abc import Iterable
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import unquote

from waggoner.documents.blocks import Block, CalculatorBlock, Heading, walk
from waggoner.documents.content import Page
from waggoner.documents.outline import Outline
from waggoner.documents.tables import Table
from waggoner.problems import Fault, listed, nearest, quoted

# Their paper is made without the page, and so would lack the words.
NOT_FOR_RULES = ("handout", "handouts", "downloads", "names")
_AROUND_A_PATH = re.compile(r"^(?:https?://[^/]*)?[./]*(?:content/|site/)?|\.(?:md|markdown|html)$")


class Spot(NamedTuple):
    """A heading, table or calculator. With no anchor, the top of the page."""

    anchor: str
    words: str


def split_place(typed: str) -> tuple[str, str]:
    """The page and the heading."""
    page, _, heading = unquote(typed).strip("[] ").partition("#")
    return page.strip(), heading.strip("# ")


def _folded(text: str) -> str:
    return re.sub(r"[\W_]", "", normalize("NFC", text).casefold())


def _key_of(path: str) -> str:
    """As it is best written in house.yaml."""
    return path.removesuffix(".html").removesuffix("/index")


def _parts(path: str) -> list[str]:
    bare = _AROUND_A_PATH.sub("", path.lower().replace("\\", "/"))
    parts = [_folded(part) for part in bare.split("/") if part]
    return parts[:-1] if parts[-1:] == ["index"] else parts


class PageFinder:
    """A page answers to its path, and failing that to the end of its path or to its title."""

    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        self._by_path: dict[str, list[Page]] = {}
        self._by_name: dict[str, list[Page]] = {}
        for path, page in outline.pages.items():
            parts = _parts(path)
            self._by_path.setdefault("/".join(parts), []).append(page)
            names = {"/".join(parts[start:]) for start in range(1, len(parts))}
            if page.kind not in NOT_FOR_RULES:
                for name in names | {_folded(page.title), "".join(parts)}:
                    self._by_name.setdefault(name, []).append(page)

    def find(self, typed: str) -> Page:
        name = "/".join(_parts(typed))
        pages = self._by_path.get(name) or self._by_name.get(name) if typed else None
        if not pages:
            raise self._no_such_page(typed, name)
        spelt_so = [page for page in pages if page.path == f"{typed.removesuffix('.md')}.html"]
        page, *others = spelt_so or pages
        if others:
            remedy = f"Write {listed(sorted(_name_of(each) for each in pages), 'or')}."
            raise Fault("unknown-name", f"{quoted(typed)} could be more than one page.", remedy)
        if page.kind in NOT_FOR_RULES:
            remedy = "Name the page of the rule that it changes, or house-rules if there is none."
            raise Fault("unknown-name", f"{quoted(typed)} is not a page of rules.", remedy)
        return page

    def _no_such_page(self, typed: str, name: str) -> Fault:
        outline = self._outline
        if any(_parts(path) == _parts(typed) for path in outline.content.withheld):
            remedy = 'Put its words under "text:", with "secret: yes" beside them.'
            return Fault("secret", f"This rule is open, but {quoted(typed)} is secret.", remedy)
        folder = name.partition("/")[0]
        remedy = "Name a page as in its address, such as trade/sailing, or write house-rules."
        if folder in outline.project.available and folder not in outline.sets:
            remedy = f"Add {folder} to rulesets in waggoner.yaml, or remove this rule."
        elif page := self._page_showing(typed) or self._nearest(name):
            remedy = f"Did you mean {_key_of(page.path)}?"
        return Fault("unknown-name", f"There is no page {quoted(typed)}.", remedy)

    def _page_showing(self, typed: str) -> Page | None:
        """For a name such as trade.freight_rate."""
        path = pages_by_rule(self._outline).get(".".join(typed.lower().split(".")[:2]))
        return self._outline.pages[path] if path else None

    def _nearest(self, name: str) -> Page | None:
        known = self._by_name | self._by_path
        match = nearest(name, known, 0.7)
        return known[match][0] if match else None


def _name_of(page: Page) -> str:
    return page.path.removesuffix(".html")


def pages_by_rule(outline: Outline) -> dict[str, str]:
    """The path of the page that shows each value, table and calculator, or else first names it."""
    named: dict[str, str] = {}
    shown: dict[str, str] = {}
    for page in outline.in_reading_order:
        for name, is_whole in re.findall(r"\{\{\s*(\w+\.\w+)(\s*\}\})?", page.text):
            (shown if is_whole else named).setdefault(name.lower(), page.path)
    for rules in outline.sets.values():
        for name in outline.unplaced(rules):
            shown[f"{rules.name}.{name}"] = f"{rules.name}/more.html"
    return named | shown


def spot_of(block: Block) -> Spot | None:
    match block:
        case Heading() if block.anchor:
            return Spot(block.anchor, block.text)
        case Table() | CalculatorBlock() if block.anchor:
            return Spot(block.anchor, block.title)
    return None


def find_spot(typed: str, page: Page, blocks: Iterable[Block]) -> Spot:
    """By its anchor or its words. A heading comes before a table of the same name."""
    if _folded(typed) in ("", "top"):
        return Spot("", "")
    ordered = sorted(walk(blocks), key=lambda block: not isinstance(block, Heading))
    spots = [spot for block in ordered if (spot := spot_of(block))]
    exact = [spot for spot in spots if spot.anchor == typed]
    alike = [spot for spot in spots if _folded(typed) in map(_folded, spot)]
    if exact or alike:
        return (exact or alike)[0]
    key = _key_of(page.path)
    known = {_folded(words): spot.anchor for spot in reversed(spots) for words in spot}
    headings = [each.anchor for each in ordered if isinstance(each, Heading) and each.level > 1]
    remedy = f"Write just {key}."
    if match := nearest(_folded(typed), known, 0.7):
        remedy = f"Did you mean {key}#{known[match]}?"
    elif headings:
        remedy = f"After the #, choose from {listed(headings, 'or')}. Or write just {key}."
    if page.has_secrets:
        remedy += ' If the heading is secret, the rule needs "secret: yes" too.'
    raise Fault("unknown-name", f"{key} has no heading {quoted(typed)}.", remedy)
