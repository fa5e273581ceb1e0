"""What must hold of any edit, however house.yaml was typed.

The rules then have the new value. Nothing else in the file changes. Undoing gives the same bytes,
and going back to the book gives the book's rules.
"""

import re
from itertools import takewhile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from editing import Panel, river
from support import ROOT, project_of
from waggoner.edition.held import Audience

STARTER = (ROOT / "generator/waggoner/build/starter/house.yaml").read_text(encoding="utf-8")
# Ways to type each figure, by section. OLD is what an edit replaces.
SPELLINGS = {
    "river.toll": [
        ("change", "river.toll: OLD"),
        ("change", "River.Toll:   'OLD'"),
        ("change", "river:\n\ttoll: OLD"),
        ("change", "river.values.toll: OLD"),
        ("change", "river.toll.value: OLD"),
        ("change", "river.toll:\n\tOLD"),
        ("change", "river.toll: >-\n\tOLD"),
        ("change", "river.toll:\n\twhy: Żółć 🌊\n\tvalue: OLD"),
        ("change", "river.toll: {value: OLD, why: War}"),
        ("change", "river: {toll: {value: OLD}}"),
    ],
    "river.barges.keel.price": [
        ("change", "river.barges.keel.price: OLD"),
        ("change", "river.tables.barges.rows.keel.price: OLD"),
        ("change", "river.barges.keel:\n\tprice: OLD\n\twhy: War"),
        ("change", "river.barges:\n\tkeel:\n\t\tprice:\n\t\t\tvalue: OLD\n\t\t\twhy: War"),
        ("change", "river.barges.keel: {price: OLD}"),
        ("change", "river.barges.keel: [OLD, Coal]"),
        ("change", "river.barges.keel:\n\t- OLD\n\t- Coal"),
        ("change", "river.barges.keel: {value: [OLD, Coal], why: War}"),
        ("change", "river.barges:\n\trows:\n\t\tpunt: [10 gp, Eels]\n\t\tkeel: [OLD, Coal]"),
        ("change", "river.barges.rows: {punt: [10 gp, Eels], keel: {price: OLD, cargo: Coal}}"),
    ],
    "river.barges.ark.price": [
        ("add", "river.barges.ark:\n\tprice: OLD\n\tcargo: Beasts\n\twhy: Rain"),
        ("add", "river.barges.ark: [OLD, Beasts]"),
        ("add", "river.barges:\n\tark: {cargo: Beasts, price: OLD}"),
        ("add", "river.barges.rows:\n\tArk: [OLD, Beasts]"),
    ],
    "river.bribe": [
        ("add", "river.bribe: OLD"),
        ("add", "river.bribe:\n\tlabel: Sweetener\n\tvalue: OLD"),
    ],
    "river.inns.swan.bed": [
        ("add", "river.inns:\n\tcolumns: {bed: gp}\n\trows:\n\t\tswan: OLD\n\t\tcrown: 1 gp"),
        ("add", "river.inns: {columns: {bed: gp}, rows: {swan: [OLD]}}"),
    ],
}
BOOK = {"river.toll": "5 gp", "river.barges.keel.price": "20 gp"}
NEIGHBORS = [
    ("change", "river.winds.1-3.force: 7"),
    ("add", "river.fine:\n\tvalue: 1 gp\n\twhy: |\n\t\tTwo\n\t\tlines"),
    ("rule", "river.tide: flood"),
    ("say", "house-rules: We roll in the open."),
]
TYPED = st.text(
    st.sampled_from(" :#'\"\\{}[],-|>&*!?@`\n\ta1é海🌊\u00a0\u200b\u2028\x85\x07"), max_size=12
)
WORDS = TYPED.map(str.strip).filter(lambda text: text and "{{" not in text)


