"""The forms for one figure, and for a figure that is worked out from others."""

from contextlib import suppress

from waggoner.build.editor import sources
from waggoner.build.editor.figures import (
    Editable,
    find_editable,
    find_original,
    text_in_original,
    with_its_unit,
)
from waggoner.build.editor.forms import ONLY_FOR_THE_GM, WHY, Field, Form, Link, Rules, Values, gone
from waggoner.build.editor.house_edits import HouseText
from waggoner.build.editor.house_entries import Entry, HouseEntries, Name, figure_of
from waggoner.build.editor.range_forms import ranges_form, row_actions
from waggoner.build.editor.ties import set_tied, tied_fields
from waggoner.language.formats import EMPTY_CELL
from waggoner.language.kinds import TEXT
from waggoner.problems import AlreadyReported, Fault, Refusal
from waggoner.rules.ruleset import RuleSet

_VALUE = "value"


def _found(name: Name, now: Rules) -> tuple[Editable, RuleSet, Entry | None]:
    rules = now.set_of(name)
    if found := find_editable(name, rules):
        return found, rules, HouseEntries(now.text, rules).last(name)
    raise gone()


def figure_form(name: Name, now: Rules, chosen: str = "") -> Form:
    """`chosen` is an option that was tapped."""
    found, rules, entry = _found(name, now)
    if name[2:] == ("die",) or found.name[3:] == ("band",):
        return ranges_form(found.name, now)
    field = _field(found, entry, now)
    tied = tied_fields(name, rules) if len(name) == 4 else []
    reasons = now.reason_fields(entry.reason if entry else _row_reason(name, rules, now))

    def edit(values: Values) -> str:
        typed = with_its_unit(values[_VALUE], found.figure, found.domain, rules)
        why = values.get(WHY)
        house = HouseText(now.text, rules)
        if typed != field.value:
            house.change_figure(name, typed, why)
        elif not entry and why and why != reasons[0].value:
            raise Refusal("A reason goes with a change. Give a new value too.", WHY)
        elif why is not None:
            house.set_reason(name, why)
        set_tied(house, tied, values)
        return house.text

    original = find_original(name, rules)
    differs = original and original.shown != found.shown
    actions = row_actions(name[:3]) if len(name) == 4 else []
    if way_back := _way_back(found, entry, original):
        actions.insert(0, Link(f"restore:{found.path}", way_back))
    is_chosen = chosen in found.options and chosen != field.value
    return Form(
        title=found.label,
        within=found.within,
        note=f"The book has: {original.shown or 'nothing'}" if original and differs else "",
        fields=[field._replace(value=chosen) if is_chosen else field, *tied, *reasons],
        links_title="Until you change it, it follows from",
        links=_links(sources.behind_figure(name, rules), rules),
        actions=actions,
        edit=edit,
        changes=name[:2],
        acts_at_once=is_chosen,
    )


def _way_back(found: Editable, entry: Entry | None, original: Editable | None) -> str:
    """The words for undoing its house rule, if it has one."""
    if not entry:
        return ""
    if original:
        return "Back to the book" if not entry.whole or original.shown != found.shown else ""
    return "Take back this change" if entry.verb != "add" and not entry.whole else ""


def _row_reason(name: Name, rules: RuleSet, now: Rules) -> str:
    row = HouseEntries(now.text, rules).last(name[:3]) if len(name) == 4 else None
    return row.reason if row else ""


def _field(found: Editable, entry: Entry | None, now: Rules) -> Field:
    if found.options:
        empty = {EMPTY_CELL: EMPTY_CELL} if found.figure.is_empty else {}
        options = list((found.options | empty).items())
        return Field(
            _VALUE,
            "Choose one",
            found.typed,
            "choice",
            options=options,
            is_needed=True,
            name=found.name,
        )
    if found.domain.kind is not TEXT:
        return Field(_VALUE, "New value", found.typed, is_needed=True, name=found.name)
    typed = figure_of(entry.member).value.text if entry else None
    words = found.typed if typed is None else typed.strip()
    if not now.may_show(words):
        raise Refusal(ONLY_FOR_THE_GM)
    kind = "words" if "\n" in words or len(words) > 40 else "line"
    is_needed = found.name[3:] == ("name",)
    return Field(_VALUE, "New value", words, kind, is_needed=is_needed, name=found.name)


def restore_form(name: Name, now: Rules) -> Form:
    found, rules, entry = _found(name, now)
    original = find_original(name, rules)
    way_back = _way_back(found, entry, original)
    if not way_back:
        raise Refusal("No house rule changes this now.")
    tied = tied_fields(name, rules, as_in_the_book=True) if len(name) == 4 else []

    def edit(values: Values) -> str:
        house = HouseText(now.text, rules)
        house.restore_figure(name, text_in_original(name, rules))
        set_tied(house, tied, values)
        return house.text

    return Form(
        title=found.label,
        within=found.within,
        note=f"This takes back your house rule, which is: {found.shown or 'nothing'}",
        fields=tied,
        save=way_back,
        edit=edit,
        changes=name[:2],
        acts_at_once=True,
    )


def _links(names: list[Name], rules: RuleSet) -> list[Link]:
    found = [each for name in names if (each := find_editable(name, rules))]
    return [
        Link(f"figure:{each.path}", _full_label(each), each.figure.text)
        for each in sorted(found, key=lambda each: (bool(each.options), len(each.name)))
    ]


def _full_label(found: Editable) -> str:
    return found.label if len(found.name) < 4 else f"{found.within}, {found.label}"


def worked_out_form(names: list[Name], rules: RuleSet) -> Form:
    links = _links(names, rules)
    return Form(
        title="A figure that is worked out",
        within=rules.about.title,
        note="" if links else "It rests on no figure of the rules, only on the example's own.",
        links_title="To change it, change what it follows from",
        links=links,
    )


def formula_form(ruleset: str, formula: str, now: Rules) -> Form:
    rules = now.set_of((ruleset,))
    with suppress(Fault, AlreadyReported):
        return worked_out_form(sources.behind_formula(formula, rules), rules)
    raise gone()
