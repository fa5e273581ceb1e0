"""The forms for a table's dice and ranges. One range can seldom change alone, so each has all."""

from waggoner.build.editor.figures import is_unnamed
from waggoner.build.editor.forms import WHY, Field, Form, Link, Rules, Values, gone
from waggoner.build.editor.house_edits import HouseText
from waggoner.build.editor.house_entries import Name
from waggoner.language.definitions import Row, RuleTable
from waggoner.rules.ruleset import RuleSet


def table_named(name: Name, now: Rules) -> tuple[RuleTable, RuleSet]:
    rules = now.set_of(name)
    if table := rules.find_sound(name[1], RuleTable) if name[1:] else None:
        return table, rules
    raise gone()


def range_fields(table: RuleTable, but: str = "") -> list[Field]:
    def field(key: str, row: Row) -> Field:
        cells = [column.cells[key].text for column in table.columns.values()]
        label = cells[0] if cells and is_unnamed(row) else row.name
        name = (*table.name.split("."), key, "band")
        return Field(f"range {key}", label, row.band_text, "range", is_needed=True, name=name)

    return [field(key, row) for key, row in table.rows.items() if row.band and key != but]


def set_ranges(house: HouseText, table: RuleTable, values: Values, why: str = "") -> None:
    ranges = {
        key: typed
        for key, row in table.rows.items()
        if (typed := values.get(f"range {key}", row.band_text)) != row.band_text
    }
    name = tuple(table.name.split("."))
    moved = moved_ranges(name, house)
    as_in_the_book = {
        key for key, typed in ranges.items() if typed == moved.get((*name, key, "band"))
    }
    _restore(house, {part: text for part, text in moved.items() if part[2] in as_in_the_book})
    others = {key: typed for key, typed in ranges.items() if key not in as_in_the_book}
    unnamed = {key for key, row in table.rows.items() if is_unnamed(row)}
    house.set_ranges(name, others, unnamed, why)


def row_actions(row: Name) -> list[Link]:
    return [
        Link(f"add-row:{'.'.join(row[:2])}", "Add a row"),
        Link(f"remove-row:{'.'.join(row)}", "Remove this row"),
    ]


def ranges_form(name: Name, now: Rules) -> Form:
    """`name` is the die or the range that was tapped."""
    table, rules = table_named(name, now)
    die = (*name[:2], "die")
    fields = [*now.reason_fields(), *range_fields(table)]
    if table.die:
        fields.insert(0, Field("die", "Dice", table.die.text, is_needed=True, name=die))

    def edit(values: Values) -> str:
        house = HouseText(now.text, rules)
        if table.die and values["die"] != table.die.text:
            house.change_figure(die, values["die"], values[WHY] or None)
        set_ranges(house, table, values, values[WHY])
        return house.text

    actions = row_actions(name[:3])[: 2 if len(name) == 4 else 1]
    if moved_ranges(name[:2], HouseText(now.text, rules)):
        actions.insert(0, Link(f"restore-ranges:{table.name}", "Back to the book"))
    return Form("Ranges", table.title, "", fields, actions=actions, edit=edit, changes=name[:2])


def moved_ranges(name: Name, house: HouseText) -> dict[Name, str]:
    """The book's text for each part of the die and the ranges that a house rule has changed."""
    table = house.rules.tables[name[1]]
    original = house.rules.in_original(name[1], RuleTable)
    if not original:
        return {}
    moved: dict[Name, str] = {}
    if original.die and table.die and original.die.text != table.die.text:
        moved[*name, "die"] = original.die.text
    for key, row in original.rows.items():
        if key in table.rows and table.rows[key].band_text != row.band_text:
            moved[*name, key, "band"] = row.band_text
            if is_unnamed(table.rows[key]):
                moved[*name, key, "name"] = row.name
    entries = house.entries
    return {part: text for part, text in moved.items() if entries.last(part)}


def _restore(house: HouseText, moved: dict[Name, str]) -> None:
    for part, text in moved.items():
        house.restore_figure(part, text)


def restore_ranges_form(name: Name, now: Rules) -> Form:
    table, rules = table_named(name, now)

    def edit(values: Values) -> str:
        house = HouseText(now.text, rules)
        _restore(house, moved_ranges(name[:2], house))
        return house.text

    form = Form("Ranges", table.title, "This takes back your changes to the ranges and the dice.")
    return form._replace(save="Back to the book", edit=edit, changes=name[:2], acts_at_once=True)
