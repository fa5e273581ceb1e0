"""Building and previewing, beside other site generators."""

import http.client
import itertools
import random
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks import corpus, peers
from benchmarks.measure import compare, run, seconds, timed
from benchmarks.peers import WAGGONER, Generator

_EDITS = itertools.count(1001)


def _projects(work: Path, count: int, seed: int) -> list[tuple[Generator, Path]]:
    return [
        (
            each,
            corpus.write(
                work / f"{each.name}{count}", each.files | corpus.pages(each.pages, count, seed)
            ),
        )
        for each in peers.generators(peers.install())
    ]


def builds(work: Path, seed: int) -> None:
    for count in (40, 400):
        projects = _projects(work, count, seed)
        compare(
            f"Cold build, {count} pages",
            {each.name: timed(each.build, folder, cold=True) for each, folder in projects},
        )
    (material, folder), reference = (
        _projects(work, 40, seed)[1],
        corpus.write(work / "reference", {}),
    )
    for words in (["check"], ["build", "--no-pdf"]):
        rivals = {"Waggoner": timed([WAGGONER, *words], reference, cold=True)}
        compare(
            f"Reference, {' '.join(words)}",
            rivals | {"Material, 40 pages": timed(material.build, folder, cold=True)},
        )


def _get(port: int, address: str) -> str:
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    try:
        connection.request("GET", address)
        return connection.getresponse().read().decode()
    except (OSError, http.client.HTTPException):
        return ""
    finally:
        connection.close()


def _wait_for(words: str, port: int, address: str) -> None:
    deadline = time.monotonic() + 90
    while words not in _get(port, address):
        if time.monotonic() > deadline:
            raise SystemExit(f"{address} never showed {words}.")
        time.sleep(0.003)


@contextmanager
def _editing(
    serve: list[str], folder: Path, file: str, template: str, address: str
) -> Iterator[Callable[[], float]]:
    """Gives a function that saves `template` with a new number in it, and waits to see that."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]

    def save() -> float:
        # Every server finishes what the last save started, and none gains by the phase of its timer.
        time.sleep(2.5 + random.random())
        number = f"{next(_EDITS):,}"
        (folder / file).write_text(template.replace("NUMBER", number), encoding="utf-8")
        return seconds(lambda: _wait_for(number, port, address))

    quiet = subprocess.DEVNULL
    with subprocess.Popen(
        [word.format(port) for word in serve], cwd=folder, stdout=quiet, stderr=quiet
    ) as server:
        try:
            _wait_for("</html>", port, address)
            yield save
        finally:
            server.terminate()


def previews(work: Path, seed: int) -> None:
    name = corpus.page_name(7)
    for count in (40, 400):
        with ExitStack() as stack:
            text = corpus.page(7, count, seed) + "\nNUMBER\n"
            saves = {
                each.name: stack.enter_context(
                    _editing(
                        each.serve,
                        folder,
                        f"{each.pages}/{name}.md",
                        text,
                        each.address.format(name),
                    )
                )
                for each, folder in _projects(work, count, seed)
            }
            compare(f"Save a page, {count} pages", saves)
            if count == 40:
                house = "change: {trade.minimum_fee: 'NUMBER gp'}"
                serve, folder = [WAGGONER, "serve", "--port={}"], corpus.write(work / "house", {})
                save = stack.enter_context(
                    _editing(serve, folder, "house.yaml", house, "/trade/freight.html")
                )
                compare("Save house.yaml", {"Waggoner": save, "Hugo's page edit": saves["Hugo"]})


def growth(work: Path, seed: int) -> None:
    cases = {
        f"{n} pages": corpus.pages("content", n, seed) | {"waggoner.yaml": "rulesets: []"}
        for n in (400, 4000)
    }
    cases |= {f"{n} added ships": {"house.yaml": corpus.ships(n)} for n in (100, 1000)}
    for title, files in cases.items():
        folder = corpus.write(work / title, files)
        took, memory = run([WAGGONER, "build", "--no-pdf"], folder)
        page = (
            folder
            / "site"
            / (f"{corpus.page_name(7)}.html" if "pages" in title else "maritime/ships.html")
        )
        print(
            f"{title}: {took:.3g} s, {memory:.0f} MiB, a page of {page.stat().st_size / 1000:.0f} kB"
        )
