"""Opening, trying, saving and undoing, and what is refused."""

import os
import re
import stat

import pytest

from editing import Panel, river
from waggoner.build.editor import editor
from waggoner.build.editor.figures import with_its_unit
from waggoner.build.editor.pages import editable_page
from waggoner.edition.held import Audience

TOLL = "figure:river.toll"
SECRETS = """\
add:
  river.zyx_bribe: {value: barges.punt.price, secret: yes}
  river.barges.zyx: {price: 1 gp, cargo: zyx, secret: yes}
  river.barges.ghost: {price: 1 gp, cargo: zyx, secret: yes}
change:
  river.toll: {value: 6 gp, why: "War %% zyx %%"}
say:
  river/more: [{text: zyx, secret: yes}, Open., "Half %% zyx %%"]
"""


def test_what_follows_is_from_the_rules_in_force_and_nothing_is_written(folder):
    panel = Panel(river(folder).house("change: {river.toll: 6 gp}"))
    outcome = panel.send("try", TOLL, value="7")["outcome"]
    assert outcome["changes"] == [["Toll", "6 gp", "7 gp"]]
    assert [each["lines"] for each in outcome["follows"]] == [
        [["Two tolls", "12 gp", "14 gp"]],
        [["Cost", "18 gp", "21 gp"]],
    ]
    assert panel.text == "change: {river.toll: 6 gp}"


def test_only_the_handouts_that_differ_are_to_be_reprinted(folder):
    river(folder).write("content/a.md", "---\nhandout: yes\n---\n# Tolls\n{{ river.two_tolls }}")
    folder.write("content/b.md", "---\nhandout: yes\n---\n# Boats\n\n{{ river.barges }}")
    reprints = Panel(folder).send("try", TOLL, value="7 gp")["outcome"]["reprints"]
    assert reprints == ["Tolls", "Rulings and house rules in force"]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("banana", "banana"),
        ("+10%", "5.5 gp"),
        ("two_tolls", "depend on each other"),
        ("", "Fill this in"),
        ("1 gp\nremove: [river.barges.punt]", ""),
        ("a: {b", ""),
    ],
)
def test_a_bad_value_is_refused_beside_its_field(folder, typed, said):
    refusal = Panel(river(folder)).refusal(TOLL, value=typed)
    assert refusal["field"] == "value"
    assert said in f"{refusal['message']} {refusal.get('remedy')}"


def test_a_new_rows_bad_cell_is_refused_beside_that_cell(folder):
    panel = Panel(river(folder))
    assert (
        panel.refusal("add-row:river.barges", {"name": "Hoy", "cell price": "5%"})["field"]
        == "cell price"
    )
    assert (
        panel.refusal("add-row:river.barges", {"name": "punt", "cell price": "5"})["field"]
        == "name"
    )


@pytest.mark.parametrize("name", ["Title", "St. Mary's #1: a {boat}", "Ладья", "12", "No"])
def test_a_row_may_have_any_name(folder, name):
    panel = Panel(river(folder)).save("add-row:river.barges", {"name": name, "cell price": "5"})
    rows = panel.preview.current()[0].outline.sets["river"].tables["barges"].rows
    assert [row.name for row in rows.values()] == ["Punt", "Keel", name]


def test_what_would_break_a_page_is_refused(folder):
    panel = Panel(river(folder).write("content/a.md", "{{ 1 gp / (river.toll - 1 gp) }}"))
    assert "worked out" in panel.refusal(TOLL, value="1 gp")["message"]
    assert (
        "Did you mean" in panel.refusal("new-words:a.html#", text="Pay {{ river.tol }}")["remedy"]
    )


def test_a_worked_out_figure_leads_to_what_it_rests_on(folder):
    def behind(subject):
        return [link["subject"] for link in panel.open(subject)["links"]]

    panel = Panel(river(folder))
    assert behind("figure:river.two_tolls") == behind("step:river.trip.cost") == [TOLL]
    formula = "formula:river:river.toll + river.barges.keel.price"
    assert behind(formula) == [TOLL, "figure:river.barges.keel.price"]


def test_an_edit_made_elsewhere_is_kept(folder):
    panel = Panel(river(folder))
    state = panel.open(TOLL)["state"]
    folder.house("rule: {river.tide: flood} # mine\n")
    assert "saved" in panel.ask("save", subject=TOLL, state=state, values={"value": "6 gp"})
    assert panel.text == "rule: {river.tide: flood} # mine\nchange:\n  river.toll: 6 gp\n"

    state = panel.open(TOLL)["state"]
    folder.house("change: {river.toll: 9 gp}")
    answer = panel.ask("save", subject=TOLL, state=state, values={"value": "7 gp"})
    assert "meanwhile" in answer["refusals"][0]["message"]
    assert answer["form"]["fields"][0]["value"] == "9 gp"
    assert "edited elsewhere" in panel.ask("undo")["refusals"][0]["message"]
    assert panel.text == "change: {river.toll: 9 gp}"


