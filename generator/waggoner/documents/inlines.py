"""What a line of a document is made of. Plain words are a `str`."""

from typing import NamedTuple

from waggoner.language.marks import MarkKind

SIGNS = {MarkKind.HOUSE: "‡", MarkKind.SUPPLIED: "†", MarkKind.RULING: "§"}

_BETWEEN_WORDS = {"br", "hr", "p", "div", "li", "dt", "dd", "td", "th", "tr", "ul", "ol", "img"}
_BETWEEN_WORDS |= {
    "summary",
    "blockquote",
    "caption",
    "figcaption",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
}


class Address(NamedTuple):
    """A place in the site. Another site's address is a `str`."""

    path: str
    anchor: str = ""
    query: str = ""
    lacks_its_place: bool = False  # it named a place that the page has not got


class Styled(NamedTuple):
    style: str  # named as in HTML: em, strong, code and so on
    content: "Inlines"
    kind: str = ""
    subject: str = ""  # what it shows of the rules, which only the editor's pages say


class Break(NamedTuple):
    is_optional: bool = False  # a place where a long word may be split


class Link(NamedTuple):
    address: Address | str
    content: "Inlines"
    title: str = ""


class Image(NamedTuple):
    address: Address | str
    description: str
    title: str = ""
    width: int = 0  # in pixels, if the GM gave it
    height: int = 0


class Checkbox(NamedTuple):
    is_ticked: bool


class FootnoteLink(NamedTuple):
    """A footnote's number in the text, or the way back to that."""

    number: int
    address: Address
    anchor: str = ""
    is_back: bool = False


class Rollable(NamedTuple):
    notation: str
    content: "Inlines"


class Sign(NamedTuple):
    """The †, ‡ or § that shows a mark."""

    kind: MarkKind
    meaning: str
    address: Address


class MarkedFigure(NamedTuple):
    content: "Inlines"
    is_house: bool
    signs: list[Sign]
    original: str  # the figure without house rules, if that is another

    @property
    def comparison(self) -> str:
        return f"(book: {self.original})" if self.original else ""


class Term(NamedTuple):
    """The first use on a page of a word in the glossary."""

    words: str
    key: str
    name: str
    address: Address


class HtmlTag(NamedTuple):
    """A tag that the GM typed."""

    typed: str
    name: str
    attributes: dict[str, str | None]
    is_end: bool = False
    pointer: str = ""  # the attribute that holds `address`
    is_altered: bool = False  # its attributes are no longer as typed
    address: Address | None = None


class HtmlText(NamedTuple):
    """What the GM typed between tags."""

    typed: str
    words: str
    is_unfinished: bool = False  # a tag with no >


Inline = (
    str
    | Styled
    | Break
    | Link
    | Image
    | Checkbox
    | FootnoteLink
    | Rollable
    | Sign
    | MarkedFigure
    | Term
    | HtmlTag
    | HtmlText
)
Inlines = list[Inline]


def is_picture(node: Inline) -> bool:
    if isinstance(node, Styled | Link):
        return any(map(is_picture, node.content))
    return isinstance(node, Image) or (isinstance(node, HtmlTag) and node.name == "img")


def plain_text(content: Inlines, signs: bool = True) -> str:
    if len(content) == 1 and isinstance(content[0], str):  # as in most cells and headings
        return content[0]
    return "".join([each if isinstance(each, str) else _plain(each, signs) for each in content])


def _plain(node: Inline, signs: bool) -> str:
    match node:
        case Styled() | Link() | Rollable():
            return plain_text(node.content, signs)
        case MarkedFigure():
            figure = plain_text([*node.content, *node.signs], signs)
            return f"{figure} {node.comparison}" if node.original else figure
        case Sign() if signs:
            return SIGNS[node.kind]
        case Term() | HtmlText():
            return node.words
        case Break(is_optional=False):
            return "\n"
        case HtmlTag() if node.name in _BETWEEN_WORDS:
            return "\n"
    return ""
