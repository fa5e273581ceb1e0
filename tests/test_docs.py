"""The manual's examples run, and its lists match the code."""

import re
import shlex
import subprocess
import sys

import pytest

from support import ROOT
from waggoner import limits

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"^```(console|python|\w+ file=\S+)\n(.*?)^```", re.S | re.M)


def read(path):
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [page for page in PAGES if EXAMPLE.search(read(page))], ids=lambda page: page.stem
)
def test_examples(folder, page):
    """A block with file= is saved, and each line under a $ command must start a line of its output."""
    for kind, text in EXAMPLE.findall(read(page)):
        if kind == "python":
            subprocess.run([sys.executable, "-c", text], cwd=folder.path, check=True)
        elif kind != "console":
            folder.write(kind.partition("=")[2], text)
        for command, *expected in (each.splitlines() for each in text.split("$ waggoner ")[1:]):
            lines = folder.run(*shlex.split(command), status=None).stdout.splitlines()
            assert [
                want for want in expected if not any(line.startswith(want) for line in lines)
            ] == [], lines
    assert folder.problems() == []


def test_the_manuals_rule_set_gets_pages_widgets_and_checks(folder):
    for kind, text in EXAMPLE.findall(read(ROOT / "docs/rule-format.md")):
        if "=" in kind:
            folder.write(kind.partition("=")[2], text)
    html = folder.build("--no-pdf").html("river/tolls.html")
    assert all(
        each in html
        for each in (
            'data-calculator="river.toll"',
            'data-roll="d6"',
            "House rule set",
            'class="term"',
        )
    )
    assert "8 crowns 4 bits" in folder.words("handouts/river-tolls.html")
    folder.house("change: {river.barges.punt.price: 100 crowns}").write(
        "content/river/x.md", "A punt is 8 crowns."
    )
    assert [each["code"] for each in folder.problems()] == ["typed-number", "claim"]


def test_links():
    for page in PAGES:
        for path, anchor in re.findall(
            r'(?:\]\(|src=")(?!https:)([^)"#]*)#?([^)"]*)',
            re.sub("(?s)```.*?```|`.*?`", "", read(page)),
        ):
            target = page.parent / path
            assert target.exists(), (page, path)
            if anchor:
                headings = re.findall("^#+ (.*)", read(target), re.M)
                assert anchor in [
                    re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings
                ]


def test_every_code_is_documented():
    source = "".join(read(path) for path in (ROOT / "generator").rglob("*.py"))
    used = set(
        re.findall(
            r'(?:[Ff]ault\(|(?:Problem|problems\.add)\(\s*(?:[\w.]+|Where\([^()]*\)),)\s*"([a-z-]+)",',
            source,
        )
    )
    documented = set(re.findall(r"^\| `([a-z-]+)` \|", read(ROOT / "docs/check.md"), re.M))
    assert len(used) > 25
    assert used <= documented
    assert all(f'"{code}"' in source for code in documented)


def test_the_limits_are_documented():
    stated = re.findall(r"[\d,]*\d", read(ROOT / "docs/limits.md"))
    assert [
        name
        for name, value in vars(limits).items()
        if name.isupper() and f"{value:,}" not in stated
    ] == []
