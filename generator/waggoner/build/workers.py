"""Shares tasks among the machine's cores."""

import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Self, TypeVar

from waggoner.publish.site import Site
from waggoner.rules.project import Project

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

# A forked worker inherits the loaded site. Forking is unsafe on macOS and absent on Windows.
START_METHOD = os.environ.get("WAGGONER_START_METHOD") or (
    "fork" if sys.platform == "linux" else "spawn"
)
_WORTH_STARTING = {"fork": 30, "spawn": 400}  # pages' worth of work
_MOST_WORKERS = 8
_site: Site | None = None


def _start(folder: Path, pdfs: bool) -> None:
    global _site
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops us, without a traceback each
    if _site is None:
        project = Project(folder)
        project.read_all()
        _site = Site(project, pdfs)
    gc.freeze()
    gc.set_threshold(200_000, 20, 20)


def _run(task: Callable[[Site, Item], Outcome], item: Item) -> Outcome:
    assert _site
    return task(_site, item)


class Workers:
    def __init__(self, site: Site, work: int) -> None:
        self.site = site
        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
        self.count = min(cores, _MOST_WORKERS) if work >= _WORTH_STARTING[START_METHOD] else 1
        self.pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        global _site
        if self.count > 1:
            from concurrent.futures import ProcessPoolExecutor
            from multiprocessing import get_context

            _site, pdfs = self.site, bool(self.site.outline.papers)
            self.pool = ProcessPoolExecutor(
                self.count, get_context(START_METHOD), _start, (self.site.folder, pdfs)
            )
        return self

    def map(
        self, task: Callable[[Site, Item], Outcome], items: Sequence[Item]
    ) -> Iterator[Outcome]:
        if not self.pool:
            return (task(self.site, item) for item in items)
        return self.pool.map(partial(_run, task), items)

    def __exit__(
        self, kind: type[BaseException] | None, error: object, trace: TracebackType | None
    ) -> None:
        if self.pool:
            from multiprocessing import active_children

            for child in active_children() if kind else ():
                child.terminate()
            self.pool.shutdown(wait=not kind, cancel_futures=True)
