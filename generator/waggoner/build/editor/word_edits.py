"""Each thing that the editor does to rules in words, as a change to house.yaml's text."""

import re
from collections.abc import Iterator, Mapping

from waggoner.build.editor.house_edits import with_entry, with_field, without_entry
from waggoner.build.editor.yaml_edits import Data, extended, listed_with, replaced, without
from waggoner.build.editor.yaml_places import Member, read_places
from waggoner.language.amounts import YES_NO_WORDS
from waggoner.problems import Refusal
from waggoner.rules.raw import SECRET_KEY
from waggoner.rules.word_rules import SAY, WordRule
from waggoner.rules.yaml_reader import folded_key

_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")  # as YAML counts them


def _places(text: str) -> Iterator[Member]:
    if section := read_places(text).get(SAY):
        for item in section.value.members if section.value.is_list else [section]:
            yield from item.value.members


def _rules(text: str) -> list[tuple[Member, Member]]:
    """Each one's place, and the rule itself."""
    return [
        (place, rule)
        for place in _places(text)
        for rule in (place.value.members if place.value.is_list else [place])
    ]


def _fields(rule: Member) -> dict[str, str]:
    if rule.value.text is not None:
        return {"text": rule.value.text.strip()}
    return {each.name: (each.value.text or "").strip() for each in rule.value.members}


def number_of(text: str, rule: WordRule, edition_has: list[WordRule]) -> int:
    """Among all the rules in the file, of which this edition may lack the secret ones."""
    twins = [each for each in edition_has if (each.place, each.where) == (rule.place, rule.where)]
    twins = [each for each in twins if each.is_secret == rule.is_secret]
    numbers = [
        number
        for number, (place, member) in enumerate(_rules(text))
        if place.name == folded_key(rule.place)
        and YES_NO_WORDS.get(_fields(member).get(SECRET_KEY, "no").lower()) == rule.is_secret
        and rule.where.line in (_line(text, member.start), _line(text, member.value.start))
    ]
    if len(numbers) != len(twins):
        raise Refusal("This rule can't be told from another in house.yaml. Change it in that file.")
    return numbers[[each is rule for each in twins].index(True)]


def _line(text: str, place: int) -> int:
    return len(_LINE_END.findall(text, 0, place)) + 1


def words_as_typed(text: str, number: int) -> dict[str, str]:
    return _fields(_rules(text)[number][1])


def with_new_words(text: str, place: str, fields: Mapping[str, str]) -> str:
    given = {key: words for key, words in fields.items() if words}
    rule: Data = given["text"] if list(given) == ["text"] else given
    known = next((each for each in _places(text) if each.name == folded_key(place)), None)
    if not known:
        return with_entry(text, SAY, place, rule)
    if known.value.is_list:
        return extended(text, known.value, known, [rule])
    return listed_with(text, known, rule)


def with_words_changed(text: str, number: int, fields: Mapping[str, str]) -> str:
    for key, words in sorted(fields.items(), key=lambda field: not field[1]):
        rule = _rules(text)[number][1]
        if _fields(rule).get(key, "") == words:
            continue
        if key == "text" and not rule.value.is_group:
            text = replaced(text, rule, words)
        elif not words and (field := rule.value.get(key)):
            text = without(text, field)
        else:
            text = with_field(text, rule, key, words, "text")
    return text


def without_words(text: str, number: int) -> str:
    return without_entry(text, _rules(text)[number][1])
