"""The roll tables that a page hands to the browser: its own in itself, and others as scripts."""

import json

from waggoner.calculator.table_rolls import RollTable
from waggoner.documents.document import Document
from waggoner.documents.library import Library
from waggoner.documents.roll_tables import RollTables, pages_reached, table_name
from waggoner.documents.tables import Table

_json = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


class RollScripts:
    """Only a page that some result leads to gets a script, and the page with that result asks."""

    def __init__(self, library: Library) -> None:
        self.tables = RollTables(library)
        self._scripts: dict[str, bytes] = {}

    def script(self, path: str) -> tuple[str, bytes]:
        """Its path is the one that browser/core/scripts.js asks for."""
        if path not in self._scripts:
            tables: dict[str, RollTable] = {
                table_name(path, table): self.tables.as_data(path, table)
                for table in self.tables.on_page(path).tables
            }
            self._scripts[path] = (
                f"Object.assign(Waggoner.tables, {json.dumps(tables)});\n".encode()
            )
        return f"data/rolls/{path.removesuffix('.html')}.js", self._scripts[path]


def weekly_script(library: Library) -> bytes:
    """With every table that they lead to, since an action can't wait for one. Empty if none."""
    weekly = library.weekly_tables
    if not weekly or not weekly.pieces:
        return b""
    sent = {"pieces": weekly.pieces, "tables": weekly.reached()}
    return f"Waggoner.eachWeek = {json.dumps(sent)};\n".encode()


class PageRolls:
    """For one page, while it is written."""

    def __init__(self, scripts: RollScripts, document: Document) -> None:
        self._scripts = scripts
        self._document = document
        self._reached: set[str] = set()

    def json_of(self, table: Table) -> str:
        path = self._document.path
        data = self._scripts.tables.as_data(path, table, self._document)
        self._reached |= pages_reached(data) - {path}
        return _json([table_name(path, table), data])

    def files(self) -> dict[str, bytes]:
        return dict(map(self._scripts.script, sorted(self._reached)))
