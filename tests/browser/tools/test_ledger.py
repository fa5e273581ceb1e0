"""The ledger's page, played from fixed dice against totals worked out on paper."""

import csv
import io
from fractions import Fraction

from playwright.sync_api import expect

from driving import HOME, ToolPage
from ledgers import AGENT, ARRIVAL, NOBODY_WAITING, OFFER


def test_a_whole_voyage(plain, visit):
    table = ToolPage(visit(plain, "trade/ledger.html"))
    table.press("Begin", HOME, purse="10000")
    table.press("Buy", loads="6")
    table.shows(Purse="4,400 gp", Hold="6 of 10 loads")
    table.press("Look for work", "2 2 2  10 3  50  10 5 5", miles="400")
    table.is_accessible()
    table.press("Take it")  # the 100 gp minimum, half now
    table.press("Board")  # 2 × 20 gp
    table.says("Booked: 2 passengers")
    table.says("of freight")
    table.press("Buy charts")  # 10 gp
    table.press("Buy", loads="2")
    table.says("the hold has room for 1")
    table.press("Provision", weeks="2")  # 14 heads × 14 days × 2 sp
    table.press("Pay up and sail")  # 8 days: anchorage 40, wages 40, food 9.6
    table.shows(Purse="4,370 gp 16 sp")
    table.press("Sail a week", "15")
    table.says("Off course")
    table.press("Sail a week", "3  1 5 1 1  2  90 1 1  2 15 5 5")
    # Wages 45, entry 15, 10% of 85% of 600, and 11.2 for the day that landing the freight takes.
    table.shows(Dues="122 gp 4 sp")
    table.press("Get an offer", "5 20  5  5 5 4")
    table.press("Sell for 840 gp (140%)")
    table.press("Pay up and share out")  # 8 more days, then 15.05 + 0.60 + 10 × 0.30 in shares
    table.says("Shared out a profit of 60 gp 4 sp")
    table.shows(Purse="5,041 gp 11 sp", Profit_so_far="0 gp")


def test_sharing_out_leaves_unsold_goods_to_the_owners(plain, visit):
    table = ToolPage(visit(plain, "trade/ledger.html"))
    table.press("Begin", HOME, purse="10000")
    table.press("Buy", loads="6")
    table.press("Pay up and share out")
    table.says("a loss of 89 gp 12 sp")  # the 8 days in port, and not the 600 gp of goods


def test_guild_terms_wear_scurvy_and_the_purse(plain, visit):
    table = ToolPage(visit(plain, "trade/ledger.html"))
    table.page.get_by_label("Sail on guild terms").check()
    table.press("Begin", purse="100")
    table.says("the purse holds 100 gp")
    table.press("Begin", HOME, purse="2000", deal="owned")
    table.page.get_by_label("On consignment").first.check()
    table.press("Buy", loads="5")
    table.press("Look for work", "1 1 4  99  99  99 99", miles="1700")
    table.press("Provision", weeks="6")  # 50.4 gp, and 3 loads' barrels
    table.shows(Purse="1,943 gp 12 sp", Hold="8 of 10 loads")
    table.press("Pay up and sail")
    for _ in range(5):
        table.press("Sail a week", "1")
    table.says("Scurvy: 1 sick")
    table.says("Upkeep is due: she is 10% slower")
    table.press("Sail a week", "1  1 5 1 1  2  90 1 1  2 1 5 5")
    table.press("Get an offer", "20 20  4  6 6 6")
    table.press("Sell for 1,000 gp (200%)")
    table.press("Pay up and share out", "4")  # 40% of 500 gp, split 25 : 1 : 5
    table.says("Captain's share−161 gp 5 sp 8 cp")


def open_folds(table):
    table.page.evaluate("document.querySelectorAll('.tool .fold').forEach((f) => (f.open = true))")


