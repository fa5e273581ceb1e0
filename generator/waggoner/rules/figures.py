"""Reads a type such as `whole miles from 1 to 500`, and a value that must fit one."""

import re

from waggoner.language import tree
from waggoner.language.amounts import as_key, spellings
from waggoner.language.checker import Checker
from waggoner.language.definitions import Constant, Domain, Figure, Scope
from waggoner.language.dice import Dice, is_dice
from waggoner.language.evaluator import evaluate
from waggoner.language.formats import Value, show
from waggoner.language.kinds import TEXT, YES_NO, Choice, DiceOf, Kind, agree, describe, format_of
from waggoner.language.numbers import NUMBER, simplest
from waggoner.language.parser import parse
from waggoner.language.units import PLAIN, Measure
from waggoner.problems import Fault, Refusal, quoted, suggest
from waggoner.rules.nodes import Node

# Each is short for a longer type.
TYPE_WORDS = {
    "whole": "whole number",
    "count": "whole number from 0",
    "modifier": "signed whole number",
    "percent": "% from 0",
    "chance": "% from 0 to 100",
}
_BARE = re.compile(rf"[-+−]?(?:{NUMBER})")


def read_domain(text: str, scope: Scope, choices: dict[str, Choice]) -> Domain:
    base, *bounds = re.split(r" (from|to|above) ", " ".join(text.lower().split()))
    if base in TYPE_WORDS:
        domain = read_domain(TYPE_WORDS[base], scope, choices)
    else:
        adjectives, noun = re.findall("^((?:whole |signed )*)(.*)", base)[0]
        kind = _kind(noun, scope, choices)
        if isinstance(kind, Measure):
            kind = Measure(kind.powers, "signed" in adjectives)
        domain = Domain(kind, format_of(kind, scope.units), "whole" in adjectives)
        domain = domain if "signed" in adjectives else _never_negative(domain)
    for word, bound in zip(bounds[::2], bounds[1::2], strict=True):
        if not isinstance(domain.kind, Measure):
            raise Fault(
                "type", f"{describe(domain.kind)} can't have bounds.", f'Remove "{word} {bound}".'
            )
        value = read_figure(
            bound, Domain(domain.kind, domain.format), "The bound", scope, True
        ).value
        least, most, above = domain.least, domain.most, domain.above
        domain = domain._replace(
            least=value if word == "from" else None if word == "above" else least,
            most=value if word == "to" else most,
            above=value if word == "above" else above,
        )
    return domain


def _kind(noun: str, scope: Scope, choices: dict[str, Choice]) -> Kind:
    simple: dict[str, Kind] = {
        "number": PLAIN,
        "text": TEXT,
        "yes/no": YES_NO,
        "dice": DiceOf(PLAIN),
    }
    if noun in simple or noun in choices:
        return simple[noun] if noun in simple else choices[noun]
    if noun.startswith("dice of "):
        return DiceOf(_measure(noun.removeprefix("dice of "), scope))
    if noun.isidentifier() and noun not in scope.units.by_word:
        if isinstance(switch := scope.find(noun), Constant) and switch.options:
            return switch.domain.kind
        known = [*simple, *TYPE_WORDS, *choices, *scope.units.by_word]
        raise Fault(
            "unknown-name", f"{quoted(noun)} is not a type in {scope.name}.", suggest(noun, known)
        )
    return _measure(noun, scope)


def _measure(text: str, scope: Scope) -> Measure:
    first, *periods = re.split(r" ?/ ?| per ", text)
    measure = PLAIN if first == "number" else scope.units.measure(first)
    for period in periods:
        measure = measure.times(scope.units.measure(period), -1)
    return measure


def _never_negative(domain: Domain) -> Domain:
    """A price, a distance or a time is never below zero unless its type says so."""
    measure = domain.kind.measure if isinstance(domain.kind, DiceOf) else domain.kind
    return domain._replace(least=0) if isinstance(measure, Measure) and measure.kinds else domain


def infer_domain(text: str, scope: Scope) -> Domain:
    kind = Checker(scope).check(parse(text)).kind
    if not isinstance(kind, Measure | DiceOf | Choice):
        raise Fault("type", f"{quoted(text)} is {describe(kind)}.", "Pick one value out of it.")
    if isinstance(kind, Measure) and text.startswith("+"):
        kind = Measure(kind.powers, signed=True)
    return _never_negative(Domain(kind, format_of(kind, scope.units)))


