"""Edit in place, as a GM does it."""

import pytest
from playwright.sync_api import expect

from editing import river
from support import ROOT

FILLER = "Words.\n\n" * 40
PAGE = f"""\
# Locks

{FILLER}
## Tolls

A lock costs {{{{ river.toll }}}}, and a queue {{{{ river.wait }}}}. {{{{ river.tide }}}}
A boat and a lock are {{{{ river.toll + river.barges.punt.price }}}}.

{{{{ river.barges }}}}

{FILLER}"""
HOUSE = "# Ours\nadd:\n  river.wait: 2d6\n"
OVERLAPS = """() => [...document.querySelectorAll("#tray button, #editor-bar, .masthead, #preview-problems")]
  .filter((each) => {
    const [a, b] = [each, document.getElementById("editor")].map((one) => one.getBoundingClientRect());
    return a.width && a.left < b.right && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom - 1;
  }).map((each) => each.outerHTML.slice(0, 40))"""


@pytest.fixture
def page(folder, serve, context):
    port = serve(river(folder).house(HOUSE).write("content/a.md", PAGE).write("content/b.md", "B"))
    page = context.new_page()
    page.goto(f"http://127.0.0.1:{port}/a.html")
    return page


def figure(page, name):
    return page.locator(f'[data-name="river.{name}"]')


def press(page, name, within="#editor"):
    page.locator(within).get_by_role("button", name=name).click()


def house(folder):
    return (folder.path / "house.yaml").read_text()


@pytest.mark.parametrize("width", [360, 1280])
def test_tap_type_enter_with_no_wait_and_the_page_stays_where_it_was(page, folder, width):
    page.set_viewport_size({"width": width, "height": 740})
    figure(page, "toll").scroll_into_view_if_needed()
    top = page.evaluate("scrollY")
    figure(page, "toll").click()
    page.keyboard.type("8 gp\n")
    expect(figure(page, "toll")).to_have_text("8 gp")
    assert house(folder) == HOUSE + "change:\n  river.toll: 8 gp\n"
    expect(figure(page, "toll")).to_be_focused()
    assert top > 500
    page.wait_for_function(f"Math.abs(scrollY - {top}) < 3")
    if width == 360:
        press(page, "Undo", "#editor-news")
    else:
        figure(page, "toll").click()
        press(page, "Undo the last change")
    expect(figure(page, "toll")).to_have_text("5 gp")
    assert house(folder) == HOUSE


def test_a_refusal_then_what_follows_then_a_reason_and_back_to_the_book(page, folder):
    figure(page, "toll").focus()
    page.keyboard.press("Enter")
    page.keyboard.type("8%\n")
    field = page.get_by_label("New value")
    expect(field).to_have_accessible_description(
        'This is an amount in gp, but "8%" is a percentage. Work it out in gp.'
    )
    expect(field).to_be_focused()
    assert house(folder) == HOUSE
    field.fill("8")
    expect(page.locator("#editor .outcome")).to_contain_text("Cost 15 gp → 24 gp")
    expect(page.locator("#editor .outcome")).to_contain_text("Rulings and house rules in force")
    page.get_by_label("Reason").fill("War: <b>#1</b>")
    press(page, "Save")
    expect(figure(page, "toll")).to_have_text("8 gp")
    figure(page, "toll").click()
    expect(page.get_by_label("Reason")).to_have_value("War: <b>#1</b>")
    press(page, "Back to the book")
    expect(page.locator("#editor .outcome")).to_contain_text("8 gp → 5 gp")
    page.keyboard.press("Enter")
    expect(figure(page, "toll")).to_have_text("5 gp")


