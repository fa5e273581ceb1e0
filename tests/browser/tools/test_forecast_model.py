"""The forecast with no page."""

import random
from pathlib import Path

import pytest

from driving import RefusedError, random_play
from simple_voyages import simple_voyage
from support import ROOT

IMPORTS = """
  const { Sample } = await load("tools/trade/shared/sample.js");
  const { Advice } = await load("tools/trade/forecast/advice.js");
  const { Forecast } = await load("tools/trade/forecast/forecast.js");
  const { SamplingRun } = await load("tools/trade/shared/sampling-run.js");
  const Engine = await load("engine/engine.js");
  const Formats = await load("engine/formats.js");
  const { ExplainedRun } = await load("engine/working.js");
  const given = model.assumptions({ given: data.given ?? {} });
"""
# A voyage whose profit can be worked out by hand.
SIMPLE = simple_voyage(
    """\
      ship: ship
      miles: {type: miles above 0 to 1000, label: Distance, example: 800}
      wait: {type: whole weeks from 1, default: 1}
      berth: option
      soliciting: option
      trading: score
      origin: port
      destination: port
""",
    """\
    require: [{that: not soliciting or luck > 1, else: Nobody answers.}]
    steps:
      luck: roll(d100)
      days: {is: wait, type: whole days}
      profit: {is: (luck + trading - miles / 1 mile - 30 * wait / 1 week + (roll(d6) if berth else 0)) * 1 gp, type: gp}
""",
)


def run(forecast, code, **data):
    return forecast.evaluate(f"(async () => {{{IMPORTS}{code}}})()", **data)


def accounts(forecast):
    found = run(
        forecast,
        """const sample = new Sample(given, 100, 1);
        sample.add(100);
        return { profit: sample.profit().mean, accounts: sample.accounts() };""",
    )
    return found["profit"], {line["label"]: line["amount"] for line in found["accounts"]}


def test_the_lines_add_up_to_the_profit(model):
    profit, lines = accounts(model("trade/forecast"))
    assert sum(lines.values()) == pytest.approx(profit)
    assert lines["Goods sold"] > 0 > lines["Wages"]


def test_a_house_rule_says_which_lines_are_income(model):
    _, lines = accounts(model("trade/forecast", "change: {trade.voyage_lines.wages.income: yes}"))
    assert lines["Wages"] > 0 > lines["Food"]


@pytest.mark.parametrize(
    ("house", "refusal"),
    [
        ("", "would more than fill the hold"),
        ("change: {trade.distance_blocks: pro_rata, trade.lot_dice: 4d6kh3}", "Wear would stop"),
        ("change: {trade.merchant_dice: d6 × 25}", "over 20000 dice and steps"),
    ],
)
def test_a_sampled_voyage_is_the_one_with_its_working(model, house, refusal):
    chance = random.Random(1)
    routes = [
        {
            "ship": chance.choice(["small_merchant", "large_merchant"]),
            "miles": chance.choice(["30", "500", "812.5", "1300 1/3", "3900", "12000"]),
            "origin": chance.choice(["small", "average", "large"]),
            "purse": chance.choice(["0", "333.335", "100000"]),
            "berth": chance.choice(["yes", "no"]),
        }
        for _ in range(150)
    ]
    pairs = run(
        model("trade/forecast", house),
        """const { results } = Engine.signature("trade.voyage");
        const tried = (play) => { try { return play(); } catch (error) { return error.message; } };
        return data.routes.map((route, number) => {
          const quick = new SamplingRun(5);
          const draw = quick.faces;
          const faces = [];
          quick.faces = (sides) => faces[faces.push(draw(sides)) - 1];
          const slow = new ExplainedRun(() => faces.shift());
          return [
            tried(() => {
              const frame = quick.play(Engine.sampler("trade.voyage", route), number);
              return [quick.work, results.map(({ name, format }) => Formats.plain(frame[name], format))];
            }),
            tried(() => {
              const answer = Engine.calculate("trade.voyage", route, slow);
              return [slow.work, results.map(({ name }) => answer.results[name].value)];
            }),
          ];
        });""",
        routes=routes,
    )
    assert [quick for quick, _ in pairs] == [slow for _, slow in pairs]
    assert any(refusal in quick for quick, _ in pairs)
    assert sum(isinstance(quick, list) for quick, _ in pairs) > 30


def test_the_dice_of_a_sample_are_fair_and_independent(model):
    counts = run(
        model("trade/forecast"),
        """const dice = new SamplingRun(7);
        const d6 = { constant: 0, handfuls: [{ weight: 1, number: 1, sides: 6, keep: 0 }] };
        const counts = Array(216).fill(0);
        const face = (number, place) => dice.play((run, key) => run.rollBy(run.key(key, place), 1, d6), number) - 1;
        for (let n = 0; n < 216000; n++) counts[36 * face(n, 1) + 6 * face(n, 2) + face(n + 1, 1)]++;
        return counts;""",
    )
    # Chi-squared with 215 degrees of freedom has a standard deviation of 21.
    assert 130 < sum((count - 1000) ** 2 / 1000 for count in counts) < 300


