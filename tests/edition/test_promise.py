"""The players' files are the same bytes whatever the secrets say, and as if there were none."""

import pdfplumber
from hypothesis import given, settings
from hypothesis import strategies as st

from support import PIXEL, Folder, edition_of, files_with, table
from waggoner.build.whole_site import stops_the_build
from waggoner.edition.held import Audience

# What a secret may say. Each would show in the players' files in a way of its own.
SAYINGS = [
    "Zyx is the thief.",
    "# Zyx",
    "## Tides",  # an open heading's twin, which would renumber it
    "Zyx\n===",
    "Zyx has 2d6 supplies and a usage die.",  # the first use of a term
    "![Zyx](maps/hidden.png) ![](maps/open.png)",
    "[Zyx](nowhere.md) [x](a.md#tides)",
    "[ref]: maps/hidden.png",  # which would turn an open [ref] into a link
    "Zyx </b> <title>x</title>",  # which would close an open <b>
    table("d4", "1-3 Zyx", "4"),
    table("d6", "1-6"),
    "| d4 | Zyx |\n|-|-|\n| 1-4 | [Zyx](a.md#tides) and {{ logistics.ambush }} |",
    "<table><tr><th>d4<th>Zyx<tr><td>1-4<td>2d6 Zyx </table>",
    "{{ logistics.usage_dice }}",
    "{{ logistics.open_table }}",
    "{{ logistics.tools.supplies }}",
    "{{ logistics.slot_price }} {{ logistics.misspelt }} 30 gp",
    "- Zyx\n\n- Zyx\n  > quoted",
    "```\nZyx\n```",
    "draft: yes",
    "::: note\nZyx\n:::",
    "> [!secret]\n> Zyx",
    "Zyx is the thief. ^clue",  # an open block's name, which would take its links
    "## Zyx {#tides}",
    "[^n]: Zyx wrote it.",  # which would give an open mark its note
    "Zyx cites it.[^m]^[Zyx too]",  # which would show a note, or renumber the open ones
    "![[hidden.png]] ![[a#Tides]] ![[Plot]] [[Zyx unwritten]]",
]
OPEN = [
    "## Tides",
    "Take 2d6 supplies, by the [ref].",
    "A <b> of rope.",
    "- one\n- two",
    "1. first",
    "> Read this aloud.",
    table("d4", "1-2", "3-4"),
    "| d4 | Finds |\n|-|-|\n| 1-2 | [a](/a.md), [b](/a.md#tides), [c](/logistics/b.md#tides) |\n"
    "| 3-4 | [d](/gm/plot.md), `dice: [](/twist.md#zyx)` |",
    "| d4 | Foe |\n|-|-|\n| 1-4 | {{ logistics.ambush }} |",
    "| d4 | Way |\n|-|-|\n| 1-2 | To [[a]] or [[b]] |\n| 3-4 | Roll on [[a]], 1d4 × [[Plot]] |",
    "![The coast](maps/open.png)",
    "See [the plot](gm/plot.md), [a twist](twist.md#zyx), [this](a.md#zyx) and ![a map](gm/map.png).",
    "The fee is {{ logistics.fee }}.\n\n{{ logistics.ambush }}",
    "```\ncode\n```",
    "[[Plot]], [[twist#Zyx]], [[The Turn|a turn]], [[a#Zyx]], [[a#^clue]] and [[b#Tides]].",
    "![[plot]]\n\n![[twist#Zyx]] ![[The Turn]] ![[map.png|90]] ![](plot.md)",
    "![[a]]\n\n![[b#Tides]]\n\n![[a#Zyx]]\n\n![[b#^clue]]",
    "A clue.[^n]^[Open.] ^clue\n\n[^m]: Cited or not.",
    "[Print it](/handouts/a4/twist.pdf), or [this](/handouts/a4/a.pdf).",
    "> [!tip]- Folded\n> Open words.",
]


