"""The search index: a page's words, cut at each place that a link can land on."""

import json
from collections.abc import Iterable

from waggoner.documents.blocks import (
    CalculatorBlock,
    ChartBlock,
    Definition,
    Heading,
    Listing,
    lines_of,
    walk,
)
from waggoner.documents.document import Document
from waggoner.documents.inlines import Inlines, Styled, plain_text
from waggoner.documents.outline import Outline
from waggoner.documents.tables import Table
from waggoner.publish.web.scripts import search_index_script
from waggoner.rules.ruleset import RuleSet

# Unless a GM has written an opening, these pages only repeat or list others.
_BY_TITLE_ONLY = ("home", "folder", "handout", "handouts", "downloads")
_json = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


class _Place:
    def __init__(self, anchor: str, kind: str, heading: str, text: str = "") -> None:
        self.anchor = anchor
        self.kind = kind
        self.heading = heading
        self.paragraphs = [text]
        self.leads: list[str] = []

    def add(self, line: Inlines) -> None:
        self.paragraphs.append(_words(line))
        # Bold words that open a line serve as its heading.
        if line and isinstance(line[0], Styled) and line[0].style == "strong":
            self.leads.append(_words(line[0].content))

    def as_data(self) -> list[str]:
        text = "\n".join(filter(None, self.paragraphs))
        return [self.anchor, self.kind, self.heading, text, *self.leads]


def search_entry(document: Document, outline: Outline) -> str:
    """JSON of [path, title, rule set, kind, [[anchor, kind, heading, text, *leads], …]]."""
    page = outline.pages[document.path]
    rules = outline.set_of(page)
    # A page that only lists others is found by its title, after all the rest.
    only_lists = page.kind in ("home", "folder") and not page.text.strip()
    section = _Place("", "contents" if only_lists or page.kind == "home" else "page", page.title)
    places = [section]
    is_searched = bool(page.file) or page.kind not in _BY_TITLE_ONLY
    for block in walk(document.blocks if is_searched else []):
        match block:
            case Heading(level=1) | ChartBlock():
                pass
            case Heading() if block.anchor:
                section = _Place(block.anchor, f"h{block.level}", _words(block.content))
                places.append(section)
            case Definition():
                section = _Place(block.anchor, "dt", block.term)
                places.append(section)
            case Table():
                places += _table_places(block, section.heading)
            case CalculatorBlock():
                places.append(_calculator_place(block))
            case Listing(kind="home" | "folder"):
                places.append(_Place("", "contents", page.title, _listed(block, outline)))
            case _:
                for line in lines_of(block):
                    section.add(line)
    ruleset = rules.about.title if rules else ""
    entry = [page.path, page.title, ruleset, page.kind, [place.as_data() for place in places]]
    return _json(entry)


def index_script(entries: list[str], sets: Iterable[RuleSet]) -> bytes:
    synonyms = [
        (said, synonym.meant)
        for rules in sets
        for synonym in rules.synonyms.values()
        for said in synonym.said
    ]
    pages = ",\n".join(entries)
    return search_index_script(f'{{"pages":[{pages}],"synonyms":{_json(synonyms)}}}').encode()


def _words(content: Inlines, signs: bool = False) -> str:
    text = plain_text(content, signs)
    return (
        " ".join(text.split()) if "\n" in text or "  " in text or "\u00a0" in text else text.strip()
    )


def _joined(texts: list[str]) -> str:
    return " ".join(filter(None, texts))


def _listed(listing: Listing, outline: Outline) -> str:
    pages = outline.navigation.children[listing.subject]
    texts = [_joined([page.title, page.summary]) for page in pages]
    if listing.kind == "home":
        texts += [rules.about.system for rules in outline.sets.values()]
    return "\n".join(texts)


def _table_places(table: Table, section: str) -> list[_Place]:
    """A row is shown as an answer, so its cells are kept apart, and keep their signs."""
    headings = "\t".join([_words(cell.content, signs=True) for cell in table.headings])
    places = [_Place(table.anchor, "figure", _words(table.caption or []) or section, headings)]
    for row, anchor in zip(table.rows, table.row_anchors, strict=True):
        first, *others = [_words(cell.content, signs=True) for cell in row.cells]
        places.append(_Place(anchor, "tr", first, "\t".join(others)))
    return places


def _calculator_place(calculator: CalculatorBlock) -> _Place:
    labels = [each.label for each in calculator.results] + [
        each.label for each in calculator.inputs
    ]
    place = _Place(
        calculator.anchor, "form", calculator.title, _words(calculator.example, signs=True)
    )
    place.paragraphs.append(" · ".join(dict.fromkeys(labels)))
    return place