def test_an_edit_made_while_a_save_is_checked_is_kept(folder, monkeypatch):
    def and_meanwhile(*arguments):
        folder.house("# mine")
        return try_out(*arguments)

    try_out = editor.try_out
    monkeypatch.setattr(editor, "try_out", and_meanwhile)
    panel = Panel(river(folder))
    assert "elsewhere" in panel.send("save", TOLL, value="6 gp")["refusals"][0]["message"]
    assert panel.text == "# mine"
    assert not list(folder.path.glob(".*"))


def test_undo_goes_back_a_step_at_a_time(folder):
    panel = Panel(river(folder))
    steps = [panel.data, *(panel.save(TOLL, value=f"{n} gp").data for n in (6, 7, 8))]
    for data in reversed(steps[:-1]):
        assert panel.ask("undo") == {"undone": "Toll, in “River”"}
        assert panel.data == data
    assert "nothing to undo" in panel.ask("undo")["refusals"][0]["message"]


def test_the_file_keeps_its_mode_and_its_link(folder, tmp_path):
    real = tmp_path / "shared.yaml"
    real.write_text("change:\n")
    real.chmod(0o640)
    (river(folder).path / "house.yaml").symlink_to(real)
    panel = Panel(folder).save(TOLL, value="6 gp")
    assert panel.file.is_symlink()
    assert real.read_text() == "change:\n  river.toll: 6 gp\n"
    assert stat.S_IMODE(real.stat().st_mode) == 0o640


def test_a_read_only_file_is_left_alone(folder, monkeypatch):
    panel = Panel(river(folder).house("# Ours"))
    monkeypatch.setattr(os, "access", lambda *_: False)  # root may write whatever the mode
    assert "read-only" in panel.refusal(TOLL, value="6")["message"]


