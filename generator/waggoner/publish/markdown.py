"""The Markdown parser: CommonMark, tables, and names in double braces."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

_BRACES = re.compile(r"\{\{([^{}]{1,2100})\}\}")
_MARKUP = re.compile(r"[\\`*_~\[<&{\n]")


def _braces(state: StateInline, silent: bool) -> bool:
    match = _BRACES.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        state.push("braces", "", 0).content = match[1]
    state.pos = match.end()
    return True


def _inline(state: StateCore) -> None:
    """As markdown-it's own rule, but text with no markup, like most cells, gets no children."""
    for token in state.tokens:
        if token.type == "inline" and _MARKUP.search(token.content):
            token.children = []
            state.md.inline.parse(token.content, state.md, state.env, token.children)


PARSER = MarkdownIt("commonmark", {"xhtmlOut": False}).enable(["table", "strikethrough"])
PARSER.core.ruler.at("inline", _inline)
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
