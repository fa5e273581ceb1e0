"""A rule set compiled for the browser. browser/engine/engine.js reads it."""

import json
from collections.abc import Iterable

from waggoner.documents.anchors import name_anchor
from waggoner.documents.paths import HOUSE_RULES, rulings_of
from waggoner.documents.sentences.changes import tell
from waggoner.language.amounts import spellings
from waggoner.language.definitions import Calculator, Domain, Figure, Input, RuleTable
from waggoner.language.emitter import Emitter, to_data
from waggoner.language.formats import plain
from waggoner.language.kinds import DiceOf
from waggoner.language.marks import Mark, MarkKind
from waggoner.language.sampling.javascript import sampler_script
from waggoner.language.units import Units
from waggoner.publish.web.world_data import by_name_data, world_data
from waggoner.rules.keys import PROVENANCE
from waggoner.rules.ruleset import RuleSet
from waggoner.rules.tools import read_declaration, read_field, tool_names

Data = dict[str, object]
_json = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


class CompiledRules:
    """Each calculator is printed and described once, however many scripts hold it."""

    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._emitter = Emitter()
        calculators = rules.calculators.values()
        self._printed = {each.name: self._emitter.calculator(each.body) for each in calculators}
        self._marks = _mark_notes(rules)
        self._quoted_marks = {mark: _json(mark) for mark in self._marks}
        self._signed = {each.name: to_data(_signature(each, rules)) for each in calculators}

    def whole(self, summary: str) -> bytes:
        """For the campaign tools."""
        rules = self._rules
        samplers = _samplers(rules, self._emitter)
        data = self._signatures(rules.calculators) | to_data(_for_tools(rules))
        data |= {"summary": summary, "terms": _terms(rules), "marks": self._marks}
        constants = f"[{','.join(self._emitter.constants)}]"
        return self._script(data, constants, self._printed, samplers)

    def for_forms(self, names: list[str]) -> bytes:
        """Only what these calculators need, since a whole set outweighs the rest of a page."""
        needed = {self._rules.calculators[name].name for name in names}
        while more := {call for name in needed for call in self._printed[name].calls} - needed:
            needed |= more
        places = {place for name in needed for place in self._printed[name].constants}
        texts = list(self._emitter.constants)
        constants = "{" + ",".join(f'"{place}":{texts[place]}' for place in sorted(places)) + "}"
        marks = {
            mark: note
            for mark, note in self._marks.items()
            if self._quoted_marks[mark] in constants
        }
        return self._script(self._signatures(names) | {"marks": marks}, constants, sorted(needed))

    def _signatures(self, names: Iterable[str]) -> Data:
        rules = self._rules
        shown = [rules.calculators[name] for name in names]
        data: Data = {"calculators": {each.name: self._signed[each.name] for each in shown}}
        if rules.world and any(map(rules.fillings_of, shown)):
            data["world"] = to_data(world_data(rules.world))
        return data

    def _script(
        self, data: Data, constants: str, names: Iterable[str], samplers: str = ""
    ) -> bytes:
        functions = ",\n".join(f"{json.dumps(name)}:{self._printed[name].code}" for name in names)
        # A string for JSON.parse loads faster than the same data as code.
        fields = [
            f"data:{_json(_json(data))}",
            f"constants:{_json(constants)}",
            f"compile:(k,o)=>{{const c={{\n{functions}}};return c}}",
            f"samplers:(k,o)=>({{{samplers}}})",
        ]
        return f"Waggoner.rules[{_json(self._rules.name)}]={{{','.join(fields)}}};\n".encode()


def _terms(rules: RuleSet) -> Data:
    return {
        f"{rules.name}.{name}": each.meaning.text
        for name, each in rules.terms.items()
        if "{{" not in each.meaning.text
    }


