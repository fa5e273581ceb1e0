"""Points a page's links at the files of the site, and finds those that lead nowhere."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping
from html import escape, unescape
from unicodedata import normalize
from urllib.parse import quote, unquote

from waggoner.problems import Problem, Where, nearest, quoted
from waggoner.publish.navigation import index_of
from waggoner.publish.sources import page_path
from waggoner.publish.writer import Link, Writer, relative_url

# The scheme by which a PDF asks for a file of the site. Nothing else is ever loaded.
SITE_SCHEME = "waggoner:/"
_EXTERNAL = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]+:|//")
_ATTRIBUTE = re.compile(
    r"(<(a|audio|embed|iframe|img|link|script|source|video)\b[^<>]{0,2000}?\s(?:href|src)\s*=\s*)"
    r"""(?:"([^"]*)"|'([^']*)'|([^\s"'<>]+))""",
    re.I,
)
_SUGGESTIONS = 50


def resolve(address: str, where: Where, writer: Writer, is_image: bool = False) -> str:
    """The address to write. An empty one means that paper has nowhere to point."""
    if not address or _EXTERNAL.match(address):
        return address
    location, _, anchor = address.partition("#")
    location, _, query = location.partition("?")
    path = _target(unquote(location).replace("\\", "/"), writer) if location else writer.path
    writer.links.append(Link(path, unquote(anchor), where, is_image))
    if writer.on_web:
        return (
            writer.url(path) + f"?{query}#{anchor}".rstrip("#")
            if query
            else writer.url(path, unquote(anchor))
        )
    if is_image:
        return SITE_SCHEME + quote(path)
    return writer.url(path, unquote(anchor)) if writer.medium == "book" else ""


def _target(location: str, writer: Writer) -> str:
    path = posixpath.normpath(posixpath.join(posixpath.dirname(writer.path), location)).lstrip("/")
    pages, files = writer.outline.pages, writer.outline.content.files
    # macOS stores the accents of a file's name apart from their letters.
    for form in dict.fromkeys((path, normalize("NFC", path), normalize("NFD", path))):
        for candidate in (page_path(form), f"{form}.html", index_of("" if form == "." else form)):
            if candidate in pages or candidate in files:
                return candidate
    return page_path(path)


def resolve_in_html(html: str, where: Where, writer: Writer) -> str:
    def replace(match: re.Match[str]) -> str:
        address = resolve(
            unescape(match[3] or match[4] or match[5] or ""),
            where,
            writer,
            match[2].lower() == "img",
        )
        return f'{match[1]}"{escape(address)}"'

    return _ATTRIBUTE.sub(replace, html)


def broken_links(
    links: Iterable[Link], files: set[str], anchors: Mapping[str, list[str]]
) -> Iterator[Problem]:
    known = {path: set(ids) for path, ids in anchors.items()}
    suggestions = 0
    for path, anchor, where, is_image in links:
        if path in files and (not anchor or anchor == "top" or anchor in known.get(path, [anchor])):
            continue
        suggestions += 1  # each costs a pass over every name, so only the first few get one
        name, among = (anchor, known[path]) if path in files else (path, files)
        match = _likeliest(name, among) if suggestions <= _SUGGESTIONS else None
        if path in files:
            remedy = (
                f"Did you mean #{match}?"
                if match
                else "Link to one of its headings, or drop the # part."
            )
            yield Problem(where, "broken-anchor", f"{path} has no heading #{anchor}.", remedy)
        else:
            remedy = (
                "Correct the address, or put the file in content/. Another site's starts https://"
            )
            if match:
                source = where.file.removeprefix("content/")
                remedy = f"Did you mean {re.sub('.html$', '.md', relative_url(source, match))}?"
            code = "broken-image" if is_image else "broken-link"
            yield Problem(where, code, f"There is no {quoted(path)} in the site.", remedy)


def _likeliest(name: str, among: set[str]) -> str | None:
    in_another_folder = (
        each for each in sorted(among) if each.endswith("/" + posixpath.basename(name))
    )
    return next(in_another_folder, None) or nearest(name, sorted(among), 0.75)
