"""Printing, in which a user's text stays text."""

import re
import sys
import time

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class WrongCallError(Exception):
    """The command line itself is at fault."""


def say(text: str) -> None:
    print(_CONTROLS.sub("�", text), flush=True)


def complain(text: str) -> None:
    print(_CONTROLS.sub("�", text), file=sys.stderr, flush=True)


def say_json(data: object) -> None:
    import json

    print(json.dumps(data))


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


class Progress:
    """A line that rewrites itself, on a terminal only."""

    def __init__(self) -> None:
        self.shown = time.monotonic()

    def __call__(self, what: str, done: int, total: int) -> None:
        if sys.stderr.isatty() and time.monotonic() - self.shown > 0.1:
            self.shown = time.monotonic()
            print(f"{what} {done:,} of {total:,}".ljust(40), end="\r", file=sys.stderr, flush=True)

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        if sys.stderr.isatty():
            print(" " * 40, end="\r", file=sys.stderr, flush=True)
