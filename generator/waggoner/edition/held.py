"""Who an edition is for, and the record of what the players' is without."""

from enum import Enum
from typing import Literal, NamedTuple

from waggoner.problems import Where

SECRET_SUFFIX = " (secret)"  # of a name, in the GM's edition
HeldKind = Literal["page", "block", "rule", "place", "file", "mention", "comment", "unused file"]


class Audience(Enum):
    PLAYERS = "players"
    GM = "gm"  # everything, with the secrets marked
    COMMANDS = "commands"  # everything, as it was written


class Held(NamedTuple):
    where: Where
    kind: HeldKind
    name: str = ""

    @property
    def is_secret(self) -> bool:
        return self.kind in ("page", "block", "rule", "place", "file")
