"""Drives a tool: on its page in a browser, or as a model in Node with no page."""

import json
import subprocess
from pathlib import Path

from playwright.sync_api import expect

from support import ROOT, project_of, site_of
from waggoner.edition.held import Audience
from waggoner.publish.web.roll_scripts import weekly_script
from waggoner.publish.web.rules_script import CompiledRules
from waggoner.publish.web.scripts import prelude, shapes_script
from waggoner.rules.tools import BROWSER, read_declaration

AXE = ROOT / "node_modules/axe-core/axe.min.js"
# Hull 21. Two sellers: 8 loads at 100 gp, and 1 at 50. Then buyers, berth, pilot and customs.
HOME = "3 3 3 4 4 4  2  4 6 6  1 1 1  1  90 1 1  2 5 5 5"


def undeclared(uses, tool):
    """Those of the uses that desk/rules.js reported which are not in the tool's uses.yaml."""
    ruleset, name = tool.split("/")
    declaration = read_declaration(ruleset, name)
    declared = set()
    for section in ("calculators", "values", "tables", "units", "fields"):
        declared |= {f"{section} {ruleset}.{each}" for each in getattr(declaration, section)}
    for calculator, use in declaration.calculators.items():
        declared |= {f"calculators {ruleset}.{calculator} inputs {each}" for each in use.inputs}
        declared |= {f"calculators {ruleset}.{calculator} results {each}" for each in use.results}
    for table, columns in declaration.tables.items():
        declared |= {f"tables {ruleset}.{table} {column}" for column in columns}
    return sorted(set(uses) - declared)


class RefusedError(Exception):
    pass


def weekly_of(folder):
    has_world = (folder.path / "world.yaml").exists()
    return weekly_script(site_of(folder, Audience.GM).library).decode() if has_world else ""


def rules_of(folder, tool):
    project = project_of(folder.path)
    assert not project.read_what_is_the_projects_own(), project.problems
    return CompiledRules(project.open_set(tool.partition("/")[0])).whole("").decode()


