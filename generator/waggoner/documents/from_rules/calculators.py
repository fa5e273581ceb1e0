"""A calculator, worked through on its example."""

import re

from waggoner.calculator.answers import example_inputs, throws
from waggoner.calculator.comparison import Compared, compared_answer
from waggoner.documents.anchors import name_anchor
from waggoner.documents.blocks import CalculatorBlock, Control, Output, WorkedStep
from waggoner.documents.document import Reading
from waggoner.documents.from_rules.figures import figure_words, signs_for
from waggoner.documents.inlines import Inlines
from waggoner.language.definitions import Calculator, Figure, Input
from waggoner.language.formats import key_of, plain
from waggoner.language.kinds import YES_NO, Several
from waggoner.language.marks import Marks, without_rulings
from waggoner.language.program import Assign
from waggoner.language.typed import in_sentence
from waggoner.language.working import ExplainedRun, Step
from waggoner.problems import Refusal
from waggoner.rules.step_reader import BRACES

_MOST_STEPS = 12
_OPTION_NAME = re.compile("[A-Z][a-z ]+")
_ARTICLE = re.compile(r"\b(?:an?|the|this) (?:used |new )?$", re.I)


def calculator_block(calculator: Calculator, reading: Reading) -> CalculatorBlock:
    rules = reading.rules_of(calculator.name)
    steps: list[Step] = []
    results: dict[str, Compared] = {}
    refusal = ""
    try:
        answer, results = compared_answer(
            calculator, example_inputs(calculator), rules, ExplainedRun
        )
        steps = answer.steps
    except Refusal as refused:  # a house rule may outlaw the example; the audit reports worse
        refusal = refused.message
    worked = [WorkedStep(step.label, step.text, step.working) for step in steps if step.text]
    reading.main_calculator = reading.main_calculator or calculator.name
    return CalculatorBlock(
        name=calculator.name,
        title=calculator.title,
        ruleset=rules.about.title,
        anchor=reading.anchors.new(name_anchor(calculator.name)),
        example=_example(calculator, steps, results, reading) if steps else [],
        refusal=refusal,
        rolls=calculator.rolls,
        faces=[face for throw in throws(steps) for face in throw.faces],
        inputs=[_control(each) for each in calculator.inputs.values() if not each.is_quiet],
        results=[
            _output(name, result.label, results.get(name), reading)
            for name, result in calculator.results.items()
        ],
        steps=worked[:_MOST_STEPS],
        is_folded=calculator.name != reading.main_calculator,
    )


def _control(each: Input) -> Control:
    format = each.domain.format
    options = format.get("labels", {})
    if isinstance(kind := each.domain.kind, Several):
        options = {key: _with_code(kind.names[key], kind.choice.labels[key]) for key in kind.names}
    value = key_of(each.example) if "labels" in format else plain(each.example, format)
    return Control(
        each.name,
        each.label,
        _control_kind(each),
        value,
        format.get("unit", ""),
        [*options.items()],
    )


def _with_code(code: str, label: str) -> str:
    return label if label.startswith(f"{code} ") or code == label else f"{label} ({code})"


def _control_kind(each: Input) -> str:
    domain = each.domain
    if domain.kind is YES_NO:
        return "checkbox"
    if "labels" in domain.format:
        return "select"
    if isinstance(domain.kind, Several):
        return "several"
    # A phone's number pad has no minus.
    if domain.format["kind"] == "number" and domain.least is not None and domain.least >= 0:
        return "numeric" if domain.whole else "decimal"
    return "text"


def _output(name: str, label: str, result: Compared | None, reading: Reading) -> Output:
    if not result:
        return Output(name, label, "", [])
    signs = signs_for(without_rulings(result.figure.marks), reading)
    return Output(name, label, result.figure.text, signs)


def _as_words(text: str, marks: Marks = ()) -> Figure:
    return Figure(text, {"kind": "text"}, marks)


def _example(
    calculator: Calculator, steps: list[Step], results: dict[str, Compared], reading: Reading
) -> Inlines:
    values = {
        name: Compared(_as_words(Figure(each.example, each.domain.format).text))
        for name, each in calculator.inputs.items()
    }
    values |= {step.name: Compared(_as_words(step.text, tuple(step.marks))) for step in steps}
    values |= results
    formats = {name: each.domain.format for name, each in calculator.inputs.items()}
    formats |= {
        each.heading.name: each.heading.format
        for each in calculator.body.statements
        if isinstance(each, Assign)
    }
    opening, *rest = BRACES.split(calculator.example)
    content: Inlines = [opening]
    words_before = opening
    for name, words_after in zip(rest[::2], rest[1::2], strict=True):
        value = values[name]
        figure = value.figure
        is_option = "labels" in formats[name] and _OPTION_NAME.fullmatch(figure.text)
        if figure.text.lower().startswith("the "):  # a name that brings its own article
            content[-1] = _ARTICLE.sub("", words_before)
        elif words_before.strip() and is_option:
            value = value._replace(figure=_as_words(in_sentence(figure.text), figure.marks))
        words = figure_words(value, reading, without_rulings(figure.marks))
        content += [*reading.editable("step", f"{calculator.name}.{name}", words), words_after]
        words_before = words_after
    return [each for each in content if each]
