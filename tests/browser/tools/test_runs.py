"""The page of "Which run pays?"."""

import re

import pytest
from playwright.sync_api import expect

from driving import AXE, undeclared
from support import Folder

WORLD = """
ports:
  "<b>Sea & Sky</b>": {size: large}
  Farrow: {size: large, duty: 0%}
  Gannet: {size: small}
  Hideout: {size: small, secret: yes}
  Lonely: {size: small}
  Thule: {size: small}
routes:
  Farrow: {"<b>Sea & Sky</b>": 550 miles, Gannet: 40 miles, Thule: 30000 miles}
  Hideout: {Gannet: 90 miles, Lonely: 90 miles}
"""
# Fewer voyages, for the rankings that start after this.
HURRY = """() => Waggoner.modules["tools/trade/runs/ranking.js"].ROUNDS.forEach(
  (round, place) => (round.voyages = 100 * (place + 1)))"""
WATCH_USES = """() => {
  window.uses = new Set();
  Waggoner.modules["desk/rules.js"].watchUses((...path) => uses.add(path.join(" ")));
}"""


@pytest.fixture(scope="module")
def isles(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("isles")).only("trade").write("world.yaml", WORLD)
    return folder.house("change: {trade.crew.sailor.wage: 1 gp / month}").build("--no-pdf")


@pytest.fixture
def page(isles, visit):
    page = visit(isles, "trade/runs.html")
    page.evaluate(HURRY)
    return page


def finished(page):
    expect(page.locator(".runs [aria-busy=false]")).to_contain_text("Finished.")
    return page.locator(".ranked li")


def test_the_runs_are_ranked_and_the_rest_are_explained(page):
    page.evaluate(WATCH_USES)
    page.get_by_label("Rank by").select_option("risk")
    rows = finished(page)
    expect(rows).to_have_count(6)
    expect(rows.first).to_contain_text(re.compile(r"<b>Sea & Sky</b> to Farrow550 miles.*month‡†"))
    links = [link.get_attribute("href") for link in rows.first.locator(".ends a").all()]
    assert [re.sub("origin=[^&]+|&ship=.*", "", link) for link in links] == [
        "forecast.html#&destination=farrow",
        "world.html#&destination=farrow",
    ]
    risks = [float(text[:-1]) for text in page.locator(".risk b").all_text_contents()]
    assert risks == sorted(risks)
    expect(page.locator(".runs")).to_contain_text("Tried 20 of 20 runs, each one way.")
    page.get_by_text("14 runs can't be sailed").click()
    page.get_by_role("button", name="More of these").click()
    refused = page.locator(".runs .rows li")
    expect(refused).to_have_count(14)
    expect(refused.filter(has_text="No known route")).to_have_count(8)
    expect(page.locator(".latest, .keeping, [name=set_duty], [name=miles]")).to_have_count(0)
    assert undeclared(page.evaluate("[...uses]"), "trade/runs") == []
    page.evaluate(AXE.read_text(encoding="utf-8"))
    assert (
        page.evaluate("axe.run().then(r => r.violations.map(v => [v.id, v.nodes[0].html]))") == []
    )
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_choices_are_checked_and_kept_and_a_link_names_the_port(page):
    page.get_by_label("From").select_option("gannet")
    expect(finished(page)).to_have_text([re.compile("Gannet to")] * 2)
    page.get_by_text("More assumptions").click()
    page.get_by_label("Bargaining").fill("lots")
    page.keyboard.press("Tab")
    expect(page.locator(".runs .refusal")).to_contain_text("Bargaining")
    page.get_by_label("Bargaining").fill("17")
    page.keyboard.press("Enter")
    finished(page)
    page.goto(page.url.replace("#origin=gannet", "#origin=lonely"))
    expect(page.locator(".verdict")).to_have_text("No run can be sailed.")
    page.goto(page.url.partition("#")[0])
    expect(page.get_by_label("From")).to_have_value("gannet")
    expect(page.get_by_label("Bargaining")).to_have_value("17")


