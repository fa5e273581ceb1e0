"""A page as data, and the notes that are kept while it is read."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from waggoner.documents.anchors import Anchors
from waggoner.documents.blocks import Block
from waggoner.documents.inlines import Inlines, Styled
from waggoner.documents.places import Place, Places
from waggoner.documents.tables import Table
from waggoner.edition.held import Held
from waggoner.language.marks import Mark
from waggoner.problems import Problem, Problems, Where
from waggoner.rules.ruleset import RuleSet

if TYPE_CHECKING:
    from waggoner.documents.outline import Outline


class Reference(NamedTuple):
    """A page or file of the site that a document needs, and the line that asks for it."""

    path: str
    anchor: str
    where: Where
    is_image: bool = False
    name: str = ""  # as it was typed, if it is a [[name]]
    rivals: tuple[str, ...] = ()  # other paths that fit the name as well


class Embedding(NamedTuple):
    """A note, or a part of one, that is being read into a page."""

    path: str
    place: Place | None
    levels: int  # what it counts for, toward the limit on nesting
    where: Where


class Document(NamedTuple):
    path: str
    blocks: list[Block]
    anchors: list[str]
    references: list[Reference]
    tables: list[Table]
    marks: set[Mark]
    problems: list[Problem]
    held: list[Held]  # the links and names that would have led to secrets


class Reading:
    """One document while it is being read.

    With no `places_of`, it is read only for its own places, and looks into no other page.
    """

    def __init__(
        self, outline: "Outline", path: str, places_of: Callable[[str], Places] | None
    ) -> None:
        self.outline = outline
        self.path = path
        self.places_of = places_of
        self.places: list[Place] = []
        self.embedding: list[Embedding] = []  # those that are open, from the outermost in
        self.embeds = 0
        self.embedded_characters = 0
        self.embeds_too_much = False
        self.held: list[Held] = []
        self.sets = outline.sets
        self.anchors = Anchors()
        self.references: list[Reference] = []
        self.tables: list[Table] = []
        self.marks: set[Mark] = set()
        self.is_clean = False  # it shows no signs but those of house rules
        self.is_for_editor = False
        self.problems = Problems()
        self.main_calculator = ""  # the first that is met, unless one is named

    @property
    def source(self) -> str:
        """The page whose words are being read, from which its links start."""
        return self.embedding[-1].path if self.embedding else self.path

    def rules_of(self, name: str) -> RuleSet:
        """The rule set of a full name, such as trade.crew."""
        return self.sets[name.partition(".")[0]]

    def editable(self, kind: str, name: str, content: Inlines) -> Inlines:
        """Says what these words show, on a page where they can be tapped and changed."""
        if not self.is_for_editor:
            return content
        return [Styled("span", content, subject=f"{kind}:{name}")]

    def add_table(self, table: Table) -> Table:
        self.tables.append(table)
        self.anchors.names += table.row_anchors
        return table

    def include(self, document: Document) -> list[Block]:
        """Makes another document part of this one."""
        self.anchors.keep(document.anchors)
        self.references += document.references
        self.tables += document.tables
        self.marks |= document.marks
        self.problems += document.problems
        self.held += document.held
        return document.blocks

    def finish(self, blocks: list[Block]) -> Document:
        return Document(
            self.path,
            blocks,
            self.anchors.names,
            self.references,
            self.tables,
            self.marks,
            list(self.problems),
            self.held,
        )
