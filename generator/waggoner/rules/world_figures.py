"""Reads the amounts and pins of world.yaml."""

import re

from waggoner.language.definitions import Domain, Figure
from waggoner.language.kinds import Choice
from waggoner.problems import Fault, quoted
from waggoner.rules.context import Context
from waggoner.rules.figures import is_percent, node_figure
from waggoner.rules.nodes import Node

_PERCENTAGE = re.compile(r"([0-9]{1,3}(?:\.[0-9]+)?) ?(%?)")


def read_amount(node: Node, domain: Domain, subject: str, context: Context) -> Figure:
    """It is a fact of the campaign, and so bears no mark."""
    text = node.scalar()
    if not text:
        raise node.fault("missing", f"{subject} is missing.", f"Make it {domain.allowed}.")
    if is_percent(domain.kind) and re.fullmatch(r"0?\.[0-9]+", text):
        remedy = "Write it out of a hundred, with its sign: a half is 50%."
        raise node.fault("unit", f"{subject} is a percentage, but {text} has no unit.", remedy)
    if isinstance(domain.kind, Choice) and context.has_lost(f"{domain.kind.table}.{text.lower()}"):
        message = f"{subject} is {text}, which a house rule has removed."
        raise node.fault("unknown-name", message, f"Make it {domain.allowed}.")
    try:
        return Figure(node_figure(node, domain, subject, context, bare=True).value, domain.format)
    except Fault as fault:
        if fault.code == "unit" and domain.format.get("unit"):
            fault.remedy = f"Write it in {domain.format['unit']}."
        if fault.code == "unknown-name" and not isinstance(domain.kind, Choice):
            # A word such as "free" was never meant for the name of a rule.
            message = f"{subject} can't be {quoted(text)}."
            raise node.fault("type", message, f"Make it {domain.allowed}.") from None
        raise


def read_pin(node: Node) -> tuple[float, float]:
    typed = [part for item in node.items() for part in item.scalar().split(",")]
    remedy = "Write how far across and how far down the map it is, as in: at: [62%, 40%]"
    if len(typed) != 2:
        raise node.fault("shape", f"{node.title} needs two percentages.", remedy)
    across, down = (_part_of_the_map(each.strip(), remedy) for each in typed)
    return across, down


def _part_of_the_map(text: str, remedy: str) -> float:
    match = _PERCENTAGE.fullmatch(text)
    if not match or float(match[1]) > 100 or (0 < float(match[1]) < 1 and not match[2]):
        raise Fault("type", f"{quoted(text)} is not a percentage from 0% to 100%.", remedy)
    return float(match[1]) / 100
