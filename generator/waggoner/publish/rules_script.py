"""A rule set compiled for the browser, and all the rules as JSON for other programs."""

import json

from waggoner.language.amounts import spellings
from waggoner.language.bands import OPEN
from waggoner.language.definitions import Calculator, Domain, Figure
from waggoner.language.emitter import Emitter
from waggoner.language.formats import plain
from waggoner.language.units import Units
from waggoner.rules.keys import PROVENANCE
from waggoner.rules.nodes import FORMAT_VERSION
from waggoner.rules.ruleset import RuleSet


def rules_script(rules: RuleSet, summary: str) -> bytes:
    emitter = Emitter()
    functions = ",\n".join(
        f"{json.dumps(each.name)}:{emitter.function(each.body)}"
        for each in rules.calculators.values()
    )
    marks = [f"{kind}:{rules.name}.{name}" for name in rules.rulings for kind in PROVENANCE]
    marks += [f"house:{change.path}" for change in rules.house_rules]
    data = {
        "name": rules.name,
        "summary": summary,
        "calculators": {
            each.name: _signature(each, rules.units) for each in rules.calculators.values()
        },
        "values": {name: each.figure for name, each in (rules.values | rules.switches).items()},
        "tables": {
            name: {
                "rows": [[key, row.name] for key, row in table.rows.items()],
                "cells": {
                    column: {key: cell.text for key, cell in each.cells.items()}
                    for column, each in table.columns.items()
                },
            }
            for name, table in rules.tables.items()
        },
        "marks": {mark: rules.describe(mark) for mark in marks},
        "book": {f"house:{each.path}": each.book for each in rules.house_rules},
    }
    place = emitter.constant(data).strip("k[]")
    # A string for JSON.parse loads faster than the same data as code.
    constants = json.dumps(f"[{','.join(emitter.constants)}]", ensure_ascii=False)
    code = f"(k,o)=>{{const c={{\n{functions}}};return c}}"
    return f"Engine.define({constants},{place},{code});\n".encode()


def _signature(calculator: Calculator, units: Units) -> dict[str, object]:
    def domain(each: Domain) -> dict[str, object]:
        size = getattr(getattr(each.kind, "measure", None), "size", 1)
        options = list(each.format.get("labels", {}).items())
        return each._asdict() | {
            "kind": None,
            "allowed": each.allowed,
            "diceSize": size,
            "options": options,
        }

    def result_domain(name: str) -> Domain:
        result = calculator.results[name]
        return result.domain or Domain(result.kind, result.format)

    return {
        "title": calculator.title,
        "rolls": calculator.rolls,
        "inputs": [
            {"name": name, "label": each.label, "default": each.default, "example": each.example}
            | domain(each.domain)
            | {"spellings": spellings(each.domain, units)}
            for name, each in calculator.inputs.items()
        ],
        "results": [
            {"name": name, "label": each.label}
            | domain(result_domain(name))
            | {"spellings": spellings(result_domain(name), units)}
            for name, each in calculator.results.items()
        ],
    }


def rules_json(sets: dict[str, RuleSet]) -> bytes:
    """docs/exports.md describes this file."""
    data = {
        "format": FORMAT_VERSION,
        "rulesets": {name: _described(rules) for name, rules in sets.items()},
    }
    return json.dumps(data, ensure_ascii=False).encode()


def _figure(figure: Figure) -> dict[str, object]:
    kinds = {mark.partition(":")[0] for mark in figure.marks}
    return {
        "value": plain(figure.value, figure.format),
        "unit": figure.format.get("unit", ""),
        "text": figure.text,
        "origin": next((kind for kind in ("house", "supplied") if kind in kinds), "printed"),
        "marks": figure.marks,
    }


def _described(rules: RuleSet) -> dict[str, object]:
    def as_written(section: str) -> dict[str, object]:
        return {name: node.as_data() for name, node in rules.raw[section].items()}

    return {
        "title": rules.about.title,
        "system": rules.about.system,
        "bundled": rules.bundled,
        "credit": rules.about.credit.text,
        "coinage": rules.coinage,
        "values": {
            name: {"label": each.label} | _figure(each.figure)
            for name, each in rules.values.items()
        },
        "switches": {
            name: {"options": each.options} | _figure(each.figure)
            for name, each in rules.switches.items()
        },
        "tables": {
            name: {
                "title": table.title,
                "die": table.die.text if table.die else None,
                "rows": {
                    key: {
                        "name": row.name,
                        "band": [
                            [edge if abs(edge) < OPEN else None for edge in span]
                            for span in row.band
                        ],
                        "cells": {
                            column: _figure(each.cells[key])
                            for column, each in table.columns.items()
                        },
                    }
                    for key, row in table.rows.items()
                },
            }
            for name, table in rules.tables.items()
        },
        **{
            section: as_written(section)
            for section in ("units", "types", "calculators", "claims", "rulings", "terms")
        },
        "house_rules": [change.as_json() for change in rules.house_rules],
    }
