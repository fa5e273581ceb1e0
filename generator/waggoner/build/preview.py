"""The site as `serve` holds it: in memory, made on demand, and the last good one kept."""

import io
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from waggoner.build import printing, tasks
from waggoner.build.pango import NoPangoError
from waggoner.build.site import BuiltPage, Site
from waggoner.build.whole_site import assemble, stops_the_build
from waggoner.edition.edition import Edition
from waggoner.edition.held import Audience, HeldKind
from waggoner.problems import Fault, Problem, ProjectError, Where, own_fault
from waggoner.publish.paper.pieces import Piece
from waggoner.publish.paths import BOOK, SITE_ZIP, pdf_path
from waggoner.publish.web.offline import write_zip
from waggoner.rules.files import FileData, project_files
from waggoner.rules.project import Project

_QUIET = 0.25  # seconds without a change, before the pages that nobody asked for are made
Stamps = dict[str, tuple[int, int, int]]


class Preview:
    def __init__(self, folder: Path, audience: Audience) -> None:
        self.folder = folder
        self.audience = audience
        # It rises whenever a browser should reload, as one left open from an earlier run should.
        self.version = time.time_ns()
        self.problems: list[Problem] = []
        self._lock = threading.Lock()
        self._stamps: Stamps = {}
        self._site: Site | None = None
        self._last_good: Site | None = None
        self._built: dict[str, BuiltPage] = {}
        self._good: dict[str, FileData] = {}
        self._hidden: Counter[tuple[str, HeldKind, str]] = Counter()
        self._printed: dict[str, tuple[str, printing.Printed]] = {}  # by page, each with its key
        self._pieces: dict[str, Piece] = {}
        self._whole = False  # whether `problems` has all that there are
        self._last_wanted = 0.0

    def _stamps_now(self) -> Stamps:
        stamps: Stamps = {}
        for name, path in project_files(self.folder).items():
            with suppress(OSError):
                stat = path.stat()
                stamps[name] = stat.st_mtime_ns, stat.st_size, stat.st_ino
        return stamps

    def _refresh(self, ready: Site | None = None) -> None:
        """Each request looks at the files itself, so it never waits for a watcher to notice.

        `ready` has been read already, with the house.yaml that is there now.
        """
        stamps = self._stamps_now()
        if stamps == self._stamps:
            return
        changed = {
            name.removeprefix("bundled/").partition("/")[0]
            for name, _ in stamps.items() ^ self._stamps.items()
        }
        old = self._site
        self._stamps = stamps
        self._built = {}
        self._whole = False
        self.version += 1
        self._last_wanted = time.monotonic()
        if ready and changed == {"house.yaml"}:
            self._site = ready
            self.problems = ready.early_problems
        else:
            self._read(old, changed)
        self._forget_what_may_now_be_secret()

    def _read(self, old: Site | None, changed: set[str]) -> None:
        design = old.design if old and "templates" not in changed else None
        if old and changed <= {"content", "templates"}:
            project = old.project
            edition = old.edition
        else:
            edition = Edition(self.audience)
            project = Project(self.folder, edition)
        project.read_what_is_the_projects_own()
        try:
            self._site = Site(project, edition, True, design)
            self.problems = self._site.early_problems
        except Fault as fault:
            self._site = None
            self._whole = True
            self.problems = [fault.at(Where("templates"))]

    def _forget_what_may_now_be_secret(self) -> None:
        """The last good site stands in for a broken one, but never to show what is now hidden."""
        held = self._site.held if self._site else set()
        hidden = Counter((each.where.file, each.kind, each.name) for each in held)
        doubts = any(problem.code == "secret" for problem in self.problems)
        if hidden - self._hidden or doubts or not self._site:
            self._good = {}
            self._last_good = None
        self._hidden = hidden

    @property
    def _broken(self) -> bool:
        return any(map(stops_the_build, self.problems))

    def _page(self, site: Site, path: str) -> BuiltPage:
        if path not in self._built:
            self._built[path] = site.build_page(path)
        return self._built[path]

    def _finish(self, site: Site) -> None:
        site.project.read_all()
        files, found = assemble(site, {path: self._page(site, path) for path in site.outline.pages})
        problems = found.problems + [
            problem for name in site.project.own_sets for problem in tasks.audit(site, name)
        ]
        problems = site.project.for_the_gm(problems)
        self.version += not set(problems) <= set(self.problems)
        self.problems = sorted(set(problems))
        self._whole = True
        if not self._broken:
            self._good = files
            self._last_good = site

    @contextmanager
    def to_itself(self) -> Iterator[None]:
        """A site reads its parts as they are asked for, so only one thread may use it at a time."""
        self._last_wanted = time.monotonic()
        with self._lock:
            yield
            self._last_wanted = time.monotonic()

    def current(self) -> tuple[Site | None, list[Problem]]:
        """The site as the files are now, and its errors. For a thread that has it to itself."""
        self._refresh()
        return self._site, list(filter(stops_the_build, self.problems))

    def take_up(self, site: Site, is_still_so: Callable[[], bool]) -> None:
        """Spares reading again a house.yaml that the editor has tried and then saved."""
        self._refresh(site)
        if not is_still_so():
            self._stamps = {}

    @property
    def shown(self) -> Site | None:
        """The one that pages come from."""
        return self._last_good

    def get(self, path: str) -> tuple[bytes | None, list[Problem]]:
        with self.to_itself():
            self._refresh()
            site = self._site
            if site and not self._broken:
                self._bring_up_to_date(site, path)
            if not self._broken:
                self._last_good = site
            elif self._last_good and path in self._last_good.outline.pages:
                self._good.update(self._last_good.build_page(path).files)
            data = self._good.get(path)
            return data.read_bytes() if isinstance(data, Path) else data, self.problems

    def _bring_up_to_date(self, site: Site, path: str) -> None:
        if path in site.outline.pages:
            built = self._page(site, path)
            problems = {*self.problems, *built.findings.problems}
            self.problems = sorted(set(site.project.for_the_gm(problems)))
            if not self._broken:
                self._good.update(site.assets.files | built.files)
        elif page := printing.pdf_pages(site).get(path):
            if flaws := self._print(site, page):
                raise ProjectError(site.project.for_the_gm(flaws))
        elif not self._whole and path not in site.assets.files and not self._has_made(path):
            self._finish(site)
        if path == SITE_ZIP and path not in self._good and not self._broken:
            for page in dict.fromkeys(printing.pdf_pages(site).values()):
                self._print(site, page)
            archive = io.BytesIO()
            write_zip(self._good, archive)
            self._good[path] = archive.getvalue()

    def _has_made(self, path: str) -> bool:
        return any(path in page.files for page in self._built.values())

    def _print(self, site: Site, page: str) -> list[Problem]:
        """Gives the problems that keep it from being printed."""
        job = printing.print_job(site, page)
        key, printed = self._printed.get(page, ("", None))
        if not printed or key != job.key + str(site.papers) or job.problems:
            try:
                printed = printing.print_one(site, job, self._pieces)
            except NoPangoError as error:
                printed = printing.Printed(page, {}, [error.problem])
            self._printed[page] = job.key + str(site.papers), printed
            if page == BOOK:
                self._pieces = {key: self._pieces[key] for key in self._pieces.keys() & job.pieces}
        for paper in site.papers:
            self._good.pop(pdf_path(page, paper), None)
        self._good.update(printed.pdfs)
        return [] if printed.pdfs else printed.problems

    def watch(self, report: Callable[[list[Problem], list[Problem]], None]) -> None:
        """Reports the problems, beside those that it reported last, whenever they change."""
        reported: list[Problem] | None = None
        while True:
            try:
                problems = self.all_problems()
            except Exception as error:  # the next save must still be noticed
                problems = self.problems = [own_fault(error)]
                self._whole = True
            if problems is not None and problems != reported:
                report(problems, reported or [])
                reported = problems
            time.sleep(0.1)

    def all_problems(self) -> list[Problem] | None:
        """Makes the rest of the site a page at a time. None if it stood aside for a request."""
        with self._lock:
            self._refresh()
            site = self._site
            built = self._built
            if not site or self._whole:
                return self.problems
        for path in site.outline.pages:
            with self._lock:
                if built is not self._built or time.monotonic() - self._last_wanted < _QUIET:
                    return None
                self._page(site, path)
            time.sleep(0)
        with self._lock:
            if built is not self._built:
                return None
            self._finish(site)
            return self.problems
