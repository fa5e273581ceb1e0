"""Starts a GM's own project."""

import json
import os
import re
from pathlib import Path

from waggoner import limits
from waggoner.documents.content import Content
from waggoner.edition.edition import Edition
from waggoner.edition.held import Audience
from waggoner.problems import Fault, Refusal
from waggoner.rules import schemas
from waggoner.rules.files import BUNDLED, read_bytes
from waggoner.rules.project import Project

_STARTER = Path(__file__).parent / "starter"
_STARTING_FILES = ("house.yaml", "waggoner.yaml", "world.yaml")
WORKFLOW = ".github/workflows/publish.yml"


def start_project(folder: Path, source: str | None) -> tuple[list[str], list[str]]:
    """Gives the files written, and those left alone because they exist."""
    requirement, files = _installable(source) if source else ("", {})
    edition = Edition(Audience.PLAYERS)
    project = Project(BUNDLED, edition)
    sets = project.sets
    pages = {
        path.removesuffix(".html"): page.title
        for path, page in Content(project, edition).pages.items()
    }
    workflow = (BUNDLED / WORKFLOW).read_text(encoding="utf-8")
    described = {
        "house": schemas.house_schema(list(sets.values()), pages),
        "waggoner": schemas.settings_schema(list(sets)),
        "rules": schemas.rules_schema(),
    }
    if world := Project(_STARTER, edition).world:
        described["world"] = schemas.world_schema(world.kind)
    files |= {name: (_STARTER / name).read_bytes() for name in _STARTING_FILES}
    files["content/campaign.md"] = (_STARTER / "campaign.md").read_bytes()
    files |= {
        f"schemas/{name}.json": json.dumps(each, indent=1).encode()
        for name, each in described.items()
    }
    files[WORKFLOW] = workflow.replace('SOURCE: "."', f"SOURCE: {json.dumps(requirement)}").encode()
    files[".gitignore"] = b"/site/\n/site-gm/\n"
    kept = [name for name in files if os.path.lexists(folder / name)]
    written = [name for name in files if name not in kept]
    for name in written:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("xb") as file:
            file.write(files[name])
    return written, kept


def _installable(source: str) -> tuple[str, dict[str, bytes]]:
    """What the workflow gives to pip, and any file that must go with it."""
    if re.match(r"(?:git\+)?https?://[^/]*@", source):
        raise Refusal(
            "That URL holds a login, which the workflow would publish. Give a wheel instead."
        )
    if re.fullmatch(r"(?:git\+)?(?:https|ssh)://[\w.@:/~%+#=&-]+", source):
        return source if source.startswith("git+") or source.endswith(
            ".whl"
        ) else f"git+{source}", {}
    path = Path(source)
    if not re.fullmatch(r"[\w.+-]+\.whl", path.name):
        raise Refusal(
            "--from takes a git URL, such as https://example.org/waggoner.git, or a .whl file."
        )
    try:
        return f"./vendor/{path.name}", {
            f"vendor/{path.name}": read_bytes(path, source, limits.IMAGE_BYTES)
        }
    except Fault as fault:
        raise Refusal(str(fault)) from None
