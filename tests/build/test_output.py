"""Nothing is lost, and the same input gives the same bytes."""

import json
import os
import resource
import signal
import subprocess
import sys
from hashlib import sha256

import pytest

from support import with_modules_from
from waggoner.build.manifest import Manifest
from waggoner.build.output import Output
from waggoner.problems import Fault
from waggoner.rules.files import digest


def test_a_failed_build_leaves_the_last_good_site(folder):
    before = folder.only("logistics").build("--no-pdf").snapshot()
    assert (
        "house.yaml:1"
        in folder.house("change: {logistics.slot_price: 5}").run("build", status=1).stderr
    )
    assert folder.snapshot() == before


def start_build(folder, *words, **options):
    command = [sys.executable, "-m", "waggoner", "build", *words]
    pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(
        command, cwd=folder.path, text=True, start_new_session=True, **pipes, **options
    )


def stuck_build(folder):
    """One that has reached its PDFs, which never finish."""
    stuck = "import os, threading\nos.write(1, b'printing\\n')\nthreading.Event().wait()"
    folder.write("fake/weasyprint/__init__.py", stuck)
    build = start_build(folder, env=os.environ | with_modules_from(folder.path / "fake"))
    assert build.stdout.readline() == "printing\n"
    return build


@pytest.mark.parametrize(
    ("send", "number"),
    [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM), (os.kill, signal.SIGHUP)],
)
def test_an_interrupted_build_ends_quietly_and_leaves_the_last_good_site(folder, send, number):
    before = folder.only("logistics").build("--no-pdf").snapshot()
    with stuck_build(folder.house("change: {logistics.slot_price: 5 gp}")) as build:
        send(build.pid, number)
        assert build.communicate()[1] == "Stopped.\n"
    assert build.returncode == 128 + number
    with pytest.raises(ProcessLookupError):  # no worker is left in its group
        os.killpg(build.pid, 0)
    assert folder.snapshot() == before


def test_a_build_waits_for_its_turn(folder):
    with stuck_build(folder.only("logistics")) as first, start_build(folder, "--no-pdf") as second:
        assert second.stderr.readline() == "Waiting for another build of site to end.\n"
        assert not folder.site.exists()
        os.killpg(first.pid, signal.SIGKILL)
        assert second.communicate()[0].startswith("Built ")


def test_builds_started_together_all_succeed(folder):
    builds = [start_build(folder.only("logistics"), "--no-pdf") for _ in range(4)]
    words = sorted(build.communicate()[0].split()[0] for build in builds)
    assert words == ["Built", "Nothing", "Nothing", "Nothing"]
    files = folder.snapshot()
    listed = json.loads(files.pop(".waggoner.json"))["files"]
    assert listed == {path: sha256(data).hexdigest()[:16] for path, data in files.items()}


def write_site(folder, files):
    manifest = Manifest({path: digest(data) for path, data in files.items()}, {})
    Output(folder.site, folder.path).write(files, {}, manifest)


def test_a_file_whose_capitals_change_is_written_afresh(folder, monkeypatch):
    write_site(folder, {"Maps/Coast.png": b"1"})
    exists = os.path.lexists
    with monkeypatch.context() as patch:  # as on a disk that ignores case
        patch.setattr(
            os.path, "lexists", lambda path: exists(str(path).replace("maps/c", "Maps/C"))
        )
        write_site(folder, {"maps/coast.png": b"1"})
    assert set(folder.snapshot()) == {".waggoner.json", "maps/coast.png"}
    assert not (folder.site / "Maps").exists()


def test_a_page_made_secret_goes_even_if_its_file_was_touched(folder):
    folder.only().write("content/plot.md", "zyx").build().write("site/plot.html", "zyx, edited")
    assert (
        "plot.html"
        not in folder.write("content/plot.md", "---\ndraft: yes\n---").build().snapshot()
    )


def test_the_editions_are_never_written_over_or_inside_each_other(folder):
    folder.only().build("--out", "public").build("--gm", "--out", "www/gm")
    before = folder.snapshot(".")
    for out in ("site", "Site", "site/gm", "public", "public/gm"):
        assert "would mix" in folder.run("build", "--gm", "--out", out, status=1).stderr
    for out in ("site-gm", "www", "www/gm"):
        assert "would mix" in folder.run("build", "--out", out, status=1).stderr
    assert folder.snapshot(".") == before


def test_git_ignores_the_gms_edition(folder):
    folder.only().build("--gm")
    subprocess.run(["git", "init", "-q"], cwd=folder.path, check=True)
    assert (
        subprocess.check_output(["git", "status", "-s"], cwd=folder.path) == b"?? waggoner.yaml\n"
    )


def test_an_out_that_is_a_loop_of_links_is_refused(folder):
    (folder.only().path / "loop").symlink_to("loop")
    assert "loop can't be a folder" in folder.run("build", "--out", "loop", status=1).stderr


def limited(kind, most):
    return lambda: resource.setrlimit(kind, (most, most))


