"""The ranking of runs with no page."""

import random
import statistics

import pytest

from driving import RefusedError
from simple_voyages import simple_voyage

IMPORTS = """
  const { Ranking, ROUNDS } = await load("tools/trade/runs/ranking.js");
  const Figures = await load("tools/trade/runs/figures.js");
"""
RANK = """
  const { choices } = model.inForce(data.choices);
  const rounds = ROUNDS.map((round, place) => ({ ...round, ...data.rounds[place] }));
  const rank = (seed) => {
    const ranking = new Ranking(choices, rounds, seed);
    while (!ranking.isComplete) ranking.advance();
    const { rows, refused, runs } = ranking.standing;
    const name = ({ origin, destination }) => `${origin.name} ${destination.name}`;
    return {
      runs,
      played: ranking.played,
      rows: rows.map(({ run, figures, isClose }) => ({ name: name(run), isClose, ...figures })),
      refused: Object.fromEntries(refused.map(({ run, reason }) => [name(run), reason])),
    };
  };
  return data.seeds.map(rank);
"""
# It takes 10 or 50 days, and gains 70 or 10 gp less its costs. So it makes 40 gp in 30 days less
# its costs, though the mean of its two rates is 108 gp.
SIMPLE = simple_voyage(
    """\
      ship: ship
      miles: {type: miles above 0 to 2000, label: Distance, example: 800}
      origin: port
      destination: port
      duty_is_set: {type: yes/no, default: no, quiet: yes}
      set_duty: {type: chance, default: 0%, quiet: yes}
      wait: {type: whole weeks from 1, default: 1}
      berth: option
      soliciting: option
      trading: score
""",
    """\
    require: [{that: miles <= 1000 miles, else: The food runs out.}]
    steps:
      quick: roll(d2) == 1
      days: {is: 10 days if quick else 50 days, type: whole days}
      costs: miles / 100 miles * 1 gp + set_duty * 100 gp
      profit: {is: (70 gp if quick else 10 gp) - costs, type: gp}
""",
)
WORLD = """
ports:
  A: {size: large}
  B: {size: large}
  C: {size: small, duty: 30%}
  Far: {size: small}
routes:
  A: {B: 200 miles}
  B: {C: 500 miles, Far: 1900 miles}
"""
QUICK = [{"voyages": 10}, {"voyages": 20}, {"voyages": 40}, {"voyages": 2000}]


def run(tool, code, **data):
    return tool.evaluate(f"(async () => {{ {IMPORTS} {code} }})()", **data)


def rankings(tool, seeds, rounds=QUICK, **choices):
    return run(tool, RANK, choices=choices, rounds=rounds, seeds=list(seeds))


def ranking(tool, rounds=QUICK, **choices):
    return rankings(tool, [0], rounds, **choices)[0]


def holds(interval, truth):
    return interval["low"] <= truth <= interval["high"]


@pytest.fixture
def runs(folder, model):
    def open_runs(world=WORLD, house=SIMPLE):
        folder.write("world.yaml", world)
        return model("trade/runs", house)

    return open_runs


def test_profit_a_month_is_total_profit_over_total_time(runs):
    rows = ranking(runs())["rows"]
    expected = {"A B": 38, "B A": 38, "C B": 35, "C A": 33, "B C": 5, "A C": 3}
    assert [row["name"] for row in rows] == list(expected)
    for row in rows:
        assert holds(row["profit"], expected[row["name"]])
        assert row["profit"]["high"] - row["profit"]["low"] < 8
        assert holds(row["risk"], 0.5 if row["name"].endswith("C") else 0)
    assert [row["isClose"] for row in rows] == [False, True, True, True, False, True]


def test_the_month_is_the_rules_own(runs):
    usual = ranking(runs(), origin="a")["rows"][0]["profit"]["value"]
    short = ranking(runs(house=f"{SIMPLE}  trade.units.month: 15 days\n"), origin="a")
    assert short["rows"][0]["profit"]["value"] == pytest.approx(usual / 2)


def test_the_safest_run_need_not_be_the_richest(runs):
    gamble = SIMPLE.replace(
        "- costs,", "- costs + (roll(d2) * 600 gp - 800 gp if duty_is_set else 0 gp),"
    )
    tool = runs(house=gamble)
    assert [row["name"] for row in ranking(tool, origin="a")["rows"]] == ["A C", "A B"]
    safest = ranking(tool, origin="a", **{"rank-by": "risk"})
    assert [row["name"] for row in safest["rows"]] == ["A B", "A C"]


def test_runs_with_the_same_inputs_are_played_once(runs):
    pair = "ports: {A: {size: large}, B: {size: large}}\nroutes: {A: {B: 200 miles}}"
    ranked = ranking(runs(pair))
    assert len(ranked["rows"]) == 2
    assert ranked["played"] == 10 + 20 + 40 + 2000


def test_a_refused_run_is_listed_with_its_reason(runs):
    refused = ranking(runs(), origin="far")["refused"]
    assert refused.keys() == {"Far A", "Far B", "Far C"}
    assert refused["Far B"] == "The food runs out."
    assert refused["Far A"].startswith("Distance must be")


