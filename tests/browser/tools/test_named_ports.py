"""The three trade tools with a world, and no page."""

import json

import pytest

from driving import HOME, RefusedError
from isles import RENAMED, WORLD, with_weekly_tables, with_world
from ledgers import ARRIVAL, NOBODY_WAITING, balance, begin, lines

# A large port has three sellers and three buyers at the least. The inspector rolls no rate.
LARGE = "1  5 1 1  5 1 1  5 1 1  1  90 1 1  2 1"
CALL = "2  4 6 6  1 1 1  3  80 4 2  2 16 5 5"
LINK = """Promise.all([load("tools/trade/shared/link.js"), load("tools/trade/shared/known.js")])
  .then(([link, known]) => link.portIn(link.hashOf(known.knownPort(data.harbor, data.telling))))"""
CSV = 'load("tools/trade/ledger/model/csv.js").then((csv) => csv.csvOf(data.log))'


def charter_dice(hundreds):
    """No passenger or freight, a charter of this range, and one chart."""
    return f"1 1 4  99  1 {hundreds - 1} 1  1 5 5"


def at_saltmarsh(folder, model, house=""):
    with_world(folder)
    return begin(model, house, port="saltmarsh")


def under_world(folder, model, ship, world):
    with_world(folder, world)
    later = model(ship.tool)
    later.state, later.log = ship.state, ship.log
    return later


def port_call(model, hundreds, destination="highwater", port="saltmarsh"):
    call = model("trade/port")
    given = {"port": port, "destination": destination, "miles": "420", "ship": "small_merchant"}
    call.act("roll", f"{CALL}  {charter_dice(hundreds)}", **given)
    return call


def test_a_passage_by_name_has_the_charts_size_miles_and_duty(folder, model):
    ship = at_saltmarsh(folder, model)
    ship.act("buy", index=0, loads="5")
    planned = ship.act("plan", "1 1 4  99  99  99", destination="Farrow")
    assert planned["title"] == "Bound for Farrow: 960 miles, by way of Highwater."
    assert ship.act("plan", "1 1 4  99", destination="highwater", miles="")["title"].endswith(
        "Highwater: 420 miles."
    )
    assert ship.act("sail")["title"].startswith("Set sail from Saltmarsh for Highwater: 420 miles")
    ship.act("week", "1")
    assert "Made port at Highwater." in ship.act("week", f"1  {LARGE}")["notes"]
    assert (ship.state["harbor"]["size"], ship.state["lots"][0]["hauled"]) == ("large", "420")
    assert balance(ship, "duty") == 60  # 12% of 500 gp
    calls = {call["name"]: call for call in ship.log[-1]["replay"]["calls"]}
    assert not [m for m in calls["trade.inspector"]["results"]["rate"]["marks"] if "house" in m]
    rows = ship.evaluate(CSV, log=ship.log).splitlines()
    ports = [row.rpartition(",")[2].strip('"') for row in rows]
    assert list(dict.fromkeys(ports)) == ["Port", "Saltmarsh", "", "Highwater"]


def test_typed_miles_and_sizes_mix_with_names(folder, model):
    ship = at_saltmarsh(folder, model)
    assert ship.act("plan", NOBODY_WAITING, destination="farrow", miles="90")["title"].endswith(
        "Farrow: 90 miles."
    )
    ship.act("plan", "1 1 4  99", destination="average", miles="350")
    ship.act("sail")
    ship.act("week", f"1  {ARRIVAL}")
    assert "place" not in ship.state["harbor"]
    with pytest.raises(RefusedError):
        ship.act("plan", destination="saltmarsh", miles="")
    ship.act("plan", NOBODY_WAITING, destination="saltmarsh", miles="300")
    ship.act("sail")
    ship.act("week", f"1  {ARRIVAL}")
    assert ship.state["harbor"]["place"]["name"] == "Saltmarsh"


@pytest.mark.parametrize(
    ("hundreds", "port", "miles", "fee"),
    # Five tons at 40 gp, for each 500 miles begun.
    [
        (4, "Gannet Rock", "180", "200"),
        (10, "Farrow", "960", "400"),
        (11, "Skull Cove", "1100", "600"),
    ],
)
def test_a_charter_is_for_the_farthest_port_in_range(folder, model, hundreds, port, miles, fee):
    ship = at_saltmarsh(folder, model)
    ship.act("plan", charter_dice(hundreds), destination="highwater")
    charts = "99 99" if hundreds > 10 else "99"
    assert lines(ship.act("charter", charts)) == {"Charter": fee}
    outward = ship.state["harbor"]["outward"]
    assert (outward["place"]["name"], outward["miles"]) == (port, miles)


def test_a_charter_with_no_port_in_range_goes_as_far_as_is_typed(folder, model):
    with_world(folder, WORLD.replace("180", "280"))
    ship = begin(model, port="saltmarsh")
    planned = ship.act("plan", charter_dice(2), destination="highwater")
    assert "No port of the chart is within" in planned["notes"][0]
    assert ship.act("charter", "99", miles="150")["title"] == "Chartered for 150 miles."
    assert "place" not in ship.state["harbor"]["outward"]


def test_a_prepared_call_of_another_port_is_refused(folder, model):
    ship = at_saltmarsh(folder, model)
    state = port_call(model, 10).state
    elsewhere = json.loads(json.dumps(state))
    elsewhere["harbor"]["place"] = {"key": "farrow", "name": "Farrow"}
    records = [
        {"id": "a", "name": "A", "state": state},
        {"id": "b", "name": "B", "state": elsewhere},
    ]
    with pytest.raises(RefusedError, match="lies at Saltmarsh, and “B” is a call at Farrow"):
        ship.act("usePort", records=records, id="b")
    ship.act("usePort", records=records, id="a")
    assert ship.state["harbor"]["outward"]["charterTo"]["place"]["name"] == "Farrow"
    unnamed = begin(model)
    assert unnamed.act("usePort", records=records, id="b")["notes"] == ["She lies at Farrow."]


