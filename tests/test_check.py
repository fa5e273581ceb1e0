"""What `waggoner check` finds, and what it lets be."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import ROOT, SETS, SWITCHES, Folder
from waggoner.build import pipeline
from waggoner.calculator.audit import audit_calculators, audit_claims
from waggoner.rules.project import Project

PUBLISHED = ROOT.parent / "shared/samples/roll-tables.json"


def table(die, *rows):
    return f"| {die} | Result |\n|---|---|\n" + "".join(f"| {row} | x |\n" for row in rows)


def check(folder):
    return pipeline.check(folder.path, lambda *_: None)


def test_the_checkout_passes():
    assert Folder(ROOT).problems() == []


@pytest.mark.parametrize(
    ("name", "option"),
    [(name, option) for name, options in SWITCHES.items() for option in options[1:]],
)
def test_each_option_of_each_switch_passes(folder, name, option):
    assert folder.only(name.split(".")[0]).house(f"rule:\n  {name}: {option}").problems() == []


@pytest.mark.parametrize(
    "house",
    [
        "change: {trade.ration: 3 sp / day, trade.mess_size: 6, trade.captain_share: 20%}",
        "change: {trade.sale_rates.20.rate: 250%, trade.sale_rates.5.rate: 55%, trade.gang_size: 12}",
        "change: {trade.units.month: 28 days, trade.units.ton: 4 loads}",
        "change: {logistics.most_slots: 2, logistics.steps_down_on: 1, maritime.largest_gun: 2}",
        "change: {logistics.most_slots: 7}\nadd: {logistics.usage_dice.7: [Ud30]}",
        "remove: [trade.ships.small_merchant, maritime.ships.caravel, maritime.ships.cog]",
        "remove: [trade.ships.large_merchant, maritime.guns.saker, trade.handouts.ledger]",
    ],
)
def test_reasonable_house_rules_pass(folder, house):
    assert folder.house(house).problems() == []


def test_any_ship_can_be_removed(folder, book):
    *others, last = book.project.sets["maritime"].tables["ships"].rows
    for removed in (others, [last]):
        folder.only("maritime").house(
            f"remove: [{', '.join(f'maritime.ships.{key}' for key in removed)}]"
        )
        assert folder.problems() == []


@pytest.mark.parametrize(
    ("house", "code", "words"),
    [
        ("trade.guild.hire.mix: 60%", "claim", "three kinds of business"),
        ("trade.mess_rations: 4 gp / week", "claim", "two prices"),
        ("logistics.most_slots: 7", "calculation", "no row for 7"),
    ],
)
def test_a_house_rule_that_breaks_something_is_blamed(folder, house, code, words):
    found = folder.house(f"change:\n  {house}").problems()
    assert {(each["file"], each["line"]) for each in found} == {("house.yaml", 2)}
    assert any(each["code"] == code and words in each["message"] for each in found)


@pytest.mark.parametrize(
    "text",
    [
        table("d100", "01-90", "91-00"),
        table("d%", "01–99", "00"),
        table("2d8", "2 or less", "03–05", "6 - 8", "9 to 10", "**11**", "12+"),
        table("d4", "1, 3", "2, 4"),
        table("1d6-4", "-3 to -1", "0-2"),
        table("1d6−4", "−3–−1", "0–2"),
        table("d66", "11-36", "41-66"),
        table("d6 × 10", "1-20", "21-60"),
        table("Roll (D6)", "1-3", "4-6"),
        table("d10 (modifier 0 to +2)", "1-10", "11", "12"),
        table("d10 + Luck", "1-10", "11-12"),
        "| | |\n|-|-|\n| d4 | Result |\n| 1-2 | |\n| 3-4 | x |\n| | |\n",
        "| d4 | A | d4 | A |\n|-|-|-|-|\n| 1 | a | 3 | c |\n| 2 | b | 4 | d |\n",
    ],
)
def test_sound_roll_tables_roll(folder, text):
    folder.only().write("content/t.md", text).build()
    assert check(folder) == []
    assert "data-roll=" in folder.html("t.html")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (table("d12", "1-6", "8-12"), [(4, "table-gap", "covers 7 ")]),
        (
            table("2d6", "1", "3-12"),
            [(3, "table-unreachable", "1 can't"), (4, "table-gap", "covers 2 ")],
        ),
        (table("d6", "1-4", "4-6"), [(4, "table-overlap", "claim 4 ")]),
        (table("d4", "1-4", "35-26"), [(4, "table-reversed", "35-26")]),
        (table("d10", "1-9", "10-12"), [(4, "table-unreachable", "11 to 12")]),
        (table("d10 (+0 to +3)", "1-12"), [(3, "table-gap", "13")]),
        (table("d66", "11-16", "17-20", "21-66"), [(4, "table-unreachable", "17-20")]),
        (table("d4", "1-4", "five"), [(4, "table-range", "five")]),
    ],
)
def test_faulty_roll_tables(folder, text, expected):
    found = check(folder.only().write("content/t.md", text))
    assert [(each.where.line, each.code) for each in found] == [each[:2] for each in expected]
    assert all(words in each.message for each, (*_, words) in zip(found, expected, strict=True))


def test_holes_and_overlaps_in_bands(folder):
    text = "tables:\n  t:\n    columns: [x]\n    bands:\n      under 5: [a]\n      10-99999999: [b]\n      50+: [c]\n"
    found = check(folder.only("river").write("rulesdata/river/t.yaml", text))
    assert [(each.where.line, each.code) for each in found] == [
        (6, "table-gap"),
        (7, "table-overlap"),
    ]
    assert "5 to 9" in found[0].message


@pytest.mark.skipif(
    not PUBLISHED.exists(), reason="the published tables are not part of the project"
)
def test_published_tables_give_exactly_their_faults(folder):
    tables = json.loads(PUBLISHED.read_text(encoding="utf-8"))
    for number, each in enumerate(tables):
        rows = "".join(
            f"| {row.get('label') or '{min}-{max}'.format(**row)} | {' '.join(row['text'].split()).replace('|', '/')} |\n"
            for row in each["rows"]
        )
        folder.write(f"content/{number}.md", table(each["dice"]) + rows)
    found = [{} for _ in tables]
    kinds = {"gap": "gaps", "overlap": "overlaps"}
    for problem in check(folder.only()):
        if problem.code.startswith("table-"):
            kind = kinds.get(problem.code[6:], problem.code[6:])
            spans = re.findall(
                r"(\d+)(?:( to |-)(\d+))?", re.split(r" on \w*d\d| can't", problem.message)[0]
            )
            totals = (
                [[int(a), int(b)] for a, _, b in spans]
                if kind == "reversed"
                else [n for a, _, b in spans for n in range(int(a), int(b or a) + 1)]
            )
            found[int(problem.where.file[8:-3])].setdefault(kind, []).extend(totals)
    assert len(tables) == 126
    assert found == [each["faults"] or {} for each in tables]


def mutations():
    """Each is a file, a line's number, and what takes that line's place."""
    for path in sorted(ROOT.glob("rulesdata/*/*.yaml")):
        section = ""
        for number, line in enumerate(path.read_text(encoding="utf-8").split("\n")):
            section = line if re.match(r"\w+:", line) else section
            changed = []
            if "logistics" not in str(path) and (
                row := re.match(
                    r" {6}(?:(?:low|medium|average|high|precious): \{band: )?(\d+)\b(?=[-\w ]*[:,])",
                    line,
                )
            ):
                changed += ["", f"{line[: row.start(1)]}{int(row[1]) + 1}{line[row.end(1) :]}"]
            elif section in ("values:", "tables:") and re.search(r"\d (gp|sp|miles)\b", line):
                changed.append(re.sub(r"(\d) (gp|sp|miles)\b", r"\1 days", line, count=1))
            elif section == "calculators:" and (name := re.search(r"\{is: \"?([a-z_]{3,})", line)):
                changed.append(f"{line[: name.end()]}x{line[name.end() :]}")
            for new in changed:
                yield path, number, new


@pytest.mark.parametrize("name", SETS)
def test_every_mutation_of_the_bundled_data_is_caught(folder, name):
    missed, cases = [], [each for each in mutations() if each[0].parent.name == name]
    for path, number, new in cases:
        lines = path.read_text(encoding="utf-8").split("\n")
        copy = f"rulesdata/{name}/{path.name}"
        project = Project(
            folder.only(name)
            .write(copy, "\n".join([*lines[:number], new, *lines[number + 1 :]]))
            .path
        )
        rules = project.open_set(name)
        if not (project.read_all() or audit_claims(rules) or list(audit_calculators(rules))):
            missed.append(f"{copy}:{number + 1}: {new}")
        (folder.path / copy).unlink()
    assert len(cases) > 15
    assert missed == []


def test_a_typed_number_in_our_prose_is_found(folder):
    page = (ROOT / "content/trade/freight.md").read_text(encoding="utf-8")
    folder.write("content/trade/freight.md", page.replace("{{ trade.minimum_fee }}", "100 gp"))
    (problem,) = folder.write("content/trade/inn.md", "A bed is 100 gp.").problems()
    assert (problem["code"], problem["file"]) == ("typed-number", "content/trade/freight.md")
    assert "{{ trade.minimum_fee }}" in problem["remedy"]


def test_links_are_checked_but_do_not_stop_the_build(folder):
    folder.only().write("content/b.md", "# B\n## Far shore")
    folder.write(
        "content/a.md",
        "[1](b.md#far-shore)\n[2](b.md#far-shor)\n\n[3](c.md) ![4](m.png)\n\n" + table("d4", "1"),
    )
    found = [(each["line"], each["code"]) for each in folder.problems()]
    assert found == [
        (2, "broken-anchor"),
        (4, "broken-image"),
        (4, "broken-link"),
        (8, "table-gap"),
    ]
    assert not folder.site.exists()
    for _ in range(2):
        assert "#far-shore?" in folder.run("build").stderr


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        ("![Map](Sea Map.png)", "![Map](<Sea Map.png>)"),
        ("![[Sea Map.png]]", "![](<Sea Map.png>)"),
        ("{{ logistics.slot_price }", "{{ logistics.slot_price }}"),
        ("| d4 | Wind |\n| 1-4 | Calm |", "|---|---|"),
        ("[x](checks.md)", "logistics/checks.md?"),
    ],
)
def test_nearly_right_markdown_is_told_what_to_type(folder, text, remedy):
    (problem,) = check(folder.only("logistics").write("content/a.md", text))
    assert remedy in problem.remedy


def test_annotations_keep_a_users_text_as_text(folder):
    folder.only().write("content/a,b.md", "[x](100%25%0A::error::y.md)")
    (line, _) = folder.run("check", "--format", "github", status=1).stdout.splitlines()
    assert line.startswith("::error file=content/a%2Cb.md,line=1,title=broken-link::")
    assert "100%25" in line


markdown = st.sampled_from(
    [
        *"|-#*`[]()<>!\n{}",
        "\n\n",
        "{{ ",
        " }}",
        "logistics.",
        "check",
        "d6",
        "| d6 | x |\n|-|-|\n",
        "1-",
        "---\n",
        "title: ",
        "<a href='",
        "%",
        "../",
    ]
)


@given(st.lists(markdown, max_size=14).map("".join))
def test_any_page_builds_or_gives_a_located_message(folder, text):
    site = pipeline.open_site(folder.only("logistics").write("content/p.md", text).path, pdfs=False)
    made = site.make("p.html")
    assert "p.html" in made.files
    assert all(
        each.where.file == "content/p.md"
        for each in [*made.problems, *site.outline.content.problems]
    )
