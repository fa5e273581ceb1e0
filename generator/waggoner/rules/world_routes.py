"""Reads the `routes` of world.yaml, and finds the places that they leave out."""

from waggoner import limits
from waggoner.language.formats import show
from waggoner.problems import Fault, Problems, listed, nearest, quoted
from waggoner.rules.context import Context
from waggoner.rules.layout import WORLD_FILE
from waggoner.rules.nodes import Node
from waggoner.rules.places import PlaceKind
from waggoner.rules.raw import SECRET_KEY
from waggoner.rules.world import Route, place_key
from waggoner.rules.world_figures import read_amount

_UNREAD = ("shape", "yaml", "duplicate", "secret")


def read_routes(
    section: Node, places: dict[str, Node], kind: PlaceKind, context: Context
) -> list[Route]:
    problems = context.problems
    legs = []
    for start in section.entries().values():
        with problems.at(start.where):
            _refuse_a_secret(start, kind)
            if start.content and isinstance(start.content, str):
                one, other, *_ = [*(each.key for each in places.values()), "Here", "There"]
                remedy = f"Write it like {one}: {{{other}: {_example(kind)}}}"
                raise Fault("shape", f"{start.title} is not written as a route is.", remedy)
            legs += [(start, end) for end in start.entries().values()]
            _key_of(start, places, kind)
    if len(legs) > limits.ROUTES:
        message = f"A world may have {limits.ROUTES:,} routes, and this has {len(legs):,}."
        raise section.fault("limit", message, "Leave out those that a chain of others gives.")

    routes: dict[frozenset[str], Route] = {}
    for start, end in legs:
        with problems.at(end.where):
            route = _route(start, end, places, kind, context)
            earlier = routes.setdefault(frozenset((route.start, route.end)), route)
            if earlier.length != route.length:
                here, there = (show(each.length, kind.distance.format) for each in (route, earlier))
                message = (
                    f"{start.key} to {end.key} is {here} here, "
                    f"but {there} on line {earlier.where.line}."
                )
                raise Fault("conflict", message, "A route runs both ways, so keep one of the two.")
    # A line that could not be read may be the one that joins them.
    if not any(each.where.file == WORLD_FILE and each.code in _UNREAD for each in problems):
        ends = [(_meant(start, places), _meant(end, places)) for start, end in legs]
        _report_unreachable(places, [pair for pair in ends if all(pair)], kind, problems)
    return list(routes.values())


def _meant(node: Node, places: dict[str, Node]) -> str:
    """The key of the place that it names, or nearly names."""
    key = place_key(node.key)
    return key if key in places else nearest(key, places) or ""


def _example(kind: PlaceKind) -> str:
    return show(100 * kind.distance.format["size"], kind.distance.format)


def _route(
    start: Node, end: Node, places: dict[str, Node], kind: PlaceKind, context: Context
) -> Route:
    _refuse_a_secret(end, kind)
    for inner in end.content.values() if isinstance(end.content, dict) else ():
        _refuse_a_secret(inner, kind)
    key = _key_of(end, places, kind)
    if key == place_key(start.key):
        remedy = f"Name the {kind.singular} at its other end."
        raise Fault("impossible", f"This route runs from {start.key} to itself.", remedy)
    subject = f"The route from {start.key} to {end.key}"
    length = read_amount(end, kind.distance, subject, context).value
    return Route(place_key(start.key), key, length, end.where)


def _refuse_a_secret(node: Node, kind: PlaceKind) -> None:
    if node.key.lower() == SECRET_KEY:
        message = f"{node.title} would hide nothing here, so nothing is published."
        remedy = f"Make one of its {kind.plural} secret, which hides every route to it."
        raise node.fault("secret", message, remedy)


def _key_of(node: Node, places: dict[str, Node], kind: PlaceKind) -> str:
    key = place_key(node.key)
    if key in places:
        return key
    remedy = f'Add it under "{kind.plural}:", or correct its name.'
    if ":" in node.key:
        raise node.fault(
            "yaml", f"{node.title} is read as one name.", "Put a space after each colon."
        )
    if match := _meant(node, places):
        remedy = f"Did you mean {places[match].key}?"
    elif not node.content:
        remedy = f"Write a colon and the distance after each name, as in {_example(kind)}."
    message = f"There is no {kind.singular} called {quoted(node.key)}."
    raise node.fault("unknown-name", message, remedy)


def _report_unreachable(
    places: dict[str, Node], joined: list[tuple[str, str]], kind: PlaceKind, problems: Problems
) -> None:
    """The largest group of places that are joined is taken for the world."""
    groups = {key: [key] for key in places}
    for start, end in joined:
        one, other = groups[start], groups[end]
        if one is not other:
            one += other
            groups |= dict.fromkeys(other, one)
    main = max(groups.values(), key=len, default=[])
    order = list(places)
    for key, group in groups.items():
        if group is not main and key == min(group, key=order.index):
            names = listed((places[each].key for each in sorted(group, key=order.index)), most=5)
            anchor = places[min(main, key=order.index)].key
            problems.add(
                places[key].where,
                "unreachable",
                f"No chain of routes leads from {anchor} to {names}.",
                f'Under "routes:", join it to another, as in '
                f"{places[key].key}: {{{anchor}: {_example(kind)}}}",
            )
