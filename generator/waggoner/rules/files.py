"""A project's files, which lie over the bundled ones."""

import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import IO, BinaryIO

from waggoner import limits
from waggoner.problems import Fault, Where
from waggoner.rules.layout import ENDINGS, layout_problems

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the data inside the package; in a checkout it is at the top level.
BUNDLED = _PACKAGE / "bundled" if _PACKAGE.parent.name != "generator" else _PACKAGE.parents[1]
PROJECT_FOLDERS = tuple(ENDINGS)
# A file's bytes, or where they are. Pictures stay on the disk, since there may be gigabytes.
FileData = bytes | Path
_CHUNK = 1 << 20
_IN_NOTEPAD = "Save it as UTF-8 (in Notepad: Save As, then Encoding)."
_CSV = "*.[cC][sS][vV]"


class CellWhere(Where):
    """A cell of a CSV file. Its `line` is the row's number in the spreadsheet."""

    column: str

    @property
    def cell(self) -> str:
        return f"row {self.line}, column {self.column}"

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cell}"


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


def digest_of(data: FileData) -> str:
    if isinstance(data, bytes):
        return digest(data)
    with open(data, "rb", buffering=0) as file:
        return digest_of_stream(file)


def digest_of_stream(file: BinaryIO) -> str:
    # hashlib.file_digest clears a large buffer for each file, and most of ours are small.
    running = sha256()
    while chunk := file.read(_CHUNK):
        running.update(chunk)
    return running.hexdigest()[:16]


def copy_into(target: IO[bytes], data: FileData) -> None:
    if isinstance(data, bytes):
        target.write(data)
    else:
        with data.open("rb") as file:
            shutil.copyfileobj(file, target, _CHUNK)


def walk(folder: Path, prefix: str = "") -> dict[str, Path]:
    """Every visible file, by its path from `folder`. A link to a folder is listed, not followed."""
    found: dict[str, Path] = {}
    if folder.is_dir():
        for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
            if entry.name.startswith((".", "~$")) or entry.name.endswith("~"):
                continue
            if entry.is_dir(follow_symlinks=False):
                found |= walk(folder / entry.name, f"{prefix}{entry.name}/")
            else:
                found[prefix + entry.name] = folder / entry.name
    return found


def layered(project: Path, folder: str) -> dict[str, Path]:
    return walk(BUNDLED / folder) | walk(project / folder)


def csv_files(project: Path) -> dict[str, Path]:
    """Those that a table may name: beside house.yaml, one folder down, or in rulesdata/."""
    found = {}
    for pattern in (_CSV, f"*/{_CSV}", f"rulesdata/**/{_CSV}"):
        for path in sorted(project.glob(pattern)):
            name = path.relative_to(project).as_posix()
            if not name.startswith(("content/", "templates/", ".")):
                found[name] = path
    return found


def project_files(project: Path) -> dict[str, Path]:
    """Every file that a build reads, other than the code, and whatever it would refuse."""
    files = {
        path.name: path
        for pattern in ("house.*", "waggoner.*", "world.*")
        for path in sorted(project.glob(pattern))
    }
    files |= csv_files(project)
    for problem in layout_problems(project):
        files[f"misplaced/{problem.where.file}"] = project / problem.where.file
    for root, prefix in ((BUNDLED, "bundled/"), (project, "")):
        for folder in PROJECT_FOLDERS:
            files |= walk(root / folder, f"{prefix}{folder}/")
    return files


@contextmanager
def opened(path: Path, name: str, most: int) -> Iterator[BinaryIO]:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # reading a pipe would never end
            raise OSError(0, "It is not a plain file")
        if status.st_size > most:
            message = f"{name} is over {most:,} bytes."
            raise Fault("limit", message, "Split it or shrink it.", Where(name))
        with open(path, "rb", buffering=0) as file:
            yield file
    except OSError as error:
        message = f"{name} can't be read: {error.strerror}."
        remedy = "Check that it is a file that you may open."
        raise Fault("file", message, remedy, Where(name)) from None


def read_bytes(path: Path, name: str, most: int = limits.FILE_BYTES) -> bytes:
    with opened(path, name, most) as file:
        return file.read()


def read_text(path: Path, name: str, save_as: str = _IN_NOTEPAD) -> str:
    data = read_bytes(path, name)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise _not_utf8(name, data.count(b"\n", 0, error.start) + 1, save_as) from None
    if "\0" in text:  # as in UTF-16
        raise _not_utf8(name, 1, save_as)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _not_utf8(name: str, line: int, remedy: str) -> Fault:
    return Fault("encoding", f"{name} is not UTF-8 text.", remedy, Where(name, line))


def refuse_unfit(path: Path, name: str, project: Path) -> None:
    """For a file that may be published."""
    if not name.isascii() and name != name.encode(errors="replace").decode():
        shown = name.encode(errors="replace").decode()
        remedy = "Rename it, typing its accents afresh."
        raise Fault("encoding", f"The name of {shown} is not UTF-8.", remedy, Where(shown))
    if not path.is_symlink():
        return
    if not Path(os.path.realpath(path)).is_relative_to(project.resolve()):
        remedy = "Copy the file into the project, if it is meant to be published."
        raise Fault("file", f"{name} links to outside the project.", remedy, Where(name))
    if path.is_dir():
        remedy = "Move the folder itself here."
        raise Fault("file", f"{name} is a link to a folder.", remedy, Where(name))
