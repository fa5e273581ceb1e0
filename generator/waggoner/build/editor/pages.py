"""A page as the editor shows it: read a second time, with each figure saying what it is.

So the pages, search and PDFs that everyone else gets are those of a build, untouched.
"""

from functools import cache
from pathlib import Path
from typing import Any

from markupsafe import Markup

from waggoner.build.editor.guard import may_run_scripts
from waggoner.build.editor.writer import EditorWriter, markup
from waggoner.build.site import Site
from waggoner.documents.document import Reading
from waggoner.documents.library import Library
from waggoner.publish.web.scripts import editor_script
from waggoner.publish.web.writer import WebWriter
from waggoner.rules.files import read_text, walk


@cache
def _styles_and_script() -> tuple[Markup, Markup]:
    styles = "".join(
        read_text(path, name) for name, path in walk(Path(__file__).parent / "styles").items()
    )
    return Markup(styles), Markup(editor_script())


def editor_html(token: str, can_undo: bool, shows_the_world: bool = False) -> str:
    """What follows a page. With no token, it only says why there is no editor."""
    return str(markup().editor(token, can_undo, shows_the_world, *_styles_and_script()))


def editable_page(site: Site, path: str) -> bytes | None:
    """None if a note has put scripts in it, since they could use the editor too."""
    typed_html: list[str] = []

    def new_writer(*arguments: Any) -> WebWriter:
        return EditorWriter(site, typed_html, *arguments)

    page = site.web.files(_EditorLibrary(site.outline).page(path), new_writer)[path]
    return None if may_run_scripts("".join(typed_html)) else page


class _EditorLibrary(Library):
    def reading(self, path: str) -> Reading:
        reading = super().reading(path)
        reading.is_for_editor = True
        return reading