def _samplers(rules: RuleSet, emitter: Emitter) -> str:
    """A second, quicker form of each calculator that a tool runs many times."""
    functions = [
        f"{_json(calculator.name)}:{sampler_script(calculator, emitter)}"
        for tool in tool_names(rules.name)
        for name, use in read_declaration(rules.name, tool).calculators.items()
        if use.sampled and (calculator := rules.calculators.get(name))
    ]
    return ",".join(functions)


def _mark_notes(rules: RuleSet) -> Data:
    """What each mark's sign says, and where it leads."""
    notes: Data = {}
    for name in rules.rulings:
        for kind in PROVENANCE:
            mark = Mark(MarkKind(kind), rules.name, name)
            address = f"{rulings_of(rules.name)}#{name}"
            notes[str(mark)] = {"kind": kind, "words": rules.describe(mark), "address": address}
    for change in rules.house_rules:
        notes[str(change.mark)] = {
            "kind": MarkKind.HOUSE,
            "words": f"{rules.describe(change.mark)} ({tell(change, rules).aside})",
            "address": f"{HOUSE_RULES}#{name_anchor(change.path)}",
        }
    return notes


def _for_tools(rules: RuleSet) -> dict[str, Data]:
    """What the tools declare beyond calculators. Whatever the rules lack is left out."""
    sent: dict[str, Data] = {"values": {}, "tables": {}, "units": {}, "fields": {}}
    for tool in tool_names(rules.name):
        declaration = read_declaration(rules.name, tool)
        for name in declaration.values:
            if value := rules.values.get(name):
                sent["values"][f"{rules.name}.{name}"] = _plain(value.figure)
        for name in declaration.tables:
            if table := rules.tables.get(name):
                sent["tables"][f"{rules.name}.{name}"] = _table(table, declaration.tables[name])
        for name in declaration.units:
            if unit := rules.units.by_word.get(name):
                sent["units"][f"{rules.name}.{name}"] = {"size": unit.size}
        for name in declaration.fields:
            if field := read_field(name, declaration, rules):
                sent["fields"][f"{rules.name}.{name}"] = _input(field, rules.units)
    return sent


def _plain(figure: Figure) -> Data:
    return {"value": plain(figure.value, figure.format)}


def _table(table: RuleTable, wanted: list[str]) -> Data:
    columns = {name: column for name, column in table.columns.items() if name in wanted}
    rows = [
        {
            "key": key,
            "name": row.name,
            "cells": {name: _plain(column.cells[key]) for name, column in columns.items()},
        }
        for key, row in table.rows.items()
    ]
    return {"rows": rows}


def _signature(calculator: Calculator, rules: RuleSet) -> Data:
    units = rules.units
    return by_name_data(calculator, rules) | {
        "title": calculator.title,
        "rolls": calculator.rolls,
        "inputs": [_input(each, units) for each in calculator.inputs.values()],
        "results": [
            _slot(name, each.label, each.domain or Domain(each.kind, each.format), units)
            for name, each in calculator.results.items()
        ],
    }


def _input(each: Input, units: Units) -> Data:
    usual = {"default": each.default, "example": each.example}
    usual |= {"row": each.row} if each.row else {}
    usual |= {"quiet": True} if each.is_quiet else {}
    return _slot(each.name, each.label, each.domain, units) | usual


def _slot(name: str, label: str, domain: Domain, units: Units) -> Data:
    """All that the browser needs to read, check and show a value."""
    spelled = spellings(domain, units)
    slot: Data = {
        "name": name,
        "label": label,
        "format": domain.format,
        "whole": domain.whole,
        "least": domain.least,
        "most": domain.most,
        "above": domain.above,
        "allowed": domain.allowed,
        "diceSize": domain.kind.measure.size if isinstance(domain.kind, DiceOf) else 1,
        "options": list((domain.format.get("labels") or domain.format.get("names", {})).items()),
        "spellings": spelled,
    }
    if "before" in domain.format:
        slot["coins"] = {unit.name.lower(): unit.name for unit in units.all if unit.before}
    return slot