def quoted(opening):
    return lambda text: "\n".join(f"> {line}" for line in [opening, *text.split("\n")])


WRAPPERS = [
    quoted("[!secret]"),
    quoted("[!GM]- Zyx"),
    quoted("[!secrets]"),
    lambda text: f"::: secret\n{text}\n:::",
    lambda text: f"::::gm Zyx\n{text}\n::::",
    lambda text: f"%%\n{text}\n%%",
    lambda text: f"<!--\n{text}\n-->",
]
saying = st.lists(st.sampled_from(SAYINGS), min_size=1, max_size=3).map("\n\n".join)
# A page's plan is its open blocks, and the wrappers of its secret ones.
plan = st.lists(st.sampled_from(OPEN) | st.sampled_from(WRAPPERS), min_size=1, max_size=6)
HIDING_KEYS = ["secret: yes", "draft: true", "publish: false", "dg-publish: false", "darft: yes"]


def house(size):
    """The secrets' figures, lengths and reasons all rest on `size`."""
    bands = "".join(f"      {n}: [Zyx {size}]\n" for n in range(1, size + 1))
    lines = "          Zyx.\n" * size
    return f"""\
say:
  logistics/supplies:
    - Ask first. %% Zyx {size} %%
    - secret: yes
      title: Zyx {size}
      text: |
{lines}          ![Zyx](../gm/map.png)
  logistics/b: |
          Ask last.

          > [!secret] Zyx {size}
add:
  logistics.zyx_loot: {{csv: loot.csv, secret: yes}}
  logistics.sundries: {{csv: wares.csv}}
  logistics.fee: {{value: {size} gp, secret: yes, why: Zyx {size}}}
  logistics.ambush:
    secret: yes
    die: d{size}
    columns: [foe]
    bands:
{bands}  logistics.open_table:
    note: "Roll it. %% Zyx {size} %%"
    columns: [price]
    rows:
      rope: [1 gp]
      zyx{size}: {{price: {size} gp, secret: yes}}
  logistics.wares:
    die: d20
    reroll: banned
    columns: {{banned: yes/no, tools: list of open_table, bonus: modifiers by open_table, toll: gp}}
    bands:
      1-19: [no, rope, rope +1, —]
      20: {{banned: {"yes" if size % 2 else "no"}, tools: zyx{size}, bonus: zyx{size} +{size}, toll: {size}, secret: yes}}
  logistics.haggle:
    inputs: {{kit: list of open_table}}
    steps:
      ware: wares[roll(d19)]
      total: sum(kit.price) * max(ware.bonus[kit]) if any(ware.tools in kit) else 0 gp
  logistics.zyx_bribe:
    secret: yes
    inputs: {{guards: count}}
    steps: {{cost: guards * fee * {size}}}
  logistics.handouts.zyx{size}:
    secret: yes
    blocks: [{{table: ambush}}]
  logistics.handouts.prices:
    blocks:
      - table: open_table
      - text: |
          Ask first.

          ::: secret
{lines}          :::
change:
  logistics.slot_price: 45 gp
"""


def with_house(folder, size):
    rows = "".join(f'Zyx {n},"{size},5 gp",yes\n' for n in range(size))
    folder.write("loot.csv", f"Loot,Price,Cursed\n{rows}")
    wares = f'Ware,Price,Secret\n{rows}"Tar %% Zyx {chr(10) * size} %%","1,500 gp",\n'
    return folder.write("wares.csv", wares).house(house(size))


