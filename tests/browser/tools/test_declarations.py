"""A tool's uses.yaml is the truth about what it uses, and a tool loads with its own rule set."""

import re
from pathlib import Path

import pytest

from driving import undeclared
from isles import with_weekly_tables
from support import SETS
from waggoner.rules.tools import BROWSER, read_declaration, tool_names

TOOLS = [f"{ruleset}/{name}" for ruleset in SETS for name in tool_names(ruleset)]
PAGES = {
    "trade/port": "trade/port-call.html",
    "trade/ledger": "trade/ledger.html",
    "trade/forecast": "trade/forecast.html",
    "maritime/battle": "maritime/battle.html",
    "logistics/supplies": "logistics/tracker.html",
}
TAPS = Path(__file__).with_name("random_taps.js").read_text(encoding="utf-8").strip().rstrip(";")
SEEDED_DICE = """{
  let state = 7;
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 8;
  crypto.getRandomValues = (pool) => (pool.forEach((_, index) => (pool[index] = next())), pool);
}"""
PLAY = f"""(count) => {{
  const uses = new Set();
  Waggoner.modules["desk/rules.js"].watchUses((...path) => uses.add(path.join(" ")));
  const tap = ({TAPS}
  )(1);
  for (let made = 0; made < count; made++) {{
    tap();
    if (document.querySelector(".tool").textContent.includes("can't show this")) throw new Error("A view failed.");
  }}
  return [...uses];
}}"""


def sources(folder):
    return "".join(path.read_text(encoding="utf-8") for path in (BROWSER / folder).rglob("*.js"))


# The ranking of runs needs a world, so test_runs.py holds it to its declaration.
@pytest.mark.parametrize("tool", [tool for tool in TOOLS if tool != "trade/runs"])
def test_random_play_uses_only_what_is_declared(plain, visit, context, tool):
    context.add_init_script(SEEDED_DICE)
    page = visit(plain, PAGES[tool])
    uses = page.evaluate(PLAY, 400 if tool in ("trade/ledger", "maritime/battle") else 40)
    assert len(uses) > 20
    assert undeclared(uses, tool) == []
    loaded = page.evaluate("Object.keys(Waggoner.modules)")
    assert {path.split("/")[1] for path in loaded if path.startswith("tools/")} == {
        tool.split("/")[0]
    }


def test_an_undeclared_use_fails(model):
    with pytest.raises(AssertionError, match=r"trade\.press_gang"):
        model("trade/port").evaluate(
            "load('desk/rules.js').then((rules) => rules.calculate('trade.press_gang').size)"
        )


@pytest.mark.parametrize("tool", TOOLS)
def test_the_names_in_the_source_are_those_declared(tool):
    ruleset, name = tool.split("/")
    declaration = read_declaration(ruleset, name)
    named = re.compile(rf'(?<!Rules\.term\()"{ruleset}\.(\w+)"')
    own = set(named.findall(sources(f"tools/{tool}")))
    shared = set(named.findall(sources(f"tools/{ruleset}/shared")))
    declared = {
        *declaration.calculators,
        *declaration.values,
        *declaration.tables,
        *declaration.units,
    }
    assert own <= declared | set(declaration.fields)
    assert declared <= own | shared


@pytest.mark.parametrize("ruleset", SETS)
def test_the_tools_of_a_rule_set_agree_on_what_they_share(ruleset):
    """The build sends one field, and one copy of a table, for each name."""
    meanings = {}
    for tool in tool_names(ruleset):
        declaration = read_declaration(ruleset, tool)
        for name, node in declaration.fields.items():
            assert meanings.setdefault(("field", name), node.as_data()) == node.as_data()
        for name, columns in declaration.tables.items():
            assert meanings.setdefault(("table", name), columns) == columns
    assert meanings


def test_tools_reach_the_rules_only_through_the_desk_which_names_none():
    assert not re.search(r'^import .*engine/engine\.js"', sources("tools"), re.M)
    assert not re.search(
        rf"\b({'|'.join(SETS)})/|tools/", sources("desk").replace("docs/tools", "")
    )


def test_random_play_with_a_world_uses_only_what_is_declared(folder, visit, context):
    context.add_init_script(SEEDED_DICE)
    with_weekly_tables(folder).house("change: {trade.charter_chance: 60%}").build("--no-pdf")
    for tool, taps in {"trade/port": 40, "trade/ledger": 300, "trade/forecast": 40}.items():
        page = visit(folder, PAGES[tool])
        assert undeclared(page.evaluate(PLAY, taps), tool) == []
        page.close()
