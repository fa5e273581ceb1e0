"""What the panel shows for one subject, and what saving it does to house.yaml's text."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from waggoner.build.editor.house_entries import Name
from waggoner.build.site import Site
from waggoner.edition.comments import without_whole_comments
from waggoner.edition.held import Audience
from waggoner.edition.passage import Notes
from waggoner.edition.texts import sift_markdown
from waggoner.problems import Problem, Refusal
from waggoner.rules.files import digest
from waggoner.rules.ruleset import RuleSet

Values = Mapping[str, str]
WHY = "why"
ONLY_FOR_THE_GM = (
    "These words have parts that the players' preview can't show. "
    "Change them in the GM's preview, which is: waggoner serve --gm"
)


class Field(NamedTuple):
    key: str
    label: str
    value: str = ""
    kind: str = "line"  # or words, choice, tick, range or tied
    hint: str = ""
    options: Sequence[tuple[str, str]] = ()
    is_needed: bool = False
    name: Name = ()  # of the figure that it sets


class Link(NamedTuple):
    subject: str
    label: str
    text: str = ""


class Form(NamedTuple):
    title: str
    within: str = ""
    note: str = ""
    fields: Sequence[Field] = ()
    links_title: str = ""
    links: Sequence[Link] = ()
    actions: Sequence[Link] = ()  # other things to do to the same subject
    save: str = "Save"
    edit: Callable[[Values], str] | None = None  # gives the new text
    changes: Name = ()  # the value, switch or table
    page: str = ""  # the one that it puts words on
    acts_at_once: bool = False  # it changes something even as it opens

    @property
    def ruleset(self) -> str:
        return self.changes[0] if self.changes else ""

    @property
    def state(self) -> str:
        """Of what the GM has been shown, so that a newer edit to it is noticed."""
        return digest(repr((self.title, self.note, self.fields)).encode())

    def as_json(self) -> dict[str, object]:
        shown = {key: getattr(self, key) for key in ("title", "within", "note", "links_title")}
        return shown | {
            "fields": [field._asdict() for field in self.fields],
            "links": [link._asdict() for link in self.links],
            "actions": [link._asdict() for link in self.actions],
            "save": self.save if self.edit else "",
            "acts_at_once": self.acts_at_once,
            "state": self.state,
        }


class Rules(NamedTuple):
    """The previewed edition, and the text of the house.yaml that it was read from."""

    site: Site
    text: str

    def set_of(self, name: Name) -> RuleSet:
        if name[0] not in self.site.outline.sets:
            raise gone()
        return self.site.outline.sets[name[0]]

    def may_show(self, typed: str) -> bool:
        """The players' preview shows no comments or secret blocks, and so must not rewrite them."""
        if not self.site.edition.is_for_players:
            return True
        sifted = sift_markdown(typed, 1, Audience.PLAYERS, Notes("")).markdown
        return typed == sifted == without_whole_comments(typed)

    def reason_fields(self, why: str = "") -> list[Field]:
        field = Field(WHY, "Reason", why, hint="Optional. The players see it.")
        return [field] if self.may_show(why) else []

    def secret_fields(self, is_secret: bool = False) -> list[Field]:
        field = Field("secret", "Keep it secret from the players", "yes" * is_secret, "tick")
        return [] if self.site.edition.is_for_players else [field]


def mend_first(errors: Sequence[Problem]) -> Refusal:
    """It tells the first in full, since a page is not reloaded under an open panel."""
    told = [f"{each.where}: {each.message} {each.remedy}" for each in errors[:1]]
    return Refusal("\n".join(["There is a mistake to mend first.", *told]))


def gone() -> Refusal:
    """The same words for a secret as for what never was."""
    return Refusal("The rules have no such thing now. Reload the page.")
