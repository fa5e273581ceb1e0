"""Sets a figure under the house rules beside the one that the book would give."""

from collections.abc import Mapping
from typing import NamedTuple

from waggoner.calculator.answers import Answer, answer, example_faces
from waggoner.language.checker import Checker
from waggoner.language.definitions import Calculator, Constant, Domain, Figure
from waggoner.language.evaluator import evaluate
from waggoner.language.formats import Value, key_of
from waggoner.language.kinds import ListOf, Record, describe, format_of
from waggoner.language.marks import is_house
from waggoner.language.tree import Tree
from waggoner.language.working import Marking
from waggoner.problems import AlreadyReported, Fault, Refusal
from waggoner.rules.ruleset import RuleSet


class Compared(NamedTuple):
    figure: Figure
    book: str = ""  # the book's figure, where house rules changed it


def against_book(figure: Figure, book: Figure | None) -> Compared:
    """A figure is a house figure exactly when the book would give another."""
    if book is None:
        return Compared(figure)
    if book.text == figure.text:
        return Compared(figure._replace(marks=tuple(m for m in figure.marks if not is_house(m))))
    if not any(map(is_house, figure.marks)):
        figure = figure._replace(marks=("house:", *figure.marks))
    return Compared(figure, book.text)


def formula_figure(formula: Tree, rules: RuleSet) -> Compared:
    try:
        book = _evaluated(formula, rules.book) if rules.book else None
    except (Fault, AlreadyReported):
        book = None
    return against_book(_evaluated(formula, rules), book)


def _evaluated(formula: Tree, rules: RuleSet) -> Figure:
    checker = Checker(rules)
    if isinstance(named := checker.definition(formula), Constant):
        return named.figure  # in the units that it was written in
    kind, code, _ = checker.check(formula)
    if isinstance(kind, Record | ListOf):
        raise Fault(
            "type", f"This gives {describe(kind)}.", "Follow it with a dot and a result's name."
        )
    try:
        value, marks = evaluate(code)
    except Refusal as refusal:
        raise Fault(
            "calculation", f"This can't be worked out. {refusal}", "Change the formula."
        ) from None
    return Figure(value, format_of(kind, rules.units), marks)


def compared_answer(
    calculator: Calculator,
    values: Mapping[str, Value],
    rules: RuleSet,
    kind: type[Marking] = Marking,
) -> tuple[Answer, dict[str, Compared]]:
    """Any dice are the same on every build, and for the book too."""
    ours, theirs = answer(calculator, values, example_faces(calculator), kind), {}
    book = rules.in_book(calculator.name.partition(".")[2], Calculator)
    if book and set(values) <= set(book.inputs) and _suffice(values, book):
        try:
            theirs = answer(book, values, example_faces(book), Marking).figures
        except Refusal:
            theirs = {}
    return ours, {name: against_book(each, theirs.get(name)) for name, each in ours.figures.items()}


def _suffice(values: Mapping[str, Value], calculator: Calculator) -> bool:
    def fits(value: Value, domain: Domain) -> bool:
        if "labels" in domain.format:
            return key_of(value) in domain.format["labels"]
        return not isinstance(value, str) and isinstance(value, tuple) == (
            domain.format["kind"] == "dice"
        )

    return all(
        fits(values[name], each.domain) if name in values else each.default
        for name, each in calculator.inputs.items()
    )
