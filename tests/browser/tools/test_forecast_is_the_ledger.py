"""The same dice and choices give the same accounts in `trade.voyage` and in the ledger."""

import random
from fractions import Fraction
from pathlib import Path

import pytest

from isles import with_world

PLAY = "import(data.script).then(({ playBoth }) => playBoth(model, load, data.voyages))"
PORTS = ["small", "average", "large"]
HOUSES = {
    "none": "",
    "dealing": "change: {trade.lots_per_agent: 2, trade.lots_per_buyer: 2, trade.lot_dice: d4 + 5, trade.merchant_dice: d8, trade.first_week_merchants: 20%}",
    "odd coins": """change:
      trade.distance_blocks: pro_rata
      trade.officer_count: round_up
      trade.exactly_500_miles: long
      trade.ration: 7 cp / week
      trade.anchorage_fee: 10 gp / week
      trade.mate_wage: 31 gp / month
      trade.goods.low.price: 33.3350 gp
      trade.upkeep_pace: 3 gp / day""",
    "few hands": """change:
      trade.gang_size: 12
      trade.navigation_interval: 5 days
      trade.navigation_delay: 3 days
      trade.ships.small_merchant.stores: 1 week
      trade.check_die: 3d6""",
    "calculators": """change:
      trade.ledger_purchase:
        inputs: {cost: number from 0, consigned: option}
        steps: {paid: cost * 1.1}
        example: It.
      trade.ledger_mouths:
        inputs: {company: count from 1, passengers: {type: count, default: 0}}
        steps: {at_sea: company + 2 * passengers, in_port: company + passengers - 1}
        results: [at_sea, in_port]
        example: It.
      trade.stay:
        inputs: {waited: whole weeks to 520, work: duration}
        steps: {days: {is: "max(work, waited)", type: whole days}}
        example: It.""",
}


def random_route(chance):
    return {
        "ship": chance.choice(["small_merchant", "large_merchant"]),
        "miles": chance.choice([30, 500, 812.5, chance.randint(1, 1000), chance.randint(1, 2600)]),
        "origin": chance.choice(PORTS),
        "destination": chance.choice(PORTS),
        "navigation": chance.randint(3, 19),
        "trading": chance.randint(3, 19),
        "bargaining": chance.randint(3, 19),
        "charisma": chance.randint(-2, 3),
        "player_captain": chance.choice(["yes", "no"]),
        "player_lieutenants": chance.randint(0, 1),
        "player_mates": chance.randint(0, 2),
        "purse": chance.choice([0, 420, 1500, 1000000, 1000000]),
        "wait": chance.choice([1, 1, 2, 2, 5]),
        "soliciting": chance.choice(["yes", "no"]),
        "berth": chance.choice(["yes", "no"]),
    }


def assert_same_accounts(ledger, routes):
    """Gives all that happened in any voyage."""
    chance = random.Random(1)
    voyages = [
        {
            "route": {name: str(value) for name, value in route.items()},
            "seed": chance.getrandbits(32),
        }
        for route in routes
    ]
    script = Path(__file__).with_name("same_voyage.mjs").as_uri()
    played = ledger.evaluate(PLAY, script=script, voyages=voyages)
    assert played.count(None) < len(played) / 5, "Too many were refused."
    seen = set()
    for voyage, both in zip(voyages, played, strict=True):
        if both:
            forecast = {name: Fraction(amount) for name, amount in both["forecast"].items()}
            books = {name: Fraction(amount) for name, amount in both["ledger"].items()}
            books["fees"] += books.pop("commission")
            assert books == dict.fromkeys(books, 0) | forecast, voyage
            seen.update(both["seen"])
    return seen


@pytest.mark.parametrize("house", HOUSES)
def test_varied_voyages(model, house):
    chance = random.Random(house)
    routes = [random_route(chance) for _ in range(120)]
    seen = assert_same_accounts(model("trade/ledger", HOUSES[house]), routes)
    assert seen >= {"buyer", "agent", "unsold", "freight", "passengers", "charts"}


@pytest.mark.parametrize("terms", ["", ", eats: no, berth: no"])
def test_voyages_with_cooks(model, terms):
    chance = random.Random(terms)
    routes = [random_route(chance) | {"extra_cooks": chance.randint(0, 5)} for _ in range(60)]
    ledger = model("trade/ledger", f"add:\n  trade.crew.cook: {{wage: 7 gp / month{terms}}}")
    assert "passengers" in assert_same_accounts(ledger, routes)


def test_a_large_ship_bound_for_a_port_with_few_buyers(model):
    route = {"ship": "large_merchant", "miles": 600, "origin": "large", "destination": "small"}
    route |= {"navigation": 16, "trading": 16, "bargaining": 16, "charisma": 0}
    route |= {"player_captain": "yes", "player_lieutenants": 1, "player_mates": 2}
    route |= {"purse": 1000000, "wait": 2, "soliciting": "yes", "berth": "no"}
    assert "unsold" in assert_same_accounts(model("trade/ledger"), [route] * 100)


def test_voyages_between_named_ports_some_of_which_set_their_duty(folder, model):
    with_world(folder)
    chance = random.Random(1)
    routes = []
    for _ in range(80):
        ends = chance.sample(["saltmarsh", "highwater", "gannet_rock", "farrow", "average"], 2)
        route = random_route(chance) | dict(zip(("origin", "destination"), ends, strict=True))
        is_by_the_chart = "average" not in ends and chance.random() < 0.7
        routes.append(route | {"miles": ""} if is_by_the_chart else route)
    assert assert_same_accounts(model("trade/ledger"), routes) >= {"buyer", "freight", "passengers"}
