"""The three trade tools with a world, on their pages."""

import pytest
from playwright.sync_api import expect

from driving import HOME, ToolPage
from isles import RENAMED, with_weekly_tables
from ledgers import NOBODY_WAITING
from support import Folder

LARGE = "1  5 1 1  5 1 1  5 1 1  1  90 1 1  2 1"  # with no dice for the rate of duty


@pytest.fixture(scope="module")
def isles(tmp_path_factory):
    return with_weekly_tables(Folder(tmp_path_factory.mktemp("isles"))).build("--no-pdf")


def test_a_passage_by_name_with_its_track_and_tables(isles, visit):
    table = ToolPage(visit(isles, "trade/ledger.html"))
    page = table.page
    table.press("Begin", HOME, port="saltmarsh")
    page.locator(".tool [name=destination]").select_option("farrow")
    expect(page.locator(".tool [name=miles]")).to_have_value("960")
    table.says("Saltmarsh to Farrow, by way of Highwater: 960 miles.")
    table.press("Look for work", "1 1 4  99  1 3 2  1 5 5")
    table.says("A charter to Highwater420 miles. It pays 200 gp.")
    table.press("Accept", "99")
    table.says("Charteredfor this passage")
    expect(page.get_by_text("No charter").filter(visible=True)).to_have_count(0)
    table.press("Pay up and sail")
    table.press("Sail a week", "1  6 2 5")
    expect(page.locator(".latest")).to_contain_text("Encounters (6): A wreck, with 5 casks")
    expect(page.locator(".track .vessel")).to_be_visible()
    table.is_accessible()
    table.overrule("Flotsam", d4="4")
    table.says("A wreck, with A bell")
    table.overrule("Encounters, d6", "3 4", d6="5")
    table.says("Encounters (5): 7 whales")
    table.overrule("Encounters, d6", d6="7")
    expect(page.locator("dialog")).to_contain_text("1 to 6")
    page.get_by_role("button", name="Cancel").click()
    table.overrule("Encounters, d6", d6="")
    table.says("A wreck, with A bell")
    page.get_by_role("button", name="Sail a week").press("Enter")
    expect(page.locator("dialog .earlier")).to_contain_text("A wreck, with A bell.")
    page.get_by_role("button", name="Cancel").click()
    assert "Purse\u00a0" in page.locator(".latest .status").text_content()
    table.press("Undo")
    expect(page.locator(".tool")).not_to_contain_text("A wreck")
    table.press("Sail a week", "1  1")
    table.press("Sail a week", f"1  1  {LARGE}")
    table.says("She lies at Highwater (large port).")
    page.get_by_text("Her track", exact=True).click()
    expect(page.locator(".track .here")).to_contain_text("Highwater")
    expect(page.locator(".track .way path")).to_have_count(1)
    table.press("Books")
    table.says("420 miles from Saltmarsh to Highwater")


def test_a_ship_that_came_in_by_size_is_named_and_then_towed_elsewhere(isles, visit):
    table = ToolPage(visit(isles, "trade/ledger.html"))
    table.press("Begin", HOME, port="average")
    table.page.get_by_text("Harbor", exact=True).click()
    table.press("Name it", port="saltmarsh")
    table.press("Look for work", NOBODY_WAITING, destination="gannet_rock", miles="200")
    table.says("Onward to Gannet Rock: 200 miles")
    table.press("Pay up and sail")
    table.page.get_by_text("Days lost, or a tow").click()
    table.press("Bring her into port", port="highwater")
    table.says("She was bound for Gannet Rock.")
    table.press("Bring her into port", LARGE, delivered=False)
    table.says("Made port at Highwater.")


def test_links_from_the_chart_leave_saved_records_alone(isles, visit):
    page = visit(isles, "trade/port-call.html")
    address, names = page.url, page.locator("[data-key=picker] option")
    page.get_by_role("button", name="Roll the port").click()
    page.goto(f"{address}#port=highwater")
    expect(page.locator(".tool [name=port]")).to_have_value("highwater")
    page.get_by_role("button", name="Roll the port").click()
    expect(page.locator(".tool")).to_contain_text("and takes 12%")
    page.goto(f"{address}#port=saltmarsh")
    expect(page.locator(".panel h2").first).to_have_text("Saltmarsh: average port")
    expect(names).to_have_text(["Port 1", "Highwater"])
    page.goto(f"{address}#port=skull_cove")
    expect(page.locator(".message")).to_have_text(
        "This link is to a port that is not on the chart."
    )
    page.get_by_role("link", name="Link for the players").click()
    expect(page.get_by_role("button", name="Keep a copy")).to_be_visible()

    page = visit(isles, "trade/forecast.html")
    address, names = page.url, page.locator("[data-key=picker] option")
    page.locator(".tool [name=ship]").select_option("large_merchant")
    page.goto(f"{address}#origin=saltmarsh&destination=farrow")
    expect(names).to_have_text(["Route 1", "Saltmarsh to Farrow"])
    expect(page.locator(".tool [name=ship]")).to_have_value("large_merchant")
    expect(page.locator(".tool [name=miles]")).to_have_value("960")
    page.locator(".tool [name=destination]").select_option("highwater")
    expect(page.locator(".latest")).to_contain_text(
        "Distance: 420 miles; Port of arrival: Highwater."
    )
    expect(page.locator(".tool [name*=duty]")).to_have_count(0)
    page.locator("[data-key=picker]").select_option(label="Route 1")
    expect(page.locator(".tool [name=miles]")).to_have_value("800")


def test_a_renamed_port_is_asked_about_and_play_need_not_wait(folder, visit):
    table = ToolPage(visit(with_weekly_tables(folder).build("--no-pdf"), "trade/ledger.html"))
    table.press("Begin", HOME, port="saltmarsh")
    table.press("Look for work", NOBODY_WAITING, destination="highwater")
    table.press("Pay up and sail")
    visit(folder.write("world.yaml", RENAMED).build("--no-pdf"), "trade/ledger.html", table.page)
    table.says("No longer on the chart")
    table.press("Sail a week", "1")
    table.press("Carry on", **{"lost-port-highwater": "żółć"})
    table.says("At sea out of Saltmarsh, bound for Żółć.")
    table.press("Sail a week", f"1  {LARGE}")
    (folder.path / "world.yaml").unlink()
    visit(folder.build("--no-pdf"), "trade/ledger.html", table.page)
    table.says("She lies at Żółć (large port).")
    table.says("Set sail from Saltmarsh for Highwater: 420 miles")
