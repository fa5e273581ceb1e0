"""What is written in both Python and JavaScript behaves alike on generated input, in Node."""

import json
import random
import re
import subprocess
from fractions import Fraction
from math import prod

import pytest

import space
import waggoner
from rule_support import own_set
from support import Folder
from waggoner.calculator.answers import RealDice, read_inputs
from waggoner.language.dice import parse_dice
from waggoner.language.dice_odds import ways
from waggoner.language.emitter import Emitter, to_data
from waggoner.language.evaluator import execute
from waggoner.language.formats import plain, show
from waggoner.language.numbers import simplest
from waggoner.language.operations import OPERATIONS
from waggoner.language.rerolls import rerolled
from waggoner.language.sampling.javascript import sampler_script
from waggoner.language.working import Run
from waggoner.problems import Fault
from waggoner.publish.web.rules_script import CompiledRules
from waggoner.publish.web.scripts import prelude
from waggoner.rules.tools import BROWSER

MODULES = {
    "Dice": "core/dice.js",
    "DiceOdds": "core/dice-odds.js",
    "Engine": "engine/engine.js",
    "Exact": "engine/exact.js",
    "Formats": "engine/formats.js",
    "Inputs": "engine/inputs.js",
    "Operations": "engine/operations.js",
    "{ Refusal, answersNo }": "engine/refusal.js",
}
# A number that a double can't hold crosses as {"#": [top, bottom]}, as `to_data` writes it.
RUN_CASES = """
const revive = (_, x) => (x?.["#"] ? Exact.ratio(BigInt(x["#"][0]), BigInt(x["#"][1])) : x);
const write = (_, x) => (x?.bottom ? { "#": [`${x.top}`, `${x.bottom}`] } : x);
const found = JSON.parse(cases, revive).map((each) => {
  try {
    return twin(...each);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The command names an input where the page gives its label.
    const refused = error.complaint ? `${error.input} ${error.complaint}` : error.message;
    return { refused, input: error.input };
  }
});
console.log(JSON.stringify(found, write));
"""
ODD_TYPES = """\
calculators:
  odd:
    inputs:
      a: dice of gp
      b: signed gp / month
      c: number above 1/3 to 1000
      d: whole tons
      e: signed %
      f: {options: [Fire bomb, two-masted, constructor, Żółć]}
      g: {type: list, options: [Fire bomb, fire, bomb, two-masted, constructor, Żółć, 7, 2]}
    steps: {x: 1}
"""
OLD_MONEY = """\
units: {£: money, s: 1/20 £, week: time}
calculators:
  odd:
    inputs: {a: signed £, b: £ / week}
    steps: {x: a}
"""
SPACES = [" ", " ", " ", "  ", "\t", "\u00a0", "\u202f", "\x1f", "\x85", "\ufeff", "\u200b"]
JUNK = [*"0159dDuUkhlxX×*+-−–/%().,½é٣🎲", "of", "d6", "00", "1,000", " 000", "gp", *SPACES]


