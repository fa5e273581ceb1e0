"""Puts a trial into the words that the panel shows: what follows, or why it is refused."""

from typing import NamedTuple

from waggoner.build.editor.figures import find_editable
from waggoner.build.editor.forms import WHY, Form, Values
from waggoner.build.editor.trial import Trial, sheets_concerned, slow_sheets
from waggoner.build.effects import Effect, effects_between, example_texts, reprints_between
from waggoner.build.site import Site
from waggoner.language.definitions import Calculator
from waggoner.rules.layout import WORLD_FILE
from waggoner.rules.ruleset import RuleSet

_OTHER_EDITION = {
    True: "This would break something that only the GM's edition has. "
    "To see what, make the change in the GM's preview, which is: waggoner serve --gm",
    False: "This would break the players' edition, or give a secret away in it. "
    "Use only what the players have, or make this secret too.",
}
# In place of those that tell the GM what to type in a file, by the problem's code.
_REMEDIES = {
    "claim": "Make the figures agree. If this one follows from others, change those instead.",
    "needed": "Keep it as it is. A row that can't go can still be renamed, or given other figures.",
    "table-gap": "Change the ranges, so that every roll has a row.",
}


class Line(NamedTuple):
    label: str
    old: str
    new: str


def refusals(trial: Trial, form: Form, values: Values) -> list[dict[str, str]]:
    """Each goes beside the field that it names, or else the only one that was changed."""
    changed = [each for each in form.fields if values[each.key] != each.value and each.key != WHY]
    usual = changed[0].key if len(changed) == 1 else ""
    if trial.breaks_other_edition:
        return [{"field": usual, "message": _OTHER_EDITION[trial.site.edition.is_for_players]}]
    told = []
    for problem in trial.errors:
        message, key = problem.message, usual
        for field in form.fields:
            path = ".".join(field.name)
            column = field.key.removeprefix("cell ")
            if path and f"{path} " in message:
                message, key = message.replace(f"{path} ", "This ", 1), field.key
            elif column != field.key and message.partition(" ")[0].endswith(f".{column}"):
                message, key = f"{field.label} {message.partition(' ')[2]}", field.key
        remedy = _REMEDIES.get(problem.code, problem.remedy)
        if problem.where.file == WORLD_FILE:
            remedy = f"First change {WORLD_FILE}, at line {problem.where.line}. {remedy}"
        told.append({"field": key, "message": message, "remedy": remedy})
    return told


def what_follows(trial: Trial, form: Form, before: Site) -> dict[str, object]:
    after = trial.site
    changes: list[Line] = []
    groups: dict[str, dict[str, object]] = {}
    unmoved: dict[str, None] = {}
    if form.ruleset:
        was, rules = before.outline.sets[form.ruleset], after.outline.sets[form.ruleset]
        effects = effects_between(was, rules)
        changes = [_change(effect, was, rules) for effect in effects]
        values = {each.name: each for effect in effects for each in effect.values}
        if lines := [
            Line(rules.values[_own(name)].label, *each[1:]) for name, each in values.items()
        ]:
            groups[""] = {"title": "Other figures", "example": "", "lines": lines}
        for affected in (each for effect in effects for each in effect.calculators):
            calculator = rules.calculators[_own(affected.name)]
            lines = [
                Line(calculator.results[each.name].label, *each[1:]) for each in affected.results
            ]
            if lines:
                example = _example(calculator)
                groups[affected.name] = {
                    "title": calculator.title,
                    "example": example,
                    "lines": lines,
                }
            else:
                unmoved[calculator.title] = None
    untried = slow_sheets(form, after)
    tried = [path for path in sheets_concerned(form, after) if path not in untried]
    reprints = [each.title for each in reprints_between(before, after, tried)]
    return {
        "changes": changes,
        "follows": list(groups.values()),
        "also_used_by": list(unmoved),
        "reprints": reprints,
        "may_reprint": list(untried.values()),
        "warnings": [f"{each.message} {each.remedy}" for each in trial.warnings],
    }


def _own(name: str) -> str:
    return name.partition(".")[2]


def _change(effect: Effect, was: RuleSet, rules: RuleSet) -> Line:
    change = effect.change
    name = tuple(change.path.split("."))
    old, new = find_editable(name, was), find_editable(name, rules)
    if old and new:
        return Line(old.label, old.figure.text, new.figure.text)
    return Line(
        change.label, "", f"{change.action}: {change.house}" if change.house else change.action
    )


def _example(calculator: Calculator) -> str:
    return ", ".join(f"{each.label.lower()} {text}" for each, text in example_texts(calculator))
