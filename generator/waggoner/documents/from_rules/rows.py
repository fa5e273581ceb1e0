"""Words that follow a table's rows as they come and go."""

import re

from waggoner.calculator.comparison import formula_figure
from waggoner.documents.document import Reading
from waggoner.documents.from_rules.figures import figure_words
from waggoner.documents.inlines import Inlines, Styled
from waggoner.language import tree
from waggoner.language.definitions import RuleTable
from waggoner.language.typed import in_sentence
from waggoner.rules.raw import row_nodes
from waggoner.rules.row_names import row_plural
from waggoner.rules.ruleset import RuleSet

_IN_A_TABLE = re.compile(
    r"\w+\.(?P<table>\w+)\.(?:(?P<row>\w+)\.(?=(?:name|plural)$))?(?P<column>\w+)"
)


def row_words(braces: str, rules: RuleSet, reading: Reading) -> Inlines | None:
    """For braces that name a whole column, the names of the rows, or the name or plural of one."""
    match = _IN_A_TABLE.fullmatch(braces.strip().lower())
    table = rules.find(match["table"]) if match and match["table"] in rules.raw["tables"] else None
    if not match or not isinstance(table, RuleTable):
        return None
    names = {key: in_sentence(row.name) for key, row in table.rows.items()}
    column = match["column"]
    if row := match["row"]:
        node = row_nodes(rules.raw["tables"][match["table"]]).get(row)
        if not node:
            return None
        return [names[row] if column == "name" else in_sentence(row_plural(node))]
    if column in names or column not in ("name", *table.columns):
        return None
    if column == "name":
        return _one_or_another([[name] for name in names.values()])
    owner = tree.Member(tree.Name(rules.name), match["table"])
    cells: list[Inlines] = []
    for key, name in names.items():
        figure = formula_figure(tree.Member(tree.Member(owner, key), column), rules)
        name_of_cell = f"{table.name}.{key}.{column}"
        words = reading.editable("figure", name_of_cell, figure_words(figure, reading))
        unbroken: Inlines = [Styled("span", words, "amount")]
        cells.append([*(words if figure.original else unbroken), f" ({name})"])
    return _one_or_another(cells)


def _one_or_another(items: list[Inlines]) -> Inlines:
    words = items[0]
    for item in items[1:]:
        words = [*words, " or " if item is items[-1] else ", ", *item]
    return words
