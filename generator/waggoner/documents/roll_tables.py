"""The site's roll tables as the roller takes them, and which of them a link leads to.

It reads only its own edition's documents, so a link can never be followed into a secret.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from urllib.parse import quote, unquote

from waggoner.calculator.table_rolls import Piece, RollTable, TableDie
from waggoner.documents.anchors import slug
from waggoner.documents.blocks import Block, Heading, lines_of, walk
from waggoner.documents.document import Document
from waggoner.documents.inlines import Address, HtmlTag, Inline, Link, plain_text
from waggoner.documents.library import Library
from waggoner.documents.tables import Cell, Table, TableRow
from waggoner.problems import ProjectError, Refusal, listed


class PageTables:
    """A page's roll tables, and the anchors that mean each."""

    def __init__(self, document: Document) -> None:
        blocks = list(walk(document.blocks))
        self.tables = [block for block in blocks if isinstance(block, Table) and block.die_columns]
        self.at: dict[str, Table] = {}
        self.is_about_its_table = len(self.tables) == 1 and _is_about(self.tables[0], blocks)
        if len(self.tables) == 1:
            self.at = dict.fromkeys(("", "top"), self.tables[0])
        if self.tables:
            self.at |= dict(_under_headings(blocks)) | dict(
                _after_anchors(blocks, set(document.anchors))
            )
        for table in self.tables:
            self.at |= dict.fromkeys([table.anchor, *table.row_anchors], table)


def _is_about(table: Table, blocks: list[Block]) -> bool:
    """A note on a town or a person is not, though one of its sections may hold a table."""
    has_words = False
    for block in takewhile(lambda each: each is not table, blocks):
        if not isinstance(block, Heading):
            has_words = has_words or any(plain_text(line).strip() for line in lines_of(block))
        elif has_words and block.level > 1:
            return False
    return True


def _under_headings(blocks: list[Block]) -> Iterator[tuple[str, Table]]:
    """A heading means the first table directly under it, or else the only one in its section."""
    sections: list[tuple[Heading, list[Table]]] = []
    open_sections: list[tuple[Heading, list[Table]]] = []
    settled = set()
    for block in blocks:
        if isinstance(block, Heading):
            open_sections = [each for each in open_sections if each[0].level < block.level]
            open_sections.append((block, []))
            sections.append(open_sections[-1])
        elif isinstance(block, Table) and block.die_columns and open_sections:
            for _, tables in open_sections:
                tables.append(block)
            settled.add(open_sections[-1][0].anchor)
    for heading, tables in sections:
        if heading.anchor and (len(tables) == 1 or heading.anchor in settled):
            yield heading.anchor, tables[0]


def _after_anchors(blocks: list[Block], anchors: set[str]) -> Iterator[tuple[str, Table]]:
    """Those with no words between them and a table, as a block's ^id has."""
    waiting: list[str] = []
    for block in blocks:
        if isinstance(block, Table):
            yield from ((anchor, block) for anchor in waiting if block.die_columns)
            waiting = []
        elif any(plain_text(line).strip() for line in lines_of(block)):
            waiting = []
        else:
            nodes = [block, *(node for line in lines_of(block) for node in line)]
            waiting += [name for node in nodes for name in _names_in(node) if name in anchors]


def _names_in(node: Block | Inline) -> list[str]:
    fields = node.attributes.values() if isinstance(node, HtmlTag) else node
    return [] if isinstance(node, str) else [each for each in fields if isinstance(each, str)]


def table_name(path: str, table: Table) -> str:
    return f"{quote(path)}#{table.anchor}"


def page_of(name: str) -> str:
    return unquote(name.partition("#")[0])


def tables_reached(table: RollTable) -> set[str]:
    """Those that its results lead to directly."""
    pieces = (each for row in table["rows"] for cell in row for each in cell)
    links = (each.get("repeat", each) for each in pieces if not isinstance(each, str))
    return {link["table"] for link in links if "table" in link}


def pages_reached(table: RollTable) -> set[str]:
    return set(map(page_of, tables_reached(table)))


def choice_in(table: Table, name: str) -> Piece | None:
    """The die or the column of results that has this name."""
    name = name.strip().casefold()
    for number, die in enumerate(table.die_columns if name and len(table.die_columns) > 1 else ()):
        if name in (die.label.casefold(), table.headings[die.column].text.casefold()):
            return {"words": "", "die": number}
    for column in (column for die in table.die_columns for column in die.results):
        if name and table.headings[column].text.casefold() == name:
            return {"words": "", "column": column}
    return None


