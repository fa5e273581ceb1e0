"""Renders Markdown, with its names, dice, links, terms and tables."""

import re
from collections.abc import Iterator
from functools import lru_cache
from html import escape

from markdown_it.token import Token

from waggoner.problems import Where
from waggoner.publish.links import resolve, resolve_in_html
from waggoner.publish.markdown import PARSER
from waggoner.publish.markdown_tables import TypedRow, markdown_sheet
from waggoner.publish.names import block_html, inline_html
from waggoner.publish.sheet_html import sheet_html
from waggoner.publish.sheets import Cell
from waggoner.publish.slips import slips_in_paragraph, slips_in_text
from waggoner.publish.typed_numbers import typed_numbers
from waggoner.publish.writer import Writer, name_anchor, slug, text_of
from waggoner.rules.notes import Prose
from waggoner.rules.ruleset import RuleSet

# Inside these, text is left exactly as it is.
_VERBATIM = re.compile(r"<(/?)(?:a|button|code|kbd|pre|script|style|textarea)\b", re.I)
_SIGN = re.compile(r'<(a|span) class="sign.*?</\1>')


def prose_html(
    prose: Prose, writer: Writer, rules: RuleSet | None = None, ours: bool = False
) -> str:
    """`rules` is the rule set that the words belong to, and `ours` says that we wrote them."""
    return (
        _Renderer(prose.where, writer, rules, ours).blocks(PARSER.parse(prose.text))
        if prose.text
        else ""
    )


def phrase_html(prose: Prose, writer: Writer, rules: RuleSet | None = None) -> str:
    """Words from the rule data, with no <p> round them if they are one paragraph."""
    html = prose_html(
        prose, writer, rules, bool(rules and rules.is_bundled_file(prose.where.file))
    ).strip()
    return (
        html[3:-4]
        if html.startswith("<p>") and html.count("<p>") == 1 and html.endswith("</p>")
        else html
    )


@lru_cache(maxsize=16)
def _term_pattern(terms: tuple[str, ...]) -> re.Pattern[str]:
    words = "|".join(sorted(map(re.escape, terms), key=len, reverse=True))
    return re.compile(rf"\b({words})s?\b(?![-'’])", re.I)


