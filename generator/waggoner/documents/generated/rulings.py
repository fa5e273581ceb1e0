"""A rule set's rulings: in full for its page, and in brief for the handout."""

from typing import NamedTuple

from waggoner.documents.blocks import BareText, Block, Group, Heading, Paragraph
from waggoner.documents.document import Reading
from waggoner.documents.from_rules.figures import signs_for
from waggoner.documents.from_rules.summaries import set_summary
from waggoner.documents.from_rules.word_rules import Said
from waggoner.documents.generated.house_rules import OTHER_RULES, house_rule_list
from waggoner.documents.inlines import Inlines, Sign, Styled
from waggoner.documents.markdown.reader import read_phrase
from waggoner.language.definitions import Constant
from waggoner.language.marks import MarkKind, is_house
from waggoner.rules.notes import Ruling
from waggoner.rules.ruleset import RuleSet

_OPENING = (
    "Nothing here is the source's own. Each entry says what the source leaves open, and what this "
    "reference does about it. A house rule can change any of it."
)
_SETS_ASIDE = "This sets printed words aside."
_SWITCHES = "For the GM: switches"


class _Entry(NamedTuple):
    name: str
    title: str
    ruling: Ruling | None
    switches: list[Constant]


def _entries(rules: RuleSet) -> list[_Entry]:
    """Switches that belong to no ruling are listed as rulings of their own."""
    entries = {name: _Entry(name, each.title, each, []) for name, each in rules.rulings.items()}
    for name, switch in rules.switches.items():
        owners = (mark.name for mark in switch.figure.marks if mark.kind == MarkKind.RULING)
        owner = next(owners, name)
        entries.setdefault(owner, _Entry(owner, switch.label, None, [])).switches.append(switch)
    return list(entries.values())


def _between(before: Inlines, phrase: list[Block], after: Inlines, kind: str = "") -> list[Block]:
    """One paragraph, unless the phrase is longer than that."""
    match phrase:
        case [BareText(content)]:
            return [Paragraph([*before, *content, *after], kind)]
        case []:
            return [Paragraph([*before, *after], kind)]
    ending = [Paragraph(after, kind)] if after else []
    return [Paragraph(before, kind), *phrase, *ending]


def _lead(words: str) -> Inlines:
    return [Styled("b", [words]), " "]


def _house_signs(switch: Constant, reading: Reading) -> list[Sign]:
    return signs_for(filter(is_house, switch.figure.marks), reading)


def rulings_page(rules: RuleSet, reading: Reading) -> list[Block]:
    blocks: list[Block] = [Paragraph([_OPENING])]
    for entry in _entries(rules):
        blocks.append(Heading(2, reading.anchors.new(entry.name), [entry.title], entry.title))
        if ruling := entry.ruling:
            aside: Inlines = (
                [" ", Styled("em", [_SETS_ASIDE], "aside")] if ruling.sets_aside else []
            )
            blocks += _between(_lead("The gap."), read_phrase(ruling.problem, reading, rules), [])
            answer = read_phrase(ruling.answer, reading, rules)
            blocks += _between(_lead("Our answer."), answer, aside)
        for claim in rules.claims.values():
            if claim.erratum == f"{rules.name}.{entry.name}":
                words = f"The source fails this cross-check: “{claim.sentence}.”"
                blocks.append(Paragraph([*_lead("Erratum."), words]))
        for switch in entry.switches:
            blocks += _options(switch, reading)
    return blocks + _switch_names(rules, reading)


def _options(switch: Constant, reading: Reading) -> list[Block]:
    items: list[Block] = []
    for key, meaning in switch.options.items():
        content = reading.editable("option", f"{switch.name}.{key}", [meaning])
        if key == switch.figure.value:
            content = [*_lead("In force:"), *content, *_house_signs(switch, reading)]
        items.append(Group("li", [BareText(content)]))
    return [Paragraph(["The GM chooses one of these:"], "switch"), Group("ul", items)]


def _switch_names(rules: RuleSet, reading: Reading) -> list[Block]:
    """In a section of their own, so that a player's preview of a ruling holds none."""
    if not rules.switches:
        return []
    opening: Inlines = [
        "To choose, copy a setting under ",
        Styled("code", ["rule:"]),
        " in house.yaml.",
    ]
    blocks: list[Block] = [
        Heading(2, reading.anchors.new("switches"), [_SWITCHES], _SWITCHES),
        Paragraph(opening),
    ]
    for entry in _entries(rules):
        items: list[Block] = [
            Group("li", [BareText([f"{meaning} ", Styled("code", [f"{switch.name}: {key}"])])])
            for switch in entry.switches
            for key, meaning in switch.options.items()
        ]
        if items:
            blocks += [Paragraph(_lead(entry.title), "switch"), Group("ul", items)]
    return blocks


def rulings_in_force(words: list[Said], reading: Reading) -> list[Block]:
    blocks: list[Block] = []
    for rules in reading.sets.values():
        blocks.append(_heading(2, set_summary(rules)))
        if listed := house_rule_list(rules, words, reading):
            blocks += [_heading(3, "House rules ‡"), *listed]
        if entries := _entries(rules):
            blocks.append(_heading(3, "Our rulings, where the source is silent or unclear"))
        for entry in entries:
            blocks += _in_brief(entry, rules, reading)
    if others := house_rule_list(None, words, reading):
        blocks += [_heading(2, f"{OTHER_RULES} ‡"), *others]
    return blocks


def _heading(level: int, words: str) -> Heading:
    return Heading(level, "", [words], words)


def _in_brief(entry: _Entry, rules: RuleSet, reading: Reading) -> list[Block]:
    answer = read_phrase(entry.ruling.answer, reading, rules) if entry.ruling else []
    after: Inlines = []
    for switch in entry.switches:
        meaning = switch.options[switch.figure.value]
        words = reading.editable("figure", switch.name, [f" {meaning}"])
        after += [" ", Styled("i", ["In force:"]), *words, *_house_signs(switch, reading)]
    if entry.ruling and entry.ruling.sets_aside:
        after += [" ", Styled("i", [_SETS_ASIDE])]
    return _between(_lead(f"{entry.title}."), answer, after, "in-force")
