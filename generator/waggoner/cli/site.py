"""build, check and serve."""

import errno
import threading
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from waggoner.cli.project import project_folder
from waggoner.cli.terminal import Progress, complain, count, say, say_json
from waggoner.edition.held import Audience, Held, HeldKind
from waggoner.problems import Problem, ProjectError, Refusal, listed
from waggoner.rules.files import CellWhere

if TYPE_CHECKING:
    from waggoner.build.output import Output
    from waggoner.build.turns import Turn

_USUAL_PORTS = range(8000, 8020)  # the players' preview and the GM's may run side by side
_HELD_KINDS: dict[HeldKind, str] = {
    "page": "secret page",
    "block": "secret block",
    "rule": "secret rule",
    "place": "secret place",
    "file": "secret file",
    "mention": "link to a secret",
    "comment": "comment",
    "unused file": "unused file",
}
_GM_WARNING = "This is the GM's edition, with every secret. Keep it to yourself."


def build(arguments: Namespace) -> int:
    from waggoner.build.output import Output
    from waggoner.build.output_place import GM_FOLDER, PLAYERS_FOLDER
    from waggoner.build.turns import my_turn

    folder = project_folder()
    place = Path(arguments.out or folder / (GM_FOLDER if arguments.gm else PLAYERS_FOLDER))
    with my_turn(place, lambda: complain(f"Waiting for another build of {place} to end.")) as turn:
        output = Output(place, folder, arguments.gm)
        return _build_in_turn(folder, output, not arguments.no_pdf, turn, place / "index.html")


def _build_in_turn(folder: Path, output: "Output", pdfs: bool, turn: "Turn", home: Path) -> int:
    from waggoner.build.cores import meanwhile
    from waggoner.build.freshness import inputs_digest
    from waggoner.build.turns import LastBuild

    last = turn.last_build
    with meanwhile(lambda: inputs_digest(folder, pdfs)) as digest:
        if last.inputs and output.is_as_built(last.manifest) and digest() == last.inputs:
            say("\n".join(filter(None, [last.held_back, f"Nothing has changed. Open {home}"])))
            return 0

        from waggoner.build import building
        from waggoner.build.kept_pieces import KeptPieces
        from waggoner.build.pango import NoPangoError

        inputs = digest()  # before any file is read, so that a later save is never missed

    kept = KeptPieces(turn.note)
    status = 0
    try:
        with Progress() as progress:
            try:
                report = building.build(folder, output, kept, pdfs, progress)
            except NoPangoError as error:
                complain(f"{error.problem.message}\n  {error.problem.remedy}")
                report = building.build(folder, output, kept, False, progress)
                status = 1
    except ProjectError as error:
        complain(f"{error}\n{count(len(error.problems), 'problem')}. The site is as it was.")
        return 1
    held_back = _GM_WARNING if output.for_gm else _held_back(report.held)
    # A build with anything amiss is never skipped as unchanged, so that it is shown again.
    is_clean = not report.warnings and not status
    turn.leave_word(LastBuild(inputs if is_clean else "", report.manifest, held_back))
    for warning in report.warnings:
        complain(str(warning))
    if report.left_out:
        complain(f"Left out {listed(report.left_out)}, which can't be printed as things are.")
        status = 1
    built = count(report.pages, "page")
    if report.pdfs:
        built += f" and {count(report.pdfs, 'PDF')} ({report.pdfs_made} made afresh)"
    elif pdfs and not status:
        say('There is nothing to print. Give a page "book: yes" or "handout: yes" at its top.')
    say("\n".join(filter(None, [held_back, f"Built {built}. Open {home}"])))
    return status


def _held_back(held: Iterable[Held]) -> str:
    totals: Counter[HeldKind] = Counter(each.kind for each in held if each.kind != "mention")
    counts = [count(totals[kind], words) for kind, words in _HELD_KINDS.items() if kind in totals]
    return f"Held back {listed(counts)}. To see which: waggoner check --secrets" if counts else ""


