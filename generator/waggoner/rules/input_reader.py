"""Reads a calculator's `inputs`."""

from waggoner.language.definitions import Domain, Figure, Input
from waggoner.language.dice import parse_dice
from waggoner.language.formats import Value
from waggoner.language.kinds import TEXT, Choice, DiceOf, Modifiers, Several, format_of
from waggoner.problems import Fault
from waggoner.rules import keys
from waggoner.rules.context import Context, check_name
from waggoner.rules.figures import node_figure
from waggoner.rules.nodes import Node
from waggoner.rules.options import read_options, several_of


def read_input_definition(name: str, node: Node, context: Context) -> Input:
    check_name(name, node)
    if name == "dice":
        message = "An input can't be called dice, which is for a player's real dice."
        raise Fault("name", message, "Rename it.")
    fields = _over_shared_type(node, context).fields(keys.INPUT, context.problems)
    if "options" in fields:
        choice = Choice(name, read_options(fields["options"]))
        is_a_list = fields.text("type").lower() == "list"
        kind = several_of(choice, fields["options"]) if is_a_list else choice
        domain = Domain(kind, format_of(kind, context.units))
    else:
        domain = context.domain(fields["type"])
    if domain.kind is TEXT:
        raise Fault("type", f"The input {name} is text.", "Use a number, yes/no, dice or options.")
    if isinstance(domain.kind, Modifiers):
        remedy = "Make it the row of a table that has them, or a list of options that picks them."
        raise Fault("type", f"The input {name} is modifiers, which a form can't ask for.", remedy)
    default = _preset(fields.get("default"), name, domain, context)
    shown = _preset(fields.get("example"), name, domain, context) or default
    is_quiet = fields.flag("quiet")
    if is_quiet and not default:
        raise Fault("missing", f"{name} is quiet, so it needs a default.", 'Add "default:" to it.')
    example = shown.value if shown else _some_value(domain)
    return Input(name, fields.label(), domain, default, example, is_quiet=is_quiet)


def _over_shared_type(node: Node, context: Context) -> Node:
    """An input that names one of the `types` has its keys, except those that it gives itself."""
    own = node.as_group("type").entries()
    if "type" in own:
        shared = context.raw["types"].get(own["type"].scalar().lower())
        if shared and isinstance(shared.content, dict):
            own = shared.content | {key: each for key, each in own.items() if key != "type"}
    return node.having(own)


def _preset(node: Node | None, name: str, domain: Domain, context: Context) -> Figure | None:
    """A default or an example, which gives way to a house rule that puts it out of bounds."""
    if node is None:
        return None
    try:
        return node_figure(node, domain, f"The {node.key} of {name}", context, bare=True)
    except Fault as fault:
        if fault.code in ("impossible", "unknown-name") and context.differences.is_original(node):
            return Figure(_some_value(domain), domain.format)
        raise


def _some_value(domain: Domain) -> Value:
    if isinstance(domain.kind, Choice):
        return next(iter(domain.kind.values), "")
    if isinstance(domain.kind, Several):
        return ()
    if isinstance(domain.kind, DiceOf):
        return parse_dice("d6").times(domain.kind.measure.size, "d6")
    unit = domain.format["size"]
    for value in (unit, domain.least, domain.most, (domain.above or 0) + unit):
        if value is not None and domain.admits(value):
            return value
    raise Fault("impossible", f"Nothing is {domain.allowed}.", "Correct the bounds.")