@st.composite
def files(draw, rules):
    """The rules among others, with any indentation, comments, order and line ends."""
    step = " " * draw(st.integers(2, 4))
    rules = draw(st.permutations(rules + draw(st.lists(st.sampled_from(NEIGHBORS), unique=True))))
    lines = [draw(st.sampled_from(["", "# Ours: é", "---", "format: 1", "# a\u200bb\u00a0c"]))]
    for section in draw(st.permutations(["change", "add", "rule", "say"])):
        own = [text for verb, text in rules if verb == section]
        if own or draw(st.booleans()):
            lines.append(f"{section}:" + draw(st.sampled_from(["", "  # - see: below"])))
        dashes = draw(st.sampled_from([None, None, "", step]))
        for text in own:
            first, *rest = text.replace("\t", step).split("\n")
            if draw(st.booleans()) and not first.endswith(">-") and rest[:1] != [f"{step}OLD"]:
                first += f" # note {len(lines)}"
            opening, margin = (step, step) if dashes is None else (f"{dashes}- ", f"{dashes}  ")
            lines += [opening + first, *(margin + line for line in rest)]
            lines += draw(st.sampled_from([[], [""], [f"# river.toll: {len(lines)} gp"]]))
    ending = draw(st.sampled_from(["\n", "\r\n", "\r"]))
    return (
        draw(st.sampled_from(["", "\ufeff"]))
        + ending.join(lines)
        + draw(st.sampled_from(["", ending]))
    )


@st.composite
def cases(draw):
    name = draw(st.sampled_from(list(SPELLINGS)))
    spelling = draw(st.sampled_from(SPELLINGS[name] + [None] * 3 * (name in BOOK)))
    return name, draw(files([spelling] if spelling else [])).replace("OLD", "777 gp")


def rules_in(folder):
    project = project_of(folder.path)
    assert project.read_all() == []
    return project


def figures_in(folder):
    rules = rules_in(folder).sets["river"]
    found = {each.name: each.figure.text for each in (rules.values | rules.switches).values()}
    del found["river.two_tolls"]
    for table in rules.tables.values():
        for key, column in table.columns.items():
            found |= {f"{table.name}.{row}.{key}": cell.text for row, cell in column.cells.items()}
    return found


def shared(one, other):
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))


def lost(before, after):
    """What is gone from `before`, if the two differ in one stretch."""
    start = shared(before, after)
    end = shared(before[start:][::-1], after[start:][::-1])
    return before[start : len(before) - end]


def comments(text):
    return re.findall(r"# [^\r\n]*", text)


def line_ends(text):
    return set(re.findall(r"\r\n|\r|\n", text))


@settings(max_examples=60)
@given(cases())
def test_an_edit_changes_its_figure_and_nothing_else_and_can_be_taken_back(folder, case):
    name, text = case
    panel = Panel(river(folder.empty()).house(text))
    before = figures_in(folder)
    panel.save(f"figure:{name}", value="42 gp")
    assert figures_in(folder) == before | {name: "42 gp"}
    assert re.fullmatch(r"(777|'777 gp'|>-\s+777)?", lost(text, panel.text))
    assert "777" not in panel.text
    assert line_ends(panel.text) == line_ends(text) or not line_ends(text)
    if name in BOOK:
        panel.save(f"restore:{name}")
        assert figures_in(folder) == before | {name: BOOK[name]}
        assert comments(panel.text) == comments(text)
        assert "undone" in panel.ask("undo")
    assert "undone" in panel.ask("undo")
    assert panel.text == text


@settings(max_examples=30)
@given(cases(), WORDS)
def test_any_reason_stays_text(folder, case, why):
    name, text = case
    panel = Panel(river(folder.empty()).house(text))
    before = figures_in(folder)
    panel.save(f"figure:{name}", value="42 gp", why=why)
    assert figures_in(folder) == before | {name: "42 gp"}
    assert rules_in(folder).sets["river"].raw.origin_of(name).why == why
    assert set(comments(text)) <= set(comments(panel.text))
    panel.save(f"figure:{name}", why="")
    assert rules_in(folder).sets["river"].raw.origin_of(name).why == ""


