"""Answers the browser for `serve`. It reads no file by the address asked for, only the site."""

import json
import re
import socket
import sys
from collections.abc import Mapping
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from pathlib import Path
from urllib.parse import quote, unquote

from waggoner import limits
from waggoner.build.editor import guard, pages
from waggoner.build.editor.routes import BUILT, PREFIX, BadRequestError, Routes
from waggoner.build.preview import Preview
from waggoner.build.problem_panel import problem_panel
from waggoner.edition.held import Audience
from waggoner.problems import Problem, ProjectError, Refusal, own_fault

_VERSION_PATH = "__version"
# On Windows the guess comes from the registry, where any program may have changed these.
_KINDS = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_RELOADER = (Path(__file__).parent / "reload.js").read_text(encoding="utf-8")
_BARE_PAGE = (
    '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">'
    "<title>{0}</title><body><h1>{0}</h1></body></html>"
)


class PreviewServer(ThreadingHTTPServer):
    # On Windows it would let a second preview take the port of one that is still running.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, preview: Preview, host: str, port: int) -> None:
        self.preview = preview
        self.routes = Routes(preview)
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), _Handler)

    def server_activate(self) -> None:
        """It is bound by now, but not yet listening."""
        self.is_private = guard.is_loopback(str(self.server_address[0]))
        if self.preview.audience is Audience.GM and not self.is_private:
            raise Refusal("The GM's edition is served to this machine only. Leave out --host.")
        super().server_activate()


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        preview = self.server.preview
        path = unquote(self.path.partition("?")[0]).removeprefix("/")
        if not path or path.endswith("/"):
            path += "index.html"
        host = self.headers.get("Host", "localhost")
        if self.server.is_private and not guard.names_this_machine(host):
            return self._refuse(403, "This preview answers only to this machine's own name.")
        if "Service-Worker" in self.headers:  # which could read the token in any page
            return self._refuse(403, "The preview runs no service worker.")
        if path.startswith(BUILT):
            return self._send_built_pdf(path)
        if path == _VERSION_PATH:
            return self._send(200, "x.txt", str(preview.version).encode())
        try:
            data, problems = preview.get(path)
            is_page = path.endswith(".html")
            if data and is_page and guard.gets_the_editor(self.client_address[0], self.headers):
                return self._send_editable(path, data, problems)
        except ProjectError as error:
            return self._send_page(500, None, error.problems)
        except Exception as error:
            return self._send_page(500, None, [own_fault(error)])
        if data is None and "." not in path and preview.get(f"{path}/index.html")[0]:
            return self._send(302, "x.txt", b"", {"Location": f"/{quote(path)}/"})
        if data is None or is_page:
            return self._send_page(200 if data else 404, data, problems)
        return self._send(200, path, data)

    do_HEAD = do_GET  # noqa: N815

    def do_POST(self) -> None:
        routes = self.server.routes
        if not guard.may_write(self.client_address[0], self.headers, routes.token):
            return self._refuse(403, "Only the preview's own pages, on this machine, may do this.")
        length = self.headers.get("Content-Length", "")
        if not re.fullmatch("[0-9]{1,12}", length) or int(length) > limits.FILE_BYTES:
            return self._refuse(413, f"A request says its length: {limits.FILE_BYTES:,} at most.")
        try:
            answer = routes.answer(
                self.path.removeprefix(f"/{PREFIX}"), self.rfile.read(int(length))
            )
        except BadRequestError:
            return self._refuse(400, "The editor takes no such request.")
        return self._send(200, "x.json", json.dumps(answer).encode())

    def _refuse(self, status: int, why: str) -> None:
        self._send(status, "x.txt", why.encode())

    def _send_built_pdf(self, path: str) -> None:
        pdf = self.server.routes.rebuilder.built_pdf(path.removeprefix(BUILT))
        if pdf and pdf.is_file() and guard.is_local(self.client_address[0], self.headers):
            return self._send(200, path, pdf.read_bytes())
        return self._refuse(404, "There is no such file. Build the site again.")

    def _send_editable(self, path: str, data: bytes, problems: list[Problem]) -> None:
        preview, routes = self.server.preview, self.server.routes
        with preview.to_itself():
            site = preview.shown
            is_a_page = site is not None and path in site.outline.pages
            editable = pages.editable_page(site, path) if site and is_a_page else None
        if not site or not editable:
            notice = pages.editor_html("", can_undo=False) if is_a_page else ""
            return self._send_page(200, data + notice.encode(), problems)
        shows_the_world = site.outline.pages[path].needs_world
        editor = pages.editor_html(routes.token, routes.editor.file.can_undo, shows_the_world)
        return self._send_page(200, editable + editor.encode(), problems, guard.EDITOR_HEADERS)

    def _send_page(
        self,
        status: int,
        data: bytes | None,
        problems: list[Problem],
        headers: Mapping[str, str] = {},
    ) -> None:
        page = (
            data.decode()
            if data
            else _BARE_PAGE.format("Not built" if problems else "No such page")
        )
        panel = problem_panel(problems, self.server.is_private, has_a_page=bool(data))
        script = (
            f'<script data-preview-version="{self.server.preview.version}">{_RELOADER}</script>'
        )
        # A browser puts whatever follows the end of a page at the end of its body.
        self._send(status, "x.html", (page + panel + script).encode(), headers)

    def _send(self, status: int, name: str, data: bytes, headers: Mapping[str, str] = {}) -> None:
        kind = _KINDS.get(Path(name).suffix) or guess_type(name)[0] or "application/octet-stream"
        try:
            self.send_response(status)
            self.send_header("Content-Type", kind + "; charset=utf-8" * kind.startswith("text/"))
            self.send_header("Content-Length", str(len(data)))
            self.send_header("Cache-Control", "no-store")
            for header, value in {"X-Frame-Options": "SAMEORIGIN", **headers}.items():
                self.send_header(header, value)
            self.end_headers()
            if self.command != "HEAD":
                self.wfile.write(data)
        except ConnectionError:
            pass  # the browser has moved on

    def log_message(self, format: str, *args: object) -> None:
        pass
