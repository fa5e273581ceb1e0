"""Each thing that the editor does to figures and rows, as a change to house.yaml's text."""

from collections.abc import Mapping

from waggoner.build.editor.house_entries import (
    ROWS,
    Entry,
    HouseEntries,
    Name,
    content_of,
    figure_of,
)
from waggoner.build.editor.yaml_edits import Data, data_of, extended, renamed, replaced, without
from waggoner.build.editor.yaml_places import Member, read_places
from waggoner.problems import Refusal
from waggoner.rules.list_figures import as_one_text
from waggoner.rules.raw import CSV_KEY
from waggoner.rules.ruleset import RuleSet


def with_entry(text: str, verb: str, key: str, data: Data | None) -> str:
    """At the end of its section. With no data, it is a bare name under `remove`."""
    root = read_places(text)
    section = root.get(verb)
    item: Data = key if data is None else {key: data}
    if not section:
        return extended(text, root, None, {verb: [item] if verb == "remove" else item})
    if section.value.text:  # a lone name will do for a list
        return replaced(text, section, [section.value.text, item])
    if section.value.is_list or (verb == "remove" and not section.value.is_group):
        return extended(text, section.value, section, [item])
    return extended(text, section.value, section, {key: data or ""})


def without_entry(text: str, member: Member) -> str:
    """With any groups round it that it leaves empty. The section's own line stays."""
    while member.above and member.above.above:
        if any(each is not member and each.name != "why" for each in member.parent.members):
            break
        member = member.above
    return without(text, member) if member.above else replaced(text, member, [])


def with_field(text: str, member: Member, key: str, words: str, lone_key: str) -> str:
    """Sets one name in a group. A lone value first becomes a group that has it under `lone_key`."""
    if not member.value.is_group:
        return replaced(text, member, {lone_key: data_of(member.value), key: words})
    if field := member.value.get(key):
        return replaced(text, field, words)
    return extended(text, member.value, member, {key: words})


class HouseText:
    """`rules` are those that the text gave before it was changed."""

    def __init__(self, text: str, rules: RuleSet) -> None:
        self.text = text
        self.rules = rules

    @property
    def entries(self) -> HouseEntries:
        return HouseEntries(self.text, self.rules)

    def set_figure(self, name: Name, figure: str) -> None:
        entries = self.entries
        row = entries.last(name[:3]) if len(name) == 4 else None
        if entry := entries.last(name):
            if entry.member.value.is_group:
                self.text = with_field(self.text, entry.member, "value", figure, "value")
            else:
                self.text = replaced(self.text, entry.member, figure)
        elif row and (cells := content_of(row.member)).value.is_group:
            self.text = extended(self.text, cells.value, cells, {name[3]: figure})
        else:
            self._add_change(name, figure)

    def _add_change(self, name: Name, data: Data) -> None:
        verb = "rule" if name[1] in self.rules.raw["switches"] else "change"
        self.text = with_entry(self.text, verb, ".".join(name), data)

    def set_reason(self, name: Name, why: str) -> None:
        entry = self.entries.last(name)
        if not entry or entry.reason == why:
            return
        holder = entry.reason_holder
        own = holder.value.get("why")
        is_inherited = any(each.value.get("why") for each in holder.lineage[1:-1])
        if own and not why and not is_inherited:
            self.text = without(self.text, own)
        else:
            self.text = with_field(self.text, holder, "why", why, "value")

    def change_figure(self, name: Name, figure: str, why: str | None) -> None:
        """With a reason of None, any that it has is left."""
        entries = self.entries
        if why and not entries.last(name) and not (len(name) == 4 and entries.last(name[:3])):
            self._add_change(name, {"value": figure, "why": why})
            return
        self.set_figure(name, figure)
        if why is not None:
            self.set_reason(name, why)

    def restore_figure(self, name: Name, original: str) -> None:
        """One in a row or table that is given whole can't be left out, and so is written back."""
        while (entry := self.entries.last(name)) and not entry.whole:
            if entry.member.value.is_group and not entry.member.value.get("value"):
                break  # it only gives a label or a type
            self.text = without_entry(self.text, figure_of(entry.member))
        if entry and entry.whole and original:
            self.set_figure(name, original)

    def set_ranges(
        self, table: Name, ranges: Mapping[str, str], unnamed: set[str], why: str = ""
    ) -> None:
        """`unnamed` are the rows that go by their ranges."""
        entries = self.entries
        rekeyed = {
            row: entry.member
            for row in unnamed & ranges.keys()
            if (entry := entries.last((*table, row))) and _is_keyed_by_range(entry, entries)
        }
        for row in sorted(rekeyed, key=lambda row: -rekeyed[row].start):
            self.text = renamed(self.text, rekeyed[row], ranges[row])
        for row, band in ranges.items():
            if row not in rekeyed:
                for part in ("band", "name") if row in unnamed else ("band",):
                    self.change_figure((*table, row, part), band, why or None)
        if rekeyed and why:
            self.set_reason(table, why)

    def add_row(self, table: Name, key: str, cells: dict[str, str], why: str) -> None:
        """Rows are added before a table is replaced, so one for such a table goes inside it."""
        replacing = [
            each
            for each in self.entries.all
            if each.verb == "change" and each.name[:2] == table and each.whole
            if each.name[2:] in ((), (CSV_KEY,))
        ]
        if not replacing:
            row = cells | {"why": why} if why else cells
            self.text = with_entry(self.text, "add", ".".join([*table, key]), row)
            return
        rows = replacing[-1].member
        if not rows.name.endswith(ROWS):
            raise Refusal("This table's rows come from a spreadsheet. Add the row there.")
        self.text = extended(self.text, rows.value, rows, {key: cells})
        if why:
            self.set_reason(table, why)

    def remove_row(self, row: Name, why: str) -> None:
        """One that house.yaml itself gives is taken out of it, with all that it says of the row."""
        if not self.gives(row):
            self.text = with_entry(
                self.text, "remove", ".".join(row), {"why": why} if why else None
            )
            return
        while about := [each for each in self.entries.all if each.name[:3] == row]:
            self.text = without_entry(self.text, about[0].member)

    def gives(self, row: Name) -> bool:
        return any(
            each.verb == "add" or each.whole not in (None, each.member)
            for each in self.entries.all
            if each.name == row
        )

    def restore_row(self, row: Name) -> None:
        if entry := self.entries.last(row, "remove"):
            self.text = without_entry(self.text, entry.member)
        else:  # the table is given whole, without it
            original = self.rules.original_rows(row[1])[row[2]]
            cells = {key: as_one_text(cell).scalar() for key, cell in original.entries().items()}
            self.add_row(row[:2], original.key, cells, "")


def _is_keyed_by_range(row: Entry, entries: HouseEntries) -> bool:
    """Whether it is under `bands:`, and nothing else in the file leads to it by its key."""
    above = row.member.above
    about = [each for each in entries.all if each.name[:3] == row.name]
    is_alone = all(row.member in each.member.lineage for each in about)
    has_own_band = any(each.name[3:] in (("band",), ("name",)) for each in about)
    return bool(above and above.name.endswith("bands") and is_alone and not has_own_band)
