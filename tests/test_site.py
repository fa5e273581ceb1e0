"""The pages and exports that a build writes."""

import csv
import gzip
import io
import json
import re
import zipfile
from urllib.parse import unquote

import pytest

from support import NASTY, PIXEL, ROOT, text_of


def test_every_link_and_anchor_in_the_site_leads_somewhere(housed):
    checked = 0
    for page in housed.site.rglob("*.html"):
        html = page.read_text(encoding="utf-8")
        ids = re.findall(r' id="([^"]*)"', html)
        assert len(ids) == len(set(ids)), page
        for address in set(re.findall(r' (?:href|src)="(?!https://)([^"]*)"', html)):
            path, _, anchor = unquote(address).partition("#")
            target = (page.parent / path).resolve() if path else page
            assert not path.startswith("/")
            assert target.is_file(), (page, address)
            assert not anchor or f'id="{anchor}"' in target.read_text(encoding="utf-8"), (
                page,
                address,
            )
            checked += 1
    assert checked > 1000


def test_every_calculator_and_table_is_on_the_page_of_its_rule(plain, book):
    html = "".join(page.read_text(encoding="utf-8") for page in plain.site.glob("*/*.html"))
    assert sorted(re.findall(r'data-calculator="([^"]*)"', html)) == sorted(book.calculators)
    assert not list(plain.site.glob("*/more.html"))


def test_a_rules_page_is_light(plain):
    for page in (
        page
        for name in ("trade", "maritime", "logistics")
        for page in (plain.site / name).glob("*.html")
    ):
        html = page.read_text(encoding="utf-8")
        assets = re.findall(r'(?:stylesheet" href|script defer src)="([^"]*)"', html)
        files = [page, *(page.parent / each for each in assets)]
        assert len(files) == 3
        assert sum(len(gzip.compress(each.read_bytes())) for each in files) <= 30_000, page


def test_supplied_figures_are_marked_and_explained(plain):
    assert "50 miles per day" in plain.words("trade/ships.html")
    assert 'href="rulings.html#speed"' in plain.html("trade/ships.html")
    sale = plain.words("trade/selling.html")
    assert "4 40% 5† 50%" in sale
    assert "Erratum" in plain.words("trade/rulings.html")
    assert "‡" not in sale


def test_house_rules_reach_prose_tables_examples_and_the_players_list(housed):
    assert "3 gp per month‡ (book: 2 gp per month)" in housed.words("trade/crew.html")
    assert "cost 160 gp‡† (book: 150 gp) a month" in housed.words("trade/crew.html")
    assert "never less than 120 gp‡ (book: 100 gp)" in housed.words("trade/freight.html")
    ships = housed.words("maritime/ships.html")
    assert "Junk‡" in ships
    assert "Raft" not in ships
    listed = housed.words("house-rules.html")
    assert all(
        words in listed for words in ("The war has taken", "16,000 sp", "Removed", "pro rata")
    )


def test_an_edited_copy_of_a_rule_file_is_a_house_rule(folder):
    text = (ROOT / "rulesdata/trade/provisions.yaml").read_text(encoding="utf-8")
    folder.write(
        "rulesdata/trade/provisions.yaml", "# Ours\n" + text.replace("2 sp / day", "4 sp / day")
    )
    page = (
        folder.only("trade")
        .house("change: {trade.minimum_fee: 2000 sp}")
        .build("--no-pdf")
        .words("trade/provisions.html")
    )
    assert "7 gp per week‡ (book: 3 gp 10 sp per week)" in page
    changes = json.loads(folder.run("diff", "--json").stdout)["changes"]
    assert [change["path"] for change in changes] == ["trade.ration"]


