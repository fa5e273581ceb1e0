"""The forms that add, remove and restore a table's rows."""

import re
from itertools import count
from unicodedata import normalize

from waggoner.build.editor.figures import is_unnamed, open_name, options_of, with_its_unit
from waggoner.build.editor.forms import WHY, Field, Form, Link, Rules, Values, gone
from waggoner.build.editor.house_edits import HouseText
from waggoner.build.editor.house_entries import HouseEntries, Name
from waggoner.build.editor.range_forms import (
    moved_ranges,
    range_fields,
    set_ranges,
    table_named,
)
from waggoner.build.editor.ties import set_tied, tied_fields
from waggoner.language.amounts import as_key
from waggoner.language.definitions import RuleTable
from waggoner.language.kinds import TEXT
from waggoner.problems import Problems, Refusal
from waggoner.rules import keys
from waggoner.rules.nodes import as_label
from waggoner.rules.quiet_columns import quiet_columns
from waggoner.rules.raw import SECRET_KEY, column_nodes, row_nodes
from waggoner.rules.row_names import PLURAL_COLUMN
from waggoner.rules.ruleset import RuleSet

_NOT_FOR_ROWS = {*keys.TABLE, WHY, SECRET_KEY, "value", "name", "band"}


def _cell_fields(table: RuleTable, rules: RuleSet) -> list[Field]:
    node = rules.raw["tables"][table.name.partition(".")[2]]
    fields = []
    for key, column in table.columns.items():
        declared = column_nodes(node)[key].content
        default = declared.get("default") if isinstance(declared, dict) else None
        example = next((each.exact_text for each in column.cells.values() if each.exact_text), "")
        field = Field(f"cell {key}", column.label, is_needed=not default)
        if options := options_of(column.domain):
            usual = as_key(str(default.content)) if default else ""
            field = field._replace(kind="choice", options=list(options.items()))
            field = field._replace(value=usual if usual in options else "")
        elif example:
            field = field._replace(hint=f"Such as: {example}")
        if key != PLURAL_COLUMN or key not in quiet_columns(node):
            fields.append(field._replace(is_needed=not default and column.domain.kind is not TEXT))
    return fields


def _new_key(words: str, name: Name, now: Rules) -> str:
    """One that no row has, not even a secret or a removed one."""
    rules = now.set_of(name)
    before = now.site.project.gather_set(rules.name, Problems())["tables"].get(name[1])
    taken = {*_NOT_FOR_ROWS, *row_nodes(rules.raw["tables"][name[1]])}
    taken |= {*(row_nodes(before) if before else ())}
    taken |= {each.row for each in now.site.edition.secrets[rules.name] if each.name == name[1]}
    entries = HouseEntries(now.text, rules).all
    taken |= {each.name[2] for each in entries if each.name[:2] == name and each.name[2:]}
    letters = re.sub("[\u0300-\u036f'’]", "", normalize("NFKD", words.lower()))
    stem = "_".join(re.findall(r"[a-z0-9]+(?:(?<=\d)-\d+)?", letters))[:40].strip("_") or "row"
    spellings = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
    return next(key for key in spellings if key not in taken)


