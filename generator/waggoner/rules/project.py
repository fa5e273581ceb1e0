"""A project's rules: the bundled data, its own files over that, and house.yaml over both."""

import re
from collections import defaultdict
from collections.abc import Collection
from functools import cached_property
from pathlib import Path
from typing import Protocol

from waggoner.language.amounts import as_key
from waggoner.problems import Problem, Problems, Where
from waggoner.rules.files import read_text
from waggoner.rules.house import apply_house
from waggoner.rules.house_slips import without_slips
from waggoner.rules.layout import ENDINGS, WORLD_FILE, file_meant, layout_problems
from waggoner.rules.nodes import Node
from waggoner.rules.ownership import bundled_files, is_a_checkout, own_files
from waggoner.rules.quiet_columns import keep_quiet_columns
from waggoner.rules.raw import RawSet, column_nodes, gather, mentions_csv
from waggoner.rules.ruleset import RuleSet
from waggoner.rules.settings import read_settings
from waggoner.rules.word_rules import WordRule, read_word_rules, with_words_in_full
from waggoner.rules.world import World
from waggoner.rules.yaml_reader import parse_yaml, read_yaml

# Folders of the site that a rule set's own folder would collide with.
_TAKEN = ("data", "handouts", "static", "tools")


class Sieve(Protocol):
    """What stands between the files and their readers. `Edition` is one."""

    def sift_file(self, root: Node) -> Node: ...

    def sift_house(self, root: Node) -> Node: ...

    def sift_places(self, places: dict[str, Node], secret: Collection[str]) -> dict[str, Node]: ...

    def sift_rules(
        self,
        name: str,
        raw: RawSet,
        before_house: RawSet,
        original: RawSet | None,
        problems: Problems,
    ) -> None: ...


