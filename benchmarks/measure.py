"""Clocks and reporting."""

import os
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path

_OUTPUTS = ("site", "public", ".cache", "resources")


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def run(command: Sequence[str], folder: Path) -> tuple[float, float]:
    """Gives its seconds, and the peak memory of its largest process in MiB."""
    quiet, start = subprocess.DEVNULL, time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        raise SystemExit(f"{' '.join(command)} failed in {folder}.")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def timed(command: Sequence[str], folder: Path, cold: bool = False) -> Callable[[], float]:
    def once() -> float:
        for name in _OUTPUTS if cold else ():
            shutil.rmtree(folder / name, ignore_errors=True)
        return run(command, folder)[0]

    return once


def compare(title: str, rivals: dict[str, Callable[[], float]], rounds: int = 5) -> None:
    """The rivals take turns, so that a slow moment costs them alike. The first is ours."""
    results = [[measure() for measure in rivals.values()] for _ in range(rounds)]
    medians = [statistics.median(times) for times in zip(*results, strict=True)]
    cells = [
        f"{name} {value:.3g} s ({value / medians[0]:.2f}×)"
        for name, value in zip(rivals, medians, strict=True)
    ]
    print(f"{title}: {'; '.join([cells[0].rpartition(' ')[0], *cells[1:]])}", flush=True)
