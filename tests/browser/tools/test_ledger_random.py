"""Random play of the ledger and the port call."""

from pathlib import Path

import pytest

from driving import random_play
from isles import RENAMED, with_weekly_tables

HERE = Path(__file__).parent
HOUSES = [
    "change:\n  trade.lots_per_agent: 2\n  trade.lots_per_buyer: 2\n  trade.sale_needs_haul: no\n"
    "  trade.owner_share: half\n  trade.ration: 1/3 gp / day\n  trade.distance_blocks: pro_rata",
    "change:\n  trade.stay.steps.days: round_up(work + waited, 1 day) + 3 days\n"
    "  trade.ledger_purchase.steps.paid: cost / 3 if consigned else cost\n  trade.wear_hull: 9",
]


def test_the_books_always_balance(folder):
    done = random_play(folder, "trade/ledger", HERE / "ledger_moves.mjs", HOUSES, 500, steps=60)
    assert done["sell"] > 50


def test_she_can_always_sail_and_arrive_again(folder, monkeypatch):
    monkeypatch.setenv("SEARCH_FOR_DEAD_ENDS", "yes")
    moves = HERE / "ledger_moves.mjs"
    done = random_play(folder, "trade/ledger", moves, HOUSES, 60, steps=80, seed=5000)
    assert done["week"] > 30


def test_a_port_is_always_possible_and_keeps_its_secrets(folder):
    done = random_play(folder, "trade/port", HERE / "port_moves.mjs", games=500, steps=10)
    assert done["sold"] > 50


def test_play_goes_on_as_ports_are_renamed_and_the_world_is_emptied(folder, monkeypatch):
    monkeypatch.setenv("SEARCH_FOR_DEAD_ENDS", "yes")
    with_weekly_tables(folder).house("change: {trade.charter_chance: 60%}")
    moves = HERE / "ledger_moves.mjs"
    done = random_play(folder, "trade/ledger", moves, games=50, steps=80, worlds=[RENAMED, ""])
    assert done["week"] > 30
    assert done["replaceLost"] > 5


@pytest.mark.parametrize("tool", ["port", "forecast"])
def test_named_ports_at_random(folder, tool):
    house = "change: {trade.charter_chance: 60%}"
    with_weekly_tables(folder).house(house)
    moves = HERE / f"{tool}_moves.mjs"
    done = random_play(folder, f"trade/{tool}", moves, games=100, steps=40, worlds=[RENAMED, ""])
    assert done["replaceLost"] > 2