@pytest.mark.parametrize("world", [RENAMED, ""])
def test_she_sails_on_to_a_port_that_has_left_the_chart(folder, model, world):
    ship = at_saltmarsh(folder, model)
    ship.act("plan", NOBODY_WAITING, destination="highwater")
    ship.act("sail")
    ship.act("week", "1")
    ship = under_world(folder, model, ship, world)
    arrived = ship.act("week", f"1  {LARGE} 5 5")
    assert (arrived["notes"][1:], ship.state["ship"]["worn"]) == (
        ["Made port at Highwater."],
        "420",
    )
    answer = {"lost-port-highwater": "żółć" if world else "(none)"}
    said = ship.act("replaceLost", **answer)["title"]
    assert said == f"The port “Highwater”: now {'Żółć' if world else 'off the chart'}."
    assert ship.evaluate("model.losses(data.state)", state=ship.state) == []
    assert ship.state["harbor"]["size"] == "large"


def test_a_link_names_only_open_ports(folder, model):
    with_world(folder)

    def link(call, opened_in=None):
        telling = {"name": "Skull Cove", "weeks": 1, "inPlayersEdition": True}
        return (opened_in or call).evaluate(LINK, harbor=call.state["harbor"], telling=telling)

    known = link(port_call(model, 10))
    names = [known["outward"]["place"]["name"], known["outward"]["charterTo"]["place"]["name"]]
    assert [known["name"], *names] == ["Saltmarsh", "Highwater", "Farrow"]
    call = port_call(model, 11, "skull_cove")
    inside = json.loads(json.dumps(call.state["harbor"]))
    inside["place"] = inside["outward"]["place"]
    players = WORLD.replace("  Skull Cove: {size: small, secret: yes}\n", "")
    players = under_world(folder, model, call, players.replace(", Skull Cove: 140 miles", ""))
    for edition in (call, players):
        assert link(call, edition)["outward"]["charter"] is None
        assert "kull" not in json.dumps(link(call, edition))
    call.state["harbor"] = inside
    assert "kull" not in json.dumps([link(call), link(call, players)])


def test_weekly_tables_are_rolled_to_the_end_with_the_turns_dice(folder, model):
    with_weekly_tables(folder)
    ship = model("trade/ledger")
    ship.act("start", HOME, ship="small_merchant", deal="owned", purse="999", port="saltmarsh")
    ship.act("plan", NOBODY_WAITING, destination="highwater")
    ship.act("sail")
    wreck = "Encounters (6): A wreck, with 5 casks"
    assert ship.act("week", "1  6 2 5")["notes"][0] == wreck
    assert ship.throws[1:] == [
        "Encounters, d6",
        "Flotsam, d4",
        "Encounters: dice in the result, 1d6",
    ]
    assert wreck in ship.overrule("trade.navigation", delay="2")["notes"]
    assert wreck not in ship.overrule("trade.ledger_weeks", rolls=0)["notes"]
    assert wreck in ship.overrule("trade.ledger_weeks", rolls="")["notes"]
    # The last two days begin a week.
    assert ship.act("week", f"1  5 3 4  {LARGE}")["notes"][0] == "Encounters (5): 7 whales"


def test_weekly_tables_keep_to_weeks_whatever_the_navigator_does(folder, model):
    with_weekly_tables(folder)
    ship = begin(model, "change: {trade.navigation_interval: 3 days}", port="saltmarsh")
    ship.act("plan", "1 1 4  99  99  99", destination="farrow")
    ship.act("sail")
    # Days 1, 8 and 15 fall in the first, third and fifth stretches.
    for dice in ("1 1", "1", "1 1", "1", "1 1", "1"):
        ship.act("week", dice)


def test_a_forecast_follows_the_chart_and_outlasts_it(folder, model):
    with_world(folder)
    route = model("trade/forecast")

    def assumed(route):
        given = route.evaluate("model.assumptions(data.state)", state=route.state)
        assert not {"set_duty", "duty_is_set"} & set(given)
        return given["origin"], given["destination"], given["miles"]

    route.act("assume", origin="Saltmarsh", destination="highwater")
    assert assumed(route) == ("saltmarsh", "highwater", "420")
    longer = under_world(folder, model, route, WORLD.replace("420", "450"))
    assert assumed(longer) == ("saltmarsh", "highwater", "450")
    lost = under_world(folder, model, route, "")
    lost.act("assume", wait="1")
    assert assumed(lost) == ("average", "large", "420")
    assert lost.state["ports"]["destination"]["name"] == "Highwater"
    route.act("assume", miles="600")
    assert assumed(route)[2] == "600"
    route.act("assume", destination="farrow")
    assert assumed(route)[2] == "960"


def test_advice_leaves_alone_what_a_name_fixes(folder, model):
    with_world(folder)
    route = model("trade/forecast", "add:\n  trade.voyage_choices.origin: [1]")
    tried = """load("tools/trade/forecast/advice.js").then(({ Advice }) =>
      new Advice(model.assumptions(data.state), 1).trials.map(({ slot }) => slot.name))"""
    fixable = {"miles", "origin", "destination"}
    free = set(route.evaluate(tried, state=route.state)) & fixable
    assert free >= {"miles", "origin"}
    route.act("assume", origin="saltmarsh")
    assert set(route.evaluate(tried, state=route.state)) & fixable == free - {"origin"}
    route.act("assume", destination="farrow")
    assert set(route.evaluate(tried, state=route.state)) & fixable == set()