@settings(max_examples=30)
@given(cases(), WORDS)
def test_a_row_comes_and_goes(folder, case, cargo):
    panel = Panel(river(folder.empty()).house(case[1]))
    before = figures_in(folder)
    cargo = f"a{cargo}".replace("[", "(")  # no link
    panel.save("add-row:river.barges", {"name": "Hoy", "cell price": "9", "cell cargo": cargo})
    hoy = {"river.barges.hoy.price": "9 gp", "river.barges.hoy.cargo": cargo}
    assert figures_in(folder) == before | hoy
    assert lost(case[1], panel.text) == ""
    panel.save("remove-row:river.barges.hoy").save("remove-row:river.barges.punt")
    assert figures_in(folder) == {key: each for key, each in before.items() if "punt" not in key}
    panel.save("restore-row:river.barges.punt")
    assert figures_in(folder) == before
    assert comments(panel.text) == comments(case[1])


SAID = [
    "river/more: One.",
    "river/more:\n\tOne.",
    "river/more: |\n\tOne.",
    "river/more:\n\ttext: One. # inner\n\twhy: So.",
    "river/more: {text: One.}",
    "river/more:\n\t- One.",
    "river/more:\n- title: A\n  text: One.",
    "river/more: [One.]",
    "More tables and calculators: One.",
]


@settings(max_examples=30)
@given(st.sampled_from(SAID).flatmap(lambda text: files([("say", text)])), WORDS, WORDS)
def test_rules_in_words_are_written_changed_and_removed(folder, text, words, title):
    def said():
        rules = rules_in(folder).word_rules
        return [(each.title.text, each.text.text) for each in rules if "open" not in each.text.text]

    def anchor(number):
        site = panel.preview.current()[0]
        every = site.library.word_rules.every(site.library.reading("house-rules.html"))
        return [each.anchor for each in every if each.page.path == "river/more.html"][number]

    panel = Panel(river(folder.empty()).house(text), Audience.GM)
    (first,) = said()
    panel.save("new-words:river/more.html#", text=words)
    assert said() == [first, ("", words)]
    panel.save(f"words:{anchor(1)}", title=title).save(f"words:{anchor(0)}", text="Two.", title="")
    assert said() == [("", "Two."), (title, words)]
    panel.save(f"remove-words:{anchor(0)}")
    assert said() == [(title, words)]
    panel.save(f"remove-words:{anchor(0)}")
    assert said() == []
    assert comments(panel.text) == comments(text)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (None, "change:\n  river.toll: 6 gp\n"),
        ("", "change:\n  river.toll: 6 gp\n"),
        ("# Ours", "# Ours\nchange:\n  river.toll: 6 gp\n"),
        ("{}", "{change: {river.toll: 6 gp}}"),
        ("change: {}\n", "change: {river.toll: 6 gp}\n"),
        ("  format: 1\n", "  format: 1\n  change:\n    river.toll: 6 gp\n"),
        (STARTER, STARTER.replace("\nchange:\n", "\nchange:\n  river.toll: 6 gp\n")),
    ],
)
def test_the_first_house_rule(folder, before, after):
    panel = Panel(river(folder) if before is None else river(folder).house(before))
    assert panel.save("figure:river.toll", value="6").text == after
    panel.ask("undo")
    assert panel.data == (None if before is None else before.encode())


@pytest.mark.parametrize(
    "removals",
    [
        " river.barges.punt",
        " [river.barges.punt]",
        "\n- river.barges.punt",
        "\n  river.barges:\n    punt:",
    ],
)
def test_every_spelling_of_a_removal_takes_another_and_gives_one_back(folder, removals):
    panel = Panel(river(folder).house(f"add: {{river.barges.ark: [1 gp, x]}}\nremove:{removals}\n"))
    panel.save("remove-row:river.barges.keel", why="Sunk: all")
    rules = rules_in(folder).sets["river"]
    assert list(rules.tables["barges"].rows) == ["ark"]
    assert rules.changes["river.barges.keel"].why == "Sunk: all"
    links = panel.open("add-row:river.barges")["links"]
    assert [link["label"] for link in links] == ["Punt", "Keel"]
    panel.save(links[0]["subject"]).save(links[1]["subject"])
    assert list(rules_in(folder).sets["river"].tables["barges"].rows) == ["punt", "keel", "ark"]


