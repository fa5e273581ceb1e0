"""Every place is named, and no label meets another, or a mark, or the frame."""

import io
import math
from itertools import combinations

import pdfplumber
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from PIL import Image

from charted import SHAPES, names, routes, world_of, world_text
from support import site_of
from waggoner.build import printing
from waggoner.documents.blocks import ChartBlock
from waggoner.publish.chart.plan import mark_radius, names_from_afar, plan_of
from waggoner.publish.paper.charts import plates_of
from waggoner.publish.paper.pdf import lay_out

FRAME = 11
ENDINGS = ["", " of the Seven Drowned Kings", "W" * 44, " 東京港 ⚓", " <b>&"]


def chart_of(folder, world):
    site = site_of(folder.only("trade").write("world.yaml", world))
    document = site.library.page("trade/world.html")
    assert site.early_problems + document.problems == []
    return next(each for each in document.blocks if isinstance(each, ChartBlock))


def overlap(one, other):
    return all(min(one[n + 2], other[n + 2]) - max(one[n], other[n]) > 1e-6 for n in (0, 1))


def is_within(box, left, top, right, bottom):
    return left <= box[0] and top <= box[1] and box[2] <= right and box[3] <= bottom


def hold_to_the_invariant(chart):
    plan = plan_of(chart.seas)
    for place, name in zip(chart.seas.places, plan.names, strict=True):
        assert "".join(name.words.lines).replace(" ", "") == place.name.replace(" ", "")
    labels = [label.box for label in [*plan.names, *plan.lengths] if label]
    radii = [mark_radius(place.rank) for place in chart.seas.places]
    marks = [(x - r, y - r, x + r, y + r) for (x, y), r in zip(plan.points, radii, strict=True)]
    assert not any(overlap(*pair) for pair in combinations(labels, 2))
    assert not any(overlap(label, mark) for label in labels for mark in marks)
    inside = FRAME, FRAME, plan.width - FRAME, plan.height - FRAME
    assert all(is_within(box, *inside) for box in labels + marks)
    far = [name.box for name in names_from_afar(chart.seas, 390)]
    assert not any(overlap(*pair) for pair in combinations(far, 2))
    for room in (459, 504, 722):
        sheets = [
            each.view.box.grown(-FRAME) for each in plates_of(chart, room) if each.view.shrink == 1
        ]
        for name, mark in zip(plan.names, marks, strict=True):
            assert any(is_within(name.box, *each) and is_within(mark, *each) for each in sheets)
    return plan


@settings(max_examples=30, phases=[Phase.generate])
@given(
    st.sampled_from(SHAPES),
    st.integers(2, 40),
    st.integers(0, 99),
    st.sampled_from(ENDINGS),
    st.just([]) | st.lists(st.tuples(*[st.sampled_from([0, 1, 40, 41, 77, 100])] * 2), max_size=40),
)
def test_no_label_collides(folder, shape, count, seed, ending, pins):
    pinned = {number: f"at: [{x}%, {y}%]" for number, (x, y) in enumerate(pins)}
    world = world_text(names(count, ending), routes(shape, count, seed), pinned)
    hold_to_the_invariant(chart_of(folder, world))


def test_two_hundred_ports_have_their_names_and_nearly_all_their_miles(folder):
    plan = hold_to_the_invariant(chart_of(folder, world_of("isles", 200)))
    assert plan.lengths.count(None) < len(plan.lengths) / 10
    assert plan.scale is None


def test_a_heap_of_pins_is_parted(folder):
    pins = dict.fromkeys(range(60), "at: [100%, 0%]")
    world = world_text(names(60, ENDINGS[1]), routes("chain", 60), pins)
    hold_to_the_invariant(chart_of(folder, world))


def test_ports_that_only_secrets_join_lie_apart(folder):
    world = world_text(names(30), routes("star", 30), {0: "secret: yes"})
    plan = hold_to_the_invariant(chart_of(folder, world))
    assert min(math.dist(*pair) for pair in combinations(plan.points, 2)) > 40


