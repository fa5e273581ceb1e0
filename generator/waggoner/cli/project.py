"""init and diff, and the project that a command is run in."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from waggoner.cli.terminal import complain, say, say_json
from waggoner.rules.layout import find_project

if TYPE_CHECKING:
    from waggoner.build.effects import Effect, InWords


def project_folder() -> Path:
    folder = find_project(Path())
    if folder != Path():
        complain(f"Using the project in {folder}")
    return folder


def init(arguments: Namespace) -> int:
    from waggoner.build.scaffold import WORKFLOW, start_project

    written, kept = start_project(Path(arguments.folder), arguments.source)
    say(
        "\n".join([*(f"Wrote {name}" for name in written), *(f"Kept your {name}" for name in kept)])
    )
    if WORKFLOW in written and not arguments.source:
        say(f"To publish on GitHub, first set WAGGONER_SOURCE in {WORKFLOW}.")
    going = "" if Path(arguments.folder).samefile(".") else f"go into {arguments.folder}, "
    say(f"Next: {going}run `waggoner serve`, and tap a figure to change it.")
    return 0


def diff(arguments: Namespace) -> int:
    from waggoner.build.effects import house_effects

    effects, words, reprints = house_effects(project_folder())
    if arguments.json:
        say_json(
            {
                "changes": [effect.as_json() for effect in effects],
                "words": [rule.as_json() for rule in words],
                "handouts": [reprint.as_json() for reprint in reprints],
            }
        )
    elif not effects and not words:
        say("There are no house rules: everything is by the book.")
    else:
        for effect in effects:
            _describe(effect)
        for rule in words:
            _describe_words(rule)
        if reprints:
            say("Reprint the book, and these handouts:")
        for reprint in reprints:
            was = f"{reprint.original} → " if reprint.original else ""
            say(f"  {reprint.title} ({reprint.name}): mark {was}{reprint.house}")
    return 0


def _describe_words(rule: "InWords") -> None:
    place = f"{rule.page}#{rule.heading}" if rule.heading else rule.page
    say(f"{place}: {'secret, ' * rule.is_secret}in words  ({rule.where})")
    say(f"  {': '.join(filter(None, [rule.title, rule.text]))}\n")


def _describe(effect: "Effect") -> None:
    change = effect.change
    what = {
        "changed": f"{change.original} → {change.house}",
        "added": f"added, {change.house}",
        "removed": "removed",
    }
    say(f"{change.path}: {what[change.action]}  ({change.where})")
    lines = [f"why: {change.why}"] if change.why else []
    lines += [f"so {each.name}: {each.original} → {each.house}" for each in effect.values]
    for name, example, results in effect.calculators:
        if results:
            figures = "; ".join(f"{each.name} {each.original} → {each.house}" for each in results)
            lines.append(
                f"so {name} ({example}): {figures}" if example else f"so {name}: {figures}"
            )
    if others := [each.name for each in effect.calculators if not each.results]:
        lines.append(f"used by {', '.join(others)}")
    say("".join(f"  {line}\n" for line in lines))