def test_a_run_opens_the_forecast_with_its_choices_and_none_of_the_open_routes(page):
    ranking = page.url
    page.goto(ranking.replace("runs.html", "forecast.html"))
    page.get_by_text("More assumptions").click()
    page.locator(".tool [name=player_captain]").check()
    page.goto(ranking)
    page.get_by_label("From").select_option("gannet")
    page.get_by_label("Ship").select_option("large_merchant")
    page.get_by_text("More assumptions").click()
    page.get_by_label("Bargaining").fill("17")
    page.keyboard.press("Enter")
    run = page.locator("[href*='bargaining=17']", has_text="Gannet to Farrow")
    page.locator(".ends", has=run).get_by_role("link", name="Chart").click()
    expect(page.locator("[name=ship]")).to_have_value("large_merchant")
    page.go_back()
    run.click()
    for name, value in {"ship": "large_merchant", "bargaining": "17", "miles": "40"}.items():
        expect(page.locator(f".tool [name={name}]")).to_have_value(value)
    expect(page.locator(".tool [name=player_captain]")).not_to_be_checked()


def test_a_site_with_no_world_is_not_sent_the_ranking(folder, visit):
    folder.only("trade").write("content/ours.md", "{{ trade.tools.runs }}").build("--no-pdf")
    page = visit(folder, "index.html")
    page.goto(page.url.replace("index.html", "ours.html"))
    expect(page.locator(".tool")).to_have_text("This tool needs a world.yaml.")
    assert not [name for name in page.evaluate("Object.keys(Waggoner.modules)") if "/runs/" in name]


def test_a_saved_port_or_ship_that_has_gone_is_kept_until_it_is_given_up(page):
    store = 'Waggoner.modules["desk/store.js"]'
    page.evaluate(f"""{store}.setSetting("runs", '{{"origin": "atlantis", "ship": "junk"}}')""")
    page.reload()
    page.get_by_label("Rank by").select_option("risk")
    expect(page.locator(".runs .warning")).to_have_text(
        [re.compile("atlantis"), re.compile("junk")]
    )
    expect(page.locator(".ranked li")).to_have_count(6)
    assert "junk" in page.evaluate(f'{store}.setting("runs")')
    page.get_by_role("button", name="Keep it so").click()
    expect(page.locator(".runs .warning")).to_have_count(0)


def test_rows_keep_still_while_one_has_the_focus(page):
    page.evaluate("""() => {
      const board = document.querySelector(".ranked");
      new MutationObserver((_, watch) => {
        board.querySelector("a").focus({ focusVisible: true });
        watch.disconnect();
      }).observe(board, { childList: true });
      const order = document.querySelector("[name=rank-by]");
      order.value = "risk";
      order.form.requestSubmit();
    }""")
    expect(page.locator(".runs [role=status]")).to_have_text("Ready.")
    expect(page.locator(".ranked a").first).to_be_focused()
    expect(page.locator(".runs")).not_to_contain_text("from 400 voyages")
    page.get_by_role("button", name="Show newer").press("Enter")
    finished(page)
    expect(page.locator(".runs")).to_contain_text("from 400 voyages")


def test_more_runs_are_shown_on_request(folder, visit):
    ports = "".join(f"  P{number}: {{size: small}}\n" for number in range(5))
    routes = "routes: {P0: {P1: 100 miles, P2: 100 miles, P3: 100 miles, P4: 100 miles}}"
    folder.only("trade").write("world.yaml", f"ports:\n{ports}{routes}").build("--no-pdf")
    page = visit(folder, "trade/runs.html")
    expect(finished(page)).to_have_count(10)
    page.get_by_role("button", name="More runs").click()
    expect(finished(page)).to_have_count(20)
    expect(page.locator(".ranked a.run").nth(10)).to_be_focused()
    expect(page.locator(".ranked .sign")).to_have_count(20)
