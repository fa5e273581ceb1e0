"""What `places.chart`, `places.track` and `places.table` stand for in braces."""

from waggoner.documents.anchors import name_anchor
from waggoner.documents.blocks import Block, CalculatorBlock, ChartBlock, ChartLink
from waggoner.documents.document import Reading
from waggoner.documents.from_rules.calculators import calculator_block
from waggoner.documents.inlines import Address, Inlines, Link, Styled, plain_text
from waggoner.documents.paths import page_path
from waggoner.documents.tables import Cell, Table, TableRow
from waggoner.documents.world.layout import positions
from waggoner.documents.world.pointers import map_of, pages_of
from waggoner.documents.world.seas import ChartedPlace, ChartedRoute, Seas
from waggoner.language.definitions import Calculator
from waggoner.language.formats import show
from waggoner.rules.chart_reader import ChartSettings, read_chart_settings
from waggoner.rules.ruleset import RuleSet
from waggoner.rules.world import Place, World, in_name_order


def world_block(part: str, world: World, rules: RuleSet, reading: Reading) -> Block:
    if part == "table":
        return reading.add_table(_table(world, rules, reading))
    return _chart(world, rules, reading, is_for_tool=part == "track")


def _chart(world: World, rules: RuleSet, reading: Reading, is_for_tool: bool) -> ChartBlock:
    kind, settings = world.kind, read_chart_settings(rules)
    labels = kind.facts[kind.main_fact].domain.format["labels"]
    ranks = _ranks(settings)
    picture = map_of(world, reading)
    seas = _seas(world, ranks, picture.shape if picture else None)
    unit = kind.distance.format.get("unit", "")
    used = {
        place.facts[kind.main_fact].value
        for place in world.places.values()
        if kind.main_fact in place.facts
    }
    return ChartBlock(
        ruleset=rules.name,
        anchor=reading.anchors.new(name_anchor(f"{rules.name}.places.chart")),
        title=f"Chart of the {kind.plural}",
        seas=seas,
        map=picture.address if picture else None,
        key=[(rank, labels[key]) for key, rank in ranks.items() if key in used],
        key_note=f"Distances in {unit}" if world.routes else "",
        unit=unit,
        singular=kind.singular,
        roles=[*kind.roles.items(), ("origin", "From"), ("destination", "To")][:2],
        pages={} if is_for_tool else pages_of(world, reading),
        links=_links(settings, reading),
        calculators=[] if is_for_tool else _calculators(settings, rules, reading),
        is_for_tool=is_for_tool,
    )


def _ranks(settings: ChartSettings) -> dict[str, float]:
    last = len(settings.kinds) - 1
    return {key: number / last if last else 0.5 for number, key in enumerate(settings.kinds)}


def _seas(world: World, ranks: dict[str, float], map_shape: float | None) -> Seas:
    points = positions(world, map_shape)
    numbers = {key: number for number, key in enumerate(world.places)}
    places = []
    for key, place in world.places.items():
        fact = place.facts.get(world.kind.main_fact)
        places.append(ChartedPlace(key, place.name, ranks[fact.value] if fact else 0, points[key]))
    routes = []
    for start, end, length, _ in world.routes:
        in_units = float(length / world.kind.distance.format["size"])
        is_secret = world.places[start].is_secret or world.places[end].is_secret
        figure = show(length, world.kind.distance.format | {"one": "", "many": ""})
        routes.append(ChartedRoute(numbers[start], numbers[end], in_units, figure, is_secret))
    has_pins = any(place.pin for place in world.places.values())
    return Seas(tuple(places), tuple(routes), has_pins, map_shape)


def _links(settings: ChartSettings, reading: Reading) -> list[ChartLink]:
    """But for those to pages that this edition lacks."""
    links = (
        ChartLink(words, Address(page_path(page)), roles) for words, page, roles in settings.links
    )
    return [link for link in links if link.address.path in reading.outline.pages]


def _calculators(
    settings: ChartSettings, rules: RuleSet, reading: Reading
) -> list[CalculatorBlock]:
    """Each asks for what the rule set says, and for anything else that it can't do without."""
    blocks = []
    for name, asked in settings.calculators.items():
        calculator = rules.find(name)
        if not isinstance(calculator, Calculator):
            continue
        # It is none of the page's own forms, and paper shows none of its signs.
        block = calculator_block(calculator, Reading(reading.outline, reading.path, None))
        filled = {each.input for each in rules.fillings_of(calculator)}
        needed = {key for key, each in calculator.inputs.items() if not each.default} - filled
        inputs = [each for each in block.inputs if each.name in needed or each.name in asked]
        blocks.append(block._replace(inputs=inputs))
    return blocks


def _table(world: World, rules: RuleSet, reading: Reading) -> Table:
    kind = world.kind
    pages = pages_of(world, reading)
    places = in_name_order(world.places.values())
    facts = [name for name in kind.facts if any(name in place.facts for place in places)]
    headings = [kind.singular.capitalize(), *(kind.facts[name].label for name in facts), "Routes"]
    rows = []
    for place in places:
        name: Inlines = (
            [Link(pages[place.key], [place.name])] if place.key in pages else [place.name]
        )
        cells = [Cell(name, place.name), *(_fact(place, each) for each in facts)]
        rows.append(TableRow([*cells, _routes(place, world)]))
    is_figure = [kind.facts[name].domain.format["kind"] == "number" for name in facts]
    return Table(
        title=kind.plural.capitalize(),
        anchor=reading.anchors.new(name_anchor(f"{rules.name}.places.table")),
        headings=[Cell([words], words) for words in headings],
        aligns=["", *("right" if each else "" for each in is_figure), ""],
        rows=rows,
        caption=[f"{kind.plural.capitalize()} and routes"],
    )


def _fact(place: Place, name: str) -> Cell:
    figure = place.facts.get(name)
    return Cell([figure.text], figure.text, figure) if figure else Cell(["—"], "")


def _routes(place: Place, world: World) -> Cell:
    """The nearest first."""
    content: Inlines = []
    for key, length in sorted(world.neighbors[place.key].items(), key=lambda each: each[1]):
        amount = Styled("span", [world.distance(length).text], "amount")
        content += [f"{'; ' if content else ''}{world.places[key].name}, ", amount]
    content = content or ["None known"]
    return Cell(content, plain_text(content))
