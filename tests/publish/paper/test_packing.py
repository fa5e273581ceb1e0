"""A large world's table of distances, as it is printed."""

import io

import pytest
from pypdf import PdfReader

from support import site_of
from waggoner.build import printing
from worlds import shortest, world_text


@pytest.mark.parametrize("leg", [90, 90.5], ids=["packed", "in cells"])
def test_each_line_has_its_ports_distances_in_order(folder, leg):
    routes = {(end - 1, end): leg for end in range(1, 21)}
    site = site_of(folder.only("trade").write("world.yaml", world_text(routes)))
    job = printing.print_job(site, "handouts/trade-routes.html")
    assert any('class="packed"' in each.html for each in job.pieces.values()) == (leg == 90)
    printed = printing.print_one(site, job)
    assert printed.problems == []
    (pdf,) = printed.pdfs.values()
    words = " ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages).split()
    miles = shortest(routes)
    for end in range(12, 21):
        distances = " ".join(f"{miles[start, end]:g}" for start in range(8))
        assert f"{end + 1} Isle {end} {distances}" in " ".join(words)
