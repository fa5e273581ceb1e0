"""How soon "Which run pays?" answers, beside asking the command about each run in turn."""

import random
import shutil
import statistics
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks import corpus
from benchmarks.measure import compare, run
from benchmarks.peers import WAGGONER

_WATCH = """new MutationObserver(() => {
  window.drawn ||= document.querySelector(".runs :not([inert]) > * > .ranked li") && performance.now();
}).observe(document, { childList: true, subtree: true })"""
_CHANGE_SHIP = """() => {
  const ship = document.querySelector("[name=ship]");
  const start = performance.now();
  ship.selectedIndex = 1;
  ship.form.requestSubmit();
  window.drawn = 0;
  return start;
}"""


def _first_rankings(browser: Browser, address: str) -> tuple[float, float]:
    """Milliseconds from following the link, and from a change of ship."""
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        page = context.new_page()
        page.add_init_script(_WATCH)
        page.goto(address)
        opened = page.wait_for_function("window.drawn", polling=100).json_value()
        start = page.evaluate(_CHANGE_SHIP)
        return opened, page.wait_for_function("window.drawn", polling=100).json_value() - start


def _whole_seconds(browser: Browser, address: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        done = "document.querySelector('.runs [aria-busy=false]') && performance.now()"
        return float(page.wait_for_function(done, polling=100, timeout=0).json_value()) / 1000


def _command_seconds(folder: Path, count: int) -> float:
    """Profit a month needs each run's profit and its days."""
    voyage = [WAGGONER, "odds", "trade.voyage", "ship=small_merchant", "origin=p0"]
    return sum(
        run([*voyage, f"destination=p{number}", "--result", result], folder)[0]
        for number in range(1, count)
        for result in ("profit", "days")
    )


def runs(work: Path, seed: int) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for count in (10, 200):
            folder = corpus.write(
                work / str(count), {"world.yaml": corpus.world(count, random.Random(seed))}
            )
            run([WAGGONER, "build", "--no-pdf"], folder)
            address = (folder / "site/trade/runs.html").as_uri()
            times = [_first_rankings(browser, address) for _ in range(5)]
            opened, changed = map(statistics.median, zip(*times, strict=True))
            whole = _whole_seconds(browser, address)
            print(
                f"The first ranking of {count} ports: {opened:.0f} ms after the link, {changed:.0f} ms after a change; all of it {whole:.1f} s",
                flush=True,
            )
            if count == 10:
                rivals = {
                    "The page": partial(_whole_seconds, browser, f"{address}#origin=p0"),
                    "waggoner odds": partial(_command_seconds, folder, count),
                }
                compare("The nine runs from one port, in full", dict(rivals), rounds=1)