class RollTables:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._pages: dict[str, PageTables] = {}
        self._found: dict[str, RollTable] = {}

    def on_page(self, path: str, document: Document | None = None) -> PageTables:
        """`document` is the page's, if that has been read already."""
        if path not in self._pages:
            self._pages[path] = PageTables(document or self._library.page(path))
        return self._pages[path]

    def table_at(self, path: str, anchor: str) -> Table:
        """`anchor` is as someone typed it."""
        library = self._library
        document = library.page(path)
        page = self.on_page(path, document)
        for each in (anchor, library.places_of(path).anchor_of(anchor) or slug(anchor)):
            if each in page.at:
                return page.at[each]
        for table in page.tables if anchor else ():
            if slug(table.title) == slug(anchor):  # a caption, or a heading in HTML
                return table
        file = library.outline.pages[path].file or path
        if not page.tables:
            if not document.blocks:
                raise ProjectError(document.problems)
            raise Refusal(f"{file} has no roll table. Give a table a heading such as d6.")
        shortest: dict[str, str] = {}
        anchors = filter(None, page.at.keys() - {"top"})
        for name in sorted(anchors, key=lambda name: (len(name), name)):
            shortest.setdefault(page.at[name].anchor, f"#{name}")
        names = listed([shortest[table.anchor] for table in page.tables], "or")
        lacks = f"has no roll table at #{anchor}" if anchor else "has several roll tables"
        raise Refusal(f"{file} {lacks}. End its name with {names}.")

    def find(self, name: str) -> RollTable:
        if name not in self._found:
            path = page_of(name)
            self.add(path, self.on_page(path).at[name.partition("#")[2]])
        return self._found[name]

    def add(self, path: str, table: Table) -> str:
        """Gives its name, by which it can be found."""
        name = table_name(path, table)
        self._found[name] = self.as_data(path, table)
        return name

    def as_data(self, path: str, table: Table, document: Document | None = None) -> RollTable:
        name = table_name(path, table)
        follow = partial(self._follow, document)
        read = {column for die in table.die_columns for column in die.results}
        dice = [
            TableDie(
                dice=die.dice.text,
                label=die.label,
                column=die.column,
                bands=die.bands,
                results=die.results,
            )
            for die in table.die_columns
        ]
        if table.reroll:
            dice[0]["reroll"] = table.reroll
        rows = [
            [
                _pieces(name, table, row, column, follow) if column in read else []
                for column in range(len(row.cells))
            ]
            for row in table.rows
        ]
        headings = [_heading_words(cell) for cell in table.headings]
        return RollTable(
            title=table.title,
            headings=headings,
            dice=dice,
            has_choice=_has_choice(table),
            rows=rows,
        )

    def _follow(self, document: Document | None, link: Link, says_roll: bool) -> Piece | None:
        address = link.address
        if not isinstance(address, Address) or address.path not in self._library.outline.pages:
            return None
        is_at_hand = document and document.path == address.path
        page = self.on_page(address.path, document if is_at_hand else None)
        table = page.at.get(address.anchor)
        if not table or address.lacks_its_place:
            return None
        if not (address.anchor or says_roll or page.is_about_its_table):
            return None
        words = " ".join(plain_text(link.content).split()) or table.title
        by_words = choice_in(table, words)
        # A link's words are often those of a column, without meaning only that one.
        choice = choice_in(table, link.title) or (by_words if "die" in (by_words or {}) else None)
        piece: Piece = choice or {"words": ""}
        return {**piece, "words": words, "table": table_name(address.path, table)}


def _pieces(
    name: str,
    table: Table,
    row: TableRow,
    column: int,
    follow: Callable[[Link, bool], Piece | None],
) -> list[str | Piece]:
    cell = row.cells[column]
    if cell.content == [cell.text] and "roll" not in cell.text.lower():
        return [" ".join(cell.text.split())]
    from waggoner.documents.roll_pieces import pieces_of  # slow to import, and most cells are words

    return pieces_of(cell, follow, _again(name, table, row, column))


def _again(name: str, table: Table, row: TableRow, column: int) -> Piece:
    """What "Roll again" means in a cell: only its own column, if others have results."""
    piece: Piece = {"words": table.title, "table": name}
    results = next(die.results for die in table.die_columns if column in die.results)
    others = [row.cells[each].text.strip("-–— ") for each in results if each != column]
    return {**piece, "column": column} if any(others) else piece


def _has_choice(table: Table) -> bool:
    """Summer and Winter are alternatives. A name, a price and a weight are not."""
    results = table.die_columns[0].results
    if len(results) < 2 or any(die.results != results for die in table.die_columns):
        return False
    figures = [table.rows[0].cells[column].figure for column in results]
    return len({figure and figure.format["kind"] for figure in figures}) == 1


def _heading_words(heading: Cell) -> str:
    return " ".join(plain_text(heading.content).split())
