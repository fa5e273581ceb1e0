"""calc, roll and odds."""

import re
from argparse import Namespace
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

import waggoner
from waggoner.cli.project import project_folder
from waggoner.cli.terminal import Progress, WrongCallError, say, say_json
from waggoner.language.marks import Mark, without_rulings

if TYPE_CHECKING:
    from waggoner.language.definitions import Calculator
    from waggoner.language.working import Step

_NAME = re.compile(r"[a-z_]\w*\.[a-z_]\w*|[^\d%]+", re.I)
_PAGE = re.compile(r"\.(?:md|markdown)$|#|^\[\[", re.I)
_MOST_BARS = 60


def _inputs(words: list[str]) -> dict[str, str]:
    """A word with no = belongs to the value before it, so `miles=800 miles` needs no quotes."""
    given: dict[str, str] = {}
    for word in words:
        name, equals, value = word.partition("=")
        if equals and name in given:
            raise WrongCallError(f"{name} is given twice")
        if equals:
            given[name] = value
        elif given and not word[:1].isdigit():
            given[next(reversed(given))] += f" {word}"
        else:
            raise WrongCallError(f'write each input as name=value, not "{word}"')
    return given


def calc(arguments: Namespace) -> int:
    inputs = _inputs(arguments.inputs)
    rules = waggoner.Rules(project_folder())
    if not arguments.name:
        return _list_calculators(rules, arguments.json)
    answer = rules.calculate(arguments.name, inputs, dice=arguments.dice, seed=arguments.seed)
    if arguments.json:
        say_json(answer.as_json())
        return 0
    lines = _working(answer.calculation.steps, rules, "  ")
    results = [
        f"{name}: {figure.text}{_signs(without_rulings(figure.marks), rules)}"
        for name, figure in answer.calculation.figures.items()
    ]
    say("\n".join([*results, "", "Working:", *lines]))
    return 0


def _list_calculators(rules: "waggoner.Rules", as_json: bool) -> int:
    if as_json:
        say_json({"calculators": [_summary(each) for each in rules.calculators.values()]})
        return 0
    for calculator in rules.calculators.values():
        inputs = ", ".join(
            f"{name} [{each.default.text}]" if each.default else name
            for name, each in calculator.inputs.items()
            if not each.is_quiet
        )
        say(f"{calculator.name}: {calculator.title}\n    {inputs or 'no inputs'}")
        if roles := rules.takes_by_name(calculator.name):
            say(f"    by name, from world.yaml: {', '.join(roles)}")
    return 0


def _summary(calculator: "Calculator") -> dict[str, object]:
    defaults = {
        name: each.default.text if each.default else None
        for name, each in calculator.inputs.items()
    }
    return {
        "name": calculator.name,
        "title": calculator.title,
        "inputs": defaults,
        "results": list(calculator.results),
    }


def _signs(marks: Iterable[Mark | str], rules: "waggoner.Rules") -> str:
    words = [rules.describe(str(mark)) for mark in marks]
    return f"  [{'; '.join(words)}]" if words else ""


def _working(steps: list["Step"], rules: "waggoner.Rules", indent: str) -> list[str]:
    lines = []
    told: set[Mark] = set()
    for step in steps:
        fresh = [mark for mark in step.marks if mark not in told and not step.parts]
        told.update(step.marks)
        lines.append(f"{indent}{step.label}: {step.text}{_signs(fresh, rules)}".rstrip())
        if step.working:
            lines.append(f"{indent}    {step.working}")
        for throw in step.dice:
            lines.append(f"{indent}    {throw.dice} showed {', '.join(map(str, throw.faces))}")
        for part in step.parts:
            lines.append(f"{indent}    {part.title}:")
            lines += _working(part.steps, rules, indent + "      ")
    return lines


def roll(arguments: Namespace) -> int:
    from waggoner.language.dice import parse_chance

    what, *options = re.split(r" ([a-z]+)=", " ".join(arguments.what))
    if _NAME.fullmatch(what) or _PAGE.search(what):
        from waggoner.cli.roll import roll_on_table  # plain dice need none of the documents

        pairs = list(zip(options[::2], options[1::2], strict=True))
        say("\n".join(roll_on_table(what, bool(_PAGE.search(what)), pairs, arguments.seed)))
    elif options:
        raise WrongCallError(f"only a table takes {options[0]}=")
    elif chance := parse_chance(what):
        rolled = waggoner.roll(chance.dice.text, seed=arguments.seed)
        say(
            f"{_rolled(rolled)}\n{chance.text}: {'yes' if rolled.total <= chance.at_most else 'no'}"
        )
    else:
        say(_rolled(waggoner.roll(what, seed=arguments.seed)))
    return 0


def _rolled(roll: "waggoner.Roll") -> str:
    return f"{roll.dice}: [{', '.join(map(str, roll.faces))}] = {roll.total}"


def odds(arguments: Namespace) -> int:
    if _NAME.fullmatch(arguments.name):
        inputs = _inputs(arguments.inputs)
        with Progress() as progress:
            found = waggoner.Rules(project_folder()).odds(
                arguments.name,
                inputs,
                result=arguments.result,
                seed=arguments.seed,
                progress=partial(progress, "Runs"),
            )
    else:
        found = waggoner.odds(" ".join([arguments.name, *arguments.inputs]))
    if arguments.json:
        say_json(found.as_json())
    else:
        say("\n".join(_chart(found)))
    return 0


def _chart(odds: "waggoner.Odds") -> list[str]:
    from waggoner.language.formats import show

    lines = ["Exact odds." if odds.exact else f"Sampled from {odds.runs:,} runs."]
    if odds.numeric:
        error = "" if odds.exact else f" ± {odds.standard_error:,.2f} (standard error)"
        low = show(min(odds.weights), odds.format)
        high = show(max(odds.weights), odds.format)
        lines.append(f"From {low} to {high}; mean {odds.mean_text}{error}.")
    if odds.numeric and len(odds.weights) > _MOST_BARS:
        bars = [
            (f"{show(first, odds.format)} to {show(last, odds.format)}", weight)
            for first, last, weight in odds.grouped(_MOST_BARS // 3)
        ]
    else:
        bars = [(show(value, odds.format), weight) for value, weight in odds.weights.items()]
    width = max(len(label) for label, _ in bars)
    tallest = max(weight for _, weight in bars)
    for label, weight in bars:
        bar = "█" * (40 * weight // tallest)
        lines.append(f"{label:>{width}}  {weight / odds.total:7.2%}  {bar}")
    return lines
