"""The editor in a project that has a world.yaml."""

import re

from editing import Panel
from waggoner.build.editor.pages import editable_page
from waggoner.edition.held import Audience

WORLD = """\
ports:
  Ash: average
  Birch: small
  Zyx: {size: large, secret: yes}
routes:
  Ash: {Birch: 420 miles, Zyx: 90 miles}
"""


def test_a_cell_of_the_route_book_leads_to_its_figures_and_to_the_world(folder):
    panel = Panel(folder.only("trade").write("world.yaml", WORLD))
    page = editable_page(panel.preview.current()[0], "handouts/trade-routes.html").decode()
    forms = [panel.open(each) for each in re.findall('data-edit="(grid:[^"]*)"', page)]
    assert all("world.yaml" in form["note"] for form in forms)
    assert "figure:trade.freight_rate" in [link["subject"] for f in forms for link in f["links"]]


def test_a_size_that_a_port_has_is_not_removed(folder):
    panel = Panel(folder.only("trade").write("world.yaml", WORLD))
    refusal = panel.refusal("remove-row:trade.ports.small")
    assert "Birch" in refusal["message"]
    assert "world.yaml, at line 3" in refusal["remedy"]
    refusal = panel.refusal("remove-row:trade.ports.large")
    assert "Zyx" not in str(refusal)


def test_an_edit_to_another_rule_set_keeps_a_secret_ports_page_secret(folder):
    world = WORLD.replace("secret: yes", "secret: yes, page: lair.md")
    folder.only("trade", "logistics").write("world.yaml", world).write("content/lair.md", "Zyx")
    for audience, price in ((Audience.PLAYERS, "41"), (Audience.GM, "42")):
        panel = Panel(folder.house(""), audience)
        held = panel.preview.current()[0].held
        panel.save("figure:logistics.slot_price", value=price)
        assert panel.preview.current()[0].held == held
        assert bool(panel.preview.get("lair.html")[0]) == (audience is Audience.GM)


def test_a_long_route_book_is_not_worked_out_while_the_gm_types(folder):
    def world(size):
        ports = "".join(f"  Port {n}: small\n" for n in range(size))
        routes = "".join(f"  Port {n}: {{Port 0: 100 miles}}\n" for n in range(1, size))
        return f"ports:\n{ports}routes:\n{routes}"

    for size, is_sure in ((20, True), (21, False)):
        panel = Panel(folder.only("trade").write("world.yaml", world(size)))
        outcome = panel.send("try", "figure:trade.minimum_fee", value="900")["outcome"]
        assert ("Route book" in outcome["reprints"]) == is_sure
        assert outcome["may_reprint"] == ([] if is_sure else ["Route book"])
    panel.save("figure:trade.minimum_fee", value="900")
    assert b"900 gp" in panel.preview.get("handouts/trade-routes.html")[0]