def in_node(twin, cases, scripts=""):
    imports = "".join(
        f"const {name} = await import({json.dumps((BROWSER / path).as_uri())});\n"
        for name, path in MODULES.items()
    )
    data = json.dumps(json.dumps(to_data(cases)))
    program = f"{prelude()}{scripts}{imports}const twin = {twin};\nconst cases = {data};{RUN_CASES}"
    done = subprocess.run(
        ["node", "--input-type=module"],
        input=program,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stderr[-2000:]
    return json.loads(done.stdout)


def assert_twins(in_python, in_javascript, cases, scripts=""):
    """Gives the share of the cases that both refused."""
    refused = 0
    for case, found in zip(cases, in_node(in_javascript, cases, scripts), strict=True):
        try:
            expected = to_data(in_python(*case))
        except waggoner.Refusal as refusal:
            expected = {"refused": refusal.message, "input": refusal.input}
            refused += 1
        assert found == expected, case
    return refused / len(cases)


def mistyped(text, chance):
    """With one thing put in, left out or replaced."""
    place = chance.randint(0, len(text))
    return text[:place] + chance.choice([*JUNK, "", ""]) + text[place + chance.randint(0, 1) :]


def dice_text(chance, depth=2):
    draw = chance.random()
    if depth and draw < 0.55:
        gap = chance.choice(["", " "])
        operator = chance.choice(["+", "+", "+", "-", "−", "–", "*", "x", "×", " of "])
        return gap.join([dice_text(chance, depth - 1), operator, dice_text(chance, depth - 1)])
    if depth and draw < 0.7:
        return chance.choice(["({})", "({})", "-{}", "+{}"]).format(dice_text(chance, depth - 1))
    if chance.random() < 0.4:
        return chance.choice(
            ["0", "1", "2", "10", "007", "1,000", "1 000", "2.0", "2.000", "0,100"]
        )
    count = chance.choice(["", "", "1", "2", "4", "04", "12", "U"])
    sides = chance.choice(["d1", "d4", "d6", "D6", "d08", "d20", "d%", "d66"])
    return count + sides + chance.choice([""] * 9 + ["k1", "kh2", "kl1"])


def any_dice_text(chance):
    draw = chance.random()
    if draw < 0.1:
        return "".join(chance.choices(JUNK, k=chance.randint(0, 6)))
    return mistyped(dice_text(chance), chance) if draw < 0.55 else dice_text(chance)


def read_dice(text):
    try:
        return parse_dice(text)
    except Fault:
        return None


def is_beyond_doubles(text):
    """The browser refuses such dice, as the head of core/dice.js says."""
    has_fraction = re.search(r"\.0*[1-9]|[/½]|(?<!d)%", text.lower())
    numbers = re.findall("[0-9]+", re.sub(r"[,\s]", "", text))
    return bool(has_fraction) or prod(int(number) + 1 for number in numbers) > 10**13


def test_dice_text():
    chance = random.Random(1)
    texts = [any_dice_text(chance) for _ in range(20_000)]
    texts += ["1000d6", "1001d6", "500d66 + d4", "d10000", "d10001", "d6 + " + "0" * 301]
    texts += ["d6" + " " * spaces for spaces in (1998, 1999)]
    texts += ["d6 * 10 * 0.5", "d6 * 100% * 2", f"d6 + {10**17 + 1} - {10**17}"]
    for depth in range(46, 52):
        texts += ["(" * depth + "d6" + ")" * depth, "d6" + "+1" * depth, "-" * depth + "d6*2"]
    found = in_node("Dice.parse", [[text] for text in texts])
    for text, in_browser in zip(texts, found, strict=True):
        if in_browser is not None or not is_beyond_doubles(text):
            assert in_browser == to_data(read_dice(text)), text
    assert 0.2 < found.count(None) / len(texts) < 0.8


def test_dice_that_are_easily_misread():
    found = in_node("Dice.parse", [["(2 d6"], ["2xd6"], ["d6 + 1 000"]])
    assert [dice and dice["text"] for dice in found] == [None, None, "d6 + 1,000"]


def sound_dice(chance, count):
    """Small enough to count quickly, and some that are too large to count at all."""
    every = filter(None, (read_dice(dice_text(chance)) for _ in range(count)))
    small = [dice for dice in every if dice.highest - dice.lowest < 300]
    odd = ["999d9999", "500d100kh400", "d6 + d1 × 9,999,999,999", "d6 × 1,000,000" + " + d20" * 9]
    return small + [parse_dice(text) for text in odd]


def test_dice_odds():
    def counted(dice):
        try:
            return [[total, str(count)] for total, count in ways(dice).items()]
        except Fault:
            return None

    cases = [[dice] for dice in sound_dice(random.Random(2), 600)]
    assert len(cases) > 200
    twin = "(dice) => DiceOdds.ways(dice)?.map(([total, count]) => [total, `${count}`]) ?? null"
    assert_twins(counted, twin, cases)


@pytest.fixture(scope="module")
def rule_sets(tmp_path_factory):
    """The bundled sets, and one with the types that they lack."""
    folder = own_set(Folder(tmp_path_factory.mktemp("twins")), ODD_TYPES)
    folder.only("trade", "maritime", "logistics", "river", "drift", "shire")
    folder.write("rulesdata/drift/rules.yaml", space.RULES).write(
        "rulesdata/drift/some-more.yaml", space.MORE
    )
    folder.write("rulesdata/shire/rules.yaml", OLD_MONEY)
    return list(waggoner.Rules(folder.path).project.sets.values())


def amount_text(chance, units):
    whole = chance.choice([0, 1, 2, 3, 12, 100, 500, 1234, 10**6, 10**20])
    form = chance.choice(
        ["{}"] * 6 + ["{:,}", "{:_}", "{}.5", "{}.250", ".{}", "{},5", "{}½", "{} 1/3", "7/{}", "¾"]
    )
    unit = chance.choice(["", chance.choice(units)])
    unit = unit.replace(" / ", chance.choice(["/", " / ", " per ", " a "]))
    return form.format(whole).replace("_", " ") + chance.choice(["", " "]) + unit


def typed_input(chance, domain, units):
    if domain.format["kind"] == "option":
        labels = domain.format["labels"]
        text = chance.choice([*labels, *labels.values(), "on", "False", "toString"])
        text = text.replace("_", chance.choice("_- "))
    elif domain.format["kind"] == "list":
        words = [*domain.format["names"].values(), *domain.kind.choice.labels.values(), "none"]
        gap = chance.choice([", ", ",", " ", "; ", " , "])
        text = gap.join(chance.choices(words, k=chance.choice([0, 1, 2, 3, 3, 20])))
    elif "before" in domain.format and chance.random() < 0.7:
        coin = chance.choice([domain.format["before"]] * 3 + ["MCr", "Cr ", "$"])
        text = chance.choice(["", "", "-"]) + coin + amount_text(chance, ["", "", "a week", "5 s"])
    elif domain.format["kind"] == "dice":
        text = dice_text(chance)
    else:
        words = chance.choice([[domain.format["unit"]], list(units.by_word)])
        amounts = [amount_text(chance, words) for _ in range(chance.choice([1, 1, 1, 2]))]
        text = chance.choice(["", "", "", "", "-", "− ", "+"]) + " ".join(amounts)
    variants = [text] * 6 + [mistyped(text, chance)] * 3
    variants += [text.upper(), text.center(30, chance.choice(SPACES)[0]), text + "🎲" * 80]
    return chance.choice([*variants, chance.choice(SPACES)])


def test_typed_inputs(rule_sets):
    chance = random.Random(3)
    readers = {}
    cases = []
    for rules in rule_sets:
        for calculator in rules.calculators.values():
            for name, each in calculator.inputs.items():
                readers[calculator.name, name] = (
                    calculator._replace(inputs={name: each}),
                    rules.units,
                )
                unit = each.domain.format.get("unit", "")
                for text in ("1.125", f"1.125 {unit}", f"1.1250 {unit}", f"0.125 {unit}"):
                    if each.domain.format["kind"] == "number":
                        cases.append([calculator.name, name, text])
                for _ in range({"river": 1000, "shire": 1000, "drift": 150}.get(rules.name, 40)):
                    text = typed_input(chance, each.domain, rules.units)
                    if each.domain.format["kind"] != "dice" or not is_beyond_doubles(text):
                        cases.append([calculator.name, name, text])

    def read(calculator_name, name, text):
        calculator, units = readers[calculator_name, name]
        values = read_inputs(calculator, units, {name: text})
        return values[name] if values else calculator.inputs[name].default.value

    twin = """(calculator, name, text) =>
      Inputs.read(text, Engine.signature(calculator).inputs.find((slot) => slot.name === name))"""
    scripts = "".join(CompiledRules(rules).whole("").decode() for rules in rule_sets)
    assert 0.2 < assert_twins(read, twin, cases, scripts) < 0.8


def test_a_barred_action_answers_no(rule_sets):
    """A mistyped input is no answer, and nor is the refusal of a calculator that gives figures."""
    twin = """(name, given) => {
      try {
        return Engine.calculate(name, given).results.allowed.text;
      } catch (refusal) {
        return Engine.signature(name).results.filter((result) => answersNo(refusal, result)).length;
      }
    }"""
    cases = [
        ["maritime.may_act", {"action": "ram", "previous": "close"}],
        ["maritime.may_act", {"action": "ram"}],
        ["maritime.may_act", {"action": "ram", "hooks": "x"}],
        ["trade.repair", {"hull": 5, "damage": 9}],
    ]
    scripts = "".join(CompiledRules(rules).whole("").decode() for rules in rule_sets)
    assert in_node(twin, cases, scripts) == ["yes", 1, 0, 0]


def test_real_dice():
    def read(text):
        dice = RealDice(text)
        faces = [dice(100), dice(6)]
        dice.finish()
        return faces

    chance = random.Random(4)
    texts = [chance.choice(["00 6", "7,1", "100; 3", "04 7", "5"]) for _ in range(2000)]
    cases = [[chance.choice([text, mistyped(text, chance)])] for text in texts]
    twin = """(text) => {
      const dice = Inputs.realDice(text);
      const faces = [dice.face(100), dice.face(6)];
      dice.finish();
      return faces;
    }"""
    assert 0.2 < assert_twins(read, twin, cases) < 0.8


def number(chance):
    top = chance.choice([0, 1, 2, 7, 99, 999_995, 2**53 - 1, 2**53, 10**25, 10**160])
    top = chance.choice([top, top, chance.randint(0, top), -chance.randint(0, top)])
    bottom = chance.choice([1, 1, 1, 1, 2, 3, 20, 200, 10**4, 2 * 10**4, 10**6, 3**200])
    return simplest(Fraction(top, bottom))


def test_formats(rule_sets):
    formats = {
        repr(result.format): result.format
        for rules in rule_sets
        for calculator in rules.calculators.values()
        for result in [
            *calculator.results.values(),
            *(i.domain for i in calculator.inputs.values()),
        ]
    }
    chance = random.Random(5)
    cases = []
    for format in formats.values():
        if format["kind"] == "number":
            values = [number(chance) for _ in range(150)]
            values += [simplest(value * format["size"]) for value in values]
        elif format["kind"] == "dice":
            values = [parse_dice("2d6 + 1")]
        elif format["kind"] == "list":
            values = [tuple(format["names"])[:count] for count in range(4)]
        elif format["kind"] == "modifiers":
            pairs = [(key, number(chance)) for key in format["names"]]
            values = [tuple(pairs[:count]) for count in range(4)]
        else:
            values = [True, False] if "yes" in format["labels"] else format["labels"]
        cases += [[value, format] for value in values]
    assert len(cases) > 3000
    assert_twins(
        lambda value, format: [show(value, format), plain(value, format)],
        "(value, format) => [Formats.show(value, format), Formats.plain(value, format)]",
        cases,
    )


def test_both_have_the_same_operations():
    (names,) = in_node("() => Object.keys(Operations.table)", [[]])
    assert sorted(names) == sorted(OPERATIONS)


def list_cases(chance):
    every = ["ag", "a", "in", "7", "constructor", "__proto__"]

    def keys():
        return tuple(key for key in every if chance.random() < 0.5)

    def modifiers():
        return tuple((key, number(chance)) for key in keys())

    cases = []
    for _ in range(100):
        items, others = (chance.choice([keys, modifiers])() for _ in "ab")
        key = chance.choice(every)
        amounts = [amount for _, amount in modifiers()]
        cases += [["among", key, items], ["count", items], ["amounts", modifiers()]]
        cases += [["pick", items, chance.choice([others, key]), chance.random() < 0.5]]
        cases += [["highest", amounts], ["lowest", amounts]]
        cases += [["filled", chance.choice([keys(), key]), {"in": "No in.", "7": "No 7."}]]
    return cases


def test_the_sampler_gives_what_the_working_does(rule_sets):
    """With the same faces, in the order rolled."""
    (rules,) = [each for each in rule_sets if each.name == "drift"]
    emitter = Emitter()
    code = [f'"{each.name}":{sampler_script(each, emitter)}' for each in rules.calculators.values()]
    constants = json.dumps(f"[{','.join(emitter.constants)}]")
    run = (BROWSER / "tools/trade/shared/sampling-run.js").as_uri()
    scripts = f'const {{ SamplingRun }} = await import("{run}");\n'
    twin = f"""((k, o) => (name, values, faces, results) => {{
      const run = Object.assign(new SamplingRun(1), {{ faces: () => faces.shift() }});
      const frame = ({{{",".join(code)}}})[name](run, 1, ...values);
      return results.map((result) => frame[result]);
    }})(JSON.parse({constants}, (_, x) => (x?.["#"] ? Exact.ratio(...x["#"].map(BigInt)) : x)), Operations.table)"""
    chance = random.Random(7)
    cases = []
    for calculator in rules.calculators.values():
        for _ in range(60):
            values = list(space.any_inputs(calculator, chance).values())
            faces = [chance.randint(1, 6) for _ in range(80)]
            cases.append([calculator.name, values, faces, list(calculator.results)])

    def worked(name, values, faces, results):
        body = rules.calculators[name.partition(".")[2]].body
        frame = execute(body, values, Run(RealDice(faces)))
        return [frame[result] for result in results]

    assert 0.02 < assert_twins(worked, twin, cases, scripts) < 0.5


def test_operations():
    chance = random.Random(6)
    on_two_numbers = (
        "add subtract multiply divide power less at_most equal min max round_down round_up"
    )
    cases = [
        [name, number(chance), number(chance)]
        for name in on_two_numbers.split()
        for _ in range(400)
    ]

    def near_the_edge():
        """Products and sums of these parts fall on both sides of the last safe integer."""
        top, bottom = (chance.choice([4, 2**26, 94906266, 2**52, 2**53]) for _ in "ab")
        sign = chance.choice([1, -1])
        return simplest(
            Fraction(sign * top + chance.randint(-3, 3), bottom + chance.randint(-3, 3))
        )

    for name in on_two_numbers.split():
        cases += [[name, near_the_edge(), near_the_edge()] for _ in range(300)]
        cases += [[name, near_the_edge(), 1] for _ in range(50)]
    bands = [(-(10**15), -1, "low"), (1, 2, "middle"), (7, 10**15, "high")]
    for _ in range(100):
        cases.append(["up_to", number(chance)])
        cases.append(["band", number(chance), bands, "Winds"])
        cases.append(["sum", [number(chance), number(chance), True, False]])
    for dice in sound_dice(chance, 200):
        scaled = dice.times(chance.choice([1, 200, Fraction(1, 100), 10**20]), dice.text)
        cases += [["mean", scaled], ["chance_up_to", scaled, number(chance)]]
    cases += [["not", True], ["not", False], ["equal", "cog", "cog"], ["equal", True, False]]
    cases += [["at", {"a": 1}, "a"], ["pluck", [{"a": 1}, {"a": 2}], "a"], ["join", "a", "b"]]
    cases += [["show", "cog", {"kind": "option", "labels": {"cog": "Cog"}}]]
    cases += [*list_cases(chance), ["band", 5, bands, "Winds", "column"]]
    for dice in [rerolled(parse_dice(text), ((1, 2), (12, 14))) for text in ("2d6", "d66", "d4")]:
        cases += [["mean", dice], ["chance_up_to", dice, 3], ["chance_up_to", dice, 15]]
    assert {name for name, *_ in cases} == set(OPERATIONS)
    refused = assert_twins(
        lambda name, *values: OPERATIONS[name](*values),
        "(name, ...values) => Operations.table[name](...values)",
        cases,
    )
    assert 0.05 < refused < 0.5
