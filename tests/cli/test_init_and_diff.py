"""init, with the files that it writes, and diff."""

import json
import shutil
import subprocess

import jsonschema
import pytest
import yaml

from support import HOUSE, ROOT


def test_diff_follows_a_wage_to_payrolls_and_handouts(folder):
    assert "no house rules" in folder.run("diff").stdout
    folder.house("change:\n  trade.crew.sailor.wage: 3 gp / month")
    stdout = folder.run("diff").stdout
    assert "2 gp per month → 3 gp per month  (house.yaml:2)" in stdout
    assert "monthly 150 gp → 160 gp" in stdout
    report = json.loads(folder.run("diff", "--json").stdout)
    assert [each["name"] for each in report["changes"][0]["calculators"]] == [
        "trade.payroll",
        "trade.voyage",
    ]
    assert [each["name"] for each in report["handouts"]] == ["trade.crew", "rulings"]


def test_init_starts_a_sound_project_and_overwrites_nothing(folder):
    folder.run("init", ".", "--from", "https://example.org/waggoner.git")
    assert folder.problems() == []
    workflow = yaml.safe_load((folder.path / ".github/workflows/publish.yml").read_text())
    assert workflow["env"]["WAGGONER_SOURCE"] == "git+https://example.org/waggoner.git"
    commented = (folder.path / "house.yaml").read_text()
    folder.house(commented.replace("  # ", "  "))
    report = json.loads(folder.run("diff", "--json").stdout)
    assert (len(report["changes"]), len(report["words"])) == (6, 2)
    before = folder.snapshot(".")
    assert "Kept your house.yaml" in folder.run("init", ".").stdout
    assert folder.snapshot(".") == before


@pytest.mark.parametrize(
    "source", ["waggoner", "https://me:token@example.org/w.git", "https://x/${{ a }}", "gone.whl"]
)
def test_init_refuses_an_unsafe_source(folder, source):
    folder.run("init", "new", "--from", source, status=1)
    assert not (folder.path / "new").exists()


def test_the_schemas_fit_real_files(folder):
    folder.run("init", ".")

    def errors(name, text):
        schema = json.loads((folder.path / f"schemas/{name}.json").read_text())
        jsonschema.Draft7Validator.check_schema(schema)
        return list(
            jsonschema.Draft7Validator(schema).iter_errors(yaml.load(text, yaml.BaseLoader))
        )

    assert not errors("house", HOUSE)
    assert errors("house", "rule: {trade.distance_blocks: never}")
    assert not errors("house", "say: {trade/crew: [Ask., {title: A, text: B, secret: yes}], a: B}")
    assert errors("house", "say: {trade/crew#officers: {txet: B}}")
    assert not errors("rules", "tables: {goods: {csv: goods.csv}}")
    assert errors("waggoner", "paper: [a5]")
    assert not [
        error
        for path in ROOT.glob("rulesdata/*/*")
        for error in errors("rules", path.read_text(encoding="utf-8"))
    ]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
@pytest.mark.parametrize("source", [(), ("--from", "https://example.org/waggoner.git")])
def test_the_workflows_pass_actionlint(folder, source):
    folder.run("init", ".", *source)
    workflows = [*folder.path.glob(".github/workflows/*"), *ROOT.glob(".github/workflows/*")]
    done = subprocess.run(["actionlint", *workflows], capture_output=True, text=True, check=False)
    assert (len(workflows), done.returncode, done.stdout) == (3, 0, "")


def test_init_sends_the_gm_into_the_folder_only_if_it_is_another(folder):
    assert "Next: go into isles, run" in folder.run("init", "isles").stdout
    assert "Next: run" in folder.run("init", ".").stdout
