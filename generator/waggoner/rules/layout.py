"""Finds a project's folder, and what is in it under a name or in a place that is never read."""

import os
import re
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from waggoner.problems import Problem, Where, nearest

MANIFEST = ".waggoner.json"  # which marks a built site
WORLD_FILE = "world.yaml"
# Each folder that a build reads, and the endings of the files that belong in it.
ENDINGS = {"content": (".md",), "rulesdata": (".yaml", ".yml"), "templates": (".html", ".css")}
_STEMS = {"house": "house.yaml", "houserules": "house.yaml", "waggoner": "waggoner.yaml"}
_STEMS |= {"world": WORLD_FILE}
_YAML_OR_TEXT = re.compile(r"(.+?)((?:\.(?:ya?ml|txt|rtf))+)")


def find_project(folder: Path) -> Path:
    """The project that `folder` is inside, or else `folder` itself."""
    if not folder.is_dir():
        return folder
    start = folder.resolve()
    for place in (start, *start.parents):
        if _is_part_of_its_parent(place, start):
            return place.parent
        if place == start:
            if _stands_alone(start):
                break
        elif _has_settings(place) and not _is_shared(place):
            return place
        if (place / ".git").exists():
            break
    return folder


def _stands_alone(place: Path) -> bool:
    is_in_content = "content" in place.parts  # where a vault may keep templates of its own
    names = [*_STEMS.values(), "content", "rulesdata", *([] if is_in_content else ["templates"])]
    return any((place / name).exists() for name in names)


def _has_settings(place: Path) -> bool:
    """Other programs have a house.yaml too, so it counts only if it reads like ours."""
    house = place / "house.yaml"
    if os.path.isfile(place / "waggoner.yaml"):
        return True
    if not os.path.isfile(house) or not os.access(house, os.R_OK):
        return False
    return bool(re.search(rb"(?im)^\W*(change|add|remove|rule) *:", house.read_bytes()))


def _is_shared(place: Path) -> bool:
    """Whether it holds all manner of things, as a home folder or the temporary folder does."""
    is_home = place == Path(os.path.expanduser("~")).resolve()
    return is_home or place == place.parent or bool(place.stat().st_mode & stat.S_ISVTX)


def _is_part_of_its_parent(place: Path, start: Path) -> bool:
    if place.name in ("site", "site-gm") and (place / MANIFEST).exists():
        return not _stands_alone(start)
    endings = ENDINGS.get(place.name.lower())
    if not endings:
        return False
    if _has_settings(place.parent):
        return True
    if _is_shared(place.parent) or _stands_alone(start):
        return False
    return place == start or _holds(start, endings)


def _holds(folder: Path, endings: tuple[str, ...]) -> bool:
    return any(name.lower().endswith(endings) for _, _, names in os.walk(folder) for name in names)


class Stray(NamedTuple):
    name: str  # its path from the project
    meant: str

    def problem(self, project: Path) -> Problem:
        remedy = f"Rename it to {self.meant}."
        if (project / self.meant).exists() and self.meant.lower() != self.name.lower():
            remedy = f"Move what it holds into {self.meant}."
        elif os.path.dirname(self.name) != os.path.dirname(self.meant):
            remedy = f"Move it to the project's own folder, as {self.meant}."
        remedy += " If it is not meant to be read, add .bak to its name."
        return Problem(Where(self.name), "file", f"{self.name} would be ignored.", remedy)


def layout_problems(project: Path) -> list[Problem]:
    problems = [stray.problem(project) for stray in _strays(project)]
    for site in _sites_among_the_sources(project):
        message = f"{site} is a built site, which would be taken for your own files."
        problems.append(Problem(Where(site), "file", message, "Delete that folder."))
    return problems


def _strays(project: Path) -> Iterator[Stray]:
    for name in sorted(os.listdir(project)):
        path = project / name
        meant = _folder_meant(path) if path.is_dir() else file_meant(name)
        if meant and meant != name:
            yield Stray(name, meant)
        if name in ENDINGS and path.is_dir():
            for inner in sorted(os.listdir(path)):
                if re.search(r"\.ya?ml", inner.lower()) and (meant := file_meant(inner)):
                    yield Stray(f"{name}/{inner}", meant)
    for path in sorted(project.glob("rulesdata/*/*")):
        if path.name.lower().endswith((".yaml.txt", ".yml.txt")) and path.name[0] != ".":
            name = path.relative_to(project).as_posix()
            yield Stray(name, name[: -len(".txt")])


def file_meant(name: str) -> str | None:
    """A file that a project may have, if the name is nearly that. A backup's name is not."""
    match = _YAML_OR_TEXT.fullmatch(name.lower())
    if not match or name.startswith(("._", "~$", ".#")):
        return None
    stem = re.sub(r"\(\d+\)| \d$|[\W_]", "", match[1])
    if stem.startswith("wor") and ".y" not in match[2]:  # world.txt is as likely to be notes
        return None
    if stem in _STEMS:
        return _STEMS[stem]
    if ".y" not in match[2] or re.search(r"\d|old|bak", stem):
        return None
    shuffled = next((each for each in _STEMS if sorted(each) == sorted(stem)), None)
    return _STEMS.get(shuffled or nearest(stem, _STEMS, 0.85) or "")


def _folder_meant(path: Path) -> str | None:
    letters = re.sub("[ _-]", "", path.name.lower()).replace("s", "")
    for name, endings in ENDINGS.items():
        if path.name != name and letters == name.replace("s", "") and _holds(path, endings):
            return name
    return None


def _sites_among_the_sources(project: Path) -> Iterator[str]:
    for top in ENDINGS:
        for folder, inner, names in os.walk(project / top):
            inner[:] = [name for name in inner if not name.startswith(".")]
            if MANIFEST in names:
                inner.clear()
                yield Path(folder).relative_to(project).as_posix()
