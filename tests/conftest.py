import re
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

import waggoner
from support import HOUSE, NASTY, Folder, ship
from waggoner.build.turns import my_turn

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "Mój projekt")


@pytest.fixture(scope="session")
def bundled(tmp_path_factory):
    return waggoner.Rules(tmp_path_factory.mktemp("empty"))


def built_once(tmp_path_factory, worker_id, name, prepare):
    """A full build is slow, so the test processes share one."""
    base = tmp_path_factory.getbasetemp()
    folder = Folder((base if worker_id == "master" else base.parent) / name)
    with my_turn(folder.path, lambda: None):
        if not folder.site.exists():
            prepare(folder).build()
    return folder


@pytest.fixture(scope="session")
def plain(tmp_path_factory, worker_id):
    """An empty folder, built. Not to be changed."""
    return built_once(tmp_path_factory, worker_id, "plain", lambda folder: folder)


@pytest.fixture(scope="session")
def housed(tmp_path_factory, worker_id):
    """A project with house rules, awkward names and a page of its own, built. Not to be changed."""
    names = {"odd": NASTY, "sum": "=1+1", "no": "No", "pl": "Żółć Łodzi", "ru": "Ладья"}
    ships = "".join(ship(key, name) for key, name in names.items())

    def prepare(folder):
        folder.house(HOUSE.replace("add:\n", f"add:\n{ships}"))
        folder.write("waggoner.yaml", "title: The Saltmarsh Run\npaper: a4\n")
        page = "# Winds\n\nLose 4d6kh3 casks.\n\n| d100 | Wind |\n|-|-|\n| 01-90 | Calm |\n| 91-00 | Gale |\n"
        return folder.write("content/our seas/winds.md", page)

    return built_once(tmp_path_factory, worker_id, "housed", prepare)


@pytest.fixture
def serve():
    """Starts `waggoner serve` in a folder, and gives its port."""
    servers = []

    def start(folder, *words):
        command = [sys.executable, "-m", "waggoner", "serve", "--port", "0", *words]
        servers.append(
            subprocess.Popen(
                command, cwd=folder.path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
            )
        )
        return int(re.search(r"http://127\.0\.0\.1:(\d+)/", servers[-1].stdout.readline())[1])

    yield start
    for server in servers:
        server.terminate()
        assert server.communicate()[1] == ""