def write_project(folder, plans, key, data):
    size = data.draw(st.integers(2, 9))
    chosen = "paper: a4\nrulesets: [logistics]\nsecret: [gm/**]\nlogo: gm/map.png"
    with_house(folder.write("waggoner.yaml", chosen), size)
    for name, blocks in zip(("a", "logistics/b"), plans, strict=True):
        text = "\n\n".join(
            each if isinstance(each, str) else each(data.draw(saying)) for each in blocks
        )
        folder.write(f"content/{name}.md", f"---\nhandout: yes\n---\n{text}\n\nThe end.")
    alias = data.draw(st.sampled_from(["The Turn", "Zyx", "a"]))
    folder.write("content/gm/plot.md", data.draw(saying)).write("content/gm/map.png", bytes(size))
    folder.write(
        "content/twist.md",
        f"---\ntitle: Zyx {size}\naliases: [{alias}]\nhandout: {size % 2 == 0}\n{key}\n---\n{data.draw(saying)}",
    )
    folder.write("content/maps/hidden.png", bytes(size)).write("content/maps/open.png", PIXEL)
    return folder


@settings(max_examples=40)
@given(st.tuples(plan, plan), st.sampled_from(HIDING_KEYS), st.data())
def test_whatever_the_secrets_say(folder, plans, key, data):
    first, problems = edition_of(write_project(folder.empty(), plans, key, data))
    second, _ = edition_of(write_project(folder.empty(), plans, key, data))
    assert not any(map(stops_the_build, problems)), problems
    assert [path for path in first | second if first.get(path) != second.get(path)] == []
    assert files_with("Zyx ", first) == []
    assert "maps/hidden.png" not in first
    assert b"The end." in first["a.html"]


@settings(max_examples=200)
@given(plan, st.data())
def test_a_page_reads_as_if_its_secrets_had_never_been_typed(folder, blocks, data):
    blocks = [each for each in blocks if not isinstance(each, str) or "{{" not in each]
    folder.only().write("content/maps/open.png", PIXEL)
    typed = [each if isinstance(each, str) else each(data.draw(saying)) for each in blocks]
    with_secrets, _ = edition_of(folder.write("content/p.md", "\n\n".join(typed)))
    open_text = "\n\n".join(each for each in blocks if isinstance(each, str))
    assert with_secrets == edition_of(folder.write("content/p.md", open_text))[0]


@settings(max_examples=30)
@given(st.lists(st.sampled_from([each for each in OPEN if "{{" not in each]), max_size=5), saying)
def test_a_secret_name_reads_as_an_unwritten_one(folder, blocks, words):
    folder.empty().write("waggoner.yaml", "rulesets: []\nsecret: [gm]")
    text = "\n\n".join(blocks)
    folder.write("content/a.md", text).write("content/old/plot.md", "An open twin.")
    unwritten, _ = edition_of(folder)
    folder.write("content/gm/plot.md", words).write("content/gm/map.png", PIXEL)
    folder.write("content/twist.md", f"---\nsecret: yes\nalias: The Turn\n---\n{words}")
    folder.write("content/gm/a.md", words).write("content/a/b.md", "---\ndraft: yes\n---")
    assert edition_of(folder.write("content/a.md", f"{text}\n\n::: gm\n# Zyx\n:::"))[0] == unwritten


@st.composite
def secret_seas(draw):
    """Secret ports, what they say of themselves, and their routes."""
    names = [f"Zyx {n}{draw(st.sampled_from(['', ' of the Long Grey Shore']))}" for n in range(3)]
    says = ["", "duty: 9%", "at: [3%, 97%]", "page: Lair", "page: content/a.md#zyx"]
    ports = routes = ""
    for name in names[: draw(st.integers(1, 3))]:
        size, more = draw(st.sampled_from(["small", "large"])), draw(st.sampled_from(says))
        ports += f"  {name}: {{size: {size}, secret: yes, {more}}}\n"
        ends = {"Lone Rock", *draw(st.sets(st.sampled_from(["Saltmarsh", "Farrow"]), min_size=1))}
        legs = ", ".join(f"{end}: {draw(st.integers(1, 9000))} miles" for end in sorted(ends))
        routes += f"  {name}: {{{legs}}}\n"
    return ports, routes, draw(saying)


