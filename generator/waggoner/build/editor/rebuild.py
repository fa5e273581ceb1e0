"""The button that builds the site, and the PDFs that then differ from the last build's."""

import subprocess
import sys
import threading
from pathlib import Path

from waggoner.build.editor.forms import mend_first
from waggoner.build.manifest import read_manifest
from waggoner.build.output_place import GM_FOLDER, PLAYERS_FOLDER
from waggoner.build.preview import Preview
from waggoner.build.whole_site import stops_the_build
from waggoner.documents.paths import BOOK
from waggoner.edition.held import Audience
from waggoner.publish.paths import SEARCH_INDEX, pdf_path, printed_pages


class Rebuilder:
    def __init__(self, preview: Preview) -> None:
        self._preview = preview
        self._is_for_gm = preview.audience is Audience.GM
        self._output = preview.folder / (GM_FOLDER if self._is_for_gm else PLAYERS_FOLDER)
        self._lock = threading.Lock()
        self._reprints: set[str] = set()  # of the last build that had any

    def _pdfs(self) -> dict[str, str]:
        manifest = read_manifest(self._output)
        files = manifest.files if manifest else {}
        return {path: digest for path, digest in files.items() if path.endswith(".pdf")}

    def build(self) -> dict[str, object]:
        """The command itself does it, since a process with threads can't safely fork workers."""
        # A build that meets an error explains it from the GM's edition, and so may name a secret.
        if errors := list(filter(stops_the_build, self._preview.get(SEARCH_INDEX)[1])):
            raise mend_first(errors)
        with self._lock:
            before = self._pdfs()
            done = subprocess.run(
                [sys.executable, "-P", "-m", "waggoner", "build", *["--gm"] * self._is_for_gm],
                cwd=self._preview.folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                check=False,
            )
            after = self._pdfs()
            changed = {path for path, digest in after.items() if before.get(path) != digest}
            self._reprints = changed or self._reprints & after.keys()
        return {
            "is_built": not done.returncode,
            "folder": str(self._output.resolve()),
            "complaints": done.stderr.strip(),
            "is_first": not before,
            "has_news": bool(changed),
            "reprints": self._listed(),
        }

    def _listed(self) -> list[dict[str, object]]:
        with self._preview.to_itself():
            site, _ = self._preview.current()
            if not site:
                return []
            return [
                {
                    "title": "The book" if page == BOOK else site.library.sheet(page).title,
                    "files": files,
                }
                for page in printed_pages(site.outline)
                if (
                    files := [
                        (paper, path)
                        for paper in site.papers
                        if (path := pdf_path(page, paper)) in self._reprints
                    ]
                )
            ]

    def built_pdf(self, path: str) -> Path | None:
        """Only one that the panel has listed."""
        return self._output / path if path in self._reprints else None