def random_play(
    folder, tool, moves, houses=(), games=1000, steps=30, seed=1, model=None, worlds=()
):
    """Plays seeded games of a tool in Node, and gives how often each kind of step succeeded.

    `moves` is the path of a module, which random_play.mjs describes. Play switches between the
    folder's rules and each text of `houses` and `worlds`.
    `model` is the path of a model that is no tool's own.
    """
    scripts = [weekly_of(folder) + rules_of(folder, tool)]
    scripts += [rules_of(folder.write("world.yaml", text), tool) for text in worlds]
    scripts += [rules_of(folder.house(text), tool) for text in houses]
    built = folder.path.parent / "random-play.cjs"
    editions = "".join(
        f"Waggoner.rules = {{}};\n{script}Waggoner.editions.push(Waggoner.rules);\n"
        for script in scripts
    )
    built.write_text(f"{prelude()}{shapes_script()}Waggoner.editions = [];\n{editions}", "utf-8")
    plan = {"browser": BROWSER, "tool": tool, "moves": moves, "model": model}
    plan |= {"games": games, "steps": steps, "seed": seed}
    script = Path(__file__).with_name("random_play.mjs")
    command = ["node", "--require", built, script, json.dumps(plan, default=str)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    strays = undeclared(report["uses"], tool)
    assert model or not strays, f"Not in uses.yaml: {strays}"
    return report["successes"]


class Model:
    """One record of a tool, such as "trade/ledger". A use of an undeclared name fails the test.

    `state` and `log` are the record's, and `throws` names the throws of the last action.
    `model` is the path of a model that is no tool's own.
    """

    def __init__(self, folder, tool, model=None):
        rules = weekly_of(folder) + rules_of(folder, tool)
        built = folder.path.parent / "built.cjs"
        built.write_text(prelude() + shapes_script() + rules, encoding="utf-8")
        command = [
            "node",
            "--require",
            built,
            Path(__file__).with_name("driving.mjs"),
            BROWSER,
            tool,
            *([model] if model else []),
        ]
        self.tool, self.is_bundled = tool, not model
        self.node = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self.state = self.evaluate("model.fresh()")
        self.log, self.throws = [], []

    def close(self):
        self.node.communicate()

    def evaluate(self, code, **data):
        """`code` sees the tool's `model`, `data`, and the helpers of driving.mjs."""
        print(json.dumps({"code": code, "data": data}), file=self.node.stdin, flush=True)
        reply = json.loads(self.node.stdout.readline())
        strays = self.is_bundled and undeclared(reply["uses"], self.tool)
        assert not strays, f"Not in uses.yaml: {strays}"
        if "refused" in reply:
            raise RefusedError(reply["refused"])
        return reply["value"]

    def act(self, name, dice="", /, records=(), **given):
        """Takes an action with exactly these dice, and gives its entry in the log."""
        return self._play(action=name, given=given, dice=dice, records=records)

    def overrule(self, calculator, dice="", /, owner=None, nth=0, records=(), **results):
        """Changes results of a call of the last action. `owner` is a label; `dice` are for new throws."""
        calls = [
            call
            for call in self.log[-1]["replay"]["calls"]
            if call["name"] == calculator and owner in (None, call["owner"])
        ]
        unused = set(results) - set(calls[nth]["results"])
        assert not unused, f"The page would not offer {unused}"
        changes = [
            {"call": calls[nth]["id"], "result": result, "typed": str(typed)}
            for result, typed in results.items()
        ]
        return self._play(changes=changes, dice=dice, records=records)

    def undo(self):
        self.state = self.log.pop()["replay"]["before"]

    def _play(self, **data):
        record = self.evaluate("act(data)", state=self.state, log=self.log, **data)
        self.state, self.log, self.throws = record["state"], record["log"], record["throws"]
        return self.log[-1]


def set_field(field, value):
    if isinstance(value, bool):
        field.set_checked(value)
    elif field.evaluate("field => field.tagName") == "SELECT":
        field.select_option(value)
    else:
        field.fill(value)


class ToolPage:
    """A tool's page, with the players rolling their own dice."""

    def __init__(self, page):
        self.page = page
        page.get_by_label("Use our own dice").check()

    def press(self, button, dice="", nth=0, **fields):
        control = self.page.locator(".tool").get_by_role("button", name=button, exact=True).nth(nth)
        for name, value in fields.items():
            set_field(control.locator("xpath=ancestor::form").locator(f"[name={name}]"), value)
        control.click()
        self.throw(dice)
        expect(self.page.locator("dialog")).to_have_count(0)

    def throw(self, dice):
        """Fills the boxes of one prompt after another. Gives the names that each asked by."""
        faces, asked = dice.split(), []
        while faces:
            boxes = self.page.locator(".dice-boxes input").all()
            assert boxes, f"Nothing asks for {faces}, after {asked}"
            asked.append(self.page.locator(".dice-boxes legend").all_text_contents())
            assert len(boxes) <= len(faces), f"{faces} are too few for {asked[-1]}"
            for box in boxes:
                box.fill(faces.pop(0))
            self.page.get_by_role("button", name="Use these").click()
        return asked

    def overrule(self, whose, dice="", **results):
        """`whose` is in the heading of a call. Results go by their labels, with _ for a space."""
        self.page.get_by_role("button", name="Overrule", exact=True).click()
        dialog = self.page.locator("dialog")
        for label, value in results.items():
            field = dialog.get_by_role("group", name=whose).get_by_label(label.replace("_", " "))
            set_field(field.first, value)
        dialog.get_by_role("button", name="Overrule").click()
        self.throw(dice)

    def shows(self, nth=0, **figures):
        for label, text in figures.items():
            expect(
                self.page.locator(f'[data-figure="{label.replace("_", " ")}"] b').nth(nth)
            ).to_have_text(text)

    def says(self, words):
        expect(self.page.locator(".tool")).to_contain_text(words)

    def is_accessible(self):
        self.page.evaluate(AXE.read_text(encoding="utf-8"))
        faults = self.page.evaluate(
            "axe.run().then(r => r.violations.map(v => [v.id, v.nodes[0].html]))"
        )
        assert not faults, faults
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
