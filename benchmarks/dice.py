"""Odds beside icepool, and the other commands and the Python API by themselves."""

import subprocess
import sys
from functools import partial
from pathlib import Path

import waggoner
from benchmarks import corpus, peers
from benchmarks.measure import compare, seconds, timed
from benchmarks.peers import BIN, WAGGONER

_DICE = {
    "100d6": "100 @ d(6)",
    "300d6": "300 @ d(6)",
    "60d20 + 40d8": "60 @ d(20) + 40 @ d(8)",
    "100d6kh20": "d(6).highest(100, 20)",
}


def _in_process(python: str, setup: str, work: str) -> float:
    """In a new process each time, so that neither side's cache helps it."""
    code = f"import time; {setup}; t = time.perf_counter(); {work}; print(time.perf_counter() - t)"
    return float(subprocess.run([python, "-c", code], capture_output=True, check=True).stdout)


def odds(work: Path, seed: int) -> None:
    peers.install()
    python, ours = (
        str(BIN / "python"),
        partial(_in_process, sys.executable, "from waggoner import odds"),
    )
    for text, expression in _DICE.items():
        theirs = partial(
            _in_process, python, "from icepool import d", f"({expression}).quantities()"
        )
        compare(
            f"Odds of {text}, in process",
            {"Waggoner": partial(ours, f"odds('{text}').weights"), "icepool": theirs},
        )
    compare("Odds of 1000d6, in process", {"Waggoner": partial(ours, "odds('1000d6').weights")})
    script = [python, "-c", "from icepool import d; print(400 @ d(6))"]
    compare(
        "Odds of 400d6, as a command",
        {
            "Waggoner": timed([WAGGONER, "odds", "400d6", "--json"], work),
            "icepool": timed(script, work),
        },
    )


def commands(work: Path, seed: int) -> None:
    folder = corpus.write(
        work / "commands", {"house.yaml": "change: {trade.crew.sailor.wage: 3 gp / month}"}
    )
    for words in (
        "roll 3d6",
        "roll trade.goods",
        "calc maritime.hit size=3",
        "calc trade.payroll sailors=20",
        "odds trade.sale base=100 loads=4 miles=800 port=large",
        "odds trade.voyage ship=small_merchant miles=800",
        "diff",
        "init new",
    ):
        compare(
            f"waggoner {words}", {"Waggoner": timed([WAGGONER, *words.split()], folder)}, rounds=3
        )
    rules = waggoner.Rules(folder)
    calls = {
        "freight": {"loads": "10", "miles": "800"},
        "voyage": {"ship": "large_merchant", "miles": "3000"},
    }
    for name, inputs in calls.items():
        call = partial(rules.calculate, f"trade.{name}", inputs)
        compare(f"Rules.calculate, trade.{name}", {"Waggoner": partial(seconds, call)}, rounds=101)
