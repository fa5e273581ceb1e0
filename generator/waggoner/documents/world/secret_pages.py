"""A secret place's page is secret too. Every edition settles this before it reads a page."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from waggoner.documents.front_matter import read_front_matter, split_front_matter
from waggoner.documents.names import Directory, note_name
from waggoner.documents.paths import HOME, page_path
from waggoner.problems import Fault, Problems, Where
from waggoner.rules.files import read_text
from waggoner.rules.nodes import Node
from waggoner.rules.world import Pointer, World
from waggoner.rules.world_reader import read_pointer

_ROUND_AN_ADDRESS = re.compile(r"^!?(?:\[\[)?(?:\.?/)?(?:content/)?|(?:\|.*)?\]\]$|\|.*")


class PageOfPlace(NamedTuple):
    name: str  # the place's
    path: str
    heading: str
    where: Where


def as_address(typed: str) -> str:
    """From the top of content/, and without a wikilink's brackets and words."""
    return _ROUND_AN_ADDRESS.sub("", typed.strip().replace("\\", "/"))


def secret_places_pages(
    secret_places: Mapping[str, Node], world: World | None, own: Mapping[str, Path]
) -> tuple[list[PageOfPlace], set[str]]:
    """What the secret places name among the GM's `own` files, and the pages that this hides."""
    notes = {page_path(name): file for name, file in own.items() if page_path(name) != name}
    directory = Directory(
        [(note_name(path), path) for path in notes],
        _aliases(notes),
        [(posixpath.dirname(path), path) for path in notes if path.endswith(f"/{HOME}")],
    )

    def pages(name: str, pointer: Pointer | None) -> list[PageOfPlace]:
        if not pointer:
            return []
        location, _, heading = unquote(as_address(pointer.text)).partition("#")
        location = re.sub(r"\.html$", ".md", location).rstrip("/")
        found = directory.find(location, "")[:1]
        return [PageOfPlace(name, path, heading, pointer.where) for path in found]

    named = [
        page
        for node in secret_places.values()
        for page in pages(node.key, read_pointer(node.entries().get("page"), Problems()))
    ]
    open_places = [place for place in world.places.values() if not place.is_secret] if world else []
    shared = {page.path for place in open_places for page in pages(place.name, place.page)}
    return named, {page.path for page in named if not page.heading} - shared


def _aliases(notes: Mapping[str, Path]) -> Iterator[tuple[str, str]]:
    for path, file in notes.items():
        with suppress(Fault):
            for alias in read_front_matter(split_front_matter(read_text(file, path))[0]).aliases:
                yield alias, path
