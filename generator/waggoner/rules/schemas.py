"""JSON Schemas that give an editor completion. `waggoner check` remains the judge."""

from waggoner.language.definitions import Domain
from waggoner.language.kinds import YES_NO, Choice
from waggoner.rules import keys
from waggoner.rules.places import PlaceKind
from waggoner.rules.ruleset import RuleSet
from waggoner.rules.settings import PAPERS

Schema = dict[str, object]
_DRAFT = {"$schema": "http://json-schema.org/draft-07/schema#"}


def _group(described: dict[str, str], **inner: Schema) -> Schema:
    """Says nothing of type, since most groups have a one-line short form."""
    properties = {
        key: {"description": words} | inner.get(key, {}) for key, words in described.items()
    }
    return {"properties": properties, "additionalProperties": False}


def _each(schema: Schema) -> Schema:
    return {"additionalProperties": schema}


def settings_schema(sets: list[str]) -> Schema:
    return _DRAFT | _group(
        keys.SETTINGS,
        paper={"items": {"enum": list(PAPERS)}},
        rulesets={"items": {"examples": sets}},
    )


def rules_schema() -> Schema:
    blocks: Schema = {"items": {"anyOf": [_group(block) for block in keys.BLOCKS.values()]}}
    calculator = _group(
        keys.CALCULATOR | keys.SECRET,
        inputs=_each(_group(keys.INPUT | keys.ROW_INPUTS)),
        steps=_each(_group(keys.STEP | keys.LOOP)),
        require={"items": _group(keys.GUARD)},
    )
    return _DRAFT | _group(
        keys.SECTIONS | keys.WORLD_SECTIONS,
        about=_group(keys.ABOUT),
        units=_each(_group(keys.UNIT)),
        types=_each(_group(keys.INPUT)),
        values=_each(_group(keys.SECRET | keys.VALUE)),
        switches=_each(_group(keys.SECRET | keys.SWITCH)),
        tables=_each(_group(keys.SECRET | keys.TABLE, columns=_each(_group(keys.COLUMN)))),
        calculators=_each(calculator),
        claims=_each(_group(keys.SECRET | keys.CLAIM)),
        rulings=_each(_group(keys.RULING)),
        handouts=_each(_group(keys.SECRET | keys.HANDOUT, blocks=blocks)),
    )


def world_schema(kind: PlaceKind) -> Schema:
    facts = {name: f"{fact.label}: {fact.domain.allowed}." for name, fact in kind.facts.items()}
    options: dict[str, Schema] = {
        name: {"examples": list(fact.domain.format.get("labels", {}))}
        for name, fact in kind.facts.items()
    }
    places = {kind.plural: f"Each {kind.singular} by its name."}
    each_place = _each(_group(facts | keys.PLACE, **options))
    return _DRAFT | _group(places | keys.WORLD, **{kind.plural: each_place})


def house_schema(sets: list[RuleSet], pages: dict[str, str]) -> Schema:
    """`pages` has the title of each page that a rule in words might name."""

    def changeable(label: str, now: str, domain: Domain) -> Schema:
        kind = domain.kind
        examples = list(kind.labels) if isinstance(kind, Choice) and kind is not YES_NO else [now]
        return {"description": f"{label}. The book has {now}.", "examples": examples}

    change: dict[str, Schema] = {}
    rule: dict[str, Schema] = {}
    rows = []
    for rules in sets:
        change |= {
            each.name: changeable(each.label, each.figure.text, each.domain)
            for each in rules.values.values()
        }
        for table in rules.tables.values():
            rows += [f"{table.name}.{key}" for key in table.rows]
            for name, column in table.columns.items():
                change |= {
                    f"{table.name}.{key}.{name}": changeable(column.label, cell.text, column.domain)
                    for key, cell in column.cells.items()
                }
        for switch in rules.switches.values():
            words = " ".join(f"{option}: {meaning}" for option, meaning in switch.options.items())
            rule[switch.name] = {
                "description": words,
                "anyOf": [{"enum": list(switch.options)}, {"type": "object"}],
            }
    word_rule = _group(keys.WORD_RULE)
    at_a_place = word_rule | {"items": word_rule}
    places = {page: at_a_place | {"description": title} for page, title in pages.items()}
    return _DRAFT | _group(
        keys.HOUSE,
        say=_each(at_a_place) | {"properties": places},
        change={"properties": change},
        rule={"properties": rule},
        remove={"items": {"examples": rows}},
    )