def test_a_failed_write_names_its_file(folder):
    folder.only().write("content/p.md", "![](big.png)").write("content/big.png", bytes(3_000_000))
    done = folder.run("build", status=1, preexec_fn=limited(resource.RLIMIT_FSIZE, 2_000_000))
    assert "site/big.png can't be written (File too large)" in done.stderr


def test_pictures_are_not_held_in_memory(folder):
    for number in range(4):
        folder.only().write(f"content/{number}.md", f"![]({number}.png)")
        with open(folder.path / f"content/{number}.png", "wb") as file:
            file.truncate(40_000_000)
    folder.run("build", preexec_fn=limited(resource.RLIMIT_DATA, 120_000_000))
    assert (folder.site / "waggoner-site.zip").stat().st_size > 160_000_000
    folder.empty()


def test_a_failure_among_the_moves_is_rolled_back(folder, monkeypatch):
    write_site(folder, {"a": b"1", "b/c": b"1", "z": b"1", "gone": b"1"})
    before, replace = folder.snapshot(), os.replace

    def locked(source, target):
        if str(source).endswith("site/z"):
            raise PermissionError(13, "In use", str(source))
        replace(source, target)

    monkeypatch.setattr(os, "replace", locked)
    with pytest.raises(Fault, match="In use"):
        write_site(folder, {"a": b"2", "b/c": b"2", "d/e": b"2", "z": b"2"})
    assert folder.snapshot() == before


def test_a_build_removes_its_own_stale_files_and_no_others(folder):
    folder.only().write("content/old/a.md", "a").write("content/b/b.md", "b").build()
    folder.write("site/CNAME", "ours").write("site/b/mine.txt", "ours")
    for name in ("old/a.md", "b/b.md"):
        (folder.path / "content" / name).unlink()
    files = folder.build().snapshot()
    assert {name for name in files if name.startswith(("old", "b/", "CNAME"))} == {
        "CNAME",
        "b/mine.txt",
    }
    assert not (folder.site / "old").exists()


def test_a_tampered_list_of_files_cannot_reach_outside_the_site(folder):
    folder.only().write("keep.txt", "x")
    files = f'{{"../keep.txt": "?", "{folder.path}/keep.txt": "?"}}'
    folder.write("site/.waggoner.json", f'{{"files": {files}, "pdfs": {{}}, "inputs": ""}}').build()
    assert (folder.path / "keep.txt").exists()


def test_a_file_that_it_did_not_write_is_never_overwritten(folder):
    stderr = folder.only().write("site/index.html", "mine").run("build", status=1).stderr
    assert "index.html, which Waggoner did not write" in stderr
    assert folder.snapshot() == {"index.html": b"mine"}


@pytest.mark.parametrize(
    "out", [".", "..", "content", "content/site", "rulesdata", "templates/x", "waggoner.yaml"]
)
def test_an_out_that_would_overwrite_sources_is_refused(folder, out):
    before = folder.only().write("content/a.md", "a").snapshot(".")
    assert "--out" in folder.run("build", "--out", out, status=1).stderr
    assert folder.snapshot(".") == before


def test_a_deleted_or_edited_file_is_put_back(folder):
    before = folder.only().build().snapshot()
    assert "Nothing has changed" in folder.run("build").stdout
    (folder.site / "search.js").unlink()
    assert folder.write("site/index.html", "x").build().snapshot() == before


def test_an_edit_remakes_only_its_pdfs_and_gives_the_bytes_of_a_cold_build(folder):
    before = folder.only("logistics", "maritime").build().snapshot()
    stdout = folder.house("change: {maritime.rudder_price: 60 sp}").run("build").stdout
    after = folder.snapshot()
    changed = {
        name.rpartition("/")[2]
        for name in after
        if name.endswith(".pdf") and after[name] != before[name]
    }
    assert changed == {"maritime-crew.pdf", "rulings.pdf", "book.pdf"}
    assert "(3 made afresh)" in stdout
    folder.run(
        "build",
        "--out",
        "cold",
        env={"WAGGONER_START_METHOD": "spawn", "PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"},
    )
    assert folder.snapshot("cold") == after
    files = folder.build("--no-pdf").snapshot()
    assert not any(
        name.endswith(".pdf") or (name.endswith(".html") and b'.pdf"' in data)
        for name, data in files.items()
    )


def test_without_pango_all_but_the_pdfs_are_built(folder):
    folder.only("logistics").write(
        "fake/weasyprint/__init__.py", "raise OSError('cannot load library pango')"
    )
    done = folder.run("build", status=1, env=with_modules_from(folder.path / "fake"))
    assert "pixi run setup" in done.stderr
    assert "apt-get install libpango" in done.stderr
    assert "30 gp" in folder.words("logistics/supplies.html")
    assert not list(folder.site.rglob("*.pdf"))


def test_a_build_leaves_no_unpacked_fonts(folder, tmp_path):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    folder.only().write("content/a.md", "---\nhandout: yes\n---\nWords.")
    assert "1 PDF" in folder.run("build", env={"TMPDIR": str(temporary)}).stdout
    assert list(temporary.rglob("weasyprint*")) == []
