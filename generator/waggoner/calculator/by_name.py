"""Turns the names of places into a calculator's inputs. browser/engine/by-name.js is its twin."""

from typing import NamedTuple

from waggoner.language.amounts import as_key, option_spellings
from waggoner.language.definitions import Calculator, Figure
from waggoner.language.formats import key_of, plain
from waggoner.language.kinds import Choice
from waggoner.language.working import Step
from waggoner.problems import Refusal, listed, nearest
from waggoner.rules.layout import WORLD_FILE
from waggoner.rules.places import Filling, roles_of
from waggoner.rules.ruleset import RuleSet
from waggoner.rules.world import Place, World, place_key


class Filled(NamedTuple):
    texts: dict[str, str]  # by input
    steps: list[Step]  # which open the working


def with_places(calculator: Calculator, rules: RuleSet, typed: dict[str, str]) -> Filled:
    """Whatever was typed for an input stands, so a name only fills what was left out."""
    world = rules.world
    if not world:
        return Filled(typed, [])
    fillings = rules.fillings_of(calculator)
    texts = dict(typed)
    named: dict[str, Place] = {}
    for role in roles_of(fillings):
        text = " ".join(texts.pop(role, "").split())
        if text and _is_an_option(text, role, calculator):
            texts[role] = text
        elif text:
            named[role] = _place_called(text, role, calculator, world)
    steps = []
    for filling in fillings:
        if not texts.get(filling.input, "").strip():
            if all(role in named for role in filling.roles):
                steps += _fill(filling, named, calculator, world, texts)
            elif filling.kind == "distance" and named:
                _ask_for_both_ends(filling, calculator, world)
    return Filled(texts, steps)


def _is_an_option(text: str, role: str, calculator: Calculator) -> bool:
    kind = calculator.inputs[role].domain.kind if role in calculator.inputs else None
    return isinstance(kind, Choice) and as_key(text) in option_spellings(kind)


def _place_called(text: str, role: str, calculator: Calculator, world: World) -> Place:
    if place := world.find(text):
        return place
    wanted = f"a {world.kind.singular} of {WORLD_FILE}"
    if role in calculator.inputs:
        wanted += f", or {calculator.inputs[role].domain.allowed}"
    match = nearest(place_key(text), world.places)
    hint = f" Did you mean {world.places[match].name}?" if match else ""
    raise Refusal(f'{role} must be {wanted}, not "{text[:80]}".{hint}', role)


def _ask_for_both_ends(filling: Filling, calculator: Calculator, world: World) -> None:
    if not calculator.inputs[filling.input].default:
        names = f"a {world.kind.singular}'s name for both {listed(filling.roles)}"
        raise Refusal(f"{filling.input} is needed, or else {names}.", filling.input)


def _fill(
    filling: Filling,
    named: dict[str, Place],
    calculator: Calculator,
    world: World,
    texts: dict[str, str],
) -> list[Step]:
    """Adds to `texts`, and gives the step that says so, if there is anything to say."""
    place = named[filling.roles[0]]
    if filling.kind == "has":
        texts[filling.input] = key_of(filling.fact in place.facts)
        return []
    if filling.kind == "distance":
        figure, working = _way(place, named[filling.roles[1]], filling.roles[1], world)
    elif filling.fact in place.facts:
        figure = place.facts[filling.fact]
        working = f"the {world.kind.facts[filling.fact].label.lower()} of {place.name}"
    else:
        return []
    value = plain(figure.value, figure.format)
    texts[filling.input] = f"{value} {figure.format.get('unit', '')}".strip()
    label = calculator.inputs[filling.input].label
    return [Step(filling.input, label, value, figure.text, working, [], [], [])]


def _way(start: Place, end: Place, role: str, world: World) -> tuple[Figure, str]:
    way = world.ways_from(start.key).get(end.key)
    if not way:
        raise Refusal(f"No known route leads from {start.name} to {end.name}.", role)
    if start is end:
        raise Refusal(f"Both ends are {start.name}. Choose another {world.kind.singular}.", role)
    between = [world.places[key].name for key in way.stops[1:-1]]
    by = f", by way of {listed(between, most=len(between))}" if between else ""
    return world.distance(way.length), f"{start.name} to {end.name}{by}"