def check(arguments: Namespace) -> int:
    from waggoner.build import checking
    from waggoner.build.whole_site import fails_the_check

    folder = project_folder()
    with Progress() as progress:
        problems, held = checking.check(folder, progress)
    if arguments.format == "json":
        data = {"problems": [_problem_as_json(problem) for problem in problems]}
        if arguments.secrets:
            data["held_back"] = [
                {"kind": each.kind, **each.where._asdict(), "name": each.name} for each in held
            ]
        say_json(data)
    else:
        lines = [*map(_annotation if arguments.format == "github" else str, problems)]
        if arguments.secrets:
            lines += _held_lines(held)
        say("\n".join([*lines, _summary(problems)]))
    return int(any(map(fails_the_check, problems)))


def _problem_as_json(problem: Problem) -> dict[str, object]:
    where = problem.where._asdict()
    if isinstance(problem.where, CellWhere):
        where["column"] = problem.where.column
    return {"code": problem.code, **where, "message": problem.message, "remedy": problem.remedy}


def _held_lines(held: list[Held]) -> list[str]:
    if not held:
        return ["Nothing is held back from the players."]
    lines = [f"  {each.where}: {_HELD_KINDS[each.kind]} {each.name}".rstrip() for each in held]
    return ["Held back from the players:", *lines]


def _summary(problems: list[Problem]) -> str:
    from waggoner.build.whole_site import fails_the_check

    if problems and not any(map(fails_the_check, problems)):
        return f"{count(len(problems), 'warning')}. The site can be published as it is."
    return f"{count(len(problems), 'problem')}." if problems else "No problems."


def _annotation(problem: Problem) -> str:
    from waggoner.build.whole_site import fails_the_check

    def escaped(text: str, also: str = "") -> str:
        return "".join(f"%{ord(c):02X}" if c in f"%\r\n{also}" else c for c in text)

    place = (
        f"file={escaped(problem.where.file, ':,')},line={problem.where.line},title={problem.code}"
    )
    cell = f"In {problem.where.cell}: " if isinstance(problem.where, CellWhere) else ""
    level = "error" if fails_the_check(problem) else "warning"
    return f"::{level} {place}::{escaped(cell + problem.message)}%0A{escaped(problem.remedy)}"


def _report(problems: list[Problem], before: list[Problem]) -> None:
    from waggoner.build.whole_site import stops_the_build

    def identity(problem: Problem) -> tuple[str, str]:
        return problem.where.file, problem.message  # an edit above it moves its line

    lines = [f"{'Error' if stops_the_build(each) else 'Warning'}: {each}" for each in problems]
    if mended := Counter(map(identity, before)) - Counter(map(identity, problems)):
        lines.insert(0, f"Mended {count(mended.total(), 'problem')}.")
    summary = _summary(problems)
    if any(map(stops_the_build, problems)):
        summary += " The preview stays as it last was until the errors are mended."
    say("\n".join([*lines, summary]))


def serve(arguments: Namespace) -> int:
    from waggoner.build.preview import Preview
    from waggoner.build.server import PreviewServer

    preview = Preview(project_folder(), Audience.GM if arguments.gm else Audience.PLAYERS)
    host = arguments.host
    ports = _USUAL_PORTS if arguments.port is None else [arguments.port]
    for port in ports:
        try:
            server = PreviewServer(preview, host, port)
            break
        except OSError as error:
            if error.errno != errno.EADDRINUSE or port == ports[-1]:
                message = f"Can't listen on {host} port {port}: {error.strerror}. Try --port 0."
                raise Refusal(message) from None

    name = f"[{host}]" if ":" in host else host
    edition = "the GM's edition " if arguments.gm else ""
    say(f"Previewing {edition}at http://{name}:{server.server_port}/ (Ctrl+C stops it)")
    if host in ("0.0.0.0", "::"):
        say(f"To edit the rules, open http://localhost:{server.server_port}/ on this machine.")
    elif not server.is_private:
        say("The rules can't be edited at this address. To edit them too, use --host 0.0.0.0.")
    threading.Thread(target=preview.watch, args=(_report,), daemon=True).start()
    with server:
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            say("Stopped.")
    return 0
