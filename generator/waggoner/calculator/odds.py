"""Distributions: of plain dice, and of a calculator's result."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, groupby
from math import lcm, sqrt

from waggoner import limits
from waggoner.calculator.answers import arguments, random_faces
from waggoner.language.definitions import Calculator
from waggoner.language.dice import Dice
from waggoner.language.dice_odds import ways
from waggoner.language.evaluator import execute
from waggoner.language.formats import Format, Value, plain
from waggoner.language.kinds import format_of
from waggoner.language.numbers import Num, exact, ratio
from waggoner.language.operations import whole
from waggoner.language.units import PLAIN, Units
from waggoner.language.working import Run
from waggoner.problems import Fault, Refusal, suggest

EXACT_PATHS = 20_000
SAMPLED_RUNS = 20_000
_PLAIN = format_of(PLAIN, Units())


class Odds:
    """`runs` is None when the odds are exact, and otherwise the size of the sample."""

    def __init__(
        self, weights: Mapping[Value, int], format: Format = _PLAIN, runs: int | None = None
    ) -> None:
        self.weights, self.format, self.runs = weights, format, runs
        self.total = sum(weights.values())
        self.numeric = format["kind"] == "number"

    @property
    def exact(self) -> bool:
        return self.runs is None

    @cached_property
    def outcomes(self) -> dict[Value, Fraction]:
        """Each outcome's chance. A number is in the result's own unit."""
        return {
            ratio(value, self.format["size"]) if self.numeric else value: Fraction(
                weight, self.total
            )
            for value, weight in self.weights.items()
        }

    @cached_property
    def mean(self) -> Num:
        weighted = sum(value * weight for value, weight in self.weights.items())
        return ratio(weighted, self.total * self.format["size"])

    @property
    def standard_error(self) -> float:
        """Of the mean; 0 when the odds are exact."""
        if not self.runs:
            return 0.0
        mean = float(self.mean)
        spread = sum(
            float(chance) * (float(value) - mean) ** 2 for value, chance in self.outcomes.items()
        )
        return sqrt(spread / self.runs)

    def grouped(self, count: int) -> list[tuple[Num, Num, int]]:
        """The first value, last value and weight of each of so many ranges, for a chart.

        The rarest half-percent at each end joins the end range, so that it can't flatten the rest.
        """
        values, running = list(self.weights), list(accumulate(self.weights.values()))
        low, high = (values[bisect_left(running, self.total * part // 200)] for part in (1, 199))
        whole_units = all(type(value) is int for value in values)
        width = (-((low - high - 1) // count) if whole_units else ratio(high - low, count)) or 1
        ranges = groupby(values, lambda value: (min(max(value, low), high) - low) // width)
        return [
            (each[0], each[-1], sum(map(self.weights.__getitem__, each)))
            for each in (list(g) for _, g in ranges)
        ]

    def as_json(self) -> dict[str, object]:
        summary: dict[str, object] = {"exact": self.exact}
        if self.numeric:
            low, high = (plain(pick(self.weights), self.format) for pick in (min, max))
            summary |= {
                "min": low,
                "max": high,
                "mean": exact(self.mean),
                "unit": self.format["unit"],
            }
        if self.runs:
            summary |= {"runs": self.runs} | (
                {"standard_error": f"{self.standard_error:.4f}"} if self.numeric else {}
            )
        chances = {
            weight: exact(ratio(weight, self.total)) for weight in set(self.weights.values())
        }
        return summary | {
            "outcomes": {plain(v, self.format): chances[w] for v, w in self.weights.items()}
        }


class _Replay(Run):
    """Takes a given total at each roll, and so walks every path through a calculator in turn."""

    def __init__(self) -> None:
        super().__init__(random_faces())
        self.path: list[int] = []
        self.branches: list[list[tuple[Num, Fraction]]] = []
        self.tables: dict[tuple[Num, Dice], list[tuple[Num, Fraction]]] = {}
        self.depth = 0

    def roll(self, times: Num, dice: Dice) -> Num:
        if self.depth == len(self.path):
            if (times, dice) not in self.tables:
                count = whole(times, limits.DICE, "A number of dice")
                counts = ways(Dice(dice.text, dice.handfuls * count, dice.constant * count))
                total = sum(counts.values())
                self.tables[times, dice] = [
                    (value, Fraction(n, total)) for value, n in counts.items()
                ]
            self.path.append(0)
            self.branches.append(self.tables[times, dice])
        self.depth += 1
        return self.branches[self.depth - 1][self.path[self.depth - 1]][0]

    def chance_and_breadth(self) -> tuple[tuple[int, int], int]:
        top = bottom = breadth = 1
        for index, branch in zip(self.path, self.branches, strict=True):
            top, bottom = top * branch[index][1].numerator, bottom * branch[index][1].denominator
            breadth *= len(branch)
        return (top, bottom), breadth

    def advance(self) -> bool:
        while self.path and self.path[-1] + 1 == len(self.branches[-1]):
            self.path.pop()
            self.branches.pop()
        if self.path:
            self.path[-1] += 1
        self.depth = self.work = 0
        return bool(self.path)


def calculator_odds(
    calculator: Calculator,
    values: Mapping[str, Value],
    result: str,
    seed: int | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Odds:
    """Rolls may depend on earlier ones, so the calculator is run: on every path, if few."""
    if result not in calculator.results:
        raise Refusal(
            f"{calculator.name} has no result {result}. {suggest(result, calculator.results)}",
            "result",
        )
    given, format = arguments(calculator, values), calculator.results[result].format

    def outcome(run: Run) -> Value:
        return execute(calculator.body, given, run)[result]

    weights, runs = _every_path(outcome), None
    if weights is None:
        faces, weights, runs = random_faces(seed), Counter(), SAMPLED_RUNS
        for done in range(runs):
            weights[outcome(Run(faces))] += 1
            if not done % 500:
                progress(done, runs)
    order = list(format.get("labels", ()))
    ranked = sorted(
        weights, key=lambda value: order.index(plain(value, format)) if order else value
    )
    return Odds({value: weights[value] for value in ranked}, format, runs)


def _every_path(outcome: Callable[[Run], Value]) -> Counter[Value] | None:
    replay = _Replay()
    tops: Counter[tuple[Value, int]] = Counter()
    for _ in range(EXACT_PATHS):
        try:
            value = outcome(replay)
        except Fault:  # dice too many to count
            return None
        (top, bottom), breadth = replay.chance_and_breadth()
        if breadth > EXACT_PATHS * 100:
            return None
        tops[value, bottom] += top
        if not replay.advance():
            common = lcm(*(bottom for _, bottom in tops))
            weights: Counter[Value] = Counter()
            for (value, bottom), top in tops.items():
                weights[value] += top * (common // bottom)
            return weights
    return None