def add_row_form(name: Name, now: Rules) -> Form:
    table, rules = table_named(name, now)
    is_named = not all(map(is_unnamed, table.rows.values()))
    fields = [Field("name", table.heading or "Name", is_needed=True)] if is_named else []
    if table.banded:
        fields.append(Field("band", "Range", hint="Such as: 4-6", is_needed=True))
    cell_fields = _cell_fields(table, rules)
    tied = tied_fields(name, rules)
    declared = column_nodes(rules.raw["tables"][name[1]])

    def edit(values: Values) -> str:
        cells = {field.key: values[field.key] for field in fields}
        cells.setdefault("name", cells.get("band", ""))
        if is_named and cells["name"].lower() in [
            open_name(r).lower() for r in table.rows.values()
        ]:
            raise Refusal("The table has a row of this name already. Choose another.", "name")
        for field in cell_fields:
            key = field.key.removeprefix("cell ")
            column, typed = table.columns[key], values[field.key]
            like = next((each for each in column.cells.values() if not each.is_empty), None)
            has_default = isinstance(each := declared[key].content, dict) and "default" in each
            if typed != field.value or not has_default:
                cells[key] = with_its_unit(typed, like, column.domain, rules) if like else typed
        if values.get(SECRET_KEY):
            cells[SECRET_KEY] = "yes"
        house = HouseText(now.text, rules)
        set_ranges(house, table, values)
        set_tied(house, tied, values)
        key = _new_key(cells["name"], name, now._replace(text=house.text))
        house.add_row(name, key, cells, values[WHY])
        return house.text

    return Form(
        title="A new row",
        within=table.title,
        fields=[
            *fields,
            *cell_fields,
            *now.reason_fields(),
            *now.secret_fields(),
            *range_fields(table),
            *tied,
        ],
        links_title="Or bring back a row that you removed",
        links=[
            Link(f"restore-row:{table.name}.{key}", label)
            for key, label in _removed_rows(name, now).items()
        ],
        save="Add the row",
        edit=edit,
        changes=name[:2],
    )


def _removed_rows(name: Name, now: Rules) -> dict[str, str]:
    """Of a table that the GM added, only their own preview can show one: it might be secret."""
    rules = now.set_of(name)
    original = rules.in_original(name[1], RuleTable)
    known = {key: row.name for key, row in original.rows.items()} if original else {}
    removed = [
        each.name[2]
        for each in HouseEntries(now.text, rules).all
        if each.verb == "remove" and len(each.name) == 3 and each.name[:2] == name
    ]
    removed += [key for key in known if not rules.has(f"{name[1]}.{key}")]
    is_for_gm = not now.site.edition.is_for_players
    return {key: known.get(key, as_label(key)) for key in removed if key in known or is_for_gm}


def remove_row_form(name: Name, now: Rules) -> Form:
    table, rules = table_named(name, now)
    if len(name) != 3 or name[2] not in table.rows:
        raise gone()
    if len(table.rows) == 1:
        raise Refusal("A table needs at least one row. Add another before you remove this one.")
    is_own = HouseText(now.text, rules).gives(name)
    tied = tied_fields(name, rules)

    def edit(values: Values) -> str:
        house = HouseText(now.text, rules)
        house.remove_row(name, values.get(WHY, ""))
        set_tied(house, tied, values)
        set_ranges(house, table, values)
        return house.text

    return Form(
        title=f"Remove {table.rows[name[2]].name}",
        within=table.title,
        note=f"Give its range, {table.rows[name[2]].band_text}, to other rows." * table.banded,
        fields=[
            *([] if is_own else now.reason_fields()),
            *range_fields(table, but=name[2]),
            *tied,
        ],
        save="Remove the row",
        edit=edit,
        changes=name[:2],
        acts_at_once=True,
    )


def restore_row_form(name: Name, now: Rules) -> Form:
    table, rules = table_named(name, now)
    removed = _removed_rows(name[:2], now)
    if len(name) != 3 or name[2] not in removed:
        raise gone()
    moved = moved_ranges(name[:2], HouseText(now.text, rules))
    tied = tied_fields(name, rules, as_in_the_book=True)
    fields = [each._replace(value=moved.get(each.name, each.value)) for each in range_fields(table)]

    def edit(values: Values) -> str:
        house = HouseText(now.text, rules)
        house.restore_row(name)
        set_tied(house, tied, values)
        set_ranges(house, table, values)
        return house.text

    form = Form(
        f"Bring back {removed[name[2]]}", table.title, "", fields + tied, save="Bring it back"
    )
    return form._replace(edit=edit, changes=name[:2], acts_at_once=True)