ADVICE = """const forecast = new Forecast(given, 3);
  while (!forecast.isComplete) forecast.advance();
  const { advice } = forecast;
  return advice && { best: advice.best(), tried: advice.trials.map(({ change }) => change) };"""


def test_changes_are_tried_on_the_same_dice(model):
    found = run(model("trade/forecast", SIMPLE), ADVICE, given={"miles": "900", "wait": "2"})
    # 1,100 miles is out of bounds, soliciting is refused on some dice, and Trade is not a choice.
    assert found["tried"] == [
        {"ship": "large_merchant"},
        {"miles": "700"},
        {"wait": "1"},
        {"wait": "3"},
        {"berth": "yes"},
        {"destination": "small"},
        {"destination": "large"},
        {"player_captain": "yes"},
        {"player_lieutenants": "1"},
        {"player_mates": "1"},
        {"purse": "500"},
        {"purse": "1500"},
    ]
    shorter, sooner, berth = found["best"]
    assert (shorter["words"], shorter["mean"], shorter["margin"]) == ("Distance: 700 miles", 200, 0)
    assert (sooner["change"], sooner["mean"], sooner["margin"]) == ({"wait": "1"}, 30, 0)
    # A d6 has a variance of 35/12.
    assert berth["margin"] == pytest.approx(2 * (35 / 12 / 3000) ** 0.5, rel=0.05)
    assert berth["mean"] == pytest.approx(3.5, abs=2 * berth["margin"])


def test_a_route_that_pays_gets_no_advice(model):
    assert run(model("trade/forecast", SIMPLE), ADVICE, given={"miles": "1"}) is None


def test_a_house_rule_says_what_the_party_can_choose(model):
    house = (
        f"{SIMPLE}add: {{trade.voyage_choices.trading: [5]}}\nremove: [trade.voyage_choices.miles]"
    )
    best = run(model("trade/forecast", house), ADVICE)["best"][0]
    assert (best["change"], best["mean"]) == ({"trading": "17"}, 5)


def act(forecast, action, saved, **given):
    code = "{ const words = model.actions[data.action](data.state, data.given); return [words, data.state]; }"
    return forecast.evaluate(
        f"(() => {code})()", action=action, state={"given": saved}, given=given
    )


def test_assumptions_are_checked_and_logged(model):
    forecast = model("trade/forecast")
    with pytest.raises(RefusedError, match="Distance must be"):
        act(forecast, "assume", {}, miles="0")
    words, state = act(forecast, "assume", {"wait": "3"}, ship="large_merchant", miles="300")
    assert words == "Ship: Large merchant; Distance: 300 miles."
    assert state["given"]["wait"] == "3"


def test_a_lost_ship_is_replaced_only_by_an_answer(model):
    forecast = model("trade/forecast")
    saved = {"ship": "junk", "origin": "vast", "miles": "300"}
    with pytest.raises(RefusedError, match="no longer have that choice"):
        act(forecast, "assume", saved, miles="400")
    forecast.state = {"given": saved}
    with pytest.raises(RefusedError, match="Choose what this counts as now"):
        forecast.act("replaceLost", **{"lost-ship": "large_merchant"})
    answers = {"lost-ship": "large_merchant", "lost-origin": "small"}
    forecast.act("replaceLost", **answers)
    state = forecast.state
    assert (state["given"]["ship"], state["given"]["miles"]) == ("large_merchant", "300")


def test_a_copy_of_the_first_releases_voyage_is_still_forecast(folder, model):
    copy = (ROOT / "tests/data/voyage-0.1.0.yaml").read_text(encoding="utf-8")
    folder.only("trade").write("rulesdata/trade/voyage.yaml", copy)
    assert folder.problems() == []
    forecast = model("trade/forecast")
    profit, lines = accounts(forecast)
    assert sum(lines.values()) == pytest.approx(profit)
    assert lines["Goods bought"] < 0
    assert {"player_captain": "yes"} in [each["change"] for each in run(forecast, ADVICE)["best"]]


def test_random_play(folder):
    cog = "add: {trade.ships.cog: [60 ft, 9000 gp, 8d6, 12, 9 tons, 40 miles / day, 6 weeks]}"
    moves = Path(__file__).with_name("forecast_moves.mjs")
    successes = random_play(folder, "trade/forecast", moves, [cog], games=200, steps=15)
    assert successes["assume"] > 200
