"""Builds of one output folder take turns, and each leaves word for the next.

Both are kept in the temporary folder. What a build was made from includes the secrets, so even
its digest may not go into the site.
"""

import json
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from waggoner.problems import Fault, Where
from waggoner.rules.files import digest


class LastBuild(NamedTuple):
    inputs: str = ""  # the digest of what it was made from
    manifest: str = ""  # the digest of its list of files
    held_back: str = ""  # what it said about that


class Turn:
    def __init__(self, note: Path) -> None:
        self.note = note

    @property
    def last_build(self) -> LastBuild:
        try:
            return LastBuild(*json.loads(self.note.read_bytes()))
        except (OSError, ValueError, TypeError):
            return LastBuild()

    def leave_word(self, build: LastBuild) -> None:
        self.note.write_text(json.dumps(build), encoding="utf-8")


@contextmanager
def my_turn(output: Path, on_waiting: Callable[[], None]) -> Iterator[Turn]:
    """The lock goes with the process, so a build that is killed holds up no other."""
    stem = _own_temporary_folder() / digest(os.fsencode(os.path.realpath(output)))
    with stem.with_suffix(".lock").open("ab") as lock:
        if not _take(lock):
            on_waiting()
            while not _take(lock):
                time.sleep(0.05)
        yield Turn(stem.with_suffix(".json"))


def _take(lock: BinaryIO) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def _own_temporary_folder() -> Path:
    # On Windows each user has a temporary folder, and every file's owner reads as 0.
    user = 0
    if sys.platform != "win32":
        user = os.getuid()
    folder = Path(tempfile.gettempdir(), f"waggoner-{user}")
    folder.mkdir(mode=0o700, exist_ok=True)
    if folder.lstat().st_uid != user:
        remedy = "Have it removed, or set TMPDIR to a folder of your own."
        raise Fault("output", f"{folder} belongs to another user.", remedy, Where(str(folder)))
    return folder
