"""What is wrong with a project: where it is, a stable code, and what to do about it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple


class Where(NamedTuple):
    file: str
    line: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Problem(NamedTuple):
    where: Where
    code: str
    message: str
    remedy: str

    def __str__(self) -> str:
        return f"{self.where}: {self.message} [{self.code}]\n  {self.remedy}"


class Fault(Exception):  # noqa: N818
    """A problem on its way up to the code that knows the file and line."""

    def __init__(self, code: str, message: str, remedy: str, where: Where | None = None) -> None:
        super().__init__(code, message, remedy, where)
        self.code, self.message, self.remedy, self.where = code, message, remedy, where

    def __str__(self) -> str:
        return f"{self.message} {self.remedy}"

    def at(self, where: Where) -> Problem:
        return Problem(self.where or where, self.code, self.message, self.remedy)


class AlreadyReported(Exception):  # noqa: N818
    """Raised on meeting a broken definition, so that one mistake gives one message."""


class ProjectError(Exception):
    """The project has problems that prevent right output."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Refusal(Exception):  # noqa: N818
    """A calculator will not answer. `input` names the input at fault, if one is."""

    def __init__(self, message: str, input: str = "") -> None:
        super().__init__(message, input)
        self.message, self.input = message, input

    def __str__(self) -> str:
        return self.message


class Problems(list[Problem]):
    """Gathers problems, so that one run reports them all."""

    def add(self, where: Where, code: str, message: str, remedy: str) -> None:
        self.append(Problem(where, code, message, remedy))

    @contextmanager
    def at(self, where: Where) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self.append(fault.at(where))
        except AlreadyReported:
            pass


def own_fault(error: Exception) -> Problem:
    """For an error that nothing foresaw, in place of a traceback."""
    import traceback

    frame = traceback.extract_tb(error.__traceback__)[-1]
    where = Where(frame.filename.rpartition("site-packages")[2].lstrip("/\\"), frame.lineno or 1)
    remedy = "Undo your last edit, and please report this with that edit."
    return Problem(where, "internal", f"This is a fault in Waggoner: {error!r}.", remedy)


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(name.lower()[:80], list(known), 1, cutoff)), None)


def listed(words: Iterable[str], last: str = "and", most: int = 20) -> str:
    items = list(words)
    if len(items) > most:
        items = [*items[:most], f"{len(items) - most} more"]
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def suggest(name: str, known: Iterable[str], prefix: str = "") -> str:
    """The remedy for a name that is not known."""
    names = list(known)
    if match := nearest(name, names):
        return f"Did you mean {prefix}{match}?"
    return f"Choose from {listed(names, 'or')}." if names else "Remove it, or define it first."


def quoted(text: str) -> str:
    words = " ".join(text[:200].split())
    return f'"{words}"' if len(words) <= 60 else f'"{words[:57]}…"'