def test_a_write_that_fails_leaves_the_file_and_no_other(folder, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "No space" in Panel(river(folder).house("# mine")).refusal(TOLL, value="6 gp")["message"]
    assert not list(folder.path.glob(".*"))


@pytest.mark.parametrize("broken", [b"change: [", b"change: {river.tol: 1 gp}", b"# caf\xe9"])
def test_a_broken_file_is_left_alone(folder, broken):
    panel = Panel(river(folder))
    state = panel.open(TOLL)["state"]
    folder.house(broken)
    answer = panel.ask("save", subject=TOLL, state=state, values={"value": "6 gp"})
    assert "house.yaml" in answer["refusals"][0]["message"]
    assert panel.data == broken


def test_the_players_preview_tells_no_secret_and_loses_none(folder):
    panel = Panel(river(folder).house(SECRETS))
    words = "words:house--river-more--rule"
    answers = [
        panel.open(TOLL),
        panel.open("add-row:river.barges"),
        panel.open(words),
        panel.ask("open", subject=f"{words}-2"),
        panel.send("try", "figure:river.barges.punt.price", value="3 gp"),
        panel.send("save", "remove-row:river.barges.punt"),
        panel.send("try", TOLL, value="zy_bribe"),
        panel.send("try", "add-row:river.barges", {"name": "Ghost", "cell price": "1"}),
    ]
    site = panel.preview.current()[0]
    pages = [editable_page(site, path) for path in site.outline.pages]
    assert "zyx" not in str([answers, pages]).lower()
    assert ["refusals" in each for each in answers] == [0, 0, 0, 1, 0, 1, 1, 0]
    unknown = panel.ask("open", subject="figure:river.nothing")
    for secret in (
        "figure:river.zyx_bribe",
        "figure:river.barges.zyx.price",
        "remove-row:river.barges.zyx",
    ):
        assert panel.ask("open", subject=secret) == unknown
    panel.save(TOLL, value="7 gp").save(words, text="Shut.")
    assert panel.text == SECRETS.replace("6 gp", "7 gp").replace("Open.", "Shut.")


def test_the_gms_preview_edits_secrets_and_keeps_them_secret(folder):
    panel = Panel(river(folder).house(SECRETS), Audience.GM)
    assert panel.open("figure:river.barges.zyx.name")["fields"][0]["value"] == "Zyx"
    assert "give a secret away" in panel.refusal(TOLL, value="zyx_bribe")["message"]
    panel.save("figure:river.barges.zyx.price", value="2 gp")
    panel.save("add-row:river.barges", {"name": "Zyx two", "cell price": "1", "secret": "yes"})
    panel.save("new-words:river/more.html#", text="zyx again", secret="yes")
    assert b"zyx" not in Panel(folder).preview.get("river/more.html")[0].lower()


def test_cells_that_must_agree_change_together_and_go_back_together(folder):
    panel = Panel(folder.only("trade"))
    hire = "trade.guild.hire.mix"
    assert "make up all its cargo" in panel.refusal(f"figure:{hire}", value="60")["message"]
    panel.save(f"figure:{hire}", {"value": "60", "trade.guild.consignment.mix": "10"})
    assert panel.text == f"change:\n  {hire}: 60%\n  trade.guild.consignment.mix: 10%\n"
    assert panel.save(f"restore:{hire}").text == "change:\n"
    panel.save("remove-row:trade.guild.consignment", {hire: "70%"})
    assert "trade" not in panel.save("restore-row:trade.guild.consignment").text


def test_a_figure_that_is_a_unit_leads_to_the_unit(folder):
    panel = Panel(folder.only("trade"))
    assert panel.open("figure:trade.mate_wage")["links"] == []
    (month,) = panel.open("figure:trade.days_in_month")["links"]
    assert (
        panel.save(month["subject"], value="28 days").text
        == "change:\n  trade.units.month: 28 days\n"
    )
    assert panel.save("restore:trade.units.month").text == "change:\n"


def test_a_reason_with_no_change_is_not_dropped_in_silence(folder):
    assert Panel(river(folder)).refusal(TOLL, value="5", why="War")["field"] == "why"


def test_a_project_with_an_error_is_not_built(folder):
    panel = Panel(river(folder).write("content/a.md", "{{ river.nothing }}"))
    assert "mend first" in panel.ask("build")["refusals"][0]["message"]
    assert not folder.site.exists()


@pytest.mark.parametrize(
    ("name", "typed", "written"),
    [
        ("pilot_fee", "2d6 x 10", "2d6 x 10 gp"),
        ("pilot_fee", "2d6 + 1", "(2d6 + 1) gp"),
        ("pilot_fee", "d6 sp", "d6 sp"),
        ("pilot_fee", "30", "30 gp"),
        ("inspection_wait", "d8", "d8 hours"),
        ("duty_rate", "3d6", "3d6%"),
        ("lot_dice", "3d6", "3d6"),
        ("places.anchorage.extra", "+60", "+60%"),
    ],
)
def test_bare_dice_and_signed_numbers_take_the_unit_too(folder, name, typed, written):
    panel = Panel(folder.only("trade")).save(f"figure:trade.{name}", value=typed)
    assert panel.text == f"change:\n  trade.{name}: {written}\n"


def test_a_bare_number_is_in_the_coin_that_is_shown(folder):
    panel = Panel(folder.only("trade"))
    assert panel.open("figure:trade.ration")["fields"][0]["value"] == "2 sp per day"
    for typed, written in (("3", "3 sp"), ("0.5", "5 cp"), ("7", "7 cp")):
        panel.save("figure:trade.ration", value=typed)
        assert panel.text == f"change:\n  trade.ration: {written} per day\n"


def test_retyping_any_values_own_number_gives_that_value(folder):
    tried = 0
    for rules in Panel(folder).preview.current()[0].outline.sets.values():
        cells = [
            (cell, column.domain)
            for table in rules.tables.values()
            for column in table.columns.values()
            for cell in column.cells.values()
        ]
        for figure, domain in [*((v.figure, v.domain) for v in rules.values.values()), *cells]:
            number = re.fullmatch(r"([+−]?[\d,.]+)\D*", figure.exact_text)
            if number and figure.format["kind"] == "number":
                assert with_its_unit(number[1], figure, domain, rules) == figure.exact_text
                tried += 1
    assert tried > 200


def test_bare_dice_are_not_given_another_coin_than_the_one_shown(folder):
    panel = Panel(folder.only("trade").house("change: {trade.pilot_fee: d6 sp}"))
    assert "no unit" in panel.refusal("figure:trade.pilot_fee", value="2d6")["message"]


def test_a_bare_number_out_of_bounds_is_refused_for_that(folder):
    refusal = Panel(folder.only("trade")).refusal("figure:trade.berth_chance", value="170")
    assert "can't be 170%" in refusal["message"]


def test_the_mistake_to_mend_first_is_told_in_full(folder):
    panel = Panel(river(folder).house("change:\n  river.tol: 1 gp"))
    for answer in (panel.ask("open", subject=TOLL), panel.ask("build")):
        assert "house.yaml:2" in (message := answer["refusals"][0]["message"])
        assert "toll" in message


def test_a_newer_edit_is_shown_before_it_can_be_written_over(folder):
    panel = Panel(river(folder))
    state = panel.open(TOLL)["state"]
    folder.house("change: {river.toll: 9 gp}")
    answer = panel.ask("save", subject=TOLL, state=state, values={"value": "6 gp"})
    assert "9 gp" in answer["refusals"][0]["remedy"]
