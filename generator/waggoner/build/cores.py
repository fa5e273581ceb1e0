"""The machine's cores, and a way to have a second one do a job while the first goes on."""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import BinaryIO, NoReturn, TypeVar

from waggoner.build.signals import signals_held
from waggoner.problems import Fault

Outcome = TypeVar("Outcome")

# A forked process inherits all that is loaded. Forking is unsafe on macOS and absent on Windows.
START_METHOD = os.environ.get("WAGGONER_START_METHOD") or (
    "fork" if sys.platform == "linux" else "spawn"
)


def core_count() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def process_lost() -> Fault:
    message = "One of the build's processes was ended, perhaps for want of memory."
    return Fault("internal", message, "Close some programs, and try again.")


@contextmanager
def meanwhile(job: Callable[[], Outcome], is_large: bool = True) -> Iterator[Callable[[], Outcome]]:
    """Gives a function that waits for the outcome.

    That function does the job itself if there is no core to fork to, or too little to gain.
    """
    if sys.platform == "win32" or START_METHOD != "fork" or core_count() == 1 or not is_large:
        yield cache(job)
        return
    ours, theirs = os.pipe()
    child = 0

    @cache
    def outcome() -> Outcome:
        try:
            found: Outcome | Exception = pickle.load(line)
        except (EOFError, pickle.UnpicklingError):
            raise process_lost() from None
        if isinstance(found, Exception):
            raise found
        return found

    with open(ours, "rb") as line:
        try:
            # The child never leaves this block, so signals reach only the parent, which stops it.
            with signals_held(), open(theirs, "wb") as answer:
                child = os.fork()
                if not child:
                    line.close()
                    _do_and_exit(job, answer)
            yield outcome
        finally:
            if child:
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)


def _do_and_exit(job: Callable[[], object], answer: BinaryIO) -> NoReturn:
    try:
        try:
            outcome = job()
        except Exception as error:
            outcome = error
        pickle.dump(outcome, answer)
        answer.flush()
    finally:
        os._exit(0)  # the tidying is the parent's
