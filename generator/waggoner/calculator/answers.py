"""Runs one calculator on a player's inputs and dice."""

import random
import re
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from waggoner.language.amounts import as_key, read_input, spellings
from waggoner.language.definitions import Calculator, Figure
from waggoner.language.dice import Faces, faces_from
from waggoner.language.evaluator import execute, no_dice
from waggoner.language.formats import NO_OPTIONS, Value, key_of
from waggoner.language.numbers import exact
from waggoner.language.units import Units
from waggoner.language.working import ExplainedRun, MarkedRun, Step, Throw
from waggoner.problems import Refusal, suggest

Given = str | int | bool | Fraction | list[str] | tuple[str, ...] | set[str] | frozenset[str]


class Calculation(NamedTuple):
    figures: dict[str, Figure]  # the results, by name
    steps: list[Step]


def throws(steps: list[Step]) -> Iterator[Throw]:
    for step in steps:
        for part in step.parts:
            yield from throws(part.steps)
        yield from step.dice


def random_faces(seed: int | str | None = None) -> Faces:
    return faces_from(random.Random(seed).getrandbits)


class RealDice:
    """A player's faces, in the order that the rule rolls them."""

    def __init__(self, faces: str | Iterable[int]) -> None:
        if isinstance(faces, str):
            self.faces = re.findall(r"[^\s,;]+", faces)
        else:
            self.faces = [str(face) for face in faces]
        self.used = 0

    def __call__(self, sides: int) -> int:
        self.used += 1
        if self.used > len(self.faces):
            raise Refusal(f"dice needs another face: die {self.used} is a d{sides}.", "dice")
        text = self.faces[self.used - 1]
        face = int(text) if re.fullmatch("[0-9]{1,9}", text) else 0
        if text == "00":
            face = 100
        if not 1 <= face <= sides:
            raise Refusal(
                f'dice: die {self.used} is a d{sides}, which shows 1 to {sides}, not "{text}".',
                "dice",
            )
        return face

    def finish(self) -> None:
        if self.used < len(self.faces):
            raise Refusal(
                f"dice has {len(self.faces)} faces, but the rule rolls {self.used}.", "dice"
            )


def _as_typed(value: Given) -> str:
    if isinstance(value, list | tuple | set | frozenset):
        return ", ".join(map(str, value)) or NO_OPTIONS
    return exact(value) if isinstance(value, Fraction) else key_of(value)


def as_texts(given: Mapping[str, Given]) -> dict[str, str]:
    return {as_key(name): _as_typed(value) for name, value in given.items()}


def read_inputs(
    calculator: Calculator, units: Units, given: Mapping[str, Given]
) -> dict[str, Value]:
    texts = as_texts(given)
    for name in texts:
        if name not in calculator.inputs:
            raise Refusal(
                f"{calculator.name} has no input {name}. {suggest(name, calculator.inputs)}", name
            )
    values = {}
    for name, each in calculator.inputs.items():
        if texts.get(name, "").strip():
            values[name] = read_input(name, texts[name], each.domain, spellings(each.domain, units))
        elif not each.default:
            raise Refusal(f"{name} is needed: {each.domain.allowed}.", name)
    return values


def arguments(calculator: Calculator, values: Mapping[str, Value]) -> list[Value]:
    return [
        values[name] if name in values or not each.default else each.default.value
        for name, each in calculator.inputs.items()
    ]


def calculate(
    calculator: Calculator,
    values: Mapping[str, Value],
    faces: Faces,
    kind: type[MarkedRun] = ExplainedRun,
) -> Calculation:
    run = kind(faces)
    # An input left at its default rests on whatever supplied that default.
    run.level.marks_of = {
        name: set(each.default.marks)
        for name, each in calculator.inputs.items()
        if each.default and values.get(name, each.default.value) == each.default.value
    }
    frame = execute(calculator.body, arguments(calculator, values), run)
    if isinstance(faces, RealDice):
        faces.finish()
    level = run.level
    figures = {
        name: Figure(frame[name], result.format, tuple(sorted(level.marks_of[name])))
        for name, result in calculator.results.items()
    }
    return Calculation(figures, level.steps)


def example_inputs(calculator: Calculator) -> dict[str, Value]:
    return {name: each.example for name, each in calculator.inputs.items()}


def example_faces(calculator: Calculator) -> Faces:
    if not calculator.rolls:
        return no_dice  # seeding is slow
    chosen = iter(calculator.example_dice)
    seeded = random_faces(calculator.name)

    def face(sides: int) -> int:
        written = next(chosen, 0)
        return written if 1 <= written <= sides else seeded(sides)

    return face