class Project:
    def __init__(self, folder: Path, sieve: Sieve, house: str | None = None) -> None:
        """`house` is a text to read in place of house.yaml."""
        self.folder = folder
        self._sieve = sieve
        self._is_the_checkout = is_a_checkout(folder)  # where our own files may be edited too
        self.problems = Problems(layout_problems(folder))
        self._bundled = self._by_set(bundled_files(folder, "rulesdata"))
        self._own = self._by_set(own_files(folder, "rulesdata"))
        self.available = list(self._bundled | self._own)
        self.settings = read_settings(folder, self.available, self.problems)
        self._world = self._read_world()
        self._house = self._read_house(house)
        self._opened: dict[str, RuleSet] = {}
        self._word_rules: list[WordRule] = []

    def _has_file(self, name: str) -> bool:
        """In its own case, on any disk."""
        return name in [path.name for path in self.folder.iterdir()]

    def _read_world(self) -> Node | None:
        if not self._has_file(WORLD_FILE):
            return None
        return read_yaml(self.folder / WORLD_FILE, WORLD_FILE, self.problems)

    def _read_house(self, given: str | None) -> Node | None:
        name = "house.yaml"
        if given is not None or self._has_file(name):
            with self.problems.at(Where(name)):
                text = read_text(self.folder / name, name) if given is None else given
                meant = without_slips(text, self.available, self._columns_at, self.problems)
                return None if meant is None else parse_yaml(meant, name, self.problems)
        return None

    def borrow_untouched_sets(self, other: "Project") -> None:
        """From another reading of this folder. Not the one with the world, which has secrets."""
        touched = {*self.own_sets, *other.own_sets, self._world_owner}
        self._opened |= {name: each for name, each in other.sets.items() if name not in touched}

    def _columns_at(self, path: str) -> list[str]:
        owner, name, *_ = path.lower().split(".")
        table = self.gather_set(owner, Problems())["tables"].get(name)
        return [*column_nodes(table), "band"] if table else []

    def _by_set(self, files: dict[str, Path]) -> dict[str, dict[str, Path]]:
        sets: defaultdict[str, dict[str, Path]] = defaultdict(dict)
        for inner, path in files.items():
            name = f"rulesdata/{inner}"
            if name.lower().endswith(ENDINGS["rulesdata"]) or path.is_dir():
                owner = name.split("/")[1]
                if re.fullmatch("[a-z][a-z0-9_]*", owner) and owner not in _TAKEN:
                    sets[owner][name] = path
                elif not file_meant(owner):  # which the layout reports
                    self.problems.add(
                        Where(name),
                        "file",
                        f"{owner} can't be a rule set's folder.",
                        "Put it in a folder such as rulesdata/river/, named in lower-case letters.",
                    )
        return sets

    @cached_property
    def _raw(self) -> "_RawSets":
        raw = _RawSets(self)
        if self._house:
            with self.problems.at(self._house.where):
                house = with_words_in_full(self._with_csv_rows(self._house, raw), self.problems)
                house = self._sieve.sift_house(house)
                self._word_rules = read_word_rules(house)
                apply_house(house, raw, self.available, self.problems)
        return raw

    def _with_csv_rows(self, house: Node, raw: "_RawSets") -> Node:
        if not mentions_csv(house):
            return house
        from waggoner.rules.csv_tables import CsvTables  # which few projects need

        return CsvTables(self.folder, self.problems).in_house(house, raw, self.available)

    @property
    def word_rules(self) -> list[WordRule]:
        _ = self._raw  # which reads house.yaml
        return self._word_rules

    def _has_own_files(self, name: str) -> bool:
        return name in self._own or self._is_the_checkout

    def gather_set(self, name: str, problems: Problems) -> RawSet:
        files = self._bundled.get(name, {}) | self._own.get(name, {})
        sift = self._sieve.sift_file if self._has_own_files(name) else _as_it_is
        return gather(files, problems, sift, bool(self._world))

    def open_set(self, name: str) -> RuleSet:
        """A rule set with nothing read yet, so that one calculator does not pay for them all."""
        if name not in self._opened:
            raw = self._raw[name]
            bundled = name in self._bundled
            original = self._original(name, raw)
            if original:
                keep_quiet_columns(raw, original)
            if raw.origins or self._has_own_files(name):
                before_house = self.gather_set(name, Problems()) if raw.origins else raw
                self._sieve.sift_rules(name, raw, before_house, original, self.problems)
            compared = RuleSet(name, original, Problems(), bundled=bundled) if original else None
            self._opened[name] = RuleSet(name, raw, self.problems, compared, bundled)
            if self._world and name == self._world_owner:
                self._give_world(self._opened[name], self._world)
        return self._opened[name]

    @cached_property
    def _world_owner(self) -> str:
        """The rule set whose places world.yaml lists, or else the first that has any."""
        if not self._world:
            return ""
        listed = self._world.content if isinstance(self._world.content, dict) else {}
        plurals = {name: self._raw[name]["places"].get("plural") for name in self.available}
        sections = {name: as_key(str(node.content)) for name, node in plurals.items() if node}
        owners = [name for name in sections if sections[name] in listed] or list(sections)
        return next((name for name in owners if name in self.set_names), "")

    @property
    def world(self) -> World | None:
        return self.open_set(self._world_owner).world if self._world_owner else None

    def _give_world(self, rules: RuleSet, root: Node) -> None:
        from waggoner.rules.world_reader import read_world  # which few commands need

        if rules.place_kind:
            with self.problems.at(root.where):
                world = read_world(root, rules.place_kind, rules, self._sieve.sift_places)
                rules.world = world if world.places else None
        if rules.original:
            rules.original.world = rules.world

    def _original(self, name: str, raw: RawSet) -> RawSet | None:
        if name in self._bundled and name in self._own:
            sift = self._sieve.sift_file if self._is_the_checkout else _as_it_is
            return gather(self._bundled[name], Problems(), sift, bool(self._world))
        return self.gather_set(name, Problems()) if raw.origins else None

    @property
    def set_names(self) -> list[str]:
        return self.available if self.settings.rulesets is None else self.settings.rulesets

    @cached_property
    def sets(self) -> dict[str, RuleSet]:
        sets = [self.open_set(name) for name in self.set_names]
        if self.settings.rulesets is None:
            sets.sort(key=lambda each: each.about.order)
        return {each.name: each for each in sets}

    def has(self, full_name: str) -> bool | None:
        """False for a definition or row that has been removed, and None if there never was one."""
        rules = self.sets.get(full_name.partition(".")[0])
        return rules.has_still(full_name) if rules else None

    def read_all(self) -> list[Problem]:
        self.read_what_is_the_projects_own()
        for rules in self.sets.values():
            rules.read_all()
        self.problems[:] = self.for_the_gm(self.problems)
        return self.problems

    def read_what_is_the_projects_own(self) -> list[Problem]:
        """Enough to find every problem, since a bundled rule set that is untouched has none."""
        for name in self.own_sets:
            self.open_set(name).read_all()
        if self._world_owner:
            self.open_set(self._world_owner)
        self.problems[:] = self.for_the_gm(self.problems)
        return self.problems

    def for_the_gm(self, problems: Collection[Problem]) -> list[Problem]:
        """Those that show in our own files become one at each line that is behind them."""
        if not problems:
            return []
        from waggoner.rules.house_needs import retold

        sets = {name: self.open_set(name) for name in self.own_sets}
        return retold(problems, self.folder, self.settings, sets)

    @cached_property
    def own_sets(self) -> list[str]:
        """The rule sets in use that the project adds or alters."""
        own = {*self._own, *(name for name, raw in self._raw.items() if raw.origins)}
        return [name for name in self.set_names if name in own or self._is_the_checkout]


def _as_it_is(root: Node) -> Node:
    return root


class _RawSets(dict[str, RawSet]):
    def __init__(self, project: Project) -> None:
        self.project = project

    def __missing__(self, name: str) -> RawSet:
        self[name] = self.project.gather_set(name, self.project.problems)
        return self[name]
