"""The whole reference as one document, with contents and an index."""

import re
from collections import defaultdict
from itertools import groupby

from markupsafe import Markup

from waggoner.problems import Where
from waggoner.publish.appendices import set_summary
from waggoner.publish.site import Site
from waggoner.publish.sources import Page
from waggoner.publish.templating import render
from waggoner.publish.writer import Writer, book_anchor

_HEADING = re.compile(r"(</?h)([1-5])\b")
_ID = re.compile(r' id="([^"]*)"')
_INTERNAL_LINK = re.compile(r' href="#([^"]*)"')
_LEADING_ARTICLE = re.compile("^(?:the|an?) (?=.)", re.I)


def _parts(site: Site) -> list[tuple[Page, str, list[Page]]]:
    """Each part's opening page, its rule set's line, and its chapters."""
    outline = site.outline

    def wanted(page: Page, usually: bool) -> bool:
        return usually if page.in_book is None else page.in_book

    parts = []
    for name, rules in outline.sets.items():
        within = outline.navigation.within(name)
        chapters = [p for p in within if wanted(p, p.template != "names" and not p.is_tool)]
        parts.append((outline.pages[f"{name}/index.html"], set_summary(rules), chapters))
    others = [page for page in outline.navigation.within("") if not outline.set_of(page)]
    appendices = ["glossary", "credits"] + (
        ["house"] if any(each.changes for each in outline.sets.values()) else []
    )
    return parts + [(page, "", []) for page in others if wanted(page, page.template in appendices)]


def book_html(site: Site) -> tuple[Markup, list[Writer]]:
    writers: list[Writer] = []
    index: defaultdict[str, dict[str, tuple[str, str]]] = defaultdict(dict)

    def chapter(page: Page, depth: int, owner: str) -> dict[str, object]:
        writer, html = Writer(site.outline, page.path, "book"), ""
        with writer.problems.at(Where(page.file or page.path)):
            html = site.body(page, writer)
        writers.append(writer)
        for words, anchor in writer.index if owner else ():
            if not words.endswith("?"):
                words = _LEADING_ARTICLE.sub("", words)
                index[words[:1].upper() + words[1:]].setdefault(page.path, (owner, anchor))
        html = _HEADING.sub(lambda match: match[1] + str(int(match[2]) + depth), html)
        return {
            "anchor": book_anchor(page.path),
            "title": page.title,
            "file": page.file,
            "html": Markup(html),
        }

    parts = [
        chapter(opening, 0, "")
        | {"ruleset": summary, "chapters": [chapter(page, 1, opening.title) for page in chapters]}
        for opening, summary, chapters in _parts(site)
    ]
    entries = [
        (words, owner, [anchor for _, anchor in places])
        for words in sorted(index, key=lambda words: (words.casefold(), words))
        for owner, places in groupby(index[words].values(), key=lambda place: place[0])
    ]
    html = str(
        render(
            site.folder,
            "print/book.html",
            site=site.project.settings.title,
            parts=parts,
            index=entries,
        )
    )
    anchors = set(_ID.findall(html))
    # A link to a page that is not in the book is left as its words.
    return Markup(
        _INTERNAL_LINK.sub(lambda match: match[0] if match[1] in anchors else "", html)
    ), writers
