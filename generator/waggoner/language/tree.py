"""A formula as it was written, before its names mean anything."""

from typing import NamedTuple

from waggoner.language.numbers import Num


class Number(NamedTuple):
    value: Num


class DiceAtom(NamedTuple):
    text: str


class WithUnit(NamedTuple):
    amount: "Tree"
    unit: str


class Name(NamedTuple):
    name: str


class Unary(NamedTuple):
    operator: str
    operand: "Tree"


class Binary(NamedTuple):
    operator: str
    left: "Tree"
    right: "Tree"


class If(NamedTuple):
    test: "Tree"
    yes: "Tree"
    no: "Tree"


class Member(NamedTuple):
    owner: "Tree"
    name: str


class Lookup(NamedTuple):
    table: "Tree"
    key: "Tree"


class Call(NamedTuple):
    callee: "Tree"
    arguments: tuple["Tree", ...]
    named: tuple[tuple[str, "Tree"], ...]


Tree = Number | DiceAtom | WithUnit | Name | Unary | Binary | If | Member | Lookup | Call
