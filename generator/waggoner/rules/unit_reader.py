"""Reads a rule set's `units`."""

import re
from math import lcm

from waggoner.language.numbers import FRACTION, NUMBER, Num, read_number, simplest
from waggoner.language.units import MONEY, Unit, Units
from waggoner.problems import Problems, suggest
from waggoner.rules.nodes import Node


def read_units(owner: str, nodes: dict[str, Node], problems: Problems) -> Units:
    units: list[Unit] = []
    for node in nodes.values():
        with problems.at(node.where):
            units.append(_unit(node, Units(owner, units)))
    # Counting in a unit that divides all the others keeps most amounts whole, and so fast.
    for kind in {unit.kind for unit in units} - {""}:
        alike = [unit for unit in units if unit.kind == kind]
        scale = lcm(*(unit.size.denominator for unit in alike))
        for unit in alike:
            unit.size = simplest(unit.size * scale)
    return Units(owner, units)


def _unit(node: Node, earlier: Units) -> Unit:
    """`mile: distance` starts a kind, `ton: 2 loads` joins one, and `foot/feet` gives a plural."""
    name, _, plural = (word.strip() for word in node.key.partition("/"))
    text = node.scalar().lower()
    match = re.fullmatch(rf"({FRACTION}|{NUMBER}) ?(\w*)|([a-z_]+)", text)
    size: Num = read_number(match[1]) if match and match[1] else 1
    if not match or not size or not (name + plural).isalpha():
        remedy = 'Write "mile: distance" for a new kind, or "league: 3 miles" for a multiple.'
        raise node.fault("unit", f"{node.title} is not a unit's definition.", remedy)
    kind, base = match[3] or "", match[2] or match[3]
    if base in earlier.by_word:
        kind, size = earlier.by_word[base].kind, size * earlier.by_word[base].size
    elif match[2]:
        raise node.fault(
            "unit", f'"{base}" is not a unit declared above.', suggest(base, earlier.by_word)
        )
    elif kind and any(unit.kind == kind for unit in earlier.all):
        first = next(unit for unit in earlier.all if unit.kind == kind)
        remedy = f"Give its size instead, as in: 10 {first.plural}"
        raise node.fault("unit", f"{first.name} already measures {kind}.", remedy)
    return Unit(
        name, plural or name + ("s" if kind != MONEY and name.islower() else ""), kind, size
    )