def test_dice_roll_and_signs_lead_and_their_pencil_edits(page, folder):
    page.get_by_role("button", name="2d6", exact=True).click()
    expect(page.locator("#tray .total")).to_be_visible()
    page.locator("main a.sign").first.click()
    expect(page.locator(".preview")).to_be_visible()
    expect(page.locator("#editor")).to_have_count(0)
    page.keyboard.press("Escape")
    figure(page, "wait").click()
    page.keyboard.type("3d6\n")
    expect(page.get_by_role("button", name="3d6", exact=True)).to_be_visible()
    assert house(folder) == HOUSE.replace("2d6", "3d6")


def test_a_switch_and_a_worked_out_figure(page):
    figure(page, "tide").click()
    expect(page.get_by_label("It is slack.")).to_be_focused()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(figure(page, "tide")).to_have_text("It floods.")
    page.get_by_role("button", name="15 gp").click()
    press(page, "Punt: price")
    expect(page.get_by_label("New value")).to_have_value("10 gp")
    page.keyboard.type("11\n")
    expect(page.get_by_role("button", name="16 gp")).to_be_visible()


def test_rows_by_keyboard_and_by_tap(page):
    figure(page, "barges.punt.name").focus()
    for key in ("ArrowDown", "ArrowRight", " "):
        page.keyboard.press(key)
    expect(page.locator("#editor h2")).to_have_text("Keel: price")
    press(page, "Remove this row")
    press(page, "Remove the row")
    expect(figure(page, "barges.keel.price")).to_have_count(0)
    press(page, "Add a row", "main")
    page.get_by_label("Name").fill("Hoy")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Price")).to_have_accessible_description("Fill this in.")
    page.keyboard.type("7\n")
    expect(figure(page, "barges.hoy.price")).to_have_text("7 gp")
    press(page, "Add a row", "main")
    press(page, "Keel")
    press(page, "Bring it back")
    expect(figure(page, "barges.keel.price")).to_have_text("20 gp")


def test_a_rule_in_words(page, folder):
    press(page, "Write a house rule here", "#tolls")
    page.get_by_label("The rule", exact=True).fill("Monks pass")
    page.keyboard.press("Shift+Enter")
    page.keyboard.type("*free*.\n")
    expect(page.locator("#tolls + .house-rule em")).to_have_text("free")
    press(page, "Change this house rule", "main")
    page.get_by_label("Title").fill("Alms")
    page.keyboard.press("Enter")
    expect(page.locator(".house-rule-title")).to_have_text("Alms")
    press(page, "Change this house rule", "main")
    press(page, "Remove this rule")
    press(page, "Remove the rule")
    expect(page.locator(".house-rule")).to_have_count(0)
    assert house(folder) == HOUSE + "say:\n"


def test_a_save_elsewhere_loses_neither_edit(page, folder):
    figure(page, "toll").click()
    page.get_by_label("Reason").fill("Mine")
    page.get_by_label("New value").fill("8 gp")
    folder.house(HOUSE + "change: {river.toll: 9 gp}")
    page.keyboard.press("Enter")
    expect(page.locator("#editor")).to_contain_text("meanwhile")
    expect(page.get_by_label("New value")).to_have_value("8 gp")
    assert "9 gp" in house(folder)
    page.keyboard.press("Escape")
    expect(figure(page, "toll")).to_have_text("9 gp")


def test_the_panel_covers_no_control_and_is_accessible(page, folder):
    folder.write("content/b.md", "[x](gone.md)")
    expect(page.locator("#preview-problems")).to_be_visible()
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
    for width in (360, 1000, 1400):
        page.set_viewport_size({"width": width, "height": 740})
        figure(page, "barges.punt.price").click()
        page.keyboard.type("12")
        expect(page.locator("#editor .outcome")).to_contain_text("To reprint")
        expect(figure(page, "barges.punt.price")).to_be_in_viewport()
        page.evaluate("scrollTo(0, 0)")
        assert page.evaluate(OVERLAPS) == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert (
            page.evaluate("axe.run().then((found) => found.violations.map((each) => each.id))")
            == []
        )
        press(page, "Cancel")


