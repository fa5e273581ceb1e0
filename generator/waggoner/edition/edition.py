"""One edition of a project: what it leaves out of the rules and the files, and what it has held."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator

from waggoner.edition import rule_secrets
from waggoner.edition.comments import without_whole_comments
from waggoner.edition.held import SECRET_SUFFIX, Audience, Held
from waggoner.edition.passage import Notes
from waggoner.edition.rule_secrets import Entry
from waggoner.edition.texts import sift_markdown
from waggoner.problems import Fault, Problems, Where
from waggoner.rules.files import CellWhere
from waggoner.rules.nodes import Node
from waggoner.rules.raw import RawSet, row_nodes

# The keys of the rule data under which text is Markdown.
_MARKDOWN_KEYS = ("credit", "problem", "answer", "terms", "note", "text", "why")
_SWALLOWED = re.compile(r"(?im)(?:^|\s)secret ?: ?(?:yes|true)\W*$")
_SUM = re.compile(r"\bsum\(\s*(?:(\w+)\.)??(\w+)\.\w+\s*\)", re.I)


class Edition:
    def __init__(self, audience: Audience) -> None:
        self.audience = audience
        self.in_rules = Notes("")  # what it has taken out of the YAML
        self.secrets: defaultdict[str, dict[Entry, Node]] = defaultdict(dict)  # by rule set
        self.secret_places: dict[str, Node] = {}
        self._node_lines: dict[str, list[int]] = {}
        self._lines_cut: dict[Where, int] = {}

    @property
    def is_for_players(self) -> bool:
        return self.audience is Audience.PLAYERS

    def sift_file(self, root: Node) -> Node:
        """A YAML file, without the comments and secret blocks in its words."""
        lines: defaultdict[str, set[int]] = defaultdict(set)  # a table's rows may be in a CSV file
        for node in _nodes(root):
            lines[node.where.file].add(node.where.line)
        self._node_lines |= {file: sorted(numbers) for file, numbers in lines.items()}
        return self._sift_words(root, is_markdown=False)

    def sift_house(self, root: Node) -> Node:
        """As any file, and for the players without its secret rules in words."""
        root = self.sift_file(root)
        words = self.secrets[""] = rule_secrets.secret_words(root)
        self.in_rules.held += [Held(each.where, "rule", each.key) for each in words.values()]
        return rule_secrets.without_secret_words(root) if self.is_for_players else root

    def sift_places(self, places: dict[str, Node], secret: Collection[str]) -> dict[str, Node]:
        """The places of world.yaml. A route goes when either of its ends does."""
        self.secret_places = {key: node for key, node in places.items() if key in secret}
        self.in_rules.held += [
            Held(node.where, "place", node.key) for node in self.secret_places.values()
        ]
        if self.is_for_players:
            return {key: node for key, node in places.items() if key not in secret}
        suffix = SECRET_SUFFIX if self.audience is Audience.GM else ""
        marked = {key: places[key]._replace(key=places[key].key + suffix) for key in secret}
        return places | marked

    def _sift_words(self, node: Node, is_markdown: bool) -> Node:
        if isinstance(node.content, list):
            return node.having([self._sift_words(each, False) for each in node.content])
        if isinstance(node.content, dict):
            is_terms = "terms" in node.key.split(".")
            sifted = {
                key: self._sift_words(each, is_terms or bool({*key.split(".")} & {*_MARKDOWN_KEYS}))
                for key, each in node.content.items()
            }
            return node.having(sifted)
        if _SWALLOWED.search(node.content):
            message = (
                f'"secret: yes" has become part of the words of {node.title}, and hides nothing.'
            )
            remedy = "Put it on a line of its own, level with the other names in its entry."
            self.in_rules.problems.add(node.where, "secret", message, remedy)
        if is_markdown:
            notes = Notes(node.where.file)
            text = sift_markdown(node.content, node.where.line, self.audience, notes).markdown
            self.in_rules.take(notes)
        else:
            text = without_whole_comments(node.content)
        if text == node.content:
            return node
        if not isinstance(node.where, CellWhere):  # which counts rows, however many lines they have
            self._lines_cut[node.where] = node.content.count("\n") - text.count("\n")
        return node.having(text)

    def sift_rules(
        self,
        name: str,
        raw: RawSet,
        before_house: RawSet,
        original: RawSet | None,
        problems: Problems,
    ) -> None:
        """Changes `raw` and `original` in place."""
        secrets = rule_secrets.secret_entries(before_house) | rule_secrets.secret_entries(raw)
        for table, node in raw["tables"].items():
            rows = row_nodes(node)
            if rows and all(Entry("tables", table, key) in secrets for key in rows):
                secrets[Entry("tables", table)] = node
        if original:
            _refuse_open_ones(name, secrets, original, problems)
        self.secrets[name] = secrets
        self.in_rules.held += [
            Held(node.where, "rule", f"{name}.{each.path}") for each, node in secrets.items()
        ]
        rule_secrets.drop_the_key(raw, problems)
        if original:
            rule_secrets.drop_the_key(original, Problems())
        for each in filter(None, (raw, original)):
            if self.audience is Audience.PLAYERS:
                rule_secrets.remove(each, secrets, name)
            elif self.audience is Audience.GM:
                rule_secrets.mark(each, secrets)
        if self.is_for_players and raw.partial_tables:
            for entry, definition in rule_secrets.entries_of(raw):
                for node in _nodes(definition) if not entry.row else ():
                    with problems.at(node.where):
                        self.refuse_sums(
                            str(node.content) if isinstance(node.content, str) else "", name
                        )

    def refuse_sums(self, formula: str, ruleset: str) -> None:
        """Without its secret rows a column has another total, and with them it would tell."""
        partial = {entry.name for entry in self.secrets[ruleset] if entry.row}
        for owner, table in _SUM.findall(formula) if self.is_for_players and partial else ():
            if owner.lower() in ("", ruleset) and table.lower() in partial:
                message = f"This adds up {ruleset}.{table}, which has secret rows."
                remedy = "Make this secret too, or put the secret rows in a table of their own."
                raise Fault("secret", message, remedy)

    def is_secret(self, path: str) -> bool:
        """Of a dotted name in a rule set, such as trade.ships.ghost.price."""
        ruleset, _, rest = path.partition(".")
        return any(f"{rest}.".startswith(f"{entry.path}.") for entry in self.secrets[ruleset])

    def mentions_a_secret(self, formula: str, ruleset: str) -> bool:
        names = {entry.row or entry.name for entry in self.secrets[ruleset]}
        return bool(names & set(re.findall(r"\w+", formula.lower())))

    def open_line(self, where: Where) -> int:
        """The number that a line of YAML would have with no secrets, whose length it would tell."""
        if not self.is_for_players:
            return where.line
        starts = self._node_lines.get(where.file, [])
        hidden: set[int] = set()
        for secrets in self.secrets.values():
            for secret in secrets.values():
                own = [node.where.line for node in _nodes(secret) if node.where.file == where.file]
                following = bisect_right(starts, max(own, default=where.line))
                if own and following < len(starts) and starts[following] <= where.line:
                    hidden.update(range(min(own), starts[following]))
        cut = sum(
            count
            for place, count in self._lines_cut.items()
            if place.file == where.file and place.line < where.line and place.line not in hidden
        )
        return where.line - len(hidden) - cut


def _nodes(node: Node) -> Iterator[Node]:
    yield node
    if not isinstance(node.content, str):
        for each in node.content.values() if isinstance(node.content, dict) else node.content:
            yield from _nodes(each)


def _refuse_open_ones(
    name: str, secrets: dict[Entry, Node], original: RawSet, problems: Problems
) -> None:
    """Takes them out of `secrets`, so that nothing that rests on them fails too."""
    secret_already = rule_secrets.secret_entries(original)
    whole = {entry.name for entry in secret_already if entry.section == "tables"}
    for entry, _ in rule_secrets.entries_of(original):
        is_part_of_one = entry.section == "tables" and entry.name in whole and not entry.row
        is_in_one = Entry(entry.section, entry.name) in secret_already
        if (
            entry in secrets
            and entry not in secret_already
            and not is_part_of_one
            and not is_in_one
        ):
            node = secrets.pop(entry)
            problems.add(
                node.entries().get("secret", node).where,
                "secret",
                f"The players use {name}.{entry.path}, so it and any change to it can't be secret.",
                'Remove "secret", or put a new secret value or row under "add:" instead.',
            )
