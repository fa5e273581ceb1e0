"""Only the preview's own pages, on this machine, can write."""

import http.client
import json
import re
import threading

import pytest

from editing import river
from waggoner import limits
from waggoner.build.preview import Preview
from waggoner.build.server import PreviewServer
from waggoner.edition.held import Audience

PHONE = "192.0.2.7"  # never connected to: the server is only told that a request came from it


class Server(PreviewServer):
    peer = None

    def get_request(self):
        connection, address = super().get_request()
        return connection, (self.peer or address[0], address[1])

    def request(self, path, body=None, **headers):
        host = f"localhost:{self.server_port}"
        usual = {"Host": host, "Origin": f"http://{host}", "X-Waggoner-Token": self.routes.token}
        sent = usual | {name.replace("_", "-"): value for name, value in headers.items()}
        connection = http.client.HTTPConnection("127.0.0.1", self.server_port, timeout=60)
        connection.request(
            "GET" if body is None else "POST", path, body, {k: v for k, v in sent.items() if v}
        )
        response = connection.getresponse()
        return response.status, response.read().decode(errors="replace"), response.headers

    def save(self, **headers):
        state = self.routes.editor.open("figure:river.toll")["form"]["state"]
        body = {"subject": "figure:river.toll", "state": state, "values": {"value": "6 gp"}}
        return self.request("/__editor/save", json.dumps(body), **headers)[0]


@pytest.fixture
def server(folder):
    """It acts as it does under --host, but listens on this machine alone."""
    river(folder).write("content/a.md", "Pay {{ river.toll }}.")
    with Server(Preview(folder.path, Audience.PLAYERS), "127.0.0.1", 0) as server:
        server.is_private = False
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_its_own_page_has_the_token_and_can_write(server, folder):
    _, page, headers = server.request("/a.html", Sec_Fetch_Dest="document")
    assert 'data-name="river.toll"' in page
    assert server.routes.token in page
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    assert headers["Cross-Origin-Opener-Policy"] == "same-origin"
    assert server.save() == 200
    assert "6 gp" in (folder.path / "house.yaml").read_text()


@pytest.mark.parametrize(
    "headers",
    [
        {"X_Waggoner_Token": ""},
        {"X_Waggoner_Token": "guéss"},
        {"Origin": ""},
        {"Origin": "null"},
        {"Origin": "http://localhost:1"},
        {"Origin": "https://another.example"},
        {"Host": "another.example", "Origin": "http://another.example"},
        {"X_Forwarded_For": PHONE},
    ],
)
def test_nothing_else_can_write(server, folder, headers):
    assert server.save(**headers) == 403
    assert not (folder.path / "house.yaml").exists()


def test_a_phone_gets_the_plain_page_and_cant_write_even_with_the_token(server, folder):
    server.peer = PHONE
    status, page, _ = server.request("/a.html")
    assert status == 200
    assert not re.search(f"data-name|editor|{server.routes.token}", page)
    assert server.save() == 403
    assert [server.request(f"/__editor/{each}", "{}")[0] for each in ("open", "undo", "build")] == [
        403
    ] * 3
    assert not (folder.path / "house.yaml").exists()


@pytest.mark.parametrize(
    "headers",
    [{"Sec_Fetch_Dest": "empty"}, {"Sec_Fetch_Dest": "iframe"}, {"Host": "another.example"}],
)
def test_a_page_that_is_fetched_or_framed_has_no_token(server, headers):
    assert server.routes.token not in server.request("/a.html", **headers)[1]


def test_what_the_panel_would_never_send_is_refused(server):
    too_long = str(limits.FILE_BYTES + 1)
    assert server.request("/__editor/save", "", Content_Length=too_long)[0] == 413
    for body in (
        "",
        "[]",
        '{"subject": 1}',
        '{"values": {"a": []}}',
        '{"subject": "\\ud800"}',
        "[" * 9999,
    ):
        assert server.request("/__editor/save", body)[0] == 400
    assert server.request("/a.html", "{}")[0] == 400
    assert server.request("/__editor/built/../waggoner.yaml")[0] == 404
    assert server.request("/search.js", Service_Worker="script")[0] == 403