def test_a_notes_own_script_runs_and_gets_no_token(page, folder):
    folder.write("content/b.md", "<script>window.ran = true</script>\n\n{{ river.toll }}")
    page.goto(page.url.replace("a.html", "b.html"))
    expect(page.locator("#editor-bar")).to_contain_text("scripts of its own")
    assert page.evaluate("window.ran")
    assert "data-token" not in page.content() + page.evaluate(
        "fetch('a.html').then((got) => got.text())"
    )
    with page.expect_popup() as opened:
        page.evaluate("() => { window.other = open('a.html') }")
    expect(figure(opened.value, "toll")).to_be_visible()
    assert page.evaluate("other.closed")


def test_the_button_builds_and_lists_the_pdfs_that_differ(folder, serve, context):
    sheet = "---\nhandout: yes\n---\n# {}\n{}"
    folder.only().write("content/a.md", sheet.format("Alpha", "A")).write(
        "content/b.md", sheet.format("Beta", "[[Gone]]")
    )
    page = context.new_page()
    page.goto(f"http://127.0.0.1:{serve(folder.build())}/a.html")
    press(page, "Write a house rule here", "h1")
    page.get_by_label("The rule", exact=True).fill("No dogs.")
    page.keyboard.press("Enter")
    press(page, "Build", "#editor-news")
    links = page.locator("#editor").get_by_role("link")
    expect(links).to_have_count(1, timeout=90_000)
    expect(links).to_have_accessible_name("Alpha, Letter")
    expect(page.locator("#editor pre")).to_be_hidden()
    page.get_by_text("It has warnings").click()
    expect(page.locator("#editor pre")).to_contain_text("Gone")
    sent = context.request.get(links.evaluate("(link) => link.href")).body()
    assert sent == (folder.site / "handouts/letter/a.pdf").read_bytes()
    assert "No dogs." in folder.words("a.html")


def test_when_the_preview_has_stopped_the_panel_says_so_and_keeps_what_was_typed(page):
    figure(page, "toll").click()
    page.get_by_label("Reason").fill("Mine")
    page.route("**/__editor/*", lambda route: route.abort())
    page.keyboard.press("Enter")
    expect(page.locator("#editor")).to_contain_text("Start waggoner serve again")
    expect(page.get_by_label("Reason")).to_have_value("Mine")


def test_what_was_typed_outlasts_a_reload_but_not_a_save_or_a_cancel(page, folder):
    press(page, "Write a house rule here", "h1")
    page.get_by_label("The rule", exact=True).fill("No dogs.")
    folder.house("change: [")
    page.reload()
    expect(page.locator("#editor")).to_contain_text("mend first")
    folder.house(HOUSE)
    expect(page.get_by_label("The rule", exact=True)).to_have_value("No dogs.")
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_contain_text("No dogs.")
    expect(page.locator("#editor")).to_have_count(0)
    figure(page, "toll").click()
    page.get_by_label("Reason").fill("Mine")
    page.keyboard.press("Escape")
    page.reload()
    expect(page.locator("#editor")).to_have_count(0)


def test_a_secret_begun_in_the_gms_preview_is_not_offered_in_the_players(page):
    draft = {"subject": "new-words:a.html#", "keys": ["text", "secret"], "typed": {"text": "Zyx"}}
    page.evaluate(
        "(d) => sessionStorage.setItem('preview-draft /a.html', JSON.stringify(d))", draft
    )
    page.reload()
    expect(page.get_by_label("The rule", exact=True)).to_have_value("")


def test_a_refusal_goes_when_its_cause_is_mended_in_the_file(page, folder):
    figure(page, "toll").click()
    page.get_by_label("Reason").fill("Mine")
    folder.house("change: [")
    page.get_by_label("New value").fill("8")
    expect(page.locator("#editor")).to_contain_text("house.yaml:")
    folder.house(HOUSE)
    expect(page.locator("#editor .outcome")).to_contain_text("5 gp → 8 gp")
    expect(page.locator("#editor")).not_to_contain_text("house.yaml:")