def test_a_possible_triangle_is_true_and_has_a_scale(folder):
    plan = plan_of(
        chart_of(folder, world_text("ABC", {(0, 1): 300, (1, 2): 400, (0, 2): 500})).seas
    )
    a, b, c = plan.points
    miles = plan.scale.amount / plan.scale.length
    drawn = [math.dist(*pair) * miles for pair in ((a, b), (b, c), (a, c))]
    assert drawn == pytest.approx([300, 400, 500], rel=0.02)


def test_an_impossible_triangle_has_no_scale_and_its_long_route_goes_round(folder):
    plan = plan_of(
        chart_of(folder, world_text("ABC", {(0, 1): 100, (1, 2): 100, (0, 2): 900})).seas
    )
    assert plan.scale is None
    long = max(plan.courses, key=lambda course: math.dist(course.start, course.end))
    assert min(math.dist(plan.points[1], each) for each in long.points(1)) > 15


def is_inside(point, outline):
    x, y = point
    edges = zip(outline, outline[1:] + outline[:1], strict=True)
    return (
        sum((b > y) != (d > y) and x < a + (c - a) * (y - b) / (d - b) for (a, b), (c, d) in edges)
        % 2
    )


@pytest.mark.parametrize("shape", SHAPES)
def test_no_route_runs_aground(folder, shape):
    plan = plan_of(chart_of(folder, world_of(shape, 12)).seas)
    at_sea = [
        point
        for course in plan.courses
        for point in course.points(5)
        if min(math.dist(point, course.start), math.dist(point, course.end)) > 14
    ]
    assert plan.shores
    assert not any(is_inside(point, shore) for shore in plan.shores for point in at_sea)


def picture(width, height):
    Image.new("RGB", (width, height)).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def test_pins_are_on_the_map_and_a_port_with_none_lies_by_its_distances(folder):
    folder.write("content/maps/isles.png", picture(30, 20))
    pins = {0: "at: [10%, 50%]", 2: "at: [90%, 50%]"}
    world = world_text("ABC", {(0, 1): 100, (1, 2): 300, (0, 2): 400}, pins, "map: isles.png")
    plan = hold_to_the_invariant(chart_of(folder, world))
    width, height = plan.width - 2 * FRAME, plan.height - 2 * FRAME
    assert width / height == pytest.approx(1.5, abs=0.01)
    a, b, c = [((x - FRAME) / width, (y - FRAME) / height) for x, y in plan.points]
    assert [*a, *c] == pytest.approx([0.1, 0.5, 0.9, 0.5], abs=0.005)
    assert b[0] == pytest.approx(0.3, abs=0.03)
    assert plan.shores == []


def test_a_house_rules_size_is_ranked_by_its_merchants(folder):
    row = "{merchants: -4, loads: -4, sale: -2, passengers: -4, entry: 1 gp, yard_price: 0%"
    folder.house(
        f"add:\n  trade.ports.hamlet: {row}, dock_saving: 0%, chart_chance: 0%, chart_price: 0%}}"
    )
    world = world_of("chain", 4).replace("small", "hamlet", 1)
    assert [label for _, label in chart_of(folder, world).key] == [
        "Hamlet",
        "Small",
        "Average",
        "Large",
    ]


def test_a_handout_prints_every_name_at_seven_points_or_more(folder):
    folder.write("content/maps/isles.png", picture(40, 30))
    folder.house(
        "add:\n  trade.handouts.seas:\n    blocks:\n      - text: '{{ trade.places.chart }}'\n"
    )
    chart_of(folder, "map: maps/isles.png" + world_of("isles", 60))
    (piece,) = printing.print_job(site_of(folder), "handouts/trade-seas.html").pieces.values()
    printed = lay_out(piece)
    assert printed.flaws == []
    with pdfplumber.open(io.BytesIO(printed.pdf)) as pdf:
        letters = [letter for page in pdf.pages for letter in page.chars]
        shapes = [each["width"] / each["height"] for page in pdf.pages for each in page.images]
    text = "".join(letter["text"] for letter in letters)
    assert [name for name in names(60) if name.replace(" ", "") not in text] == []
    assert "Sheet 2 of" in text
    assert min(letter["size"] for letter in letters) >= 7
    assert shapes == pytest.approx([4 / 3] * printed.pages, abs=0.01)
