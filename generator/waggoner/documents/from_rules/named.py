"""Finds what a pair of double braces names."""

import re

from waggoner.calculator.comparison import Compared, formula_figure
from waggoner.documents.blocks import Block, Group, ToolBlock
from waggoner.documents.dice_text import find_dice
from waggoner.documents.document import Reading
from waggoner.documents.from_rules.calculators import calculator_block
from waggoner.documents.from_rules.cell_text import table_link
from waggoner.documents.from_rules.figures import figure_words, signs_for
from waggoner.documents.from_rules.rows import row_words
from waggoner.documents.from_rules.tables import rule_table
from waggoner.documents.inlines import Inlines, Styled
from waggoner.documents.markdown.reader import read_phrase
from waggoner.edition.held import Held
from waggoner.language.definitions import Calculator, Constant, RuleTable
from waggoner.language.marks import Mark, MarkKind
from waggoner.language.parser import parse
from waggoner.problems import Fault, Where, nearest, quoted, suggest
from waggoner.rules.notes import Prose
from waggoner.rules.ruleset import RuleSet
from waggoner.rules.tools import tool_names

_DOTTED = re.compile(r"(?<![\w.])([^\W\d]\w*)\.(\w+)")
_ONE_NAME = re.compile(r"\w+\.(?:(?P<section>rulings|tools)\.)?(?P<name>\w+)")
_PART_OF_THE_WORLD = re.compile(r"\w+\.places\.(chart|table|track)")
_PLAIN_NAME = re.compile(r"[\w.]+")
_LONGEST_UNBROKEN = 19  # characters


def named_words(braces: str, where: Where, reading: Reading) -> Inlines:
    rules = _rule_set_named(braces, reading)
    if not rules:
        return find_dice("{{" + braces + "}}")
    if _is_withheld(braces, where, reading):
        return []
    edition = reading.outline.edition
    edition.refuse_sums(braces, rules.name)
    try:
        content = _figure(braces, rules, reading)
    except Fault:
        if edition.is_for_players and edition.mentions_a_secret(braces, rules.name):
            remedy = "Move it into a secret block, or name only what the players have."
            raise Fault("secret", "This formula would reveal a secret.", remedy) from None
        raise
    content = reading.editable("formula", f"{rules.name}:{braces.strip()}", content)
    if edition.is_secret(braces.strip().lower()):
        return [Styled("span", content, "secret")]
    return content


def _is_withheld(braces: str, where: Where, reading: Reading) -> bool:
    name = braces.strip().lower()
    edition = reading.outline.edition
    if not edition.is_for_players or not _PLAIN_NAME.fullmatch(name) or not edition.is_secret(name):
        return False
    reading.held.append(Held(where, "mention", name))
    return True


def _figure(braces: str, rules: RuleSet, reading: Reading) -> Inlines:
    match = _ONE_NAME.fullmatch(braces.strip().lower())
    if match and match["section"] == "rulings":
        return _ruling_sign(match["name"], rules, reading)
    if _part_of_the_world(braces, rules):
        remedy = "Give it a paragraph of its own."
        raise Fault("type", f"{braces.strip()} can't stand in a sentence.", remedy)
    if words := row_words(braces, rules, reading):
        return words
    found = rules.find(match["name"]) if match else None
    if isinstance(found, RuleTable) and found.die:
        return table_link(found, reading)
    if isinstance(found, RuleTable | Calculator):
        remedy = "Give it a paragraph of its own."
        raise Fault("type", f"{found.name} can't stand in a sentence.", remedy)
    value = formula_figure(parse(braces), rules)
    if isinstance(found, Constant) and found.options:  # a switch reads as the option in force
        option = found.options[value.figure.value]
        figure = value.figure._replace(value=option, format={"kind": "text"})
        return figure_words(Compared(figure), reading)  # the book has no say in a switch
    content = figure_words(value, reading)
    text = value.figure.text
    if " " in text and len(text) <= _LONGEST_UNBROKEN and not value.original:
        return [Styled("span", content, "amount")]
    return content


