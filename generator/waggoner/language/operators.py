"""Types and words for arithmetic, comparison and choice."""

from waggoner.language.kinds import YES_NO, Choice
from waggoner.language.program import VALUE, Apply, Choose, Code, Const, Roll, Say, Words
from waggoner.language.typed import ATOM, CLAUSE, PRODUCT, SUM, Typed, common, say
from waggoner.language.units import PLAIN, Measure
from waggoner.problems import Fault

# The operation, whether it is negated, and the words for when the comparison holds or fails.
_COMPARISONS = {
    "<": ("less", False, "is under", "is at least"),
    ">=": ("less", True, "is at least", "is under"),
    "<=": ("at_most", False, "is at most", "is over"),
    ">": ("at_most", True, "is over", "is at most"),
    "==": ("equal", False, "is", "is not"),
    "!=": ("equal", True, "is not", "is"),
}
_ARITHMETIC = {
    "+": ("add", " + ", SUM, SUM),
    "-": ("subtract", " − ", SUM, PRODUCT),
    "*": ("multiply", " × ", PRODUCT, PRODUCT),
    "/": ("divide", " ÷ ", PRODUCT, ATOM),
    "^": ("power", " to the power of ", PRODUCT, ATOM),
}


def unary(operator: str, operand: Typed) -> Typed:
    if operator == "not":
        return Typed(YES_NO, Apply("not", (operand.test('"not"'),)), operand.binding)
    negated = Apply("subtract", (Const(0), operand.code))
    return Typed(operand.measure("A minus sign"), say(negated, ("−", *operand.words(0, ATOM)), 1))


def binary(operator: str, left: Typed, right: Typed) -> Typed:
    use = f'"{operator}"'
    if operator in ("and", "or"):
        first, both = left.test(use), say(right.test(use), (0, " and ", 1), 2)
        yes, no = (both, Const(False)) if operator == "and" else (Const(True), both)
        return Typed(YES_NO, Choose(first, yes, no), SUM)
    if operator in _COMPARISONS:
        return _comparison(operator, left, right)
    operation, symbol, binding, right_binding = _ARITHMETIC[operator]
    a, b = left.measure(use), right.measure(use)
    if operator == "^" and (a.kinds or b.kinds):
        raise Fault("unit", "A power takes plain numbers.", "Divide the unit out first.")
    if binding == SUM:
        kind = common(left, right, use)
    else:
        kind = PLAIN if operator == "^" else a.times(b, 1 if operator == "*" else -1)
    words = (*left.words(0, binding), symbol, *right.words(1, right_binding))
    return Typed(kind, say(Apply(operation, (left.code, right.code)), words, 2), binding)


def _comparison(operator: str, left: Typed, right: Typed) -> Typed:
    operation, negated, holds, fails = _COMPARISONS[operator]
    kind = common(left, right, f'"{operator}"')
    if not (isinstance(kind, Choice) and operation == "equal"):
        left.measure(f'"{operator}"')
    for rolled, chance in ((left, right), (right, left)):
        if _is_plain_roll(rolled) and isinstance(chance.kind, Measure) and chance.kind.is_percent:
            message = "A plain roll is compared with a percentage, which is at most 1."
            raise Fault("unit", message, "Roll percentile dice as roll(d100%).")
    code: Code = Apply(operation, (left.code, right.code))
    if negated:
        code = Apply("not", (code,))
    words: Words = (*left.words(0), " ", VALUE, " ", *right.words(1))
    return Typed(
        YES_NO,
        say(
            code,
            words,
            2,
            {"kind": "option", "labels": {"yes": holds, "no": fails}},
        ),
        SUM,
    )


def _is_plain_roll(typed: Typed) -> bool:
    kind, code, _ = typed
    return (
        isinstance(code, Say)
        and isinstance(code.inner, Roll)
        and isinstance(kind, Measure)
        and not kind.powers
    )


def choice(test: Typed, yes: Typed, no: Typed, explain: tuple[bool, bool]) -> Typed:
    """`explain` says, for each branch, whether the working gives the reason it was taken."""
    codes = [
        say(branch.code, (1, ", given ", 0) if explained else (1,), 2)
        for branch, explained in zip((yes, no), explain, strict=True)
    ]
    binding = CLAUSE if any(explain) else min(yes.binding, no.binding)
    return Typed(common(yes, no, '"if"'), Choose(test.test('"if"'), *codes), binding)
