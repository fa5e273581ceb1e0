"""Runs the benchmarks that are named, or all of them, on pages that are new each time."""

import random
import sys
import tempfile
from pathlib import Path

from benchmarks import browser, dice, handouts, release, runs, sites, worlds

GROUPS = [
    sites.builds,
    release.release,
    release.forecast,
    runs.runs,
    worlds.worlds,
    worlds.edits,
    sites.previews,
    sites.growth,
    handouts.handouts,
    handouts.rebuilds,
    dice.odds,
    dice.commands,
    browser.browser,
]

for group in GROUPS:
    if group.__name__ in sys.argv[1:] or not sys.argv[1:]:
        with tempfile.TemporaryDirectory() as work:
            group(Path(work), random.randrange(10**9))
