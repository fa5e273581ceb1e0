"""Dice as values: a weighted sum of handfuls, plus a constant."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from waggoner import limits
from waggoner.language import tree
from waggoner.language.numbers import Num, readable, simplest, size_of
from waggoner.language.parser import parse
from waggoner.language.tree import Tree
from waggoner.language.units import PLAIN, Measure, Units
from waggoner.problems import Fault, quoted

# Given a die's sides, gives the face: random, a test's, or a player's real die.
Faces = Callable[[int], int]

_ATOM = re.compile(r"(u?)([0-9]*)d([0-9]+|%)(?:k([hl]?)([0-9]+))?")
_EXAMPLES = "Write dice like d6, 2d8 + 1, d6 × 10, 4d6kh3, d66 or d%."


class Handful(NamedTuple):
    weight: Num
    number: int
    sides: int
    keep: int = 0  # so many of the highest, or of the lowest if negative; 0 keeps all


class Dice(NamedTuple):
    text: str
    handfuls: tuple[Handful, ...]
    constant: Num = 0

    def roll(self, face: Faces) -> tuple[Num, list[int]]:
        total, shown = self.constant, []
        for weight, number, sides, keep in self.handfuls:
            faces = [face(sides)] if number == 1 else [face(sides) for _ in range(number)]
            kept = sorted(faces, reverse=keep > 0)[: abs(keep)] if keep else faces
            total = weight * sum(kept) + total if total else weight * sum(kept)
            shown += faces
        return total, shown

    def span(self) -> tuple[Num, Num]:
        low = high = self.constant
        for weight, number, sides, keep in self.handfuls:
            least = weight * (abs(keep) or number)
            low, high = low + min(least, least * sides), high + max(least, least * sides)
        return simplest(low), simplest(high)

    def times(self, factor: Num, text: str = "") -> "Dice":
        scaled = (each._replace(weight=simplest(each.weight * factor)) for each in self.handfuls)
        return Dice(text, tuple(scaled), simplest(self.constant * factor))


@lru_cache(maxsize=4096)
def parse_dice(text: str) -> Dice:
    try:
        formula = parse(text)
    except Fault as fault:
        raise fault if fault.code == "limit" else _not_dice(text) from None
    if not is_dice(formula):
        raise _not_dice(text)
    dice, measure = fold(formula, Units())
    if measure.powers or any(n.denominator > 1 for n in (dice.constant, *(h[0] for h in dice[1]))):
        raise _not_dice(text)
    return dice


def _not_dice(text: str) -> Fault:
    return Fault("dice", f"{quoted(text)} is not dice.", _EXAMPLES)


def is_dice(formula: Tree) -> bool:
    """Whether this is arithmetic on dice and written amounts alone."""
    leaves = _leaves(formula)
    return tree.DiceAtom in leaves and leaves <= {tree.DiceAtom, tree.Number}


def _leaves(formula: Tree) -> set[type]:
    match formula:
        case tree.Binary("+" | "-" | "*", left, right):
            return _leaves(left) | _leaves(right)
        case tree.Unary("-", inner) | tree.WithUnit(inner, _):
            return _leaves(inner)
    return {type(formula)}


def fold(formula: Tree, units: Units) -> tuple[Dice, Measure]:
    """The dice that a formula spells, for which `is_dice` holds."""
    dice, measure = _fold(formula, units)
    if sum(handful.number for handful in dice.handfuls) > limits.DICE:
        raise Fault("limit", f"{quoted(dice.text)} is over {limits.DICE:,} dice.", "Roll fewer.")
    if max(map(size_of, dice.span())) >= 10**limits.DIGITS:
        raise Fault("limit", f"{quoted(dice.text)} gives too large a number.", "Make it smaller.")
    return dice, measure


def _fold(formula: Tree, units: Units) -> tuple[Dice, Measure]:
    def part(inner: Tree) -> tuple[Dice, Measure, str]:
        dice, measure = _fold(inner, units)
        loose = isinstance(inner, tree.Binary) and inner.operator != "*"
        return dice, measure, f"({dice.text})" if loose else dice.text

    match formula:
        case tree.Number(value):
            return Dice(readable(value), (), value), PLAIN
        case tree.DiceAtom(text):
            return _atom(text), PLAIN
        case tree.Unary(_, inner):
            dice, measure, text = part(inner)
            return dice.times(-1, f"−{text}"), measure
        case tree.WithUnit(inner, word):
            dice, measure, text = part(inner)
            unit = units.measure(word)
            text += str(unit) if unit.is_percent else f" {unit}"
            return dice.times(unit.size, text), measure.times(unit) if measure.powers else unit
        case tree.Binary("*", left, right):
            (a, first, a_text), (b, second, b_text) = part(left), part(right)
            if a.handfuls and b.handfuls:
                raise Fault("dice", "Dice can't be multiplied by dice.", _EXAMPLES)
            dice, factor = (a, b.constant) if a.handfuls else (b, a.constant)
            measure = first.times(second) if first.powers else second
            return dice.times(factor, f"{a_text} × {b_text}"), measure
    assert isinstance(formula, tree.Binary)
    (a, first, _), (b, second, b_text) = part(formula.left), part(formula.right)
    if (first.kinds, first.is_percent) != (second.kinds, second.is_percent):
        raise Fault(
            "unit",
            f"{a.text} and {b.text} are in different units.",
            "Put the unit after brackets, as in (d6 + 4) gp.",
        )
    sign, b = ("+", b) if formula.operator == "+" else ("−", b.times(-1))
    return Dice(
        f"{a.text} {sign} {b_text}", a.handfuls + b.handfuls, a.constant + b.constant
    ), first


def _atom(text: str) -> Dice:
    match = _ATOM.fullmatch(text)
    assert match
    usage, count, size, end, kept = match.groups()
    number, sides = int(count or 1), 100 if size == "%" else int(size)
    if number > limits.DICE or sides > limits.SIDES:
        raise Fault(
            "limit",
            f"{quoted(text)} is over {limits.DICE:,} dice or {limits.SIDES:,} sides.",
            "Roll fewer or smaller dice.",
        )
    if not number or not sides or not 1 <= int(kept or 1) <= number:
        raise Fault("dice", f"{quoted(text)} can't be rolled.", _EXAMPLES)
    if sides == 66 and not kept:
        return Dice(text, (Handful(10, 1, 6), Handful(1, 1, 6)) * number)
    keep = int(kept or 0) * (-1 if end == "l" else 1)
    return Dice(text.capitalize() if usage else text, (Handful(1, number, sides, keep),))
