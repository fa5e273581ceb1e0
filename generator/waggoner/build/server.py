"""Answers the browser for `serve`. It reads no file by the address asked for, only the site."""

import ipaddress
import socket
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from pathlib import Path
from urllib.parse import quote, unquote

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
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), _Handler)

    def server_activate(self) -> None:
        """It is bound by now, but not yet listening."""
        self.is_private = ipaddress.ip_address(str(self.server_address[0])).is_loopback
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
        if self.server.is_private and not self._names_this_machine():
            return self._send(
                403, "x.txt", b"This preview answers only to this machine's own name."
            )
        if path == _VERSION_PATH:
            return self._send(200, "x.txt", str(preview.version).encode())
        try:
            data, problems = preview.get(path)
        except ProjectError as error:
            return self._send_page(500, None, error.problems)
        except Exception as error:
            return self._send_page(500, None, [own_fault(error)])
        if data is None and "." not in path and preview.get(f"{path}/index.html")[0]:
            return self._send(302, "x.txt", b"", f"/{quote(path)}/")
        if data is None or path.endswith(".html"):
            return self._send_page(200 if data else 404, data, problems)
        return self._send(200, path, data)

    do_HEAD = do_GET  # noqa: N815

    def _names_this_machine(self) -> bool:
        """Another site can point a name of its own at 127.0.0.1, and so read the preview."""
        name = self.headers.get("Host", "localhost").lower()
        name = name[1:].partition("]")[0] if name.startswith("[") else name.partition(":")[0]
        try:
            return ipaddress.ip_address(name).is_loopback
        except ValueError:
            return name == "localhost" or name.endswith(".localhost")

    def _send_page(self, status: int, data: bytes | None, problems: list[Problem]) -> None:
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
        self._send(status, "x.html", (page + panel + script).encode())

    def _send(self, status: int, name: str, data: bytes, location: str = "") -> None:
        kind = _KINDS.get(Path(name).suffix) or guess_type(name)[0] or "application/octet-stream"
        try:
            self.send_response(status)
            self.send_header("Content-Type", kind + "; charset=utf-8" * kind.startswith("text/"))
            self.send_header("Content-Length", str(len(data)))
            self.send_header("Cache-Control", "no-store")
            if location:
                self.send_header("Location", location)
            self.end_headers()
            if self.command != "HEAD":
                self.wfile.write(data)
        except ConnectionError:
            pass  # the browser has moved on

    def log_message(self, format: str, *args: object) -> None:
        pass
