"""The live preview."""

import http.client
import re
import socket
import subprocess
import sys
from argparse import Namespace

import pytest

from waggoner.build.preview import Preview
from waggoner.build.problem_panel import problem_panel
from waggoner.build.server import PreviewServer
from waggoner.cli import site
from waggoner.problems import Problem, Refusal, Where


def get(port, path, host="localhost"):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    connection.request("GET", path, headers={"Host": host})
    response = connection.getresponse()
    return response.status, response.read().decode(errors="replace")


def test_a_save_shows_on_the_very_next_request(folder, serve):
    port = serve(folder.only("logistics").write("content/a/b.md", "one"))
    assert "<p>one" in get(port, "/a/b.html")[1]
    folder.write("content/a/b.md", "two").house("change: {logistics.slot_price: 45 gp}")
    assert "<p>two" in get(port, "/a/b.html")[1]
    assert "45 gp" in get(port, "/logistics/supplies.html")[1]
    assert '"two"' in get(port, "/search.js")[1]
    assert get(port, "/handouts/letter/logistics-supplies.pdf")[1].startswith("%PDF")
    (folder.path / "content/a/b.md").unlink()
    assert get(port, "/a/b.html")[0] == 404
    assert not folder.site.exists()


def test_an_error_is_shown_over_the_last_good_page(folder, serve):
    port = serve(folder.only("logistics").house("change: {logistics.slot_price: 45 gp}"))
    assert "45 gp" in get(port, "/logistics/supplies.html")[1]
    folder.house("change: {logistics.slot_price: <b>}")
    for path, words in (
        ("/logistics/supplies.html", "45 gp"),
        ("/logistics/depletion.html", "starvation"),
    ):
        status, page = get(port, path)
        assert status == 200
        assert words in page
        assert "house.yaml:1: &quot;&lt;b&gt;" in page
    folder.house("")
    assert "house.yaml:1" not in get(port, "/logistics/supplies.html")[1]


def test_only_the_site_is_served(folder, serve):
    port = serve(folder.only().write("content/a.md", "a").write("content/secret.txt", "x"))
    for path in (
        "/waggoner.yaml",
        "/../waggoner.yaml",
        "/%2e%2e/waggoner.yaml",
        "/secret.txt",
        "/content/a.md",
    ):
        assert get(port, path)[0] == 404
    assert get(port, "/")[0] == 200
    assert get(port, "/", host="another.example")[0] == 403


def test_only_the_gms_preview_has_secrets_and_it_stays_on_this_machine(folder, serve):
    folder.only().write("content/a.md", "Open\n\n> [!secret]\n> zyx")
    assert "zyx" not in get(serve(folder), "/a.html")[1]
    assert "zyx" in get(serve(folder, "--gm"), "/a.html")[1]
    done = folder.run("serve", "--gm", "--host", "0.0.0.0", "--port", "0", status=1)
    assert "this machine only" in done.stderr


def test_the_last_good_site_never_shows_what_is_now_secret(folder, serve):
    port = serve(folder.only("logistics").write("content/a.md", "zyx"))
    assert all("zyx" in get(port, path)[1] for path in ("/search.js", "/a.html"))
    folder.house("change: [").write("content/a.md", "---\nsecret: yes\n---\nzyx")
    assert not any(
        "zyx" in get(port, path)[1] for path in ("/search.js", "/a.html", "/waggoner-site.zip")
    )


def test_an_edit_to_a_csv_file_shows(folder, serve):
    folder.only("logistics").house("add: {logistics.wares: {csv: tables/wares.csv}}")
    port = serve(folder.write("tables/wares.csv", "Ware,Price\nTar,5 gp"))
    assert "5 gp" in get(port, "/logistics/more.html")[1]
    folder.write("tables/wares.csv", "Ware,Price\nTar,77 gp")
    assert "77 gp" in get(port, "/logistics/more.html")[1]
    assert get(port, "/tables/wares.csv")[0] == 404


def test_the_terminal_says_what_is_wrong_and_when_it_is_mended(folder):
    folder.only().write("content/a.md", "[x](gone.md)")
    command = [sys.executable, "-m", "waggoner", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=folder.path, stdout=subprocess.PIPE, text=True) as server:

        def lines(count):
            return "".join(server.stdout.readline() for _ in range(count))

        def save(name, text):
            folder.write("draft.tmp", text)
            (folder.path / "draft.tmp").replace(folder.path / name)

        try:
            port = int(re.search(r":(\d+)/", lines(1))[1])
            assert re.fullmatch(r"Warning: content/a.md:1: .*\n.*\n1 problem.\n", lines(3))
            save("content/a.md", "Mended")
            get(port, "/search.js")  # which finishes the site before the watcher does
            assert lines(2) == "Mended 1 problem.\nNo problems.\n"
            save("house.yaml", "change: [")
            assert re.fullmatch(r"Error: house.yaml.*\n.*\n1 problem. The preview .*\n", lines(3))
        finally:
            server.terminate()


def test_a_page_left_open_from_an_earlier_run_is_out_of_date(folder, serve):
    ports = [serve(folder.only()), serve(folder)]
    assert all(get(port, "/")[0] == 200 for port in ports)
    assert get(ports[0], "/__version") != get(ports[1], "/__version")


def test_a_port_that_is_taken_is_passed_over_unless_it_was_asked_for(folder, monkeypatch, capsys):
    monkeypatch.chdir(folder.only().path)
    monkeypatch.setattr(PreviewServer, "serve_forever", lambda _: None)
    monkeypatch.setattr(Preview, "watch", lambda *_: None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(site, "_USUAL_PORTS", [port, 0])
        assert site.serve(Namespace(gm=True, host="127.0.0.1", port=None)) == 0
        assert "Previewing" in capsys.readouterr().out
        with pytest.raises(Refusal, match="Can't listen"):
            site.serve(Namespace(gm=True, host="127.0.0.1", port=port))


def test_warnings_beside_an_error_do_not_say_that_the_site_builds():
    problems = [Problem(Where("a.md"), code, "Bad.", "Mend it.") for code in ("wikilink", "yaml")]
    page = problem_panel(problems, is_private=True, has_a_page=True)
    assert "1 warning" in page
    assert "still builds" not in page


def test_a_page_of_the_world_says_where_that_is_changed(folder, serve):
    port = serve(folder.only("trade").write("world.yaml", "ports: {Ash: small}"))
    assert "<b>world.yaml</b>" in get(port, "/trade/world.html")[1]
    assert "<b>Tap a figure</b>" in get(port, "/trade/crew.html")[1]
