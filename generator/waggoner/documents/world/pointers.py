"""Finds the pages and the map that world.yaml names, and says what is wrong with any."""

import re
from typing import NamedTuple

from waggoner.documents.addresses import Target, at_address, follow, with_name
from waggoner.documents.document import Document, Reading
from waggoner.documents.inlines import Address
from waggoner.documents.markdown.pictures import is_a_picture
from waggoner.documents.names import note_name
from waggoner.documents.paths import HOME
from waggoner.documents.world.map_shape import shape_of
from waggoner.documents.world.secret_pages import as_address
from waggoner.problems import Fault, nearest, quoted
from waggoner.rules.world import Pointer, World

_ON_THE_WEB = re.compile("https?://", re.I)


class Map(NamedTuple):
    address: Address
    shape: float


def _from_the_top(reading: Reading) -> Reading:
    """Its addresses start at content/, and its notes go to the page that is being read."""
    top = Reading(reading.outline, HOME, reading.places_of)
    top.references, top.held, top.problems = reading.references, reading.held, reading.problems
    return top


def _target(pointer: Pointer, reading: Reading) -> Target:
    typed = as_address(pointer.text)
    target = at_address(typed, reading)
    if target and (target.is_there or target.is_secret):
        return target
    name, _, place = typed.partition("#")  # a name may have a colon or a question mark
    return with_name(name, place, reading)._replace(name="")


def _missing(pointer: Pointer, names: list[str], code: str, key: str) -> Fault:
    typed = as_address(pointer.text).partition("#")[0]
    stems = {name.rpartition("/")[2].rpartition(".")[0].lower(): name for name in names}
    stem = re.sub(r"\.\w+$", "", typed.rpartition("/")[2]).lower()
    remedy = f'Put it there, or remove "{key}".'
    if match := nearest(stem, stems, 0.7):
        remedy = f"Did you mean {stems[match]}?"
    return Fault(code, f"There is no {quoted(typed)} in content/.", remedy)


def pages_of(world: World, reading: Reading) -> dict[str, Address | str]:
    """By the key of each place that has one in this edition."""
    top = _from_the_top(reading)
    pages: dict[str, Address | str] = {}
    for key, pointer in ((key, place.page) for key, place in world.places.items() if place.page):
        if _ON_THE_WEB.match(pointer.text):
            pages[key] = pointer.text
            continue
        with top.problems.at(pointer.where):
            target = _target(pointer, top)
            if not target.is_there and not target.is_secret:
                written = [note_name(path) for path in top.outline.content.pages]
                raise _missing(pointer, written, "broken-link", "page")
            if address := follow(target, pointer.where, top):
                pages[key] = address
    return pages


def map_of(world: World, reading: Reading) -> Map | None:
    """A secret one is to the players as one that is not there."""
    if not world.map:
        return None
    top, files = _from_the_top(reading), reading.outline.content.files
    with top.problems.at(world.map.where):
        if _ON_THE_WEB.match(world.map.text):
            remedy = "Save it in content/, and give its name there."
            raise Fault("broken-image", "A map on the web can't be measured or printed.", remedy)
        target = _target(world.map, top)._replace(place="", query="")
        if target.is_secret:
            follow(target, world.map.where, top)
            return None
        if target.path not in files:
            raise _missing(world.map, list(filter(is_a_picture, files)), "broken-image", "map")
        shape = shape_of(files[target.path], f"content/{target.path}")
        follow(target, world.map.where, top, is_image=True)
        return Map(Address(target.path), shape)
    return None


def world_document(reading: Reading) -> Document:
    """One that needs all that the world names, so that it is checked even if no page shows it."""
    if world := reading.outline.project.world:
        pages_of(world, reading)
        map_of(world, reading)
    if reading.outline.edition.is_for_players:
        _report_open_pages(reading)
    return reading.finish([])


def _report_open_pages(reading: Reading) -> None:
    content = reading.outline.content
    assert reading.places_of
    for name, path, heading, where in content.pages_of_secret_places:
        if path not in content.pages:
            continue
        file = content.pages[path].file
        if not heading:
            message = f"{name} is secret, but an open one has the same page, {file}."
            remedy = "Give it a page of its own, which will be secret too."
            reading.problems.add(where, "secret", message, remedy)
        elif reading.places_of(path).anchor_of(heading) is not None:
            message = f"{name} is secret, but the players can read #{heading} in {file}."
            remedy = (
                'Put a line of "::: secret" before that heading and one of ":::" after its words, '
                "or give it a page of its own."
            )
            reading.problems.add(where, "secret", message, remedy)
