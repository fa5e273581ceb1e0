"""Retells the problems in files that a GM doesn't have, as one at the line that caused them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from waggoner.problems import Problem, Where, listed
from waggoner.rules.files import BUNDLED, walk
from waggoner.rules.house_mends import keep_it, problems_after, stand_ins, typed
from waggoner.rules.house_suspects import Suspect, entry_at, likeliest, suspects_in
from waggoner.rules.nodes import as_label
from waggoner.rules.ownership import SHIPPED, has_own_file
from waggoner.rules.row_names import plural
from waggoner.rules.ruleset import RuleSet
from waggoner.rules.settings import Settings

_KINDS = {
    "switches": "switch",
    "types": "field",
    "terms": "glossary entry",
    "claims": "cross-check",
    "about": "credit",
}
# These say nothing of what the rules need, and some do not stop a build.
_AS_THEY_ARE = (
    "broken-",
    "typed-number",
    "markdown",
    "pdf",
    "template",
    "table-",
    "secret",
    "claim",
)
_MOST_NAMED = 3
_STAND_IN = 'Keep it, or let another row stand in, by adding this under "change:":'


class _Retold(Problem):
    """The rules are read before the pages, and what was said of them is not said again."""

    __slots__ = ()


def retold(
    problems: Iterable[Problem], folder: Path, settings: Settings, sets: Mapping[str, RuleSet]
) -> list[Problem]:
    kept: list[Problem] = []
    by_set: defaultdict[str, list[Problem]] = defaultdict(list)
    suspects = {name: suspects_in(rules) for name, rules in sets.items()}
    for problem in dict.fromkeys(problems):
        owner = _owner(problem, [name for name in sets if suspects[name]])
        if not _is_ours(problem.where.file, folder):
            is_a_gap = owner and _removals_behind(problem, suspects[owner], sets[owner])
            (by_set[owner] if is_a_gap else kept).append(problem)
        elif where := _own_file_behind(problem, folder, settings):
            kept.append(_moved(problem, where))
        else:
            (by_set[owner] if owner else kept).append(problem)
    told = [each for each in kept if isinstance(each, _Retold)]
    for name, theirs in by_set.items():
        for cause, problem in _at_their_causes(theirs, suspects[name], sets[name]).items():
            if not any(each.where == cause.where and cause.path in each.message for each in told):
                kept.append(_Retold(*problem))
    needed = {each.where for each in kept if each.code == "needed"}
    return [each for each in kept if each.code != "tool" or each.where not in needed]


def _is_ours(file: str, folder: Path) -> bool:
    is_generated = file.endswith(".html") and not file.startswith(("templates/", "content/"))
    is_bundled = file in SHIPPED or (file.startswith("templates/") and (BUNDLED / file).exists())
    return (is_generated or is_bundled) and not has_own_file(folder, file)


def _owner(problem: Problem, edited: list[str]) -> str:
    words = re.findall(r"\w+", f"{problem.where.file} {problem.message}")
    return next((word for word in words if word in edited), next(iter(edited), ""))


def _source(where: Where) -> str:
    """The line of one of our files."""
    path = BUNDLED / where.file
    lines = path.read_text(encoding="utf-8").split("\n") if path.is_file() else []
    return "".join(lines[where.line - 1 : where.line])


def _own_file_behind(problem: Problem, folder: Path, settings: Settings) -> Where | None:
    """Our links break on a page that is replaced or left out, and our templates on theirs."""
    if problem.where.file.startswith("templates/"):
        own = [name for name in walk(folder / "templates", "templates/") if name.endswith(".html")]
        return Where(own[0]) if own else None
    if not problem.code.startswith("broken-"):
        return None
    for link in re.findall(r"\]\(([\w-]+\.md)", _source(problem.where)):
        page = f"{problem.where.file.rpartition('/')[0]}/{link}"
        if has_own_file(folder, page):
            return Where(page)
    leaves_pages_out = settings.ignore or settings.secret or settings.rulesets is not None
    return Where("waggoner.yaml") if leaves_pages_out else None


def _moved(problem: Problem, where: Where) -> Problem:
    if problem.code == "template":
        message = (
            f"Waggoner's own {problem.where.file} fails with your templates. {problem.message}"
        )
        return problem._replace(where=where, message=message)
    page = _title_of_page(problem.where)
    message = f"The page “{page}” has a link that no longer works. {problem.message}"
    remedy = "Keep the heading that it links to."
    if problem.code != "broken-anchor":
        remedy = 'Take that page out of "ignore", or ignore the one that links to it too.'
    return Problem(where, problem.code, message, remedy)


def _removals_behind(problem: Problem, suspects: list[Suspect], rules: RuleSet) -> list[Suspect]:
    """For a gap in a table that the GM has only taken rows out of."""
    if problem.code != "table-gap" or problem.where.file != "house.yaml":
        return []
    edits = [each for each in suspects if problem.message.startswith(f"{rules.name}.{each.name}:")]
    return edits if all(each.is_lost for each in edits) else []


def _by_cause(
    problems: list[Problem], suspects: list[Suspect], rules: RuleSet
) -> dict[Suspect, list[Problem]]:
    found = defaultdict(list)
    for problem in problems:
        entry = entry_at(problem.where, rules)
        source = str(entry.node.as_data()) if entry else _source(problem.where)
        removals = _removals_behind(problem, suspects, rules)
        for cause in removals or [likeliest(problem, source, suspects, rules)]:
            found[cause].append(problem)
    return found


def _at_their_causes(
    problems: list[Problem], suspects: list[Suspect], rules: RuleSet
) -> dict[Suspect, Problem]:
    causes = _by_cause(problems, suspects, rules)
    mends = {cause: stand_ins(cause, rules) for cause in causes if cause.is_lost}
    lines = {path: text for each in mends.values() for path, text in each.items()}
    left = problems_after(lines, rules) if lines else None
    # A problem that the GM has anyway is no fault of the remedy.
    ours = [
        each for each in left or [] if each.where.file != "house.yaml" or each.code == "table-gap"
    ]
    unmended = _by_cause(ours, suspects, rules)
    retellings = {}
    for cause, theirs in causes.items():
        users = list(dict.fromkeys(_user(each, cause, rules) for each in sorted(theirs)))
        if not cause.is_lost or theirs[0].code in ("claim", "pdf"):
            retellings[cause] = _spoiled(cause, min(theirs), rules)
            continue
        needs = "needs" if len(users) == 1 else "need"
        message = (
            f"The rules can't do without {rules.name}.{cause.path}: {_in_words(users)} {needs} it."
        )
        remedy = keep_it(cause, rules)
        if mends[cause] and left is not None and cause not in unmended:
            remedy = _STAND_IN + typed(mends[cause], rules)
        is_a_gap = all(each.code == "table-gap" for each in theirs)
        retellings[cause] = Problem(
            cause.where, "table-gap" if is_a_gap else "needed", message, remedy
        )
    return retellings


def _spoiled(cause: Suspect, problem: Problem, rules: RuleSet) -> Problem:
    """For a change or an addition that something of ours does not fit."""
    user = _in_words([_user(problem, cause, rules)])
    what = "a cross-check" if problem.code == "claim" else user
    message = f"With this house rule for {rules.name}.{cause.path}, {what} fails. {problem.message}"
    remedy = "Undo it, or keep to the kind of figure and the names that the book has."
    if problem.code in ("claim", "pdf", "calculation", "secret"):
        remedy = problem.remedy
    is_its_own_kind = problem.code.startswith(_AS_THEY_ARE) or problem.code in (
        "calculation",
        "cycle",
        "limit",
    )
    return Problem(cause.where, problem.code if is_its_own_kind else "needed", message, remedy)


def _user(problem: Problem, cause: Suspect, rules: RuleSet) -> tuple[str, str]:
    """The kind and the title of what the problem is in, as a reader of the site knows it."""
    entry = entry_at(problem.where, rules)
    if problem.code == "table-gap" and not entry:
        section, name, node = "tables", cause.name, rules.raw["tables"][cause.name]
    elif entry:
        section, name, node = entry
    else:
        return "page", _title_of_page(problem.where)
    own = node.content if isinstance(node.content, dict) else {}
    title = own.get("title") or own.get("label")
    kind = _KINDS.get(section, section.removesuffix("s"))
    return kind, title.scalar() if title else as_label(node.key or name)


def _in_words(users: list[tuple[str, str]]) -> str:
    titles = defaultdict(list)
    for kind, title in users:
        titles[kind].append(f"“{title}”")
    return listed(
        f"the {plural(kind) if len(each) > 1 else kind} {listed(each, most=_MOST_NAMED)}"
        for kind, each in titles.items()
    )


def _title_of_page(where: Where) -> str:
    path = BUNDLED / where.file
    text = path.read_text(encoding="utf-8") if path.is_file() else ""
    heading = re.search("^# (.*)", text, re.M)
    return heading[1] if heading else where.file
