"""Cells that a cross-check ties together, such as shares that make 100%. None can change alone."""

from waggoner.build.editor import sources
from waggoner.build.editor.figures import (
    find_editable,
    find_original,
    text_in_original,
    with_its_unit,
)
from waggoner.build.editor.forms import Field, Values
from waggoner.build.editor.house_edits import HouseText
from waggoner.build.editor.house_entries import Name
from waggoner.rules.ruleset import RuleSet


def tied_fields(name: Name, rules: RuleSet, as_in_the_book: bool = False) -> list[Field]:
    """For the others, where `name` is a cell, or a row or table that gains or loses cells."""
    tied: dict[Name, None] = {}
    for claim in rules.claims.values():
        if not claim.only_the_original and name[1] in claim.holds.scalar().lower():
            cells = [each for each in sources.behind_claim(claim, rules) if each[:2] == name[:2]]
            if len(name) < 4 or name in cells:
                tied |= dict.fromkeys(each for each in cells if len(each) == 4)
    fields = []
    for each in tied:
        found = find_editable(each, rules)
        if found and not (len(name) > 2 and each[: len(name)] == name):
            value = (as_in_the_book and find_original(each, rules)) or found
            fields.append(
                Field(found.path, found.label, value.typed, "tied", is_needed=True, name=each)
            )
    return fields


def set_tied(house: HouseText, fields: list[Field], values: Values) -> None:
    for field in fields:
        found = find_editable(field.name, house.rules)
        assert found
        typed = with_its_unit(values[field.key], found.figure, found.domain, house.rules)
        original = find_original(field.name, house.rules)
        if typed == found.typed:
            continue
        if original and typed == original.typed:
            house.restore_figure(field.name, text_in_original(field.name, house.rules))
        else:
            house.set_figure(field.name, typed)
