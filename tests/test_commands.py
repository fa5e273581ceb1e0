"""calc, roll, odds, diff and init, and the installed package."""

import json
import shutil
import subprocess
import sys
import zipfile

import jsonschema
import pytest
import yaml

from support import HOUSE, ROOT


def test_calc_for_programs(folder):
    words = "calc trade.sale base=100 --dice 3,4,4,3 loads=2 tons miles=500 port=Average --json"
    answer = json.loads(folder.run(*words.split()).stdout)
    assert answer["results"]["rate"] == {"value": "110", "unit": "%"}
    assert answer["results"]["proceeds"] == {"value": "440", "unit": "gp"}
    assert {"dice": "3d6", "faces": [4, 4, 3]} in [
        throw for step in answer["steps"] for throw in step["dice"]
    ]


def test_calc_for_people(folder):
    stdout = folder.house(HOUSE).run("calc", "trade.freight", "loads=1", "miles=100").stdout
    assert stdout.startswith("fee: 120 gp  [House rule: ")
    assert "no less than minimum fee 120 gp" in stdout
    assert "maritime.hit: " in folder.run("calc").stdout


def test_odds_for_programs(folder):
    odds = json.loads(folder.run("odds", "3d6", "--json").stdout)
    assert [odds[key] for key in ("exact", "min", "max", "mean")] == [True, "3", "18", "10.5"]
    assert (odds["outcomes"]["3"], odds["outcomes"]["10"]) == ("1/216", "0.125")
    assert "mean 3,500" in folder.run("odds", "1000d6").stdout


def test_roll(folder):
    assert folder.run("roll", "3d1", "+", "2").stdout == "3d1 + 2: [1, 1, 1] = 5\n"
    first, again = (folder.run("roll", "trade.sale_rates", "--seed", "5").stdout for _ in range(2))
    total = int(first.splitlines()[0].rpartition(" ")[2])
    assert first == again
    assert f"{total}0%" in first


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("calc trade.freight loads=0 miles=1", 1),
        ("calc trade.fright", 1),
        ("roll 2d", 1),
        ("roll trade.ships", 1),
        ("odds trade.offer port=small --result cost", 1),
        ("calc trade.freight 10", 2),
        ("calc trade.pilot --seed x", 2),
        ("check --format xml", 2),
        ("sail", 2),
    ],
)
def test_exit_status(folder, words, status):
    done = folder.run(*words.split(), status=status)
    assert done.stderr
    assert not done.stdout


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
    assert len(json.loads(folder.run("diff", "--json").stdout)["changes"]) == 6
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
    assert errors("waggoner", "paper: [a5]")
    assert not [
        error
        for path in ROOT.glob("rulesdata/*/*")
        for error in errors("rules", path.read_text(encoding="utf-8"))
    ]


def test_the_wheel_builds_the_site_in_an_empty_folder(folder, tmp_path, plain):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
    )
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")
    env = {"PYTHONPATH": str(tmp_path / "installed")}
    (tmp_path / "installed/waggoner/bundled/content/index.md").write_text("From the wheel")
    folder.run("build", "--no-pdf", env=env)
    assert "From the wheel" in folder.words("index.html")
    assert folder.html("trade/selling.html") == plain.html("trade/selling.html")
    folder.run("init", "mine", "--from", str(wheel), env=env)
    assert (folder.path / "mine/vendor" / wheel.name).read_bytes() == wheel.read_bytes()


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
@pytest.mark.parametrize("source", [(), ("--from", "https://example.org/waggoner.git")])
def test_both_workflows_pass_actionlint(folder, source):
    folder.run("init", ".", *source)
    workflows = [*folder.path.glob(".github/workflows/*"), *ROOT.glob(".github/workflows/*")]
    done = subprocess.run(["actionlint", *workflows], capture_output=True, text=True, check=False)
    assert (len(workflows), done.returncode, done.stdout) == (2, 0, "")
