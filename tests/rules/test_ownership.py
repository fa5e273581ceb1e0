"""In a copy of the repository, a GM's files do what they do in any project."""

import pytest

from support import (
    HOUSE,
    ROOT,
    Folder,
    check,
    copy_of_the_repository,
    edition_of,
    files_with,
    with_modules_from,
)
from waggoner.rules.files import walk
from waggoner.rules.ownership import SHIPPED

RIVER = "values:\n  toll: 3\n"
FILES = {
    "house.yaml": HOUSE,
    "waggoner.yaml": "title: Saltmarsh\npaper: a4\nrulesets: [trade, maritime, river]\nline_breaks: keep\nsecret: [gm/**]\n",
    "content/index.md": "Welcome\naboard. See [[crew]].\n",
    "content/crew.md": "---\naliases: [The hands]\n---\nOne line\nand another.\n\n> [!secret]\n> Zorblax\n",
    "content/trade/bribes.md": "A bribe is 5 gp and d6 days. Ask [[The hands]].\n",
    "content/gm/plot.md": "Zorblax\n",
    "rulesdata/river/tolls.yaml": RIVER,
}


@pytest.fixture
def both(folder, tmp_path):
    def write(files):
        projects = folder, copy_of_the_repository(tmp_path / "copy")
        for project in projects:
            for name, text in files.items():
                project.write(name, text)
        return projects

    return write


def test_the_list_is_of_every_bundled_page_and_rule_file():
    """If this fails, bring generator/waggoner/rules/bundled.txt up to date."""
    assert {*walk(ROOT / "content", "content/"), *walk(ROOT / "rulesdata", "rulesdata/")} == SHIPPED


@pytest.mark.parametrize("name", ["house.yaml", "waggoner.yaml"])
def test_the_files_at_the_top_are_the_starters_without_their_schema(name):
    starter = (ROOT / "generator/waggoner/build/starter" / name).read_text(encoding="utf-8")
    without_schema = starter.partition("\n")[2].removeprefix("#\n")
    assert (ROOT / name).read_text(encoding="utf-8") == without_schema


def test_untouched_they_change_nothing(folder):
    assert edition_of(Folder(ROOT)) == edition_of(folder)


def test_the_site_is_the_same_bytes(both):
    (wanted, problems), (files, in_the_copy) = map(edition_of, both(FILES))
    assert problems == in_the_copy == []
    assert [path for path in wanted | files if wanted.get(path) != files.get(path)] == []
    assert files_with("Zorblax", files) == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("house.yaml", "remove:\n  - trade.crew.sailor\n"),
        ("waggoner.yaml", "ignore: [trade/shares.md]\n"),
        ("content/index.md", "[Us](trade/crew.md#nowhere) {{ trade.nothing }}\n"),
    ],
)
def test_a_problem_is_told_at_the_gms_own_line(both, name, text):
    files = {"house.yaml": "change: {trade.minimum_fee: 120 gp}", name: text}
    wanted, found = map(check, both(files))
    assert found == wanted
    assert {problem.where.file for problem in found} == {name}


def test_a_copys_own_notes_stay_out_of_other_projects(folder, tmp_path):
    copy = copy_of_the_repository(tmp_path / "copy").write("content/gm/plot.md", "Zorblax")
    folder.only().run("build", "--no-pdf", env=with_modules_from(copy.path / "generator"))
    assert files_with("Zorblax", folder.snapshot()) == []
