"""Reads the `chart` of `places`: how they are ranked, and what is offered for those chosen."""

from numbers import Rational
from typing import NamedTuple

from waggoner.language.definitions import RuleTable
from waggoner.language.kinds import Choice
from waggoner.problems import suggest
from waggoner.rules import keys
from waggoner.rules.nodes import Fields, Node
from waggoner.rules.ruleset import RuleSet


class ChartSettings(NamedTuple):
    kinds: list[str]  # the options of the main fact, from the least to the greatest
    links: list[tuple[str, str, list[str]]]  # words, a page, and the role of each place it takes
    calculators: dict[str, list[str]]  # for two places, with the inputs to ask for


def read_chart_settings(rules: RuleSet) -> ChartSettings:
    places = rules.raw["places"]
    node = places.get("chart", places["has"].having(""))
    fields = node.fields(keys.CHART, rules.problems)
    return ChartSettings(
        _ranked(fields, rules),
        [_link(each, rules) for each in fields.entries("links").values()],
        {
            name: [each.text() for each in asked.items()]
            for name, asked in fields.entries("calculators").items()
            if _is_kept(name, asked, rules)
        },
    )


def _ranked(fields: Fields, rules: RuleSet) -> list[str]:
    """In the order of their rows, unless a column of numbers ranks them."""
    assert rules.place_kind
    choice = rules.place_kind.facts[rules.place_kind.main_fact].domain.kind
    assert isinstance(choice, Choice)
    table = rules.find_sound(choice.table, RuleTable) if choice.table else None
    column = table.columns.get(fields.text("ranked_by")) if table else None
    values = {key: cell.value for key, cell in column.cells.items()} if column else {}
    if all(isinstance(values.get(key), Rational) for key in choice.labels):
        return sorted(choice.labels, key=values.__getitem__)
    return list(choice.labels)


def _link(node: Node, rules: RuleSet) -> tuple[str, str, list[str]]:
    fields = node.fields(keys.CHART_LINK, rules.problems)
    return node.key, fields["page"].text(), [each.text() for each in fields["takes"].items()]


def _is_kept(name: str, node: Node, rules: RuleSet) -> bool:
    if name not in rules.raw["calculators"] and not rules.has_lost(name):
        remedy = suggest(name, rules.raw["calculators"])
        raise node.fault("unknown-name", f"{rules.name} has no calculator called {name}.", remedy)
    return name in rules.raw["calculators"]
