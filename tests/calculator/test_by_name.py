"""A port's name stands for its size, its duty and the distance."""

import pytest

import waggoner
from support import ROOT
from worlds import ISLES


@pytest.fixture
def rules(folder):
    return waggoner.Rules(folder.write("world.yaml", ISLES).path)


def test_the_command_gives_the_miles_of_the_shortest_chain(folder):
    folder.write("world.yaml", ISLES)
    said = folder.run(
        "calc", "trade.route", "origin=Skull Cove", "destination=port", "royal"
    ).stdout
    assert said.startswith("miles: 510 miles\nfreight: 400 gp\nfare: 40 gp\n")
    assert "Skull Cove to Port Royal, by way of Saltmarsh" in said
    assert "by name, from world.yaml: origin, destination" in folder.run("calc").stdout


def test_several_stops_are_listed_as_in_a_sentence(folder):
    ports = "ports: {A: small, B: small, C: small, D: small, E: small}\n"
    folder.write("world.yaml", ports + "routes: {B: {A: 9, C: 9}, D: {C: 9, E: 9}}\n")
    said = folder.run("calc", "trade.route", "origin=A", "destination=E").stdout
    assert "A to E, by way of B, C and D\n" in said


@pytest.mark.parametrize(
    ("name", "named", "typed", "rest"),
    [
        (
            "freight",
            {"origin": "Saltmarsh", "destination": "Port Royal"},
            {"miles": 420},
            "loads=3",
        ),
        (
            "charts",
            {"port": "Port Royal", "destination": "Skull Cove"},
            {"port": "large", "miles": 510},
            "",
        ),
        (
            "sale",
            {"origin": "Port Royal", "port": "Freehaven"},
            {"port": "small", "miles": 620},
            "base=100 loads=4",
        ),
        ("duty", {"port": "Port Royal"}, {"rate": "12%"}, "value=900"),
        ("merchants", {"port": "Freehaven"}, {"port": "small"}, ""),
        (
            "voyage",
            {"origin": "Port Royal", "destination": "Saltmarsh"},
            {"origin": "large", "destination": "average", "miles": 420},
            "ship=small_merchant",
        ),
    ],
)
def test_names_give_what_typing_gives_and_no_mark_more(rules, name, named, typed, rest):
    others = dict(pair.split("=") for pair in rest.split())
    for seed in range(5):
        by_name = rules.calculate(f"trade.{name}", named | others, seed=seed)
        by_hand = rules.calculate(f"trade.{name}", typed | others, seed=seed)
        assert by_name.calculation.figures == by_hand.calculation.figures


def test_typed_miles_stand(rules):
    given = {"origin": "Saltmarsh", "destination": "Port Royal", "loads": 10, "miles": 1001}
    assert rules.calculate("trade.freight", given)["fee"].value == 600


@pytest.mark.parametrize(
    ("port", "dice", "duty"),
    [("Port Royal", "2 5", 120), ("Freehaven", "2 5", 0), ("Saltmarsh", "2 5 3 4", 70)],
)
def test_a_set_duty_is_not_rolled_and_may_be_nothing(rules, port, dice, duty):
    found = rules.calculate("trade.customs", {"value": 1000, "port": port}, dice=dice)
    assert found["duty"].value == duty


def test_a_set_duty_is_no_house_rule_even_beside_one(folder):
    folder.write("world.yaml", ISLES).house("change:\n  trade.duty_rate: 3d10%\n")
    rules = waggoner.Rules(folder.path)
    assert rules.calculate("trade.inspector", {"port": "Port Royal"})["rate"].marks == ()
    assert rules.calculate("trade.inspector", {"port": "Saltmarsh"})["rate"].marks != ()


def test_a_voyage_to_a_free_port_pays_no_duty(rules):
    given = {"ship": "small_merchant", "origin": "Saltmarsh", "destination": "Freehaven"}
    assert list(rules.odds("trade.voyage", given, result="duty", seed=1).outcomes) == [0]


@pytest.mark.parametrize(
    ("given", "blamed", "words"),
    [
        ({"origin": "Saltmarch", "destination": "Freehaven"}, "origin", "Did you mean Saltmarsh?"),
        ({"origin": "large", "destination": "Freehaven"}, "origin", "a port of world.yaml"),
        ({"origin": "Saltmarsh"}, "distance", "both origin and destination"),
        ({"origin": "Saltmarsh", "destination": "saltmarsh"}, "destination", "Both ends"),
    ],
)
def test_refusals(rules, given, blamed, words):
    with pytest.raises(waggoner.Refusal, match=words.replace("?", r"\?")) as refusal:
        rules.calculate("trade.route", given)
    assert refusal.value.input == blamed


def test_without_a_world_a_name_says_what_is_lacking(bundled):
    with pytest.raises(waggoner.Refusal, match=r"needs a world\.yaml"):
        bundled.calculate("trade.route", {"origin": "A", "destination": "B"})


def test_house_calculators_that_know_nothing_of_set_duties_still_run(folder):
    folder.write(
        "rulesdata/trade/voyage.yaml", (ROOT / "tests/data/voyage-0.1.0.yaml").read_bytes()
    )
    inspector = "{steps: {valuation: 100%, rate: 7%}, results: [valuation, rate]}"
    folder.write("world.yaml", ISLES).house(f"change:\n  trade.inspector: {inspector}\n")
    assert folder.problems() == []
    rules = waggoner.Rules(folder.path)
    assert rules.calculate("trade.customs", {"value": 100, "port": "Port Royal"})["duty"].value == 7
