"""The forms that write, change and remove a rule in words."""

from waggoner.build.editor import word_edits
from waggoner.build.editor.forms import ONLY_FOR_THE_GM, WHY, Field, Form, Link, Rules, Values, gone
from waggoner.documents.from_rules.word_places import find_spot
from waggoner.documents.from_rules.word_rules import Said
from waggoner.documents.paths import HOUSE_RULES
from waggoner.problems import Fault, Refusal
from waggoner.rules.raw import SECRET_KEY


def _fields(typed: Values, is_secret: bool, now: Rules) -> list[Field]:
    hint = "Shift+Enter starts a new line."
    if now.site.edition.is_for_players:
        hint += " The players see it: for a secret one, run waggoner serve --gm"
    text = typed.get("text", "")
    return [
        Field("text", "The rule", text, "words", hint, is_needed=bool(text) or not typed),
        Field("title", "Title", typed.get("title", ""), hint="Optional."),
        *now.reason_fields(typed.get(WHY, "")),
        *now.secret_fields(is_secret),
    ]


def new_words_form(path: str, anchor: str, now: Rules) -> Form:
    page = now.site.outline.pages.get(path)
    if not page:
        raise gone()
    try:
        spot = find_spot(anchor, page, now.site.library.page(path).blocks)
    except Fault:
        raise gone() from None
    key = path.removesuffix(".html").replace("%", "%25")
    place = f"{key}#{spot.anchor}" if spot.anchor else key
    order = ("title", "text", WHY, SECRET_KEY)

    def edit(values: Values) -> str:
        fields = {key: values[key] for key in order if key in values}
        return word_edits.with_new_words(now.text, place, fields)

    return Form(
        title="A house rule in words",
        within=f"{page.title}: {spot.words}" if spot.words else page.title,
        fields=_fields({}, page.is_secret, now),
        edit=edit,
        page=path,
    )


def _found(anchor: str, now: Rules) -> tuple[Said, int]:
    library = now.site.library
    for said in library.word_rules.every(library.reading(HOUSE_RULES)):
        if said.anchor == anchor:
            return said, word_edits.number_of(now.text, said.rule, now.site.project.word_rules)
    raise gone()


def words_form(anchor: str, now: Rules) -> Form:
    said, number = _found(anchor, now)
    typed = word_edits.words_as_typed(now.text, number)
    if not all(map(now.may_show, typed.values())):
        raise Refusal(ONLY_FOR_THE_GM)
    fields = _fields(typed, said.rule.is_secret, now)

    def edit(values: Values) -> str:
        changed = {each.key: values[each.key] for each in fields if values[each.key] != each.value}
        return word_edits.with_words_changed(now.text, number, changed)

    return Form(
        title="A house rule in words",
        within=said.place,
        fields=fields,
        actions=[Link(f"remove-words:{anchor}", "Remove this rule")],
        edit=edit,
        page=said.page.path,
    )


def remove_words_form(anchor: str, now: Rules) -> Form:
    said, number = _found(anchor, now)
    return Form(
        title="Remove this house rule",
        within=said.place,
        note=said.rule.text.text or said.rule.title.text,
        save="Remove the rule",
        edit=lambda values: word_edits.without_words(now.text, number),
        page=said.page.path,
        acts_at_once=True,
    )
