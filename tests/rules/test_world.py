"""world.yaml, as GMs type it."""

import unicodedata
from itertools import pairwise

import pytest
from hypothesis import given, settings

from support import project_of, site_of
from waggoner import limits
from waggoner.edition.held import Audience
from worlds import ISLES, port_count, route_sets, shortest, world_text

TWO = "ports:\n  Ayr: small\n  Bute: large\n"
JOINED = "routes:\n  Ayr: {Bute: 420 miles}\n"


def read(folder, text):
    project = project_of(folder.write("world.yaml", text).path)
    return project.read_what_is_the_projects_own(), project.world


def facts_of(world):
    ports = {
        each.name: {name: figure.text for name, figure in each.facts.items()}
        for each in world.places.values()
    }
    return ports, [(each.start, each.end, each.length) for each in world.routes]


@settings(max_examples=40)
@given(route_sets())
def test_each_way_is_a_real_chain_of_routes_and_none_is_shorter(folder, routes):
    problems, world = read(folder, world_text(routes))
    assert problems == []
    for (start, end), miles in shortest(routes).items():
        way = world.ways_from(f"isle_{start}")[f"isle_{end}"]
        stops = [int(key.removeprefix("isle_")) for key in way.stops]
        assert (stops[0], stops[-1], way.length) == (start, end, miles)
        assert sum(routes[min(leg), max(leg)] for leg in pairwise(stops)) == miles


@settings(max_examples=25)
@given(route_sets())
def test_a_port_with_no_route_is_reported_at_its_own_line(folder, routes):
    text = world_text(routes).replace("routes:", "  Ultima: small\nroutes:")
    (problem,) = read(folder, text)[0]
    assert (problem.code, problem.where.line) == ("unreachable", port_count(routes) + 2)
    assert read(folder, f"{text}  {problem.remedy.partition('as in ')[2]}\n")[0] == []


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffPorts:\r\n  Ayr: {Size: Small}\r\n  Bute:\r\n    size: LARGE\r\nRoutes:\r\n  ayr:\r\n    BUTE: 420\r\n",
        TWO + "routes:\n  Ayr: {Bute: 420\u00a0miles}\n  Bute: {Ayr: 420 Miles}\n",
        "format: 1\n" + JOINED + TWO + "map:\neach_week:\n",
        TWO.replace("large", "{size: large, duty: , secret: no}") + JOINED,
    ],
)
def test_other_spellings_give_the_same_world(folder, text):
    problems, world = read(folder, text)
    assert problems == []
    ports = {"Ayr": {"size": "Small"}, "Bute": {"size": "Large"}}
    assert facts_of(world) == (ports, [("ayr", "bute", 420)])


def test_a_name_is_found_however_its_accent_and_apostrophe_were_typed(folder):
    decomposed = unicodedata.normalize("NFD", "Écu's Rest")
    text = f"ports:\n  Écu’s Rest: small\n  Ayr: large\nroutes:\n  Ayr: {{{decomposed}: 5}}\n"
    problems, world = read(folder, text)
    assert problems == []
    assert world.find("écu's  rest").name == "Écu’s Rest"