class _Renderer:
    def __init__(self, where: Where, writer: Writer, rules: RuleSet | None, ours: bool) -> None:
        self.file, self.first_line = where
        self.line = self.first_line
        self.writer, self.rules, self.ours = writer, rules, ours
        self.heading = ""
        self.terms = {}
        if rules and where.file.startswith("content/") and writer.medium != "sheet":
            self.terms = {term.name.lower(): key for key, term in rules.terms.items()}

    @property
    def where(self) -> Where:
        return Where(self.file, self.line)

    def blocks(self, tokens: list[Token]) -> str:
        html, places = [], iter(range(len(tokens)))
        for place in places:
            token = tokens[place]
            kind = token.type
            if token.map:
                self.line = self.first_line + token.map[0]
            if kind == "inline":
                if "|" in token.content:
                    self.writer.problems.extend(slips_in_paragraph(token.content, self.where))
                html.append(self.inline(token, link_terms=True))
            elif (
                kind == "paragraph_open"
                and (block := self.named_block(tokens[place + 1])) is not None
            ):
                html.append(block)
                next(places), next(places)
            elif kind == "heading_open":
                html.append(self.heading_html(token.tag, tokens[next(places)]))
                next(places)
            elif kind == "table_open":
                html.append(self.table(tokens[each] for each in places))
            elif kind == "html_block":
                html.append(resolve_in_html(token.content, self.where, self.writer))
            else:
                html.append(_standard(tokens, place).replace("<pre>", '<pre tabindex="0">'))
        return "".join(html)

    def named_block(self, inline: Token) -> str | None:
        if not inline.children or len(inline.children) != 1 or inline.children[0].type != "braces":
            return None
        with self.writer.problems.at(self.where):
            return block_html(
                inline.children[0].content, self.writer, lambda note: phrase_html(note, self.writer)
            )
        return ""

    def heading_html(self, tag: str, inline: Token) -> str:
        html = self.inline(inline)
        self.heading = text_of(_SIGN.sub("", html))
        anchor = self.writer.anchor(slug(self.heading))
        self.writer.index.append((self.heading, anchor))
        return f'<{tag} id="{anchor}">{html}</{tag}>\n'

    def table(self, tokens: Iterator[Token]) -> str:
        rows: list[TypedRow] = []
        aligns = []
        for token in tokens:
            kind = token.type
            if kind == "inline":
                html = self.inline(token)
                rows[-1].cells.append(Cell(html, text_of(html).strip()))
            elif kind == "tr_open":
                self.line = self.first_line + (token.map or [0])[0]
                rows.append(TypedRow([], self.where))
            elif kind == "th_open":
                aligns.append(
                    str(token.attrs.get("style", ""))
                    .removeprefix("text-align:")
                    .replace("left", "")
                )
            elif kind == "table_close":
                break
        return sheet_html(markdown_sheet(rows, aligns, self.heading, self.writer), self.writer)

    def inline(self, parent: Token, link_terms: bool = False) -> str:
        tokens, writer = parent.children, self.writer
        if not tokens:
            return self.text(parent.content, link_terms)
        html, verbatim = [], 0
        for place, token in enumerate(tokens):
            kind = token.type
            if kind == "text":
                if not verbatim and ("[" in token.content or "{" in token.content):
                    writer.problems.extend(slips_in_text(token.content, self.where, writer.sets))
                html.append(
                    escape(token.content, quote=False)
                    if verbatim
                    else self.text(token.content, link_terms)
                )
                continue
            if kind == "braces":
                with writer.problems.at(self.where):
                    figure = inline_html(token.content, writer)
                    html.append(escape(text_of(figure)) if verbatim else figure)
                self.line += token.content.count("\n")
                continue
            if kind == "html_inline":
                tag = _VERBATIM.match(token.content)
                verbatim = max(0, verbatim + (-1 if tag[1] else 1)) if tag else verbatim
                token.content = resolve_in_html(token.content, self.where, writer)
            elif kind in ("link_open", "image"):
                key = "src" if kind == "image" else "href"
                token.attrs[key] = resolve(
                    str(token.attrs[key]), self.where, writer, kind == "image"
                )
                if not token.attrs[key] and kind != "image":
                    del token.attrs[key]
            verbatim += (kind == "link_open") - (kind == "link_close" and verbatim > 0)
            self.line += kind in ("softbreak", "hardbreak")
            html.append(_standard(tokens, place))
        return "".join(html)

    def text(self, text: str, link_terms: bool) -> str:
        writer = self.writer
        if not self.rules:
            return writer.text(text)
        writer.problems.extend(typed_numbers(text, self.where, self.rules, self.ours))
        if not link_terms or not self.terms:
            return writer.text(text)
        html, start = [], 0
        for match in _term_pattern(tuple(self.terms)).finditer(text):
            key = self.terms.get(match[1].lower())
            if key and key not in writer.terms_met:
                writer.terms_met.add(key)
                html += [writer.text(text[start : match.start()]), self.term(key, match[0])]
                start = match.end()
        return "".join(html) + writer.text(text[start:])

    def term(self, key: str, words: str) -> str:
        assert self.rules
        if self.writer.on_web:
            url = self.writer.url("glossary.html", name_anchor(f"{self.rules.name}.{key}"))
            return f'<a class="term" href="{url}" data-preview>{escape(words)}</a>'
        anchor = self.writer.anchor(f"term-{name_anchor(key)}")
        self.writer.index.append((self.rules.terms[key].name, anchor))
        return f'<span id="{anchor}">{escape(words)}</span>'


def _standard(tokens: list[Token], place: int) -> str:
    """What markdown-it itself writes for a token."""
    renderer = PARSER.renderer
    rule = renderer.rules.get(tokens[place].type, renderer.renderToken)  # type: ignore[attr-defined]
    return str(rule(tokens, place, PARSER.options, {}))