def test_a_large_world_is_searched_where_the_best_runs_are(runs):
    """The best are the shortest runs to a port with no duty, of which few could be tried blindly."""
    chance = random.Random(1)
    duties = [chance.randrange(25) for _ in range(40)]
    legs = [chance.randrange(10, 60) for _ in duties[1:]]
    world = "ports:\n" + "".join(
        f"  P{number}: {{size: small, duty: {duty}%}}\n" for number, duty in enumerate(duties)
    )
    world += "routes:\n" + "".join(
        f"  P{number}: {{P{number + 1}: {leg} miles}}\n" for number, leg in enumerate(legs)
    )
    costs = {
        f"P{start} P{end}": sum(legs[min(start, end) : max(start, end)]) / 100 + duties[end]
        for start in range(40)
        for end in range(40)
        if start != end
    }
    rounds = [
        {"courses": courses, "voyages": voyages}
        for courses, voyages in [(10, 10), (150, 20), (20, 40), (5, 80)]
    ]
    ranked = ranking(runs(world), rounds)
    assert ranked["runs"] == len(costs)
    assert ranked["played"] <= 10 * 10 + 150 * 20 + 20 * 40 + 5 * 80
    assert costs[ranked["rows"][0]["name"]] == min(costs.values())
    voyages = [row["voyages"] for row in ranked["rows"]]
    assert voyages == sorted(voyages, reverse=True)


def test_picking_the_leader_does_not_flatter_it(runs):
    """Each run meets the dice in its own way, and all are worth nothing."""
    noise = "is: (roll(d6) if miles == 100 miles else 7 - roll(d6)) * 2 gp - 7 gp,"
    house = SIMPLE.replace("is: (70 gp if quick else 10 gp) - costs,", noise)
    world = "ports: {A: {size: large}, B: {size: large}, C: {size: large}}\n"
    tool = runs(world + "routes: {A: {B: 100 miles, C: 200 miles}}", house)
    rounds = [{"voyages": 10}, {"voyages": 20}, {"voyages": 99}, {"courses": 1, "voyages": 100}]
    tops = [each["rows"][0]["profit"] for each in rankings(tool, range(200), rounds, origin="a")]
    # One figure's standard error is 0.34 gp, and the better of two is 0.19 gp too high.
    assert abs(statistics.mean(top["value"] for top in tops)) < 0.08
    assert sum(holds(top, 0) for top in tops) >= 190


def test_the_bars_of_real_voyages_hold_what_the_command_finds(runs, bundled):
    given = {"ship": "small_merchant", "miles": 600, "origin": "large", "destination": "large"}
    profit, days = (
        bundled.odds("trade.voyage", given, result=result, seed=1) for result in ("profit", "days")
    )
    loss = sum(chance for amount, chance in profit.outcomes.items() if amount < 0)
    tool = runs("ports: {A: {size: large}, B: {size: large}}\nroutes: {A: {B: 600 miles}}", "")
    rounds = [{"voyages": 2}] * 3 + [{"voyages": 100, "errors": 4}]
    rows = [each["rows"][0] for each in rankings(tool, range(100), rounds)]
    assert sum(holds(row["profit"], 30 * profit.mean / days.mean) for row in rows) >= 95
    assert sum(holds(row["risk"], loss) for row in rows) >= 95
    assert rankings(tool, [7], rounds)[0]["rows"][0] == rows[7]


def test_the_intervals_are_the_textbooks(runs):
    tool = runs()
    # Newcombe (1998), Statistics in Medicine 17, table II.
    for hits, tries, low, high in [
        (81, 263, 0.2553, 0.3662),
        (0, 20, 0, 0.1611),
        (20, 20, 0.8389, 1),
    ]:
        found = run(tool, f"return Figures.proportion({hits}, {tries}, 1.96)")
        assert [found["low"], found["high"]] == pytest.approx([low, high], abs=1e-4)
    # The misses are 1, −3 and 2, so the variance is 14 / 2 / 3 / 2².
    found = run(tool, "return Figures.ratioOfTotals([3, 1, 8], [1, 2, 3], 1)")
    assert found == pytest.approx(
        {"value": 2, "low": 2 - (7 / 12) ** 0.5, "high": 2 + (7 / 12) ** 0.5}
    )


def test_a_choice_that_has_gone_gives_way_and_is_named(runs):
    saved = {"origin": "atlantis", "ship": "junk", "trading": "15", "extra_cooks": "2"}
    found = runs(house="").evaluate("model.inForce(data)", **saved)
    assert {name: found["choices"].get(name) for name in saved} == {
        "origin": "",
        "ship": "small_merchant",
        "trading": "15",
        "extra_cooks": None,
    }
    assert not {"miles", "destination", "duty_is_set", "set_duty"} & set(found["choices"])
    assert ["atlantis" in found["notes"][0], "junk" in found["notes"][1]] == [True, True]


def test_without_a_world_it_says_what_it_needs(model):
    with pytest.raises(RefusedError, match=r"world\.yaml"):
        model("trade/runs").evaluate("model.inForce({})")
