"""Reads `places` and `from_places`: what a rule set's places have, and which inputs they fill."""

import re
from typing import Literal, NamedTuple

from waggoner.language.definitions import Calculator, Domain
from waggoner.language.kinds import YES_NO, Choice, Kind, agree, describe
from waggoner.language.units import Measure
from waggoner.problems import AlreadyReported, Fault, Where, listed, quoted, suggest
from waggoner.rules import keys
from waggoner.rules.context import Context, check_name
from waggoner.rules.nodes import Node

_SOURCE = re.compile(r"(?P<role>\w+)(?P<joint> to | has |\.)(?P<rest>\w+)")


class Fact(NamedTuple):
    label: str
    domain: Domain


class PlaceKind(NamedTuple):
    singular: str
    plural: str
    facts: dict[str, Fact]  # every place gives the first, and may give the others
    distance: Domain
    roles: dict[str, str]  # what a form calls each part that a place can play

    @property
    def main_fact(self) -> str:
        return next(iter(self.facts))


class Filling(NamedTuple):
    """An input that is a place's fact, whether it has that fact, or the way between two places."""

    input: str
    kind: Literal["fact", "has", "distance"]
    roles: tuple[str, ...]
    fact: str = ""


def read_place_kind(context: Context) -> PlaceKind | None:
    entries = context.raw["places"]
    if not entries:
        return None
    first = next(iter(entries.values()))
    fields = Node(first.where, entries, "places").fields(keys.PLACES, context.problems)
    facts = {name: _fact(name, node, context) for name, node in fields["has"].entries().items()}
    if not facts or not isinstance(next(iter(facts.values())).domain.kind, Choice):
        remedy = "Start with one whose type is a table, as in size: {type: ports}."
        raise fields["has"].fault("type", "A place must first have one of some options.", remedy)
    distance = context.domain(fields["distance"])
    if not isinstance(distance.kind, Measure):
        message = f"A distance can't be {describe(distance.kind)}."
        raise fields["distance"].fault("type", message, "Give it a unit, as in: miles above 0")
    if distance.least is None or distance.least <= 0:
        distance = distance._replace(least=None, above=max(distance.above or 0, 0))
    roles = {name: node.text() for name, node in fields.entries("roles").items()}
    return PlaceKind(fields["singular"].text(), fields["plural"].text(), facts, distance, roles)


def _fact(name: str, node: Node, context: Context) -> Fact:
    check_name(name, node)
    if name in keys.PLACE:
        raise node.fault("name", f"Every place has {node.title} already.", "Rename it.")
    fields = node.as_group("type").fields(keys.PLACE_FACT, context.problems)
    return Fact(fields.label(), context.domain(fields["type"]))


def read_fillings(calculator: Calculator, kind: PlaceKind, context: Context) -> list[Filling]:
    """An input of the main fact's type takes a place's name without being declared."""
    main = kind.facts[kind.main_fact].domain.kind
    fillings = [
        Filling(name, "fact", (name,), kind.main_fact)
        for name, each in calculator.inputs.items()
        if agree(each.domain.kind, main)
    ]
    declared = context.raw["from_places"].get(calculator.name.partition(".")[2])
    with context.problems.at(declared.where if declared else Where("")):
        for name, node in declared.entries().items() if declared else ():
            with context.problems.at(node.where):
                fillings.append(_filling(name, node, calculator, kind, context))
    return fillings


def _filling(
    name: str, node: Node, calculator: Calculator, kind: PlaceKind, context: Context
) -> Filling:
    match = _SOURCE.fullmatch(" ".join(node.scalar().lower().split()))
    if not match:
        remedy = 'Write it like "origin to destination", "port.duty" or "port has duty".'
        raise Fault("shape", f"{quoted(node.scalar())} is not something of a place's.", remedy)
    role = match["role"]
    rest = match["rest"]
    given: Kind
    if match["joint"] == " to ":
        filling = Filling(name, "distance", (role, rest))
        given = kind.distance.kind
    elif rest not in kind.facts:
        message = f"A {kind.singular} has {listed(kind.facts)}, and no {rest}."
        raise Fault("unknown-name", message, suggest(rest, kind.facts))
    elif match["joint"] == " has ":
        filling = Filling(name, "has", (role,), rest)
        given = YES_NO
    else:
        filling = Filling(name, "fact", (role,), rest)
        given = kind.facts[rest].domain.kind
    taken = calculator.inputs.get(name)
    if taken and agree(given, taken.domain.kind):
        return filling
    if calculator.name in context.differences.changes and context.differences.is_original(node):
        raise AlreadyReported  # a house calculator need not take what ours does from a place
    if not taken:
        message = f"{calculator.name} has no input called {name}."
        raise Fault("unknown-name", message, suggest(name, calculator.inputs))
    message = f"{name} of {calculator.name} is {describe(taken.domain.kind)}."
    raise Fault("type", message, f"Fill it with that, and not with {describe(given)}.")


def report_strays(kind: PlaceKind | None, context: Context) -> None:
    for name, node in context.raw["from_places"].items():
        if not context.raw["places"]:
            message = f"{context.name} does not say what its places are."
            context.problems.add(node.where, "missing", message, 'Add a "places" section.')
        elif kind and name not in context.raw["calculators"] and not context.has_lost(name):
            message = f"{context.name} has no calculator called {name}."
            remedy = suggest(name, context.raw["calculators"])
            context.problems.add(node.where, "unknown-name", message, remedy)


def roles_of(fillings: list[Filling]) -> list[str]:
    """In the order of a journey, where there is one."""
    in_order = sorted(fillings, key=lambda each: each.kind != "distance")
    return list(dict.fromkeys(role for each in in_order for role in each.roles))
