"""`roll` on a table, of the rule data or of a page."""

import re
from pathlib import Path, PurePosixPath

import waggoner
from waggoner.calculator.answers import random_faces
from waggoner.calculator.table_rolls import EACH_COLUMN, Part, Piece, parts_in, roll_piece, text_of
from waggoner.cli.project import project_folder
from waggoner.cli.terminal import WrongCallError
from waggoner.documents.from_rules.tables import rule_table
from waggoner.documents.library import Library
from waggoner.documents.outline import Outline
from waggoner.documents.paths import HOME, page_path
from waggoner.documents.roll_tables import RollTables, choice_in
from waggoner.documents.tables import Table
from waggoner.language.definitions import RuleTable
from waggoner.problems import ProjectError, Refusal, listed, quoted, suggest

_DEEPEST_INDENT = 12


def roll_on_table(
    what: str, is_page: bool, options: list[tuple[str, str]], seed: int | None
) -> list[str]:
    """The lines to print. The last is the finished result."""
    folder = project_folder()
    rules = waggoner.Rules(folder)
    library = Library(Outline(rules.project, rules.edition))
    tables = RollTables(library)
    found = None if is_page else _of_the_rules(what, rules, library.outline)
    if found:
        path = library.outline.page_showing(found.name) or HOME
        reading = library.reading(path)
        table = rule_table(found, reading)
        if faults := [each for each in reading.problems if each.code == "unknown-name"]:
            raise ProjectError(faults)
    else:
        link = re.fullmatch(r"\[\[([^|]*)(?:\|.*)?\]\]", what)
        name, _, anchor = (link[1] if link else what).partition("#")
        path = _page(name, folder, library.outline)
        table = tables.table_at(path, anchor)
    piece = _chosen({"words": table.title, "table": tables.add(path, table)}, table, options)
    whole = roll_piece(piece, tables.find, random_faces(seed))
    first, *others = [_line(part, depth) for part, depth in parts_in(whole)]
    row = _row_lines(found, table, whole, rules) if found else []
    messages = dict.fromkeys(part["stopped"] for part, _ in parts_in(whole) if "stopped" in part)
    return [first, *row, *others, *messages, text_of(whole)]


def _of_the_rules(name: str, rules: "waggoner.Rules", outline: Outline) -> RuleTable | None:
    """None if only a note of the GM's has that name."""
    try:
        return rules.roll_table_named(name)
    except Refusal:
        if any(path not in outline.content.ours for path in _pages_called(name, outline)):
            return None
        raise


def _pages_called(name: str, outline: Outline) -> list[str]:
    paths = outline.directory.find(name, "")
    return [path for path in paths if path in outline.pages and outline.pages[path].file]


def _page(name: str, folder: Path, outline: Outline) -> str:
    """It may be named from here, from the project's folder, from content/, or as in a [[link]]."""
    typed = PurePosixPath(name.replace("\\", "/")).as_posix()
    names = [typed.removeprefix("content/"), typed]
    content = folder.resolve() / "content"
    if (file := Path(name).resolve()).is_relative_to(content):
        names.insert(0, file.relative_to(content).as_posix())
    for each in names:
        if page_path(each) in outline.pages:
            return page_path(each)
    if paths := _pages_called(name, outline):
        if len(paths) > 1:
            rivals = listed([outline.pages[path].file for path in paths], "or")
            raise Refusal(f"Several notes are called {name}. Give {rivals}.")
        return paths[0]
    if faults := [each for each in outline.content.problems if each.where.file == typed]:
        raise ProjectError(faults)
    files = [page.file for page in outline.pages.values() if page.file]
    raise Refusal(f"There is no page {name}. {suggest(f'content/{names[0]}', files)}")


def _chosen(piece: Piece, table: Table, options: list[tuple[str, str]]) -> Piece:
    for name, value in options:
        if name == "modifier" and re.fullmatch("[-+]?[0-9]{1,9}", value):
            piece["modifier"] = int(value)
        elif name != "column":
            raise WrongCallError("a table takes column=NAME, and modifier=N with a whole number")
        elif choice := choice_in(table, value):
            piece = {**choice, **piece}
        elif value.lower() == "each":
            piece["column"] = EACH_COLUMN
        else:
            labels = [die.label for die in table.die_columns if len(table.die_columns) > 1]
            labels += [table.headings[n].text for die in table.die_columns for n in die.results]
            known = listed([*dict.fromkeys(filter(None, labels)), "each"], "or")
            raise Refusal(f"{table.title} has no column {quoted(value)}. Give {known}.")
    column = piece.get("column", EACH_COLUMN)
    if "die" in piece and column not in (EACH_COLUMN, *table.die_columns[piece["die"]].results):
        raise Refusal("That die is not the one for that column. Give only one of them.")
    return piece


def _line(part: Part, depth: int) -> str:
    thrown = ""
    if "dice" in part:
        thrown = f"{part['dice']}: [{', '.join(map(str, part['faces']))}] = {part['total']}"
    if not depth:
        return thrown or part["title"]
    line = ", ".join(filter(None, [part["title"], thrown]))
    is_innermost = all(isinstance(each, str) for each in part["content"])
    if is_innermost and (part["title"] or "at_most" in part["piece"]):
        line += f" → {text_of(part)}"
    return "  " * min(depth, _DEEPEST_INDENT) + line


def _row_lines(table: RuleTable, shown: Table, whole: Part, rules: "waggoner.Rules") -> list[str]:
    """The row as the rule data has it, with where its figures came from."""
    if "row" not in whole:
        return []
    key = list(table.rows)[whole["row"]]
    figures = {column.label: column.cells[key] for column in table.columns.values()}
    marks = {*table.rows[key].marks, *(mark for each in figures.values() for mark in each.marks)}
    signs = "; ".join(rules.describe(str(mark)) for mark in sorted(marks))
    row = f"Row: {table.rows[key].name}" + (f"  [{signs}]" if signs else "")
    cells = zip(shown.headings, shown.rows[whole["row"]].cells, strict=True)
    words = {heading.text: cell.words for heading, cell in cells}  # of those with Markdown
    return [
        row,
        *(f"  {label}: {words.get(label) or each.text}" for label, each in figures.items()),
    ]