def test_a_users_text_stays_text(housed):
    for path in ("maritime/ships.html", "house-rules.html", "handouts/maritime-ships.html"):
        assert "<b>Sea" not in housed.html(path)
        assert NASTY in housed.words(path)


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("Berths D1 and D4 flood; lose 1d4 casks", ["1d4"]),
        ("[2d6](x.md) `1d8` https://example.org/2d6 maps/2d6-2.png <code>d4</code>", []),
        ("2d6\u00a0+\u00a01", ["2d6+1"]),
        ("speed dice run d4-d12, or 2d4-d4", ["d4", "d12", "2d4-d4"]),
        (
            "2d6−3, 1D6 × 10, 3d6 + 2, d%, 4d6kh3, Ud6.",
            ["2d6-3", "1d6*10", "3d6+2", "d%", "4d6kh3", "Ud6"],
        ),
        ("(d6 + 1) × 10%, 1d6 x 1,000 gp, 3D, d0, 9999d6, red6", ["(d6+1)*10", "1d6*1000"]),
    ],
)
def test_dice_in_prose_become_buttons(folder, text, dice):
    html = folder.only().write("content/x.md", text).build().html("x.html")
    assert re.findall(r'data-dice="([^"]*)"', html) == dice


def test_another_tools_braces_stay_text_but_a_misspelt_name_of_ours_stops_the_build(folder):
    pasted = "## Ports {#ports}\n{{note 5 gp}} {% x %} {{ page.title }} {{ ''.__class__ }} `{{ trade.x }}`"
    folder.write("content/p.md", f"---\nlayout: post\n---\n{pasted} {{{{ trade.minimum_fee }}}}")
    words = folder.only("trade").build("--no-pdf").words("p.html")
    assert (
        "{#ports} {{note 5 gp}} {% x %} {{ page.title }} {{ ''.__class__ }} {{ trade.x }} 100 gp"
        in words
    )
    for typo in ("trade.minimun_fee", "trad.minimum_fee", "minimum_fee"):
        stderr = (
            folder.write("content/p.md", f"\n{{{{ {typo} }}}}")
            .run("build", "--no-pdf", status=1)
            .stderr
        )
        assert "content/p.md:2:" in stderr
        assert "trade.minimum_fee" in stderr


def test_a_gms_pages_join_the_navigation(folder):
    folder.only().write(
        "content/Côte d'Or/10 wrecks.md",
        "\ufeff---\r\ntitle: Wrecks\r\n---\r\n![A map](<../maps/a b.png>)",
    )
    folder.write(
        "content/Côte d'Or/9 reefs.md",
        "Reefs\n===\n<kbd>x</kbd> [w](10%20wrecks.md) [h](/) [n](../notes.txt)",
    )
    folder.write("content/maps/a b.png", PIXEL).write("content/notes.txt", "shared")
    folder.write("content/secret.docx", "private").write(
        "content/plot.md", "---\ndraft: true\n---\nThe twist"
    )
    assert folder.problems() == []
    html = folder.build().html("Côte d'Or/9 reefs.html")
    assert "Côte d'OrReefsWrecks" in text_of(html).replace(" R", "R").replace(" W", "W")
    assert '<kbd>x</kbd> <a href="10%20wrecks.html">w</a> <a href="../index.html">' in html
    files = folder.snapshot()
    assert files["maps/a b.png"] == PIXEL
    assert "notes.txt" in files
    assert not any("secret" in name or b"The twist" in data for name, data in files.items())


@pytest.mark.parametrize(
    "front",
    [
        "---\ndate created: 2026-01-01\ntags: [1,2]\ndraft: yes\n---",
        '---\n"Draft": true\n---',
        "+++\ndraft = true\n+++",
    ],
)
def test_a_draft_is_never_published(folder, front):
    files = folder.only().write("content/plot.md", f"{front}\nThe twist").build().snapshot()
    assert not any(b"twist" in data for data in files.values())


def test_a_gms_page_may_share_a_path_with_an_unused_one_of_ours(folder):
    folder.only("logistics").write("content/trade/ships.md", "# Mine at {{ logistics.slot_price }}")
    assert "<title>Mine at 30 gp" in folder.build("--no-pdf").html("trade/ships.html")


def test_a_link_to_outside_the_project_is_not_published(folder, tmp_path):
    (tmp_path / "private.png").write_bytes(PIXEL)
    (folder.only().write("content/a.md", "x").path / "content/map.png").symlink_to(
        tmp_path / "private.png"
    )
    assert "outside the project" in folder.run("build", status=1).stderr