def _ruling_sign(name: str, rules: RuleSet, reading: Reading) -> Inlines:
    if name not in rules.raw["rulings"]:
        remedy = suggest(name, rules.raw["rulings"], f"{rules.name}.rulings.")
        raise Fault("unknown-name", f"{rules.name} has no ruling called {name}.", remedy)
    return [*signs_for([Mark(MarkKind.RULING, rules.name, name)], reading)]


def named_blocks(braces: str, where: Where, reading: Reading) -> list[Block] | None:
    """A table, calculator or tool, if that is what a paragraph of braces alone names."""
    match = _ONE_NAME.fullmatch(braces.strip().lower())
    rules = _rule_set_named(braces, reading) if match or ".places." in braces.lower() else None
    if rules and (part := _part_of_the_world(braces, rules)):
        return _world_blocks(part, rules, reading)
    if not match or not rules or match["section"] == "rulings":
        return None
    if match["section"] == "tools":
        return [_tool_block(match["name"], rules)]
    if _is_withheld(braces, where, reading):
        return []
    return rule_blocks(match["name"], rules, reading) or None


def rule_blocks(name: str, rules: RuleSet, reading: Reading) -> list[Block]:
    found = rules.find(name)
    block: Block
    if isinstance(found, RuleTable):
        table = rule_table(found, reading)
        note = read_phrase(Prose(found.note, found.where), reading)
        block = reading.add_table(table._replace(note=note))
    elif isinstance(found, Calculator):
        block = calculator_block(found, reading)
    else:
        return []
    return (
        [Group("div", [block], "secret")]
        if reading.outline.edition.is_secret(found.name)
        else [block]
    )


def _part_of_the_world(braces: str, rules: RuleSet) -> str:
    """Empty for anything else, such as a row of a table that is called places."""
    match = _PART_OF_THE_WORLD.fullmatch(braces.strip().lower())
    return match[1] if match and not rules.has(f"places.{match[1]}") else ""


def _world_blocks(part: str, rules: RuleSet, reading: Reading) -> list[Block]:
    if rules.world:
        from waggoner.documents.world.parts import world_block  # which only a world needs

        return [world_block(part, rules.world, rules, reading)]
    # A tool does without, and so do the players if every place is secret.
    if part == "track" or reading.outline.edition.secret_places:
        return []
    remedy = "List them in world.yaml, or remove these braces."
    raise Fault("missing", f"{rules.name} has no places to show.", remedy)


def _tool_block(name: str, rules: RuleSet) -> ToolBlock:
    tools = tool_names(rules.name)
    if name not in tools:
        message = f"{rules.name} has no tool called {name}."
        raise Fault("unknown-name", message, suggest(name, tools))
    return ToolBlock(rules.name, name)


def _rule_set_named(braces: str, reading: Reading) -> RuleSet | None:
    """None for another tool's braces, which stay text."""
    available = reading.outline.project.available
    named = _DOTTED.findall(braces.lower())
    owners = list(dict.fromkeys(owner for owner, _ in named if owner in available))
    if not owners:
        _refuse_near_misses(braces, named, reading)
        return None
    if len(owners) > 1:
        message = f"{quoted(braces)} mixes {owners[0]} with {owners[1]}, and rule sets never mix."
        raise Fault("coinage", message, "Use one rule set in each pair of braces.")
    if owners[0] not in reading.sets:
        remedy = "Add it to rulesets in waggoner.yaml, or remove these braces."
        raise Fault("unknown-name", f"The rule set {owners[0]} is not in this site.", remedy)
    return reading.sets[owners[0]]


def _refuse_near_misses(braces: str, named: list[tuple[str, str]], reading: Reading) -> None:
    for owner, name in named:
        match = nearest(owner, reading.sets, 0.75)
        if match and nearest(name, [*reading.sets[match].names(), "rulings"], 0.75):
            message = f"There is no rule set called {owner}."
            raise Fault("unknown-name", message, f"Did you mean {match}.{name}?")
    word = braces.strip().lower().partition(".")[0]
    for rules in reading.sets.values():
        is_likely_ours = "_" in word or rules.name == reading.path.partition("/")[0]
        if is_likely_ours and rules.raw.section_of(word):
            remedy = f"Write {{{{ {rules.name}.{braces.strip()} }}}}."
            raise Fault("unknown-name", f"{word} needs its rule set.", remedy)
