"""Forms take a port by name, and agree with the command."""

import json
import random
from itertools import product

import pytest
from playwright.sync_api import expect

import waggoner
from support import NASTY, Folder
from test_parity import RUN, in_python
from worlds import ISLES, world_text


@pytest.fixture(scope="module")
def isles(tmp_path_factory):
    text = (
        ISLES.replace("routes:", f'  "{NASTY}": small\nroutes:')
        + f'  Skull Cove: {{"{NASTY}": 5}}\n'
    )
    return (
        Folder(tmp_path_factory.mktemp("isles"))
        .only("trade")
        .write("world.yaml", text)
        .build("--no-pdf")
    )


def form_of(page, name):
    form = page.locator(f'form[data-calculator="trade.{name}"]')
    form.evaluate("form => form.closest('details')?.setAttribute('open', '')")
    return form


def test_two_ports_fill_in_the_miles_until_some_are_typed(isles, visit):
    page = visit(isles, "trade/freight.html")
    form = form_of(page, "freight")
    names = form.locator("[name=origin] option")
    expect(names).to_have_text(["—", NASTY, "Freehaven", "Port Royal", "Saltmarsh"])
    form.get_by_label("From").select_option(label="Saltmarsh")
    form.locator("[name=destination]").select_option(label="Freehaven")
    expect(form.locator("[name=miles]")).to_have_value("1120")
    expect(form.locator("output[name=fee]")).to_have_text("600 gp")
    expect(form).to_contain_text("Saltmarsh to Freehaven, by way of Port Royal: 1,120 miles.")

    address = form.locator("a.link").evaluate("link => link.href")
    form.locator("[name=miles]").fill("400")
    expect(form.locator("output[name=fee]")).to_have_text("200 gp")
    expect(form.locator("[name=origin]")).to_have_value("")

    page.goto("about:blank")
    page.goto(address)
    expect(form.locator("[name=miles]")).to_have_value("1120")
    expect(form.locator("output[name=fee]")).to_have_text("600 gp")
    form.locator("[name=destination]").select_option(label=NASTY)
    expect(form.locator(".refusal")).to_have_text(
        f"No known route leads from Saltmarsh to {NASTY}."
    )


def test_a_port_gives_its_size_and_its_duty(isles, visit):
    page = visit(isles, "trade/port.html")
    fees = form_of(page, "port_fees")
    fees.locator("[name=port]").select_option(label="Port Royal")
    expect(fees.locator("output[name=entry]")).to_have_text("20 gp")
    fees.locator("[name=port]").select_option(label="Small")
    expect(fees.locator("output[name=entry]")).to_have_text("10 gp")

    customs = form_of(page, "customs")
    expect(customs.locator("fieldset input")).to_have_count(4)
    customs.locator("[name=port]").select_option(label="Port Royal")
    expect(customs.locator("fieldset input")).to_have_count(2)
    customs.get_by_role("button", name="Roll", exact=True).click()
    expect(customs.locator("output[name=rate]")).to_have_text("12%")


def test_chromium_takes_the_same_ways_as_python(folder, visit):
    chance = random.Random(1)
    routes = {(chance.randrange(end), end): chance.choice([50, 100]) for end in [*range(1, 14)] * 3}
    folder.only("trade").write("world.yaml", world_text(routes)).build("--no-pdf")
    page = visit(folder, "trade/forecast.html")
    names = [f"Isle {number}" for number in range(14)] + ["", "ISLE  3", "large"]
    cases = [
        (name, {"origin": origin, "destination": destination} | more, dice)
        for origin, destination in product(names, repeat=2)
        for name, more, dice in [
            ("trade.route", {}, ""),
            ("trade.passengers", {"ship": "small_merchant"}, "4 4 1"),
        ]
    ]
    found = json.loads(
        page.evaluate(f"text => JSON.stringify(({RUN})(JSON.parse(text)))", json.dumps(cases))
    )
    rules = waggoner.Rules(folder.path)
    assert found == [in_python(rules, *each) for each in cases]
