"""The steps of the publishing workflow, run as GitHub runs them, in a copy of the repository."""

import os
import subprocess
import sys

import pytest
import yaml

from support import ROOT, copy_of_the_repository, files_with, with_modules_from

WORKFLOW = ".github/workflows/publish.yml"
# What would reach the network or alter the machine only says how it was called.
STAND_INS = """
pip() { echo "pip $*"; }
sudo() { :; }
gh() { echo "$ANSWER"; }
waggoner() { "$PYTHON" -m waggoner "$@"; }
"""


def workflow_in(path):
    return yaml.safe_load((path / WORKFLOW).read_text(encoding="utf-8"))


def run_steps(folder, *names, answer="workflow"):
    """Gives their status, what they print, and what they tell the next job."""
    workflow = workflow_in(folder.path)
    steps = [step for step in workflow["jobs"]["build"]["steps"] if "run" in step]
    script = "".join(step["run"] + "\n" for step in steps if not names or step["name"] in names)
    told = folder.write("told", "").path / "told"
    env = os.environ | workflow["env"] | with_modules_from(folder.path / "generator")
    env |= {"PYTHON": sys.executable, "ANSWER": answer, "GITHUB_OUTPUT": str(told)}
    command = ["bash", "-e", "-c", STAND_INS + script]
    done = subprocess.run(command, cwd=folder.path, env=env, capture_output=True, encoding="utf-8")
    assert done.stderr == ""
    return done.returncode, done.stdout, told.read_text(encoding="utf-8")


@pytest.fixture
def copy(tmp_path):
    return copy_of_the_repository(tmp_path / "copy").only("logistics")


def test_a_house_rule_is_published_and_a_secret_is_not(copy):
    copy.house("change:\n  logistics.slot_price: 47 gp\n")
    copy.write("content/isle.md", "An isle.\n\n> [!secret]\n> Zorblax\n")
    status, printed, told = run_steps(copy)
    assert (status, told) == (0, "publish=yes\n")
    assert "--editable ." in printed
    assert "47 gp" in copy.words("logistics/supplies.html")
    assert (copy.site / "handouts/letter/book.pdf").exists()
    assert "An isle." in copy.words("isle.html")
    assert files_with("Zorblax", copy.snapshot()) == []


def test_a_slip_is_marked_on_its_line_and_nothing_is_published(copy):
    status, printed, told = run_steps(copy.house("change:\n  logistics.slot_prize: 47 gp\n"))
    assert (status, told) == (1, "")
    assert "\n::error file=house.yaml,line=2," in printed
    assert not copy.site.exists()


@pytest.mark.parametrize(
    ("answer", "wanted", "level"),
    [("gh: Not Found (HTTP 404)", 0, "::warning"), ("legacy", 1, "::error")],
)
def test_until_pages_is_set_up_the_gm_is_told_how(folder, answer, wanted, level):
    folder.write(WORKFLOW, (ROOT / WORKFLOW).read_bytes())
    status, printed, told = run_steps(folder, "See whether Pages is switched on", answer=answer)
    assert (status, told) == (wanted, "")
    assert printed.startswith(level)
    assert 'set the Source to "GitHub Actions"' in printed


def test_init_writes_the_same_workflow_but_for_where_waggoner_comes_from(folder):
    folder.run("init", ".")
    assert workflow_in(folder.path) == workflow_in(ROOT) | {"env": {"WAGGONER_SOURCE": ""}}
    status, printed, _ = run_steps(folder)
    assert status == 1
    assert printed.startswith("::error::Set WAGGONER_SOURCE")
