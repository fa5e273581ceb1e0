"""A world as the browser gets it. browser/engine/world.js and by-name.js read it."""

from waggoner.language.definitions import Calculator
from waggoner.language.formats import plain
from waggoner.rules.nodes import as_label
from waggoner.rules.places import roles_of
from waggoner.rules.ruleset import RuleSet
from waggoner.rules.world import Place, World

Data = dict[str, object]


def world_data(world: World) -> Data:
    kind = world.kind
    numbers = {key: number for number, key in enumerate(world.places)}
    return {
        "singular": kind.singular,
        "plural": kind.plural,
        "facts": {
            name: {"label": fact.label, "unit": fact.domain.format.get("unit", "")}
            for name, fact in kind.facts.items()
        },
        "format": kind.distance.format,
        "places": [_place(each) for each in world.places.values()],
        "routes": [[numbers[each.start], numbers[each.end], each.length] for each in world.routes],
    }


def _place(place: Place) -> Data:
    facts = {
        name: {"value": plain(figure.value, figure.format), "text": figure.text}
        for name, figure in place.facts.items()
    }
    secret = {"isSecret": True} if place.is_secret else {}
    return {"key": place.key, "name": place.name, "facts": facts, **secret}


def by_name_data(calculator: Calculator, rules: RuleSet) -> Data:
    """What a calculator's signature says of places. Nothing, if there is no world."""
    fillings = rules.fillings_of(calculator)
    if not rules.world or not fillings:
        return {}
    labels = rules.world.kind.roles | {name: each.label for name, each in calculator.inputs.items()}
    return {
        "roles": {role: labels.get(role, as_label(role)) for role in roles_of(fillings)},
        "fillings": [each._asdict() for each in fillings],
    }