def is_literal(formula: tree.Tree, scope: Scope) -> bool:
    """Whether a formula is a written amount or dice, which names nothing but units."""
    match formula:
        case tree.Unary("-", inner) | tree.WithUnit(inner, _):
            return is_literal(inner, scope)
        case tree.Binary(_, left, tree.Name(name)):
            return name in scope.units.by_word and is_literal(left, scope)
        case tree.Binary("+", tree.WithUnit() as left, tree.WithUnit() as right):
            return is_literal(left, scope) and is_literal(right, scope)
    return isinstance(formula, tree.Number) or is_dice(formula)


def node_figure(node: Node, domain: Domain, name: str, scope: Scope, bare: bool = False) -> Figure:
    try:
        text = node.text() if domain.kind is TEXT else node.scalar()
        return read_figure(text, domain, name, scope, bare)
    except Fault as fault:
        fault.where = fault.where or node.where
        raise


def read_figure(text: str, domain: Domain, name: str, scope: Scope, bare: bool = False) -> Figure:
    """`bare` lets a number go without its unit."""
    wanted = domain.kind
    if wanted is TEXT:
        return Figure(text, domain.format)
    if isinstance(wanted, Choice):
        if (key := as_key(text)) in wanted.labels and wanted is not YES_NO:
            return Figure(key, domain.format)
        options = spellings(domain, scope.units)["options"]
        if key in options:
            return Figure(options[key], domain.format)
        if key not in scope.names() and not re.search("[.(<>=]", key):
            message = f"{name} can't be {quoted(text)}: it is {domain.allowed}."
            raise Fault("unknown-name", message, suggest(key, wanted.labels))
    if re.fullmatch(r"[0-9,]+[-–][0-9,]+ ?[a-z%]*", text, re.I):
        raise Fault(
            "number",
            f"{name} is given the range {quoted(text)}.",
            "Write one number, or dice such as 2d6 + 8.",
        )
    formula = parse(text)
    typed = Checker(scope).check(formula, wanted)
    try:
        value, marks = evaluate(typed.code)
    except Refusal as refusal:
        raise Fault(
            "calculation", f"{name} can't be worked out. {refusal}", "Change its formula."
        ) from None
    kind = typed.kind
    if bare and isinstance(wanted, Measure) and _BARE.fullmatch(text):
        kind, value = wanted, simplest(value * domain.format["size"])
    if isinstance(wanted, DiceOf) and isinstance(kind, Measure):  # a fixed amount in place of dice
        kind, value = DiceOf(kind), Dice(show(value, format_of(kind, scope.units)), (), value)
    literal = is_literal(formula, scope)
    if not agree(kind, wanted) or (literal and _is_percent(kind) != _is_percent(wanted)):
        raise _wrong_kind(text, kind, wanted, name)
    own_units = literal and isinstance(kind, Measure) and kind.kinds and not domain.format["signed"]
    figure = Figure(value, format_of(kind, scope.units) if own_units else domain.format, marks)
    if not domain.admits(value):
        raise Fault("impossible", f"{name} can't be {figure.text}.", f"Make it {domain.allowed}.")
    return figure


def _is_percent(kind: Kind) -> bool:
    measure = kind.measure if isinstance(kind, DiceOf) else kind
    return isinstance(measure, Measure) and measure.is_percent


def _wrong_kind(text: str, kind: Kind, wanted: Kind, name: str) -> Fault:
    if isinstance(kind, DiceOf) and isinstance(wanted, DiceOf):
        kind, wanted, amount = kind.measure, wanted.measure, f"({text})"
    else:
        amount = next(iter(re.findall(rf"^[-+−]?(?:{NUMBER})", text)), "10")
    if not (isinstance(kind, Measure) and isinstance(wanted, Measure)):
        example = f", such as 10 {wanted}".rstrip() if isinstance(wanted, Measure) else ""
        message = f"{name} is {describe(wanted)}, but {quoted(text)} is {describe(kind)}."
        return Fault("type", message, f"Write {describe(wanted)}{example}.")
    what, unit = f"is {describe(kind)}", str(wanted)
    if not kind.powers:
        what = "has no unit"
    elif not kind.below and [u.kind for u in kind.above] == [u.kind for u in wanted.above]:
        what, unit = (
            "does not say per what",
            str(Measure([*kind.powers, *((u, -1) for u in wanted.below)])),
        )
    return Fault(
        "unit",
        f"{name} is {describe(wanted)}, but {quoted(text)} {what}.",
        f"Write: {amount}{' ' * (not wanted.is_percent)}{unit}".rstrip(),
    )


def same_value(first: Figure, second: Figure) -> bool:
    a: Value = first.value
    b: Value = second.value
    return bool(
        first.text == second.text
        or (a[1:] == b[1:] if isinstance(a, Dice) and isinstance(b, Dice) else a == b)
    )