def test_a_pages_weight_does_not_grow_with_the_site(folder):
    for number in range(300):
        folder.write(f"content/p{number}.md", f"# Page {number}")
    html = folder.only().build().html("p150.html")
    assert html.count("<li ") <= 31
    assert folder.html("index.html").count('.html"><b>') == 300


def test_a_calculator_that_a_gm_adds_gets_a_form(folder):
    folder.house(
        "add:\n  logistics.bribe:\n    inputs: {guards: count}\n    steps: {cost: guards * slot_price}"
    )
    assert 'data-calculator="logistics.bribe"' in folder.only("logistics").build("--no-pdf").html(
        "logistics/more.html"
    )


@pytest.mark.parametrize(
    "template",
    [
        "{{ nothing }}",
        "{{ title.__class__.__mro__ }}",
        "{% if %}",
        "{% include '../waggoner.yaml' %}",
    ],
)
def test_templates_are_sandboxed_and_strict(folder, template):
    stderr = (
        folder.only().write("templates/layout.html", f"\n{template}").run("build", status=1).stderr
    )
    assert "templates/layout.html:2: The template fails" in stderr


def rows_of(folder, path):
    data = (folder.site / "data" / path).read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def test_csv_opens_properly_in_a_spreadsheet(housed):
    ships = {row[0]: row for row in rows_of(housed, "maritime/ships.csv")}
    assert ships["Ship"][4] == "Price (sp)"
    assert ships["Cog"][1:5] == ["5", "20", "d8", "16000"]
    assert "house: Price" in ships["Cog"][-1]
    assert {"'=1+1", NASTY, "No"} <= set(ships)
    demand = rows_of(housed, "trade/demand.csv")
    assert [row[:4] for row in demand[1:]] == [
        ["", "2", "Low", "-2"],
        ["3", "5", "Average", "0"],
        ["6", "", "High", "2"],
    ]
    # 10 loads are 5 tons at 50 gp, pro rata and at least 120 gp.
    assert rows_of(housed, "trade/handouts/freight-1.csv")[10][:4] == ["10", "125", "250", "500"]


def test_roll_tables_for_foundry_and_obsidian(housed):
    table = json.loads(housed.html("data/trade/sale_rates.foundry.json"))
    assert (table["formula"], table["_stats"]) == ("3d6", {"coreVersion": "12.331"})
    assert [table["results"][end]["range"] for end in (0, -1)] == [[-6, 3], [20, 25]]
    for result in table["results"]:
        assert re.fullmatch("[A-Za-z0-9]{16}", result["_id"])
        assert result["weight"] == result["range"][1] - result["range"][0] + 1
    assert "| 0-3 | 30% |\n| 4 | 40% |\n| 5 | 50% (supplied) |" in housed.html(
        "data/trade/sale_rates.obsidian.md"
    )
    assert housed.html("data/pages/our seas/winds.winds-table.obsidian.md") == (
        "| dice: 1d100 | Result |\n| --- | --- |\n| 1-90 | Calm |\n| 91-100 | Gale |\n\n^winds-winds-table\n"
    )


def test_all_the_rules_as_json(housed):
    trade = json.loads(housed.html("data/rules.json"))["rulesets"]["trade"]
    wage = trade["tables"]["crew"]["rows"]["sailor"]["cells"]["wage"]
    assert (wage["value"], wage["unit"], wage["origin"]) == ("3", "gp / month", "house")
    assert [trade["values"][name]["origin"] for name in ("repair_cost", "berth_fee")] == [
        "supplied",
        "printed",
    ]
    assert "fee" in trade["calculators"]["freight"]["steps"]


def test_the_zip_is_the_whole_site(housed):
    files = housed.snapshot()
    with zipfile.ZipFile(housed.site / "waggoner-site.zip") as archive:
        assert set(files) - set(archive.namelist()) == {
            "waggoner-site.zip",
            "sw.js",
            "build.txt",
            ".waggoner.json",
        }
        assert all(archive.read(name) == files[name] for name in archive.namelist())
