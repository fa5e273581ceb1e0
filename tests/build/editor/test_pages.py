"""The editor's pages are the site's own with names on, and no built page has any of that."""

import html
import re

import pytest

from editing import Panel, river
from support import HOUSE, edition_of, files_with
from waggoner.build.editor.pages import editable_page

OURS = r'<button type="button" class="(?:pencil|add-row)".*?</button>|</?span[^>]*>|<div class="note"></div>\n?|\s'


def subjects_in(page):
    return [html.unescape(each) for each in re.findall('data-edit="([^"]*)"', page.decode())]


def test_every_page_is_the_built_one_and_whatever_it_names_opens(folder):
    def bare(page):
        return re.sub(
            OURS, "", re.sub(OURS, "", page.decode()).replace('<divclass="note"></div>', "")
        )

    panel = Panel(folder.house(HOUSE + "say: {trade/crew#officers: Mates vote.}"))
    site = panel.preview.current()[0]
    subjects = {}
    for path in site.outline.pages:
        page = editable_page(site, path)
        assert bare(page) == bare(site.build_page(path).files[path]), path
        for subject in subjects_in(page):
            is_a_cell = subject.startswith("grid:") or subject.count(".") == 3
            subjects.setdefault(
                re.sub(r":\d+:\d+$|\.[^.]*(?=\.\w+$)", "", subject) if is_a_cell else subject,
                subject,
            )
    values = {
        each.name
        for rules in site.outline.sets.values()
        for each in (rules.values | rules.switches).values()
    }
    assert {f"figure:{name}" for name in values} <= subjects.keys()
    for subject in subjects.values():
        form = panel.open(subject)
        assert form["save"] or form["links"] or subject.startswith(("step:", "grid:")), subject


def test_a_grids_cell_leads_to_the_figures_that_it_rests_on(folder):
    panel = Panel(folder.only("trade"))
    page = editable_page(panel.preview.current()[0], "handouts/trade-freight.html")
    cells = [each for each in subjects_in(page) if each.startswith("grid:")]
    behind = {link["subject"] for link in panel.open(cells[0])["links"]}
    assert {"figure:trade.freight_rate", "figure:trade.distance_block"} <= behind
    assert "figure:trade.mate_wage" not in behind


def test_a_built_site_has_none_of_the_editor(folder):
    files, _ = edition_of(
        folder.only("logistics").house("say: {house-rules: We roll in the open.}")
    )
    for word in ("data-name", "data-edit=", "__editor", "editor-bar", "pencil", "editor/main"):
        assert files_with(word, files) == []


@pytest.mark.parametrize(
    ("note", "is_editable"),
    [
        ("<script>fetch('/')</script>", False),
        ('<b title=">" ONCLICK="go()">x</b>', False),
        ('<form action="java&#9;script&colon;go()">x</form>', False),
        ('<iframe src="b.html"></iframe>', False),
        ("![[b]]", False),
        ('<iframe src="https://example.com/song"></iframe>', True),
        ("<b>Bold</b>, and `<script>` in words", True),
    ],
)
def test_a_page_with_a_notes_own_scripts_has_no_editor(folder, note, is_editable):
    river(folder).write("content/a.md", note).write("content/b.md", "<script>go()</script>")
    assert bool(editable_page(Panel(folder).preview.current()[0], "a.html")) == is_editable