@settings(max_examples=3)
@given(secret_seas(), secret_seas(), st.sampled_from(["", "map: gm/map.png", "map: open.png"]))
def test_whatever_the_secret_ports_say(folder, first, second, map_line):
    def edition(ports, routes, words):
        folder.empty().write("waggoner.yaml", "paper: a4\nrulesets: [trade]\nsecret: [gm]")
        folder.write("content/gm/map.png", PIXEL + words.encode()).write("content/open.png", PIXEL)
        folder.write("content/lair.md", f"Zyx {words}")
        folder.write("content/a.md", "{{ trade.places.chart }}\n\n::: gm\n# Zyx\n:::\n\n[[lair]]")
        world = f"""{map_line}
ports:
{ports}  Saltmarsh: {{size: average, page: a.md}}
  Zyx Lair: {{size: large, secret: yes, page: lair.md}}
  Farrow: {{size: small, page: gm/map.png}}
  Lone Rock: {{size: small}}
routes:
{routes}  Saltmarsh: {{Farrow: 420 miles, Zyx Lair: 5 miles}}
"""
        files, problems = edition_of(folder.write("world.yaml", world))
        assert problems == []
        return files

    one, other = edition(*first), edition(*second)
    assert [path for path in one | other if one.get(path) != other.get(path)] == []
    assert files_with("Zyx", one) == files_with("lair.html", one) == []
    assert b"Lone Rock</text>" in one["trade/world.html"]
    assert ("open.png" in one) == ("open" in map_line)


def test_a_whole_build_is_the_same_bytes_and_the_gms_has_everything(tmp_path):
    def project(size):
        folder = with_house(Folder(tmp_path / str(size)), size)
        folder.write("waggoner.yaml", "paper: a4\nrulesets: [logistics]\nsecret: [gm]")
        secret = f"> [!secret] Zyx\n> ![Map](../gm/map.png) {'Zyx ' * size}\n>\n"
        secret += "".join(f"> {line}\n" for line in table("d4", "1-4").splitlines())
        folder.write("content/logistics/b.md", f"# Harbor\n\n{secret}\nOpen words.")
        return folder.write("content/gm/map.png", PIXEL + bytes(size))

    first, second = project(3), project(8)
    stdout = first.run("build").stdout
    assert stdout.splitlines()[0].startswith(
        "Held back 3 secret blocks, 11 secret rules, 1 secret file and 2 comments."
    )
    assert first.snapshot() == second.build().snapshot()
    assert files_with("zyx", first.snapshot()) == []
    assert stdout.splitlines()[0] in first.run("build").stdout

    files = first.build("--gm").snapshot("site-gm")
    assert {"gm/map.png", "handouts/a4/logistics-zyx3.pdf", "data/logistics/ambush.csv"} <= set(
        files
    )
    assert files[".gitignore"] == b"*\n"
    assert b'<div class="secret"><p class="secret-label">Secret: Zyx' in files["logistics/b.html"]
    assert b'data-roll="d4"' in files["logistics/b.html"]
    assert b"Zyx3 (secret)" in files["logistics/more.html"]
    assert b"Roll it. %%" not in b"".join(files.values())

    for name in ("book", "logistics-zyx3", "rulings"):
        with pdfplumber.open(first.path / f"site-gm/handouts/a4/{name}.pdf") as pdf:
            pages = [page.extract_text() for page in pdf.pages]
        assert all("GM'SEDITION:SECRET" in page.replace(" ", "") for page in pages)
        assert "Zyx" in "".join(pages)


def test_the_gms_edition_has_every_secret_block(folder):
    for wrap in WRAPPERS[:5]:
        folder.only().write("content/p.md", f"- item\n\n{wrap('Zyx *is* here')}\n\nOpen.")
        page = edition_of(folder, Audience.GM)[0]["p.html"].decode()
        assert "<p>Zyx <em>is</em> here</p>\n</div>\n<p>Open.</p>" in page
