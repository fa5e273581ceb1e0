"""The tree of pages. A page's menu is of bounded length, however many pages there are."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from waggoner.publish.sources import Page

_WINDOW = 30


class Entry(NamedTuple):
    page: Page
    depth: int
    is_more: bool = False  # stands for the pages of a long folder that are left out


def index_of(folder: str) -> str:
    return f"{folder}/index.html".lstrip("/")


def parent_folder(page: Page) -> str:
    is_index = page.path == index_of(page.folder)
    return page.folder.rpartition("/")[0] if is_index else page.folder


def _natural(page: Page) -> tuple[int, list[str | int]]:
    parts = re.split("([0-9]{1,18})", page.path.casefold())
    return page.order, [int(part) if index % 2 else part for index, part in enumerate(parts)]


class Navigation:
    def __init__(self, pages: Iterable[Page]) -> None:
        self.pages = {page.path: page for page in pages}
        self.children: defaultdict[str, list[Page]] = defaultdict(list)
        self._place: dict[str, int] = {}
        for page in sorted(self.pages.values(), key=_natural):
            if page.path != "index.html":
                siblings = self.children[parent_folder(page)]
                self._place[page.path] = len(siblings)
                siblings.append(page)

    def trail(self, page: Page) -> list[Page]:
        """From the top-level section down to the page."""
        if page.path == "index.html":
            return []
        return [*self.trail(self.pages[index_of(parent_folder(page))]), page]

    def menu_key(self, page: Page) -> tuple[str, ...]:
        """Pages with the same key have the same menu."""
        trail = self.trail(page)
        return (
            page.folder,
            *(f"{parent_folder(each)}:{self._place[each.path] // _WINDOW}" for each in trail),
        )

    def menu(self, page: Page) -> list[Entry]:
        return self._entries("", self.trail(page), page.folder, 0)

    def _entries(self, folder: str, trail: list[Page], opened: str, depth: int) -> list[Entry]:
        siblings, entries = self.children[folder], []
        start = self._place[trail[0].path] // _WINDOW * _WINDOW if trail else 0
        for page in siblings[start : start + _WINDOW]:
            entries.append(Entry(page, depth))
            if page.folder != folder and f"{opened}/".startswith(f"{page.folder}/"):
                entries += self._entries(page.folder, trail[1:], opened, depth + 1)
        if len(siblings) > _WINDOW:
            entries.append(Entry(self.pages[index_of(folder)], depth, is_more=True))
        return entries

    def neighbors(self, page: Page) -> tuple[Page | None, Page | None]:
        if page.path == index_of(page.folder):
            return None, next(iter(self.children[page.folder]), None) if page.folder else None
        siblings, place = self.children[page.folder], self._place[page.path]
        return siblings[place - 1] if place else None, next(
            iter(siblings[place + 1 : place + 2]), None
        )

    def within(self, folder: str) -> list[Page]:
        """Every page in a folder, in reading order."""
        return [
            each
            for page in self.children[folder]
            for each in [page, *(self.within(page.folder) if page.folder != folder else [])]
        ]
