"""What `waggoner check` finds in the rules, and what it lets be."""

import re

import pytest

from support import ROOT, SETS, SWITCHES, Folder, check, project_of
from waggoner.calculator.audit import audit_calculators, audit_claims


def test_the_checkout_passes():
    assert Folder(ROOT).problems() == []


@pytest.mark.parametrize(
    ("name", "option"),
    [(name, option) for name, options in SWITCHES.items() for option in options[1:]],
)
def test_each_option_of_each_switch_passes(folder, name, option):
    assert folder.only(name.split(".")[0]).house(f"rule:\n  {name}: {option}").problems() == []


@pytest.mark.parametrize(
    "house",
    [
        "change: {trade.ration: 3 sp / day, trade.mess_size: 6, trade.captain_share: 20%}",
        "change: {trade.sale_rates.20.rate: 250%, trade.sale_rates.5.rate: 55%, trade.gang_size: 12}",
        "change: {trade.units.month: 28 days, trade.units.ton: 4 loads}",
        "change: {logistics.most_slots: 2, logistics.steps_down_on: 1, maritime.largest_gun: 2}",
        "change: {logistics.most_slots: 7}\nadd: {logistics.usage_dice.7: [Ud30]}",
        "remove: [trade.ships.small_merchant, maritime.ships.caravel, maritime.ships.cog]",
        "remove: [trade.ships.large_merchant, maritime.guns.saker, trade.handouts.ledger]",
    ],
)
def test_reasonable_house_rules_pass(folder, house):
    assert folder.house(house).problems() == []


def test_any_ship_can_be_removed(folder, bundled):
    *others, last = bundled.project.sets["maritime"].tables["ships"].rows
    for removed in (others, [last]):
        folder.only("maritime").house(
            f"remove: [{', '.join(f'maritime.ships.{key}' for key in removed)}]"
        )
        assert folder.problems() == []


@pytest.mark.parametrize(
    ("house", "code", "words"),
    [
        ("trade.guild.hire.mix: 60%", "claim", "three kinds of business"),
        ("trade.mess_rations: 4 gp / week", "claim", "two prices"),
        ("logistics.most_slots: 7", "calculation", "no row for 7"),
    ],
)
def test_a_house_rule_that_breaks_something_is_blamed(folder, house, code, words):
    found = folder.house(f"change:\n  {house}").problems()
    assert {(each["file"], each["line"]) for each in found} == {("house.yaml", 2)}
    assert any(each["code"] == code and words in each["message"] for each in found)


def test_holes_and_overlaps_in_bands(folder):
    text = "tables:\n  t:\n    columns: [x]\n    bands:\n      under 5: [a]\n      10-99999999: [b]\n      50+: [c]\n"
    found = check(folder.only("river").write("rulesdata/river/t.yaml", text))
    assert [(each.where.line, each.code) for each in found] == [
        (6, "table-gap"),
        (7, "table-overlap"),
    ]
    assert "5 to 9" in found[0].message


def mutations():
    """Each is a file, a line's number, and what takes that line's place."""
    for path in sorted(ROOT.glob("rulesdata/*/*.yaml")):
        section = ""
        for number, line in enumerate(path.read_text(encoding="utf-8").split("\n")):
            section = line if re.match(r"\w+:", line) else section
            changed = []
            if "logistics" not in str(path) and (
                row := re.match(
                    r" {6}(?:(?:low|medium|average|high|precious): \{band: )?(\d+)\b(?=[-\w ]*[:,])",
                    line,
                )
            ):
                changed += ["", f"{line[: row.start(1)]}{int(row[1]) + 1}{line[row.end(1) :]}"]
            elif section in ("values:", "tables:") and re.search(r"\d (gp|sp|miles)\b", line):
                changed.append(re.sub(r"(\d) (gp|sp|miles)\b", r"\1 days", line, count=1))
            elif section == "calculators:" and (name := re.search(r"\{is: \"?([a-z_]{3,})", line)):
                changed.append(f"{line[: name.end()]}x{line[name.end() :]}")
            for new in changed:
                yield path, number, new


@pytest.mark.parametrize("name", SETS)
def test_every_mutation_of_the_bundled_data_is_caught(folder, name):
    missed, cases = [], [each for each in mutations() if each[0].parent.name == name]
    folder.write("world.yaml", "ports: {Ayr: small}")
    for path, number, new in cases:
        lines = path.read_text(encoding="utf-8").split("\n")
        copy = f"rulesdata/{name}/{path.name}"
        project = project_of(
            folder.only(name)
            .write(copy, "\n".join([*lines[:number], new, *lines[number + 1 :]]))
            .path
        )
        rules = project.open_set(name)
        if not (project.read_all() or audit_claims(rules) or list(audit_calculators(rules))):
            missed.append(f"{copy}:{number + 1}: {new}")
        (folder.path / copy).unlink()
    assert len(cases) > 15
    assert missed == []