def test_one_run_reports_a_misspelt_port_an_unreachable_one_and_two_distances(folder):
    text = TWO + "  Cumbrae: small\n  Davaar: small\n"
    text += "routes:\n  Ayr: {Bute: 420 miles, Cumbray: 9 miles}\n  Bute: {Ayr: 400 miles}\n"
    found = [(each["line"], each["code"]) for each in folder.write("world.yaml", text).problems()]
    assert found == [(5, "unreachable"), (7, "unknown-name"), (8, "conflict")]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (TWO.replace("large", "lrage") + JOINED, 3, "Did you mean large?"),
        (TWO.replace(" large", "") + JOINED, 3, '"Bute" has no size'),
        (TWO.replace("large", "{size: large, duty: 0.12}") + JOINED, 3, "out of a hundred"),
        (TWO.replace("large", "{size: large, duty: free}") + JOINED, 3, "from 0% to 100%"),
        (TWO.replace("large", "{size: large, duty: 2d10%}") + JOINED, 3, "is dice"),
        (TWO.replace("large", "{size: large, at: [620, 400]}") + JOINED, 3, "at: [62%, 40%]"),
        (TWO.replace("large", "{size: large, at: [0.6, 0.4]}") + JOINED, 3, "not a percentage"),
        (TWO.replace("large", "{size: large, secrt: yes}") + JOINED, 3, "Did you mean secret?"),
        (TWO.replace("large", "{size: large, secret: maybe}") + JOINED, 3, "Write yes or no"),
        (TWO + "  secret: yes\n" + JOINED, 4, "level with the ports"),
        (TWO + "  routes:\n    Ayr: {Bute: 4}\n", 4, "Remove the spaces"),
        (TWO + "  Small: small\n" + JOINED, 4, "Rename it"),
        (TWO + f"  {'n' * 61}: small\n" + JOINED, 4, "from 1 to 60"),
        (TWO + JOINED.replace("420 miles", "0 miles"), 5, "above 0 miles"),
        (TWO + JOINED.replace("miles", "leagues"), 5, "Write it in miles"),
        (TWO + JOINED.replace("miles", "days"), 5, "Write it in miles"),
        (TWO + JOINED.replace("420", "1,200"), 5, "splits it in two"),
        (TWO + JOINED.replace(": 420", ":420"), 5, "space after each colon"),
        (TWO + JOINED.replace("}", ", Ayr: 3}"), 5, "to itself"),
        (TWO + JOINED.replace("}", ", secret: yes}"), 5, "would hide nothing"),
        (TWO + "routes:\n  Ayr to Bute: 420\n", 5, "Ayr: {Bute: 100 miles}"),
        (TWO + JOINED + "each_weak: [sea.md]\n", 6, "Did you mean each_week?"),
    ],
)
def test_a_slip_is_one_problem_at_its_line(folder, text, line, words):
    (problem,) = read(folder, text)[0]
    assert str(problem.where) == f"world.yaml:{line}"
    assert words in str(problem)


def test_too_many_ports_are_refused(folder):
    ports = "".join(f"  Isle {n}: small\n" for n in range(limits.PLACES + 1))
    (problem,) = read(folder, f"ports:\n{ports}")[0]
    assert problem.code == "limit"


def test_a_size_follows_the_house_rules(folder):
    cells = "[+3, +3, +2, +3, 30 gp, +80%, 90%, +20%, +80%]"
    folder.house(f"add:\n  trade.ports.capital: {cells}\nremove: [trade.ports.small]\n")
    (problem,) = read(folder, TWO.replace("large", "capital") + JOINED)[0]
    assert str(problem.where) == "world.yaml:2"
    assert "a house rule has removed" in problem.message


@pytest.mark.parametrize(
    "name", ["World.yaml", "world.yml", "world.yaml.txt", "content/world.yaml"]
)
def test_a_world_that_would_not_be_read_is_reported(folder, name):
    (problem,) = project_of(folder.write(name, ISLES).path).problems
    assert "world.yaml" in problem.remedy


def test_a_site_without_the_trade_rules_has_no_world(folder):
    assert read(folder.only("maritime"), ISLES) == ([], None)


def test_the_players_have_neither_a_secret_port_nor_its_short_cut(folder):
    folder.write("world.yaml", ISLES)
    players = site_of(folder).project.world
    assert list(players.places) == ["saltmarsh", "port_royal", "freehaven"]
    assert players.ways_from("saltmarsh")["freehaven"].length == 420 + 700
    gm = site_of(folder, Audience.GM).project.world
    assert gm.find("Skull Cove").name == "Skull Cove (secret)"
    assert gm.ways_from("saltmarsh")["freehaven"].length == 90 + 110


def test_rules_that_took_our_new_names_still_open_without_a_world(folder):
    folder.house("add:\n  trade.route: 3 gp\n  trade.handouts.routes: {blocks: [{text: Ours}]}\n")
    assert folder.problems() == []


def test_another_game_declares_its_own_places(folder):
    rules = """\
units: {parsec: distance, credit/credits: money}
tables:
  starports: {columns: {fee: credits}, rows: {good: [9 credits], poor: [2 credits]}}
places: {singular: star, plural: stars, has: {starport: starports}, distance: parsecs}
from_places:
  jump: {span: origin to star}
calculators:
  jump:
    inputs: {star: starports, span: parsecs}
    steps: {cost: star.fee + span * 10 credits / 1 parsec}
"""
    folder.write("rulesdata/drift/rules.yaml", rules)
    folder.write("world.yaml", "stars: {Sol: good, Vega: poor}\nroutes: {Sol: {Vega: 8}}\n")
    assert "cost: 82 credits" in folder.run("calc", "drift.jump", "origin=Sol", "star=Vega").stdout
    folder.write("rulesdata/drift/rules.yaml", rules.replace("{span: o", "{spam: o"))
    assert [(each["line"], each["remedy"]) for each in folder.problems()] == [
        (6, "Did you mean span?")
    ]
