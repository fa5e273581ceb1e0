"""The pages and the map that world.yaml names."""

import io

import pytest
from PIL import Image

from support import PIXEL, document_of, site_of, text_of
from waggoner.documents.inlines import plain_text
from waggoner.documents.world.map_shape import shape_of
from waggoner.documents.world.pointers import world_document
from waggoner.edition.held import Audience

WORLD = """\
ports:
  Port Royal: {{size: large, {open}}}
  Skull Cove: {{size: small, secret: yes, {secret}}}
routes:
  Port Royal: {{Skull Cove: 90 miles}}
{top}
"""


def site(folder, audience=Audience.PLAYERS, open="", secret="", top=""):
    folder.only("trade").write("world.yaml", WORLD.format(open=open, secret=secret, top=top))
    folder.write("content/ports/Port Royal.md", "Rum.")
    folder.write("content/ports/cove.md", "---\naliases: [The Skull]\n---\nBones.")
    folder.write("content/all.md", "# All\n\n## Port Royal\n\n## Cove\n\n::: gm\n## Lair\n:::")
    return site_of(folder, audience)


def problems_of(built):
    found = world_document(built.library.reading("index.html")).problems
    return [(each.where.file, each.where.line, each.code, each.remedy) for each in found]


def html_of(built):
    return built.build_page("trade/world.html").files["trade/world.html"].decode()


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("ports/Port Royal.md", "../ports/Port%20Royal.html"),
        ("content/ports/Port Royal.md", "../ports/Port%20Royal.html"),
        ("port royal", "../ports/Port%20Royal.html"),
        ("[[Port Royal]]", "../ports/Port%20Royal.html"),
        ('"[[Port Royal|the port]]"', "../ports/Port%20Royal.html"),
        ("all.md#port-royal", "../all.html#port-royal"),
        ("all#Port Royal", "../all.html#port-royal"),
        ('"https://example.com/royal"', "https://example.com/royal"),
    ],
)
def test_a_page_is_found_as_a_link_is(folder, typed, url):
    built = site(folder, open=f"page: {typed}")
    assert f'<a href="{url}">Port Royal</a>' in html_of(built)
    assert problems_of(built) == []


def test_what_is_missing_is_reported_at_its_line(folder):
    folder.write("content/maps/isles.png", PIXEL)
    built = site(folder, open="page: Port Royl", top="map: isle.jpg")
    assert problems_of(built) == [
        ("world.yaml", 2, "broken-link", "Did you mean ports/Port Royal.md?"),
        ("world.yaml", 6, "broken-image", "Did you mean maps/isles.png?"),
    ]
    assert "Port Royal</text>" in html_of(built)


@pytest.mark.parametrize("typed", ["all.md", "bad.png", "https://example.com/map.png"])
def test_a_map_must_be_a_picture_of_the_projects(folder, typed):
    built = site(folder.write("content/bad.png", "words"), top=f"map: {typed}")
    assert [each[:3] for each in problems_of(built)] == [("world.yaml", 6, "broken-image")]


def test_a_maps_shape_is_as_a_browser_shows_it(folder):
    on_its_side = Image.Exif()
    on_its_side[0x0112] = 6
    Image.new("RGB", (40, 20)).save(data := io.BytesIO(), "JPEG", exif=on_its_side)
    folder.write("a.jpg", data.getvalue()).write("b.svg", '<svg viewBox="-5 0 30,10"/>')
    folder.write("c.svg", '<svg width="210mm" height="105mm"/>')
    shapes = [shape_of(folder.path / name, name) for name in ("a.jpg", "b.svg", "c.svg")]
    assert shapes == [0.5, 3, 2]


@pytest.mark.parametrize(
    "typed", ["ports/cove.md", "Cove", "[[The Skull]]", "content/ports/cove.html"]
)
def test_a_secret_ports_page_is_secret(folder, typed):
    players = site(folder, secret=f"page: {typed}")
    assert "ports/cove.html" not in players.outline.pages
    assert problems_of(players) == []
    gm = site(folder, Audience.GM, secret=f"page: {typed}")
    assert gm.outline.pages["ports/cove.html"].is_secret
    assert 'cove.html">Skull Cove (secret)</a>' in html_of(gm)


@pytest.mark.parametrize(
    ("open", "secret", "lines"),
    [
        ("all.md#port-royal", "all.md", [3]),
        ("Port Royal", "all#Cove", [3]),
        ("all", "all#Lair", []),
    ],
)
def test_a_secret_port_may_not_lead_to_open_words(folder, open, secret, lines):
    built = site(folder, open=f"page: {open}", secret=f"page: {secret}")
    assert "all.html" in built.outline.pages
    assert [each[:3] for each in problems_of(built)] == [("world.yaml", n, "secret") for n in lines]


def test_an_open_ports_secret_page_is_absent(folder):
    folder.write("content/plot.md", "---\nsecret: yes\n---\nWords.")
    built = site(folder, open="page: plot.md")
    assert problems_of(built) == []
    assert html_of(built) == html_of(site(folder))


def test_the_table_and_the_search_have_each_port(folder):
    built = site(folder, Audience.GM, open="duty: 12%")
    assert "Port Royal Large 12% Skull Cove (secret), 90 miles" in text_of(html_of(built))
    assert '"tr","Port Royal"' in built.build_page("trade/world.html").search


def test_without_a_world_there_is_no_page_and_no_script(folder):
    built = site_of(folder.only("trade"))
    assert "trade/world.html" not in built.outline.pages
    assert [path for path in built.assets.files if "chart" in path] == []
    document = document_of(folder, "{{ trade.places.track }}\n\n{{ trade.places.chart }}")
    assert [(each.where.line, each.code) for each in document.problems] == [(3, "missing")]


def test_a_chart_needs_a_paragraph_and_leaves_the_table_of_places_its_rows(folder):
    site(folder)
    document = document_of(folder, "{{ trade.places.dock }}\n\nSee {{ trade.places.chart }}.")
    assert [each.remedy for each in document.problems] == [
        "Give it a paragraph of its own.",
    ]
    assert "dock" in plain_text(document.blocks[1].content).lower()
