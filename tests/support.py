"""What the tests share."""

import json
import os
import re
import shutil
import subprocess
import sys
from html import unescape
from pathlib import Path

from waggoner.build import checking, printing, tasks
from waggoner.build.site import open_site
from waggoner.build.whole_site import assemble
from waggoner.edition.edition import Edition
from waggoner.edition.held import Audience
from waggoner.rules.project import Project

ROOT = Path(__file__).resolve().parents[1]
SETS = ("trade", "maritime", "logistics")
# Each switch and its options, as the rulings list them.
SWITCHES = {
    "trade.exactly_500_miles": ["medium", "long"],
    "trade.distance_blocks": ["started", "pro_rata"],
    "trade.officer_count": ["pro_rata", "round_up", "round_down"],
    "trade.skill_raise": ["additive", "compound"],
    "trade.owner_share": ["remainder", "half"],
    "maritime.exact_crew_fraction": ["better", "worse"],
    "maritime.rate_of_fire": ["every_size_rounds", "every_round"],
    "maritime.death_scale": ["hit_points", "ship_hit_points"],
    "maritime.grape_deaths": ["sweeping", "per_25_points"],
    "maritime.chain_shot": ["damage_and_speed", "speed_only"],
    "logistics.check_every": ["voyage", "leg"],
}
HOUSE = """\
change:
  trade.crew.sailor.wage:
    value: 3 gp / month
    why: The war has taken the best hands.
  trade.freight_rate: 50 gp / ton
  trade.minimum_fee: 120 gp
  maritime.ships.cog.price: 16,000 sp
  logistics.slot_price: 45 gp
add:
  maritime.ships.junk:
    name: Junk
    hit_dice: 7
    minimum_crew: 30
    speed_die: d8
    price: 32,000 sp
remove:
  - maritime.ships.raft
rule:
  trade.distance_blocks: pro_rata
"""
NASTY = "<b>Sea & Sky</b> {{ x }}"
PIXEL = bytes.fromhex(
    "89504e470d0a1a0a0000000d49484452000000010000000108000000003a7e9b55"
    "0000000a49444154789c636000000002000148afa4710000000049454e44ae426082"
)


def ship(key, name):
    cells = f"name: {json.dumps(name, ensure_ascii=False)}, hit_dice: 3, minimum_crew: 9"
    return f"  maritime.ships.{key}: {{{cells}, speed_die: d6, price: 700 sp}}\n"


def table(die, *rows):
    return f"| {die} | Result |\n|---|---|\n" + "".join(f"| {row} | x |\n" for row in rows)


def check(folder):
    """In this process, which is quicker than the command."""
    return checking.check(folder.path, lambda *_: None).problems


def document_of(folder, markdown):
    return site_of(folder.write("content/p.md", markdown)).library.page("p.html")


def site_of(folder, audience=Audience.PLAYERS):
    return open_site(folder.path, audience, pdfs=True)


def project_of(path):
    return Project(path, Edition(Audience.COMMANDS))


def edition_of(folder, audience=Audience.PLAYERS):
    """Every file of an edition, built in this process, and its problems. A PDF is its manuscript."""
    site = site_of(folder, audience)
    files, found = assemble(site, tasks.build_pages(site, list(site.outline.pages)))
    files = {
        path: data if isinstance(data, bytes) else data.read_bytes() for path, data in files.items()
    }
    for path, page in printing.pdf_pages(site).items():
        pieces = printing.print_job(site, page).pieces.values()
        files[path] = b"".join(
            each.html.encode() + b"".join(each.images.values()) for each in pieces
        )
    return files, sorted(set(found.problems))


def notes_of(folder, notes, audience=Audience.PLAYERS):
    """Writes these files of content/. Gives what is under each page's title, and the problems."""
    if not (folder.path / "waggoner.yaml").exists():
        folder.only()
    for name, text in notes.items():
        folder.write(f"content/{name}", text)
    files, problems = edition_of(folder, audience)
    bodies = {
        path: re.search(r'(?s)</h1>\s*(.*?)\s*(?:<nav class="turn"|</main>)', data.decode())[1]
        for path, data in files.items()
        if path.endswith(".html")
    }
    return bodies, problems


def files_with(word, files):
    return [
        path
        for path, data in files.items()
        if word.lower() in path.lower() or word.lower().encode() in data.lower()
    ]


def with_modules_from(path):
    """An environment in which the modules under `path` are found first."""
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(path), os.environ.get("PYTHONPATH")]))}


def copy_of_the_repository(path):
    """What a GM gets who copies it, as far as a build reads it."""
    for name in ("generator", "content", "rulesdata", "templates", ".github"):
        shutil.copytree(ROOT / name, path / name)
    for name in ("house.yaml", "waggoner.yaml"):
        shutil.copy(ROOT / name, path / name)
    return Folder(path)


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", re.sub("</t[dh]>", " ", html))).split())


class Folder:
    """A GM's project, driven through the real command."""

    def __init__(self, path):
        self.path = path
        self.site = path / "site"
        path.mkdir(parents=True, exist_ok=True)

    def write(self, name, content):
        target = self.path / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content if isinstance(content, bytes) else content.encode())
        return self

    def empty(self):
        """For a property test, whose examples share one folder."""
        shutil.rmtree(self.path)
        self.path.mkdir()
        return self

    def house(self, text):
        return self.write("house.yaml", text)

    def only(self, *sets):
        return self.write("waggoner.yaml", f"paper: letter\nrulesets: [{', '.join(sets)}]\n")

    def run(self, *words, status=0, env=None, **options):
        done = subprocess.run(
            [sys.executable, "-m", "waggoner", *words],
            cwd=self.path,
            capture_output=True,
            encoding="utf-8",
            env=os.environ | (env or {}),
            check=False,
            **options,
        )
        assert not re.search(r"Traceback|\[internal\]", done.stderr), done.stderr
        assert status in (None, done.returncode), done.stdout + done.stderr
        return done

    def build(self, *words):
        self.run("build", *words)
        return self

    def problems(self):
        done = self.run("check", "--format", "json", status=None)
        found = json.loads(done.stdout)["problems"]
        assert done.returncode == int(bool(found))
        return found

    def html(self, path):
        return (self.site / path).read_text(encoding="utf-8")

    def words(self, path):
        return text_of(self.html(path).partition("<main")[2].partition("</main>")[0])

    def snapshot(self, folder="site"):
        root = self.path / folder
        return {
            p.relative_to(root).as_posix(): p.read_bytes() for p in root.rglob("*") if p.is_file()
        }
