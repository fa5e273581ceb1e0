"""Reads world.yaml, by what its rule set says that a place has."""

import re
from collections.abc import Callable, Collection

from waggoner import limits
from waggoner.language.amounts import as_key, option_spellings
from waggoner.language.definitions import Figure
from waggoner.language.kinds import Choice
from waggoner.problems import Fault, Problems, quoted
from waggoner.rules import keys
from waggoner.rules.context import Context
from waggoner.rules.nodes import INDENT_IT, Fields, Node
from waggoner.rules.places import PlaceKind
from waggoner.rules.raw import SECRET_KEY
from waggoner.rules.world import Place, Pointer, World, place_key
from waggoner.rules.world_figures import read_amount, read_pin
from waggoner.rules.world_routes import read_routes

# Given each place's node and the keys of the secret ones, it gives the places of one edition.
SiftPlaces = Callable[[dict[str, Node], Collection[str]], dict[str, Node]]
_INSIDE_A_NAME = re.compile(r"\S:\S|: ")


def read_world(root: Node, kind: PlaceKind, context: Context, sift: SiftPlaces) -> World:
    """Routes are checked in every edition, so that the build of any one reports their faults."""
    problems = context.problems
    section = as_key(kind.plural)
    fields = root.fields([section, *keys.WORLD], problems)
    fields.check_format()
    nodes = _place_nodes(fields.get(section, root.having("")), kind, problems)
    routes = read_routes(fields.get("routes", root.having("")), nodes, kind, context)

    secret = {key for key, node in nodes.items() if _is_secret(node, problems)}
    places = {}
    for key, node in sift(nodes, secret).items():
        with problems.at(node.where):
            places[key] = _place(key, node, key in secret, kind, context)
    return World(
        kind,
        places,
        [route for route in routes if route.start in places and route.end in places],
        read_pointer(fields.get("map"), problems),
        tuple(filter(None, (read_pointer(each, problems) for each in fields.listed("each_week")))),
    )


def _place_nodes(section: Node, kind: PlaceKind, problems: Problems) -> dict[str, Node]:
    entries = section.entries()
    if len(entries) > limits.PLACES:
        message = f"A world may have {limits.PLACES} {kind.plural}, and this has {len(entries):,}."
        raise section.fault("limit", message, "Keep those that the campaign may reach.")
    nodes: dict[str, Node] = {}
    for node in entries.values():
        with problems.at(node.where):
            key = _checked_key(node, kind)
            if key in nodes:
                lines = f"on lines {nodes[key].where.line} and {node.where.line}"
                raise Fault("duplicate", f"{node.title} is given twice, {lines}.", "Keep one.")
            nodes[key] = node.as_group(kind.main_fact) if node.content else node
    return nodes


def _checked_key(node: Node, kind: PlaceKind) -> str:
    key = place_key(node.key)
    if key in (*kind.facts, *keys.PLACE):
        code = "secret" if key == SECRET_KEY else "shape"
        message = f"{node.title} is level with the {kind.plural}, not inside one."
        raise Fault(code, message, INDENT_IT)
    if key in keys.WORLD:
        message = f"{node.title} is indented, as if it were a {kind.singular}."
        raise Fault("shape", message, "Remove the spaces before it.")
    if not key or len(key) > limits.PLACE_NAME:
        message = f"A {kind.singular}'s name is from 1 to {limits.PLACE_NAME} characters long."
        raise Fault("limit", message, "Rename it.")
    if _INSIDE_A_NAME.search(node.key):
        message = f"{node.title} has been taken for a {kind.singular}'s name."
        raise Fault("yaml", message, "Put a space after each colon.")
    main = kind.facts[kind.main_fact]
    assert isinstance(main.domain.kind, Choice)
    if key in option_spellings(main.domain.kind):
        message = f"{node.title} is a {main.label.lower()}, so a form couldn't tell it for a name."
        raise Fault("name", message, f"Rename it, as in {quoted(f'{node.key} {kind.singular}')}.")
    return key


def _is_secret(node: Node, problems: Problems) -> bool:
    """Anything but a plain no counts, until it has been corrected."""
    flag = node.entries().get(SECRET_KEY)
    with problems.at(node.where):
        return flag is not None and flag.flag()
    return True


def _place(key: str, node: Node, is_secret: bool, kind: PlaceKind, context: Context) -> Place:
    fields = node.fields([*kind.facts, *keys.PLACE], context.problems)
    main = kind.main_fact
    if main not in fields and len(fields) == len(node.entries()):
        remedy = f'Add "{main}:" to it, with {kind.facts[main].domain.allowed}.'
        context.problems.add(node.where, "missing", f"{node.title} has no {main}.", remedy)
    pin = None
    with context.problems.at(node.where):
        pin = read_pin(fields["at"]) if "at" in fields else None
    facts = _facts(fields, kind, context)
    page = read_pointer(fields.get("page"), context.problems)
    return Place(key, " ".join(node.key.split()), facts, page, pin, is_secret, node.where)


def _facts(fields: Fields, kind: PlaceKind, context: Context) -> dict[str, Figure]:
    facts = {}
    for name, fact in kind.facts.items():
        if name in fields and (fields[name].content or name == kind.main_fact):
            with context.problems.at(fields[name].where):
                subject = f"The {name} of {fields.node.key}"
                facts[name] = read_amount(fields[name], fact.domain, subject, context)
    return facts


def read_pointer(node: Node | None, problems: Problems) -> Pointer | None:
    if node is None or not node.content:
        return None
    with problems.at(node.where):
        return Pointer(_out_of_brackets(node).text(), node.where)
    return None


def _out_of_brackets(node: Node) -> Node:
    """YAML reads a link written as [[Port Royal]] as a list in a list."""
    while isinstance(node.content, list) and len(node.content) == 1:
        node = node.content[0]
    return node
