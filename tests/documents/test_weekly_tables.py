"""The tables that world.yaml names under each_week."""

import json

import pytest

from support import check, edition_of, files_with, site_of
from waggoner.build.whole_site import stops_the_build
from waggoner.edition.held import Audience
from waggoner.publish.web.roll_scripts import weekly_script

PORTS = "ports: {A: small, B: large}\nroutes: {A: {B: 100 miles}}\n"
SEA = (
    "# Sea\n\n## Calm\n\nWords.\n\n## At sea\n\n| d4 | Met |\n|-|-|\n| 1-4 | [It](deep/b.md#b) |\n"
)
STORMS = "add:\n  trade.storms: {die: d4, columns: [sky], bands: {1-3: [Fair], 4: [Gale]}}\n"


def rolling(folder, *pointers):
    lines = "".join(f"  - {each}\n" for each in pointers)
    folder.only("trade").house(STORMS).write("world.yaml", f"{PORTS}each_week:\n{lines}")
    folder.write("content/deep/b.md", "## B\n\n| d4 | B |\n|-|-|\n| 1-4 | [c](c.md#c) |\n")
    folder.write("content/deep/c.md", "## C\n\n| d4 | C |\n|-|-|\n| 1-4 | [b](b.md#b) |\n")
    return folder.write("content/sea.md", SEA)


def sent(folder, audience=Audience.PLAYERS):
    script = weekly_script(site_of(folder, audience).library).decode()
    return json.loads(script.partition("=")[2].rstrip(";\n"))


@pytest.mark.parametrize(
    "typed", ["sea.md#at-sea", "content/sea.md#At sea", "[[Sea#At sea]]", "sea.md", "/sea#at-sea"]
)
def test_a_table_comes_with_all_that_it_leads_to(folder, typed):
    found = sent(rolling(folder, typed))
    assert [piece["words"] for piece in found["pieces"]] == ["At sea"]
    assert [table["title"] for table in found["tables"].values()] == ["At sea", "B", "C"]


def test_each_pointer_that_leads_nowhere_is_a_problem_on_its_line(folder):
    wrong = ["see.md#at-sea", "sea.md#at-see", "sea.md#calm", "trade.crew", "trade.storm", '"#x"']
    problems = check(rolling(folder, *wrong, "trade.storms"))
    assert [(str(each.where), each.remedy) for each in problems] == [
        ("world.yaml:4", "Did you mean sea.md?"),
        ("world.yaml:5", "End its name with #sea."),
        ("world.yaml:6", "End its name with #sea."),
        ("world.yaml:7", 'Name a table that has a "die:", or remove this.'),
        ("world.yaml:8", "Did you mean trade.storms?"),
        ("world.yaml:9", "Name a file of content/ and a heading in it, as in sea.md#encounters."),
    ]
    assert not any(map(stops_the_build, problems))
    assert [piece["words"] for piece in sent(folder)["pieces"]] == ["Storms"]


def with_secrets(folder, size):
    secrets = ["plot.md#zyx", "half.md#zyx", "trade.zyx_omens"]
    rolling(folder, "half.md#open", *secrets)
    table = f"| d{size} | Zyx |\n|-|-|\n| 1-{size} | Zyx {size} |\n"
    omens = f"{{secret: yes, die: d{size}, columns: [sign], bands: {{1-{size}: [Zyx]}}}}"
    folder.house(f"add:\n  trade.zyx_omens: {omens}\n")
    folder.write("content/plot.md", f"---\nsecret: yes\n---\n## Zyx\n\n{table}")
    rows = f"| 1-3 | [On](plot.md#zyx) |\n::: secret\n| 4 | Zyx {size} |\n:::\n"
    half = f"## Open\n\n| d4 | Met |\n|-|-|\n{rows}\n::: secret\n## Zyx\n\n{table}:::\n"
    return folder.write("content/half.md", half)


def test_secret_tables_and_rows_leave_no_trace(folder):
    first, problems = edition_of(with_secrets(folder, 6))
    assert problems == []
    assert files_with("Zyx", first) == []
    assert first == edition_of(with_secrets(folder, 8))[0]
    assert len(sent(folder, Audience.GM)["pieces"]) == 4
    folder.write("world.yaml", f"{PORTS}each_week: [half.md#open]")
    assert first == edition_of(folder)[0]
    assert [p for p in files_with("each-week.", first) if "html" in p] == ["trade/ledger.html"]