def test_whatever_happens_can_be_entered(plain, visit):
    table = ToolPage(visit(plain, "trade/ledger.html"))
    table.press("Begin", "1 2", purse="5000", deal="used")
    table.shows(In_all="2,500 gp")
    table.press("Buy her", HOME)
    table.press("Wait a week")
    table.shows(Dues="78 gp 8 sp")
    table.press("Buy", loads="4")
    table.press("Ask an agent for a lot", f"{AGENT}  4 6 6")
    table.press("Look for work", "1 1 4  10 3  99  1 5 5", miles="700")
    table.press("Take it")
    table.press("Buy charts")
    open_folds(table)
    table.is_accessible()
    table.press("Write them off", fate="ashore")
    table.says("Put ashore 1 load")
    table.press("Arrange it", pilot=True)
    table.press("Pay up and sail")
    open_folds(table)
    table.press("Write them off", fate="lose")
    table.says("Lost 1 load of medium goods")
    table.press("Freight is lost")
    table.press("Take goods for nothing", loads="3", base_price="50")
    table.press("Set the food", food_left="2")
    table.press("Let them pass", days_lost="5")
    table.says("hungry for 3 days")
    table.press("Sign them on", sailors="9")
    table.press("Take the prize")
    table.says("Worth is needed: a number from 0 gp")
    table.press("Take the prize", worth="1000")
    table.press("Name her", name="Tern")
    table.says("Tern, day 14")
    table.press("Take damage", damage="21")
    table.says("Adrift")
    table.press("Mend her", points="1", allowed=True)
    table.shows(Hold="7 of 10 loads", Hull="1 of 21")
    table.press("Sail a week", "1")
    table.press("Bring her into port", ARRIVAL)
    open_folds(table)
    table.press("Do the upkeep")
    table.press("Overhaul")
    table.press("Look for work", "1 1 4  99  1 2 2  99", miles="400")
    table.press("Her old charts cover these waters")
    table.says("Charts aboard for this passage: 1 of 1")
    for loads in ("2", "3"):
        table.press("Write them off", loads=loads)
    table.press("Accept")
    table.shows(Hold="chartered")
    open_folds(table)
    table.press("Cancel her bookings, and pay them back")
    table.press("Enter it", amount="-2700")
    table.press("Sail in debt")
    table.says("At sea: 400 miles")


def test_she_uses_a_prepared_port_and_outlives_her_type(folder, visit):
    folder.only("trade").build("--no-pdf")
    port = ToolPage(visit(folder, "trade/port-call.html"))
    port.press("Roll the port", f"1  4 6 6  1  90 1 1  2 5 5 5  {NOBODY_WAITING}")
    table = ToolPage(visit(folder, "trade/ledger.html", port.page))
    table.press("Begin", HOME)
    open_folds(table)
    table.press("Use it")
    table.says("Onward: 800 miles")
    folder.house("remove: [trade.ships.small_merchant]").build("--no-pdf")
    table = ToolPage(visit(folder, "trade/ledger.html", table.page))
    expect(table.page.locator(".tool")).not_to_contain_text("small_merchant")
    table.press("Carry on", **{"lost-trade-ships-small_merchant": "large_merchant"})
    table.shows(Hold="0 of 30 loads")


def test_the_books_are_read_printed_and_exported(plain, visit):
    table = ToolPage(visit(plain, "trade/ledger.html"))
    page, words = table.page, '=1+1, "<b>bold</b>"'
    table.press("Begin", HOME, purse="10000")
    open_folds(table)
    table.press("Enter it", label=words, amount="-12.5", trading=True)
    table.press("Look for work", NOBODY_WAITING, miles="350")
    table.press("Pay up and sail")
    table.press("Sail a week", f"1  {ARRIVAL}")
    table.press("Pay up and share out")
    table.press("Books")
    expect(page.get_by_label("Which voyage").locator("option")).to_have_text(["Voyage 1"])
    table.press("Play")
    table.press("Wait a week")
    table.press("Books")
    table.is_accessible()
    expect(page.get_by_role("row", name="Loss")).to_contain_text("62 gp 10 sp")
    expect(page.locator(".journal")).to_contain_text(words)
    expect(
        page.get_by_role("img", name="Purse and goods, less dues: from 4,937 gp")
    ).to_be_visible()
    page.get_by_label("Which voyage").select_option("2")
    table.says("Voyage 2: days 7 to 14")
    with page.expect_download() as download:
        table.press("Export as CSV")
    rows = list(csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig"))))
    paid = [(row["Account"], row["Credit (gp)"]) for row in rows if row["For"] == f"'{words}"]
    assert paid == [("Purse", "12.5"), ("Other money", "")]
    assert (
        sum(Fraction(row["Debit (gp)"] or 0) - Fraction(row["Credit (gp)"] or 0) for row in rows)
        == 0
    )
    page.evaluate("window.print = () => {}; 0")
    for button, voyages in (("Print the books", 2), ("Print this voyage", 1)):
        page.emulate_media(media="screen")
        table.press(button)
        page.emulate_media(media="print")
        expect(page.locator(".voyage:visible")).to_have_count(voyages)
        expect(page.locator(".tool")).to_be_hidden()


def test_the_agents_fee_is_shown_before_the_sale(plain, visit):
    table = ToolPage(visit(plain, "trade/ledger.html"))
    table.press("Begin", HOME, purse="10000")
    table.press("Buy", loads="8")
    table.press("Look for work", NOBODY_WAITING, miles="350")
    table.press("Pay up and sail")
    table.press("Sail a week", f"1  {ARRIVAL}")
    table.press("By agent", f"{AGENT}  {OFFER}")
    table.overrule("The agent", Commission="10")
    table.overrule("8 loads", Proceeds="1000")
    table.says("a commission of 10%")
    table.says("The agent's fee would be 20 gp")  # a tenth of 1,000 − 800
    table.page.get_by_role("button", name="Sell for 1,000 gp").click()
    table.says("Agent's fee−20 gp")
