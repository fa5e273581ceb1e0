"""A rule set's files gathered into sections, with each shorthand written out in full."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from waggoner.language.amounts import as_key
from waggoner.problems import Problems, Where, listed, suggest
from waggoner.rules import keys
from waggoner.rules.layout import WORLD_FILE
from waggoner.rules.nodes import INDENT_IT, Node
from waggoner.rules.yaml_reader import read_yaml

# These share one list of names, so that `trade.freight` needs no section in it.
NAMED = ("values", "switches", "tables", "calculators")
BUILT_IN_COLUMNS = ("name", "band")
SECRET_KEY = "secret"  # which the edition takes out of an entry before it is read
CSV_KEY = "csv"  # which gives way to rows before the edition looks at them
_GROUP_KEYS = {
    "tables": {SECRET_KEY, *keys.TABLE},
    "calculators": {SECRET_KEY, *keys.CALCULATOR},
    "handouts": {SECRET_KEY, *keys.HANDOUT},
}


class Origin(NamedTuple):
    """A line of house.yaml."""

    verb: str
    why: str
    where: Where


class RawSet(defaultdict[str, dict[str, Node]]):
    """Each section's entries by name."""

    def __init__(self) -> None:
        super().__init__(dict)
        self.origins: dict[str, Origin] = {}  # by the path that each house rule names
        self.incomplete = False  # some of it could not be read, so a missing name is no news
        self.partial_tables: set[str] = set()  # the edition took rows out, so gaps are no news
        self.for_a_world: list[str] = []  # the calculators that are left out for want of one

    def section_of(self, name: str) -> str | None:
        return next((section for section in NAMED if name in self[section]), None)

    def origin_of(self, path: str) -> Origin | None:
        """The house rule that names this path, or something round it, or else something in it."""
        outer = path
        while outer and outer not in self.origins:
            outer = outer.rpartition(".")[0]
        if outer:
            return self.origins[outer]
        inner = (each for name, each in self.origins.items() if name.startswith(f"{path}."))
        return next(inner, None)

    def paths(self) -> Iterator[str]:
        """Every name, row and cell."""
        yield from self.names()
        for name, table in self["tables"].items():
            for key, row in row_nodes(table).items():
                yield f"{name}.{key}"
                yield from (f"{name}.{key}.{column}" for column in row.entries())

    def names(self) -> list[str]:
        return [name for section in NAMED for name in self[section]]


def gather(
    files: dict[str, Path], problems: Problems, sift: Callable[[Node], Node], has_world: bool
) -> RawSet:
    raw = RawSet()
    roots = {name: read_yaml(path, name, problems) for name, path in files.items()}
    for name, root in roots.items():
        problems_before = len(problems)
        with problems.at(Where(name)):
            if root and _needs_a_world(root) and not has_world:
                raw.for_a_world += _section_of(root, "calculators")
            elif root:
                project = files[name].parents[name.count("/")]
                whole = _with_csv_rows(root, list(roots.values()), project, problems)
                sections = sift(whole).fields(keys.SECTIONS | keys.WORLD_SECTIONS, problems)
                sections.check_format()
                for section in sections:
                    if section not in ("format", "needs"):
                        _add_section(raw, section, sections.entries(section), problems)
        if not root or len(problems) > problems_before:
            raw.incomplete = True
    return raw


def _needs_a_world(root: Node) -> bool:
    needs = root.entries().get("needs")
    if needs and needs.scalar().lower() != WORLD_FILE:
        raise needs.fault(
            "unknown-name", "A file can need only a world.", f"Write: needs: {WORLD_FILE}"
        )
    return needs is not None


def _section_of(root: Node | None, key: str) -> dict[str, Node]:
    """Never a fault, since the section's own reader reports its shape."""
    section = root.content.get(key) if root and isinstance(root.content, dict) else None
    return section.content if section and isinstance(section.content, dict) else {}


def mentions_csv(node: Node) -> bool:
    if node.key.lower().endswith(CSV_KEY):
        return True
    if isinstance(node.content, str):
        return False
    inner = node.content.values() if isinstance(node.content, dict) else node.content
    return any(map(mentions_csv, inner))


def has_csv(table: Node) -> bool:
    return isinstance(table.content, dict) and CSV_KEY in table.content


def _with_csv_rows(root: Node, roots: list[Node | None], project: Path, problems: Problems) -> Node:
    tables = _section_of(root, "tables")
    if not any(map(has_csv, tables.values())):
        return root
    from waggoner.rules.csv_tables import CsvTables  # here, since it imports this module

    units = {key: unit for each in roots for key, unit in _section_of(each, "units").items()}
    filled = CsvTables(project, problems).in_rule_file(tables, units)
    return root.having(root.entries() | {"tables": root.entries()["tables"].having(filled)})


def _add_section(raw: RawSet, section: str, entries: dict[str, Node], problems: Problems) -> None:
    for name, node in entries.items():
        if name in _GROUP_KEYS.get(section, ()) and node.content and isinstance(node.content, str):
            message = f"{node.title} is level with the {section}, not inside one."
            problems.add(node.where, "shape", message, INDENT_IT)
            continue
        home = raw.section_of(name) if section in NAMED else section
        if home and name in raw[home]:
            message = f"{node.title} is given twice, here and at {raw[home][name].where}."
            problems.add(node.where, "duplicate", message, "Rename or remove one of them.")
            continue
        with problems.at(node.where):
            raw[section][name] = in_full(section, node)


def in_full(section: str, node: Node) -> Node:
    if section == "values":
        return node.as_group("value")
    return _full_table(node) if section == "tables" else node


def row_nodes(table: Node) -> dict[str, Node]:
    return table.entries()["rows"].entries()


def column_nodes(table: Node) -> dict[str, Node]:
    columns = table.entries().get("columns")
    if columns and not isinstance(columns.content, dict):
        names = [item.text() for item in columns.items()]
        return {as_key(name): Node(columns.where, "", name) for name in names}
    return columns.entries() if columns else {}


def _full_table(table: Node) -> Node:
    """Gives the table `rows` alone, each a mapping of cells."""
    entries = dict(table.entries())
    columns = list(column_nodes(table))
    rows = {}
    for section in ("rows", "bands"):
        for key, row in entries.pop(section, table.having("")).entries().items():
            rows[key] = full_row(row, columns, banded=section == "bands")
    return table.having(entries | {"rows": table.having(rows)})


def full_row(row: Node, columns: list[str], banded: bool) -> Node:
    if isinstance(row.content, dict):
        cells = dict(row.content)
        for key, cell in cells.items():
            if key not in columns and key not in (*BUILT_IN_COLUMNS, SECRET_KEY):
                remedy = cell.comma_hint() + suggest(key, dict.fromkeys([*columns, "name"]))
                raise cell.fault("unknown-name", f"This table has no column {cell.title}.", remedy)
    elif len(row.items()) == len(columns):
        cells = dict(zip(columns, row.items(), strict=True))
    else:
        message = f"The row {row.title} has {len(row.items())} cells for {len(columns)} columns."
        remedy = 'List the columns first, as in "columns: [result]".'
        if as_key(row.key) in (*columns, *BUILT_IN_COLUMNS, SECRET_KEY, "why"):
            message = f"{row.title} is level with the rows, not inside one."
            remedy = INDENT_IT
        elif columns:
            remedy = (
                f'Its cells are {listed(columns)}. Put text with a comma in quotes: "Fair, dry".'
            )
        raise row.fault("shape", message, remedy)
    if banded:
        cells = {"band": row.having(row.key)} | cells
    return row.having(cells)
