"""The chart on a phone: tapping, the keyboard, zooming, and its labels as Chromium sets them."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from browsers import in_both_browsers
from charted import names, routes, world_text
from support import Folder, edition_of

ODD = "<b>d6</b> & *{{ x }}* \"Q\" 'n'"
SMALL = f"""\
ports:
  Saltmarsh: {{size: average}}
  Port Royal: {{size: large, duty: 12%, page: royal.md}}
  '{ODD.replace("'", "''")}': {{size: small}}
  Lone Rock: {{size: small}}
  Skull Cove: {{size: small, secret: yes}}
routes:
  Saltmarsh: {{Port Royal: 420 miles, Skull Cove: 90 miles, '{ODD.replace("'", "''")}': 180 miles}}
  Lone Rock: {{Skull Cove: 110 miles}}
"""
BOXES = """selector => [...document.querySelectorAll(selector)].map((each) => {
    const {left, top, right, bottom} = each.getBoundingClientRect();
    return [left, top, right, bottom];
}).filter(([left, , right]) => right > left)"""


def built(tmp_path_factory, world, house=""):
    folder = Folder(tmp_path_factory.mktemp("chart")).only("trade").house(house)
    folder.write("world.yaml", world).write("content/royal.md", "Rum.")
    folder.write("content/track.md", "{{ trade.places.track }}")
    for path, data in edition_of(folder)[0].items():
        folder.write(f"site/{path}", data)
    return folder


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return built(tmp_path_factory, SMALL, "change:\n  trade.passenger_fare: 7 gp\n")


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    mixed = [name + " of the Drowned Kings ⚓" * (n % 7 == 0) for n, name in enumerate(names(70))]
    return built(tmp_path_factory, world_text(mixed, routes("isles", 70)))


@pytest.fixture
def chart(visit):
    def open_chart(folder, fragment=""):
        page = visit(folder, "trade/world.html")
        if fragment:
            page.goto(page.url + fragment)
            page.reload()
        page.wait_for_selector(".place[aria-pressed]")
        return page

    return open_chart


def tap(page, name, off=0):
    box = page.get_by_role("button", name=name).locator(".disc").bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2 + off, box["y"] + box["height"] / 2)


def result(page, name):
    return page.locator(f".chosen output[name={name}]")


def test_one_port_has_its_facts_and_links(chart, small):
    page = chart(small)
    tap(page, "Port Royal", off=20)
    expect(page.locator(".summary")).to_have_text("Port Royal. Size: Large. Duty: 12%.")
    call = page.locator(".onward").get_by_role("link", name="Port call")
    assert call.get_attribute("href").endswith("/trade/port-call.html#port=port_royal")
    page.get_by_role("link", name="About Port Royal").click()
    expect(page.locator("main")).to_contain_text("Rum.")
    page.go_back()
    expect(page.locator(".summary")).to_contain_text("Port Royal")
    tap(page, "Port Royal")
    expect(page.locator(".summary")).to_be_empty()


@in_both_browsers
def test_two_ports_have_their_way_in_view_with_house_rules(chart, small):
    page = chart(small)
    tap(page, "Port Royal")
    tap(page, "d6")
    expect(page.locator(".summary")).to_have_text(f"Port Royal to {ODD}, by way of Saltmarsh.")
    expect(page.locator(".way path")).to_have_count(2)
    expect(result(page, "miles")).to_have_text("600 miles")
    # 600 miles are two blocks.
    expect(result(page, "fare").locator("..")).to_contain_text("14 gp‡")
    expect(result(page, "days")).to_be_in_viewport(ratio=1)
    expect(page.locator(".way")).to_be_in_viewport(ratio=1)
    days, freight = result(page, "days").inner_text(), result(page, "freight").inner_text()
    page.get_by_label("Cargo").fill("90")
    page.locator("select[name=ship]").select_option(index=1)
    expect(result(page, "freight")).not_to_have_text(freight)
    expect(result(page, "days")).not_to_have_text(days)
    page.get_by_label("Cargo").fill("lots")
    expect(page.locator(".chosen .refusal")).to_contain_text("loads")
    assert page.locator(".sea b, .sea-chart [data-dice]").count() == 0


def test_the_address_and_the_lists_choose_too(chart, small):
    page = chart(small, "#origin=saltmarsh&destination=lone_rock")
    expect(page.locator(".chosen .refusal")).to_have_text(
        "No known route leads from Saltmarsh to Lone Rock."
    )
    page.locator("select[name=destination]").select_option(label="Port Royal")
    expect(result(page, "miles")).to_have_text("420 miles")
    assert page.url.endswith("#origin=saltmarsh&destination=port_royal")
    page.evaluate("location.hash = '#origin=skull_cove&destination=port_royal'")
    expect(page.locator(".summary")).to_contain_text("Port Royal. Size")


def test_which_run_pays_from_here_opens_the_ranking_at_that_port(chart, small):
    page = chart(small)
    tap(page, "Port Royal")
    page.get_by_role("link", name="Which run pays from here?").click()
    expect(page.get_by_label("From")).to_have_value("port_royal")
    expect(page.locator(".ranked a.run bdi:first-child")).to_have_text(["Port Royal"] * 2)


def test_the_ship_is_kept_in_the_address_and_passed_to_the_forecast(chart, small):
    page = chart(small, "#origin=saltmarsh&destination=lone_rock&ship=sunk")
    onward = page.locator(".onward").get_by_role("link", name="Will it pay?")
    expect(page.locator("[name=ship]")).to_have_value("small_merchant")
    expect(onward).to_be_hidden()
    page.locator("[name=destination]").select_option("port_royal")
    page.locator("[name=ship]").select_option("large_merchant")
    page.reload()
    onward.click()
    expect(page.locator(".tool [name=ship]")).to_have_value("large_merchant")
    expect(page.locator(".tool [name=miles]")).to_have_value("420")


@in_both_browsers
def test_a_wide_screen_has_the_answer_and_the_table_beside_the_chart(chart, large):
    page = chart(large)
    page.set_viewport_size({"width": 1280, "height": 720})
    for end, number in (("origin", 1), ("destination", 2)):
        page.locator(f"[name={end}]").select_option(index=number)
    expect(result(page, "days")).to_be_in_viewport(ratio=1)
    ((_, _, right, _),) = page.evaluate(BOXES, ".window")
    assert [left > right for left, *_ in page.evaluate(BOXES, ".chosen, main table")] == [True] * 2
    page.locator("main tbody tr").nth(40).scroll_into_view_if_needed()
    expect(page.locator(".window")).to_be_in_viewport(ratio=0.9)
    page.locator(".place[tabindex='0']").press("Enter")
    expect(page.locator(".summary")).to_be_in_viewport(ratio=1)


def test_several_stops_are_listed_as_the_command_lists_them(chart, small):
    said = "Waggoner.modules['engine/by-name.js'].byWayOf(['B', 'C', 'D'])"
    assert chart(small).evaluate(said) == ", by way of B, C and D"


def test_on_a_phone_the_routes_have_the_width_of_the_table(chart, small):
    ((left, _, right, _), *_) = chart(small).evaluate(BOXES, "main tbody td:last-child")
    assert right - left > 300


@in_both_browsers
def test_the_keyboard_has_one_stop_and_reaches_every_port(chart, small):
    page = chart(small)
    expect(page.locator(".place[tabindex='0']")).to_have_count(1)
    reached, waiting = set(), ["saltmarsh"]
    while waiting:
        reached.add(key := waiting.pop())
        for arrow in ("Left", "Right", "Up", "Down"):
            page.evaluate(
                "key => document.querySelectorAll('.place').forEach((each) => each.dataset.key === key && each.focus())",
                key,
            )
            page.keyboard.press(f"Arrow{arrow}")
            waiting += {page.evaluate("document.activeElement.dataset.key")} - reached - {*waiting}
    assert len(reached) == 4
    page.keyboard.press("Enter")
    expect(page.locator(".place[aria-pressed=true]")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(".place[aria-pressed=true]")).to_have_count(0)
    page.keyboard.press("Tab")
    expect(page.get_by_label("Zoom out")).to_be_focused()


def test_a_track_ends_where_she_is_on_the_way(visit, small):
    page = visit(small, "track.html")
    expect(page.locator(".sea")).to_be_hidden()
    show = """async (track) => {
        const Chart = await Waggoner.modules["core/scripts.js"].loadChart("trade");
        Chart.showTrack(document.querySelector("[data-track]"), track);
    }"""
    page.evaluate(show, {"visited": ["gone", "port_royal"], "bound": ODD, "share": 0.7})
    # 420 of the 600 miles have brought her to Saltmarsh.
    at = "each => ['e', 'f'].map((n) => each.transform.baseVal[0].matrix[n])"
    saltmarsh = page.locator("[data-key=saltmarsh]").evaluate(at)
    assert page.locator(".vessel").evaluate(at) == pytest.approx(saltmarsh, abs=1)
    page.evaluate(show, {"visited": ["port_royal", ODD]})
    expect(page.locator(".way path:not(.ahead)")).to_have_count(2)
    expect(page.locator(".vessel")).to_have_count(0)
    page.evaluate(show, None)
    expect(page.locator(".sea")).to_be_hidden()


def overlap(one, other):
    return all(min(one[n + 2], other[n + 2]) - max(one[n], other[n]) > 1 for n in (0, 1))


def hold_labels_apart(page):
    labels, discs = page.evaluate(BOXES, ".sea .label"), page.evaluate(BOXES, ".sea .disc")
    ((left, top, right, bottom),) = page.evaluate(BOXES, ".sea")
    assert [pair for pair in combinations(labels, 2) if overlap(*pair)] == []
    assert [label for label in labels for disc in discs if overlap(label, disc)] == []
    assert all(left < a and top < b and c < right and d < bottom for a, b, c, d in labels)
    return len(labels)


def test_a_large_chart_zooms_and_pans_and_its_real_labels_never_meet(chart, large):
    page = chart(large)
    scrolls = "each => [each.scrollWidth > each.clientWidth, each.scrollHeight > each.clientHeight]"
    window = page.locator(".window")
    assert window.evaluate(scrolls) == [False, False]
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert 5 < hold_labels_apart(page) < 70
    page.get_by_label("Zoom in").click()
    assert window.evaluate(scrolls) == [True, True]
    assert len(page.evaluate(BOXES, ".place .label")) == 70
    assert hold_labels_apart(page) > 140
    page.get_by_label("Zoom in").click()
    hold_labels_apart(page)

    before = window.evaluate("each => each.scrollLeft")
    page.mouse.move(200, 300)
    page.mouse.down()
    page.mouse.move(120, 300, steps=3)
    page.mouse.up()
    assert window.evaluate("each => each.scrollLeft") == pytest.approx(before + 80, abs=2)
    expect(page.locator(".summary")).to_be_empty()
    for _ in range(4):
        page.get_by_label("Zoom out").click(force=True)
    assert window.evaluate(scrolls) == [False, False]


def test_a_pinch_or_the_wheel_with_control_zooms(chart, large):
    page = chart(large)
    sea = page.locator(".sea")
    whole = sea.bounding_box()["width"]
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setTouchEmulationEnabled", {"enabled": True, "maxTouchPoints": 2})
    for kind, reach in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80), ("touchEnd", 0)):
        fingers = [{"x": 180 + way * reach, "y": 280} for way in (-1, 1) if reach]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    page.wait_for_function(
        "least => document.querySelector('.sea').clientWidth > least", arg=1.9 * whole
    )
    page.mouse.move(180, 280)
    page.keyboard.down("Control")
    page.mouse.wheel(0, 100)
    page.wait_for_function(
        "most => document.querySelector('.sea').clientWidth < most", arg=1.3 * whole
    )


def test_with_no_script_the_chart_and_the_table_can_be_read(browser, large):
    context = browser.new_context(viewport={"width": 360, "height": 740}, java_script_enabled=False)
    page = context.new_page()
    page.goto((large.site / "trade/world.html").as_uri())
    assert page.locator(".place text").first.bounding_box()["height"] > 10
    assert page.locator("main tbody tr").count() == 70
    assert not page.locator(".chosen").is_visible()
    context.close()
