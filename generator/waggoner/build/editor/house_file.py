"""house.yaml on the disk. It changes all at once, and never over an edit that was not seen."""

import os
import secrets
import shutil
from codecs import BOM_UTF8
from pathlib import Path
from typing import NamedTuple

from waggoner import limits
from waggoner.problems import Refusal
from waggoner.rules.files import read_bytes

NAME = "house.yaml"


class Saved(NamedTuple):
    """None stands for no file."""

    before: bytes | None
    after: bytes | None
    title: str


def as_text(data: bytes | None) -> str:
    """With its line ends as they were typed."""
    return (data or b"").decode("utf-8-sig")


def as_bytes(text: str, like: bytes | None) -> bytes:
    data = BOM_UTF8 * (like or b"").startswith(BOM_UTF8) + text.encode()
    if len(data) > limits.FILE_BYTES:
        raise Refusal(f"This would make {NAME} over {limits.FILE_BYTES:,} bytes. Shorten it.")
    return data


class HouseFile:
    def __init__(self, folder: Path) -> None:
        self._path = folder / NAME
        self._history: list[Saved] = []

    def read(self) -> bytes | None:
        return read_bytes(self._path, NAME) if self._path.exists() else None

    def save(self, change: Saved) -> None:
        self._replace(change.before, change.after)
        self._history.append(change)

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def undo(self) -> str:
        if not self._history:
            raise Refusal("There is nothing to undo.")
        last = self._history[-1]
        if self.read() != last.after:
            raise Refusal(
                f"{NAME} has been edited elsewhere since then, and undoing would lose that edit. "
                "Tap the figure to change it back."
            )
        self._replace(last.after, last.before)
        return self._history.pop().title

    def _replace(self, old: bytes | None, new: bytes | None) -> None:
        target = Path(os.path.realpath(self._path))
        draft = target.with_name(f".waggoner-{secrets.token_hex(4)}.tmp")
        try:
            if old is not None and not os.access(target, os.W_OK):
                raise PermissionError(0, "It is read-only")
            if new is not None:
                _write(draft, new, None if old is None else target)
            if self.read() != old:
                raise Refusal(f"{NAME} was saved elsewhere just now, and is left so. Try again.")
            if new is None:
                target.unlink()
            else:
                draft.replace(target)
        except OSError as error:
            remedy = "Check that you may change it and its folder."
            raise Refusal(f"{NAME} can't be written: {error.strerror}. {remedy}") from None
        finally:
            if draft.exists():
                draft.unlink()


def _write(path: Path, data: bytes, model: Path | None) -> None:
    with path.open("xb") as file:
        if model:  # first, since the rules may hold secrets
            shutil.copymode(model, path)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
