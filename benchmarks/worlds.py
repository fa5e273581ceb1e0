"""What a world costs a build, and how soon the preview answers an edit in place."""

import random
import re
import shutil
import statistics
import subprocess
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks import corpus
from benchmarks.measure import run, timed
from benchmarks.peers import WAGGONER

_WAGE = '[data-name="trade.crew.sailor.wage"]'


def worlds(work: Path, seed: int) -> None:
    for count in (10, 200):
        world = corpus.world(count, random.Random(seed))
        folder = corpus.write(work / str(count), {"world.yaml": world})
        route = ["calc", "trade.route", "origin=p0", f"destination=p{count - 1}"]
        for words in (route, ["check"], ["build", "--no-pdf"], ["build"]):
            once = timed([WAGGONER, *words], folder, cold=True)
            took = statistics.median(once() for _ in range(3))
            print(f"{count} ports, {' '.join(words[:2])}: {took:.2f} s", flush=True)


def _edit(page: Page, wage: int) -> tuple[float, float]:
    """Seconds from the last key to what follows, and from Enter to the new page."""
    page.wait_for_timeout(3000)  # for the preview to make its other pages, as it would
    page.locator(_WAGE).first.click()
    page.get_by_role("button", name="Remove this row").wait_for()
    page.keyboard.type(str(wage))
    typed = time.perf_counter()
    page.wait_for_function("document.body.innerText.includes('Monthly payroll\\nWith')")
    shown = time.perf_counter()
    page.keyboard.press("Enter")
    is_saved = f"document.querySelector('{_WAGE}')?.textContent.startsWith('{wage} gp')"
    page.wait_for_function(is_saved)
    return shown - typed, time.perf_counter() - shown


def edits(work: Path, seed: int) -> None:
    run([WAGGONER, "init", "."], work)
    serve = [WAGGONER, "serve", "--port=0"]
    with (
        sync_playwright() as playwright,
        subprocess.Popen(serve, cwd=work, stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            assert server.stdout
            address = re.findall(r"http://\S+/", server.stdout.readline())[0]
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(f"{address}trade/crew.html")
            times = [_edit(page, wage) for wage in random.Random(seed).sample(range(3, 10), 5)]
        finally:
            server.terminate()
    follows, saved = map(statistics.median, zip(*times, strict=True))
    print(f"A wage edited in place: what follows {follows:.2f} s; the new page {saved:.2f} s")
