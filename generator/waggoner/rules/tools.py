"""The tools of each rule set, and what each declares that it uses of the rules.

A tool is a folder of browser/tools/<rule set>/ that holds a tool.js. docs/tools.md describes it.
"""

import json
import re
from copy import copy
from functools import cache
from pathlib import Path
from typing import NamedTuple

from waggoner.language.definitions import Input
from waggoner.problems import Problems, Where
from waggoner.rules.input_reader import read_input_definition
from waggoner.rules.nodes import Node
from waggoner.rules.ruleset import RuleSet
from waggoner.rules.yaml_reader import read_yaml

BROWSER = Path(__file__).resolve().parents[1] / "browser"
_TOOLS = BROWSER / "tools"


class CalculatorUse(NamedTuple):
    inputs: list[str]
    results: list[str]
    sampled: bool


class Declaration(NamedTuple):
    """A tool's uses.yaml. Each name is one of its own rule set's."""

    calculators: dict[str, CalculatorUse]
    values: list[str]
    tables: dict[str, list[str]]  # each with the columns that it reads
    rows: dict[str, list[str]]  # those that it names itself, by table
    units: list[str]
    fields: dict[str, Node]  # the tool's own inputs, each written as a calculator's is
    coin: str  # what the word "coin" stands for in the type of a field
    each_week: bool  # it rolls the tables that world.yaml lists under that key
    needs_world: bool  # a site with no world.yaml is not sent its script


@cache
def _tools_by_set() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for script in sorted(_TOOLS.glob("*/*/tool.js")):
        found.setdefault(script.parents[1].name, []).append(script.parent.name)
    return found


def tool_names(set_name: str) -> list[str]:
    return list(_tools_by_set().get(set_name, []))


def state_shapes() -> dict[int, dict[str, object]]:
    """An example of the saved state of every tool, by format and then by the tool's name."""
    shapes: dict[int, dict[str, object]] = {1: {}, 2: {}}
    for set_name, names in _tools_by_set().items():
        for name in names:
            current = _TOOLS / set_name / name / "shape.json"
            first = current.with_name("shape-1.json")
            shapes[1][name] = json.loads((first if first.exists() else current).read_bytes())
            shapes[2][name] = json.loads(current.read_bytes())
    return shapes


@cache
def read_declaration(set_name: str, tool: str) -> Declaration:
    name, problems = f"{set_name}/{tool}/uses.yaml", Problems()
    root = read_yaml(_TOOLS / name, name, problems)
    assert root, problems
    declared = root.entries()

    def section(key: str) -> Node:
        return declared.get(key, root.having(""))

    calculators = {
        name: CalculatorUse(
            _words(use.entries().get("inputs")),
            _words(use.entries().get("results")),
            "sampled" in use.entries(),
        )
        for name, use in section("calculators").entries().items()
    }
    return Declaration(
        calculators,
        values=_words(section("values")),
        tables={name: _words(columns) for name, columns in section("tables").entries().items()},
        rows={name: _words(rows) for name, rows in section("rows").entries().items()},
        units=_words(section("units")),
        fields=section("fields").entries(),
        coin=section("coin").scalar(),
        each_week="each_week" in declared,
        needs_world="needs_world" in declared,
    )


def _words(node: Node | None) -> list[str]:
    return [item.scalar() for item in node.items()] if node else []


def read_field(name: str, declaration: Declaration, rules: RuleSet) -> Input | None:
    """None if the rules lack what its type names. That spoils the tool, and not the rules."""
    apart = copy(rules)
    apart.problems = Problems()
    node = declaration.fields[name].as_group("type")
    written = node.entries()["type"]
    type_text = re.sub(r"\bcoin\b", _coin(declaration, rules), written.scalar())
    node = node.having(node.entries() | {"type": written.having(type_text)})
    with apart.problems.at(Where(name)):
        return read_input_definition(name, node, apart)
    return None


def _coin(declaration: Declaration, rules: RuleSet) -> str:
    """A GM who has renamed the coin throughout the rules has made it the main one."""
    is_renamed = declaration.coin not in rules.units.by_word and rules.units.coins
    return rules.units.coins[0].name if is_renamed else declaration.coin
