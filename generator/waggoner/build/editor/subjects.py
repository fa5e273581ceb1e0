"""What was tapped, such as `figure:trade.freight_rate`, and the form for it."""

from collections.abc import Callable

from waggoner.build.editor import figure_forms, range_forms, row_forms, sources, word_forms
from waggoner.build.editor.forms import Form, Rules, gone
from waggoner.build.editor.house_entries import Name
from waggoner.rules.layout import WORLD_FILE

_BY_NAME: dict[str, Callable[[Name, Rules], Form]] = {
    "figure": figure_forms.figure_form,
    "restore": figure_forms.restore_form,
    "restore-ranges": range_forms.restore_ranges_form,
    "add-row": row_forms.add_row_form,
    "remove-row": row_forms.remove_row_form,
    "restore-row": row_forms.restore_row_form,
}


def form_for(subject: str, now: Rules) -> Form:
    kind, _, rest = subject.partition(":")
    name = tuple(rest.split("."))
    if kind in _BY_NAME:
        return _BY_NAME[kind](name, now)
    match kind, name:
        case "option", (ruleset, switch, option):
            return figure_forms.figure_form((ruleset, switch), now, option)
        case "step", (ruleset, calculator, step):
            rules = now.set_of((ruleset,))
            return figure_forms.worked_out_form(sources.behind_step(calculator, step, rules), rules)
        case "formula", _:
            ruleset, _, formula = rest.partition(":")
            return figure_forms.formula_form(ruleset, formula, now)
        case "grid", _:
            return _grid_form(rest, now)
        case "new-words", _:
            path, _, anchor = rest.partition(".html#")
            return word_forms.new_words_form(f"{path}.html", anchor, now)
        case "words", _:
            return word_forms.words_form(rest, now)
        case "remove-words", _:
            return word_forms.remove_words_form(rest, now)
    raise gone()


def _grid_form(place: str, now: Rules) -> Form:
    try:
        path, export, row, column = place.split(":")
        names = sources.behind_grid_cell(path, export, int(row), int(column), now.site.library)
    except (ValueError, LookupError, StopIteration):
        raise gone() from None
    rules, handout = now.site.outline.handouts[path]
    form = figure_forms.worked_out_form(names, rules)
    if handout.needs_routes:
        return form._replace(note=f"Distances and routes are changed in {WORLD_FILE}.")
    return form