def test_a_switch_is_changed_where_it_is(folder):
    panel = Panel(river(folder))
    assert panel.save("option:river.tide.flood").text == "rule:\n  river.tide: flood\n"
    folder.house("change: {river.tide: flood}")
    assert panel.save("figure:river.tide", value="slack").text == "change: {river.tide: slack}"


def test_a_spreadsheets_rows_are_overruled_and_the_file_is_left(folder):
    sheet = "Inn,Bed\nSwan,1 gp\nCrown,2 gp\n"
    river(folder).write("inns.csv", sheet).house("add:\n  river.inns: {csv: inns.csv}\n")
    panel = Panel(folder).save("figure:river.inns.swan.bed", value="3 gp")
    panel.save("figure:river.inns.swan.bed", value="4 gp").save("remove-row:river.inns.crown")
    panel.save("add-row:river.inns", {"name": "Ship", "cell bed": "5 gp"})
    inns = {name: text for name, text in figures_in(folder).items() if "inns" in name}
    assert inns == {"river.inns.swan.bed": "4 gp", "river.inns.ship.bed": "5 gp"}
    assert panel.text.count("swan") == 1
    assert panel.save("restore:river.inns.swan.bed").text.count("swan") == 0
    assert (folder.path / "inns.csv").read_text() == sheet
    folder.write("b.csv", "Barge,Price,Cargo\nPunt,1 gp,x").house(
        "change: {river.barges.csv: b.csv}"
    )
    refusal = panel.refusal("add-row:river.barges", {"name": "Hoy", "cell price": "5 gp"})
    assert "spreadsheet" in refusal["message"]


def bands_in(folder, table):
    return [
        (row.name, row.band_text)
        for row in rules_in(folder).sets["river"].tables[table].rows.values()
    ]


def test_ranges_move_together(folder):
    panel = Panel(river(folder))
    book = bands_in(folder, "winds")
    assert "3" in panel.refusal("figure:river.winds.1-3.band", {"range 1-3": "1-2"})["message"]
    panel.save("add-row:river.winds", {"band": "3", "cell force": "9", "range 1-3": "1-2"})
    assert sorted(bands_in(folder, "winds")) == [
        ("1-2", "1-2"),
        ("3", "3"),
        ("4 or more", "4 or more"),
    ]
    panel.save("remove-row:river.winds.3", {"range 4_or_more": "3 or more"})
    panel.save("restore-ranges:river.winds")
    assert bands_in(folder, "winds") == book
    panel.save("remove-row:river.winds.1-3", {"range 4_or_more": "1 or more"})
    panel.save("restore-row:river.winds.1-3")
    assert bands_in(folder, "winds") == book
    assert "river" not in panel.text


def test_the_ranges_of_the_gms_own_table_are_changed_in_it(folder):
    text = "add:\n  river.sky:\n    die: d6\n    columns: [sky]\n    bands:\n      1-4: [Fair]\n      5-6: [Foul]\n"
    panel = Panel(river(folder).house(text))
    panel.save("figure:river.sky.die", {"die": "d8", "range 1-4": "1-5", "range 5-6": "6-8"})
    assert panel.text == text.replace("d6", "d8").replace("1-4", "1-5").replace("5-6", "6-8")


def test_what_an_anchor_shares_is_not_changed_for_both(folder):
    panel = Panel(
        river(folder).house(
            "change:\n  river.barges.punt: &both {price: 1 gp}\n  river.barges.keel: *both\n"
        )
    )
    for row in ("punt", "keel"):
        assert (
            "shared" in panel.refusal(f"figure:river.barges.{row}.price", value="2 gp")["message"]
        )
