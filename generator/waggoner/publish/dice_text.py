"""Finds the dice in running text, and makes each a button."""

import re
from functools import lru_cache
from html import escape

from waggoner.language.dice import parse_dice
from waggoner.problems import Fault

# A lone capital D is a name, as in "berth D4"; with a count before it, it is a die.
_GAP = "[ \u00a0\u2009\u202f]?"
_DIE = r"(?:[0-9]+[dD]|[uU]?d)(?:[0-9]+|%)(?:k[hl]?[0-9]+)?"
_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?![0-9]|[.,][0-9])"
_TIMES = rf"{_GAP}[x×*]{_GAP}{_NUMBER}"
_TERM = rf"{_DIE}(?:{_TIMES})?"
_SUM = rf"(?:[0-9]+ \+ )?{_TERM}(?:{_GAP}[-+−–]{_GAP}(?:{_TERM}|{_NUMBER}(?!%))){{0,20}}"
_DICE = re.compile(
    rf"(?=[0-9(duU])(?<![\w#=@\\])(?<!\w[.:,])(?<![^\s0-9]/)(?:\({_SUM}\){_TIMES}|{_SUM})(?!\w|\.\w)"
)
_HINT = re.compile(r"[dD][0-9%]")
_SPAN = re.compile(rf"({_DIE})({_GAP}[-–]{_GAP})({_DIE})")
_ADDRESS = re.compile(r"(\b(?:https?://|www\.)\S+)")


def with_dice_buttons(text: str) -> str:
    """HTML for plain text."""
    html = escape(text, quote=False)
    if not _HINT.search(html):
        return html
    parts = _ADDRESS.split(html) if "/" in html or "www." in html else [html]
    parts[::2] = [_DICE.sub(lambda match: _buttons(match[0]), part) for part in parts[::2]]
    return "".join(parts)


@lru_cache(maxsize=4096)
def _buttons(written: str) -> str:
    try:
        span = _SPAN.fullmatch(written)
        if span and parse_dice(span[1]).span()[1] < parse_dice(span[3]).span()[1]:
            return (
                _buttons(span[1]) + span[2] + _buttons(span[3])
            )  # d4-d12 is from one to the other
        return dice_button(parse_dice(written).text, written)
    except Fault:
        return written


def dice_button(notation: str, html: str) -> str:
    notation = re.sub("[ ,]", "", notation).replace("−", "-").replace("×", "*")
    return f'<button type="button" data-dice="{notation}">{html}</button>'
