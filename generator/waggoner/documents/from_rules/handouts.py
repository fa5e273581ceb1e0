"""A handout of the rule data as blocks, which are the same for its web page and for paper."""

from waggoner.calculator.grids import compute_grid
from waggoner.documents.blocks import BareText, BlankTable, Block, Boxes, Group, walk
from waggoner.documents.document import Reading
from waggoner.documents.from_rules.legend import legend
from waggoner.documents.from_rules.tables import grid_table, rule_table
from waggoner.documents.inlines import MarkedFigure, Styled
from waggoner.documents.markdown.reader import read_markdown, read_phrase
from waggoner.documents.tables import Cell, Table
from waggoner.language.formats import EMPTY_CELL
from waggoner.rules import handout_reader as declared
from waggoner.rules.grid_reader import GridBlock
from waggoner.rules.notes import Prose
from waggoner.rules.ruleset import RuleSet

# Floats side by side can't run on to the next page with their headings, so long tables stack.
_MOST_ROWS_BESIDE = 34
_MOST_STACKS = 4


def handout_blocks(handout: declared.Handout, rules: RuleSet, reading: Reading) -> list[Block]:
    blocks = _HandoutReader(handout, rules, reading).blocks(handout.blocks)
    return blocks + legend(reading)


class _HandoutReader:
    def __init__(self, handout: declared.Handout, rules: RuleSet, reading: Reading) -> None:
        self.handout = handout
        self.rules = rules
        self.reading = reading
        self.tables = 0

    def blocks(self, parts: list[declared.Block]) -> list[Block]:
        found: list[Block] = []
        for part in parts:
            where = part.where if isinstance(part, GridBlock) else self.handout.where
            with self.reading.problems.at(where):
                found += self.read(part)
        return found

    def read(self, part: declared.Block) -> list[Block]:
        match part:
            case Prose():
                ours = self.rules.is_bundled_file(part.where.file)
                return [Group("div", read_markdown(part, self.reading, self.rules, ours), "words")]
            case declared.TableBlock():
                return [self.table(part)]
            case GridBlock():
                return [self.grid(part)]
            case declared.Between():
                from waggoner.documents.from_rules.route_book import RouteBook  # few have a world

                return RouteBook(part, self.rules, self.reading, self.next_export).blocks()
            case declared.Beside():
                return self.beside([self.blocks(stack) for stack in part.stacks])
            case declared.Boxes():
                return [Boxes(part.labels)]
            case declared.Blank():
                return [BlankTable(part.title, part.headings, part.lines)]

    def next_export(self) -> str:
        self.tables += 1
        return f"{self.handout.name.replace('.', '/handouts/')}-{self.tables}"

    def table(self, part: declared.TableBlock) -> Table:
        note = read_phrase(Prose(part.table.note, part.table.where), self.reading, self.rules)
        table = rule_table(part.table, self.reading, part.columns, part.title)
        table = table if part.shows_zeros else _with_dashes(table)
        return self.reading.add_table(table._replace(note=note, export=self.next_export()))

    def grid(self, part: GridBlock) -> Table:
        grid = compute_grid(part, self.rules)
        table = grid_table(grid, part.title, self.next_export(), self.rules, self.reading)
        table = table if part.shows_zeros else _with_dashes(table)
        note = read_phrase(part.note, self.reading, self.rules)
        if any(cell.flagged for _, cells in grid.rows for cell in cells):
            label = part.calculator.results[part.flag].label
            note.insert(0, BareText([Styled("i", [f"* {label}."]), " "]))
        return self.reading.add_table(table._replace(note=note))

    @staticmethod
    def beside(stacks: list[list[Block]]) -> list[Block]:
        if any(sum(map(_rows_in, walk(stack))) > _MOST_ROWS_BESIDE for stack in stacks):
            return [block for stack in stacks for block in stack]
        columns: list[Block] = [Group("div", stack, "stack") for stack in stacks]
        return [Group("div", columns, f"beside of-{min(len(stacks), _MOST_STACKS)}")]


def _with_dashes(table: Table) -> Table:
    """The exports keep their zeros, and so does a figure that has a sign."""

    def shown(cell: Cell) -> Cell:
        is_zero = cell.figure and cell.figure.format["kind"] == "number" and not cell.figure.value
        has_sign = any(isinstance(each, MarkedFigure) for each in cell.content)
        return cell._replace(content=[EMPTY_CELL]) if is_zero and not has_sign else cell

    rows = [row._replace(cells=[row.cells[0], *map(shown, row.cells[1:])]) for row in table.rows]
    return table._replace(rows=rows)


def _rows_in(block: Block) -> int:
    match block:
        case Table():
            return len(block.rows) + 1
        case BlankTable():
            return block.lines + 1
        case Boxes():
            return 1
    return 0
