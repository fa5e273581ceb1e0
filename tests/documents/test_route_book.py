"""The route book gives, for every two ports, what the source's arithmetic gives."""

from math import ceil

from hypothesis import given, settings

from support import edition_of, files_with, site_of
from waggoner.build.effects import house_effects
from worlds import ISLES, port_count, route_sets, shortest, world_text

PAGE = "handouts/trade-routes.html"


def tables_of(folder):
    document = site_of(folder).library.sheet(PAGE).document
    assert document.problems == []
    return [
        (
            table.title,
            [
                [cell.text for cell in row]
                for row in (table.headings, *(each.cells for each in table.rows))
            ],
        )
        for table in document.tables
    ]


def by_hand(miles):
    """Days for each ship, then freight for five tons and one fare. Too short for any wear."""
    blocks = ceil(miles / 500)
    return [ceil(miles / 50), ceil(miles / 35), 40 * 5 * blocks, 20 * blocks]


def numbers(texts):
    return [int(text.split()[0].replace(",", "")) for text in texts]


@settings(max_examples=10)
@given(
    route_sets(most=5).map(lambda routes: {pair: min(miles, 250) for pair, miles in routes.items()})
)
def test_a_small_world_has_a_line_for_each_way(folder, routes):
    tables = tables_of(folder.write("world.yaml", world_text(routes)))
    miles = shortest(routes)
    assert len(tables) == port_count(routes)
    for start, (title, (_, *rows)) in enumerate(tables):
        assert title.startswith(f"From Isle {start} (")
        assert {name: numbers(figures) for name, *figures, _ in rows} == {
            f"Isle {end}": [far, *by_hand(far)]
            for (at, end), far in miles.items()
            if at == start and far
        }


def test_a_large_world_is_looked_up_in_two_steps(folder):
    routes = {(end // 2, end): 37 + end * 3 for end in range(1, 26)}
    (_, (_, *lines)), *triangles = tables_of(folder.write("world.yaml", world_text(routes)))
    found = {
        (int(heading) - 1, int(name.split()[0]) - 1): text
        for _, ((_, *headings), *rows) in triangles
        for name, *texts in rows
        for heading, text in zip(headings, texts, strict=True)
    }
    ranges = [(numbers(band.split("–")), numbers(figures)) for band, *figures in lines]
    for (start, end), miles in shortest(routes).items():
        if start < end:
            assert numbers([found[start, end]]) == [miles]
            assert [each for ends, each in ranges if ends[0] <= miles <= ends[-1]] == [
                by_hand(miles)
            ]


def test_house_rules_reach_it_and_it_is_named_for_reprinting(folder):
    ship = (
        "{price: 9 gp, hull: 2d6, crew: 5, capacity: 2 tons, speed: 70 miles / day, stores: 1 week}"
    )
    house = f"change:\n  trade.freight_rate: 50 gp / ton\nadd:\n  trade.ships.yawl: {ship}\n"
    _, (headings, _, port_royal) = tables_of(folder.write("world.yaml", ISLES).house(house))[2]
    line = dict(zip(headings, port_royal, strict=True))
    assert (line["Yawl"], line["Freight, 10 loads"]) == ("6 days", "250 gp")
    assert "trade.routes" in [each.name for each in house_effects(folder.path).reprints]


def test_a_port_reached_only_through_a_secret_one_has_no_known_route(folder):
    folder.only("trade").write(
        "world.yaml", ISLES.replace("  Port Royal: {Freehaven: 700 miles}\n", "")
    )
    files, problems = edition_of(folder)
    assert problems == []
    assert b"No known route leads to Freehaven." in files["handouts/letter/trade-routes.pdf"]
    assert files_with("skull", files) == []


def test_there_is_none_without_a_route(folder):
    assert PAGE not in site_of(folder).outline.pages
    assert PAGE not in site_of(folder.write("world.yaml", "ports: {Ayr: small}")).outline.pages


def test_the_route_book_and_the_charts_table_put_ports_in_the_order_of_their_names(folder):
    ports = "ports:\n  Zante: small\n  Île 10: {size: large, duty: 0%}\n  Île 9: small\n"
    folder.write("world.yaml", ports + "routes:\n  Zante: {Île 10: 50, Île 9: 60}\n")
    assert [title for title, _ in tables_of(folder)] == [
        "From Île 9 (small)",
        "From Île 10 (large, duty 0%)",
        "From Zante (small)",
    ]
    (table,) = site_of(folder).library.page("trade/world.html").tables
    assert [row.cells[0].text for row in table.rows] == ["Île 9", "Île 10", "Zante"]
