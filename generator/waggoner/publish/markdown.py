"""The Markdown parser: CommonMark, tables, and names in double braces."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

_BRACES = re.compile(r"\{\{([^{}]{1,2100})\}\}")
_MARKUP = re.compile(r"[\\`*_~\[<&{]")


def _braces(state: StateInline, silent: bool) -> bool:
    match = _BRACES.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        state.push("braces", "", 0).content = match[1]
    state.pos = match.end()
    return True


PARSER = MarkdownIt("commonmark", {"xhtmlOut": False}).enable(["table", "strikethrough"])
PARSER.inline.ruler.after("text", "braces", _braces)


def plain_text(markdown: str) -> str:
    """One line of Markdown without its markup."""
    if not _MARKUP.search(markdown):
        return markdown.strip()
    tokens = PARSER.parseInline(markdown)[0].children or []
    words = (
        "{{" + t.content + "}}" if t.type == "braces" else t.content
        for t in tokens
        if t.type != "html_inline"
    )
    return "".join(words).strip()
