"""The keys that each part of a project's YAML may have, with the help that editors show."""

PROVENANCE = {
    "supplied": "The ruling that supplies this, because the source does not print it.",
    "ruling": "A ruling that settles how this is read.",
}
_FOR_TOOLS = "yes if only the campaign tools use it, to keep it off the page of more tables."
SECRET = {"secret": "yes keeps it out of the players' edition."}
SETTINGS = {
    "format": "The version of this file's format.",
    "title": "The site's name.",
    "subtitle": "A line under the name, on the home page, the book's cover and the handouts.",
    "logo": "A picture under content/, for the site, the book's cover and the handouts.",
    "color": 'The color of links and headings, in quotes, such as "#1d4e79".',
    "clean_print": "yes leaves † and § off the handouts. House rules stay marked.",
    "paper": "The paper sizes to make: a4, letter or both.",
    "rulesets": "The rule sets to include. [] builds only your own pages.",
    "secret": "Files and folders of content/ that only the GM's edition has, such as gm/**.",
    "ignore": "Files and folders of content/ that are not read at all.",
    "line_breaks": "With keep, a new line breaks the line in your own pages, as in Obsidian.",
}
HOUSE = {
    "format": SETTINGS["format"],
    "change": "New values for things that exist.",
    "add": "New rows, values, tables, calculators and handouts.",
    "remove": "Rows and handouts to leave out.",
    "rule": "The option to use for each switch.",
    "say": "Rules in words, each under the page, or page#heading, where it belongs.",
}
WORD_RULE = {
    "title": "Its name.",
    "text": "The rule, in Markdown.",
    "why": "The reason for it, which the players see.",
    **SECRET,
}
SECTIONS = {
    "format": SETTINGS["format"],
    "about": "The rule set's title and credit.",
    "units": "Coins and other units. The first coin is the main one.",
    "types": "Kinds of input that several calculators share.",
    "values": "Named amounts, dice and formulas.",
    "switches": "Choices between readings of a rule.",
    "tables": "Rows and columns, looked up by name or by a number.",
    "calculators": "Inputs, steps and results.",
    "claims": "Cross-checks that `waggoner check` tests.",
    "rulings": "The source's gaps, and the answers given to them.",
    "terms": "The glossary.",
    "synonyms": "What players might search for, and the words of the rules that they mean.",
    "handouts": "Printable sheets.",
}
# house.yaml can't name these, so a table may have one of their names.
WORLD_SECTIONS = {
    "needs": "With world.yaml, this file is read only in a project that has one.",
    "places": "What the places of world.yaml are called, and what each has.",
    "from_places": "For each calculator, the inputs that a place's name fills in.",
}
PLACES = {
    "singular": "What one is called, such as port.",
    "plural": "What several are called, which is their section of world.yaml.",
    "has": "Each fact and its type. Every place gives the first, which is one of some options.",
    "distance": "The type of a route's length.",
    "roles": "What a form calls each part that a place can play, such as origin: From.",
    "chart": "How the chart ranks them, and what it offers for those that are chosen on it.",
}
CHART = {
    "ranked_by": "A column of the first fact's table, by which the marks grow.",
    "links": "The words of each, with its page and the role of each place that it takes.",
    "calculators": "Those that answer for two places, each with the inputs to ask for.",
}
CHART_LINK = {"page": "Under content/.", "takes": "One role, or two."}
PLACE_FACT = {"type": "What it may be.", "label": "Its heading."}
WORLD = {
    "format": SETTINGS["format"],
    "map": "A picture under content/, to pin the places on.",
    "routes": "For each place, the distance to others. A route runs both ways.",
    "each_week": "Roll tables for each week of a journey, each as page.md#heading.",
}
PLACE = {
    "page": "Its page, under content/.",
    "at": "How far across and down the map it is, such as [62%, 40%].",
    **SECRET,
}
ABOUT = {
    "title": "The rule set's name.",
    "system": "The game that it is for.",
    "summary": "One sentence for the home page.",
    "credit": "Where the rules come from, in Markdown.",
    "order": "Its place among the rule sets.",
    "usage_die": "The value at or under which a usage die such as Ud6 steps down.",
}
UNIT = {
    "is": "A new kind, such as money, or a multiple of a unit above, such as 12 bits.",
    "before": "yes for a coin that is written before its number, as in Cr500.",
}
VALUE = {
    "value": "An amount, dice or a formula.",
    "label": "Its name in the working.",
    "type": "What it may be, such as: count from 1, list of codes, or modifiers by codes.",
    **PROVENANCE,
}
SWITCH = {
    "label": "Its name on the site.",
    "options": "Each option and what it means. The first is the default.",
    "value": "The option in force.",
    "ruling": PROVENANCE["ruling"],
}
TABLE = {
    "title": "The caption.",
    "heading": "The heading of the first column.",
    "note": "A line of Markdown to go under it.",
    "die": "The dice rolled on it.",
    "modifier": "The range of modifiers that the roll may take, such as -2 to +3.",
    "reroll": "Ranges, rows or a yes/no column, on which the die is rolled again.",
    "columns": "A list of names, or each name with its type.",
    "type": "The type of each column that gives none, such as miles.",
    "rows": "Each row's name and cells.",
    "bands": "Each row's range and cells.",
    "csv": "A file beside this one that has the rows, in place of rows or bands.",
    "supplied": "Each column, row or row.column that is not printed, with its ruling.",
    "for_tools": _FOR_TOOLS,
}
COLUMN = {
    "type": VALUE["type"],
    "label": "Its heading.",
    "default": "For rows that leave it out.",
    "quiet": "yes keeps it off the page until a row gives it. It needs a default.",
}
INPUT = {
    "type": "What may be typed, such as: whole miles from 1 to 100000.",
    "options": "The choices, if it is a choice. With type: list, any number may be chosen.",
    "label": "Its name on the form.",
    "default": "Used when it is not given.",
    "example": "What the form and the worked example open with.",
    "quiet": "yes keeps it off the form, for a place's name to fill. It needs a default.",
}
ROW_INPUTS = {
    "for": "A name and a table, such as: hand in crew. There is then an input for each row.",
    "name": "Each input's name, in which {row} is the row's key and {rows} its plural.",
    "only": "The rows that have one.",
    "except": "The rows that have none.",
    "usual": "The row whose input takes the example. By default, the first.",
}
CALCULATOR = {
    "title": "Its heading.",
    "inputs": "Each input and its type.",
    "require": "Conditions that must hold, each with its message.",
    "steps": "Formulas, in order.",
    "results": "The steps that are answers. By default, the last.",
    "example": "A sentence naming inputs and steps in {braces}.",
    "example_dice": "Faces for the example, with spaces between. Any others are picked for it.",
    "for_tools": _FOR_TOOLS,
}
STEP = {"is": "The formula.", "label": VALUE["label"], "type": VALUE["type"], **PROVENANCE}
LOOP = {
    "for": "A name and a list, such as: week in up_to(weeks).",
    "carry": "Running totals and their first values. A step of the same name gives the next.",
    "steps": CALCULATOR["steps"],
    "label": "What one turn is called.",
}
GUARD = {
    "that": "What must hold.",
    "else": "The refusal, with any formulas in {braces}.",
    "input": "The input to show it beside.",
}
CLAIM = {
    "holds": "A formula that should be true.",
    "book": "yes if it only describes the book, so that house rules may break it.",
    "erratum": "The ruling that deals with it, if the source itself breaks it.",
}
RULING = {
    "title": "Its heading.",
    "problem": "What the source says or leaves out.",
    "answer": "What this reference does.",
    "sets_aside": "yes if it overrides printed words.",
}
HANDOUT = {
    "title": "Its heading.",
    "summary": "One line for the handouts page.",
    "landscape": "yes to turn the paper.",
    "blocks": "What is on it, from the top.",
}
GRID_DICE = {
    "times": "The result that says how many.",
    "of": "A value that is dice.",
    "label": "Its heading.",
}
_DASHES = "yes to show a dash for each zero."
BLOCKS = {
    "text": {"text": "Markdown."},
    "table": {
        "table": "A table's name.",
        "columns": "The columns to show.",
        "title": TABLE["title"],
        "dashes": _DASHES,
    },
    "grid": {
        "grid": "The calculator to run.",
        "title": TABLE["title"],
        "rows": "An input and its values: a list, a range such as 1 to 10, or all.",
        "columns": "Another input and its values.",
        "with": "Fixed values for the other inputs.",
        "results": "The results to show.",
        "dice": "More results, each so many of some dice.",
        "headings": "Words for each column's heading, with {} where its value goes.",
        "dashes": _DASHES,
        "flag": "A yes/no result that sets a cell in italics.",
        "note": TABLE["note"],
    },
    "between": {"between": "Grids with no rows, to run on the way between every two places."},
    "beside": {"beside": "Lists of blocks, to go side by side."},
    "fields": {"fields": "Labels of boxes to fill in, on one line."},
    "blank": {
        "blank": "The headings of an empty table to fill in.",
        "title": TABLE["title"],
        "lines": "How many rows.",
    },
}
