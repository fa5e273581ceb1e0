"""Installs the other tools apart from the project, and gives each the same pages to build."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
BIN = HERE / ".peers/python/bin"
WAGGONER = str(Path(sys.executable).with_name("waggoner"))
_HUGO_PAGE = """<!doctype html><html lang="en"><title>{{ .Title }}</title>
<nav>{{ partialCached "menu.html" . }}</nav><main>{{ .Content }}</main>{{ .TableOfContents }}</html>"""


class Generator(NamedTuple):
    name: str
    build: list[str]
    serve: list[str]  # followed by the port
    pages: str  # the folder that its Markdown goes in
    address: str  # of the page that {} names
    files: dict[str, str]


def install() -> str:
    """Gives the path of Hugo."""
    if not (BIN / "zensical").exists():
        subprocess.run([sys.executable, "-m", "venv", BIN.parent], check=True)
        subprocess.run([BIN / "pip", "install", "-q", "-r", HERE / "peers.txt"], check=True)
    own = HERE / ".peers/hugo"
    if not shutil.which("hugo") and not own.exists() and shutil.which("micromamba"):
        subprocess.run(
            ["micromamba", "create", "-qy", "-p", own, "-c", "conda-forge", "hugo"], check=True
        )
    hugo = shutil.which("hugo") or shutil.which("hugo", path=own / "bin")
    if not hugo:
        raise SystemExit(
            "Install Hugo (apt-get install hugo, or brew install hugo) and run this again."
        )
    return hugo


def generators(hugo: str) -> list[Generator]:
    """Each has navigation and a search index."""
    mkdocs, zensical = str(BIN / "mkdocs"), str(BIN / "zensical")
    hugo_files = {
        "hugo.toml": 'title="Bench"\ndisableKinds=["taxonomy","term","rss","sitemap"]\n[outputs]\nhome=["html","json"]',
        "layouts/_default/single.html": _HUGO_PAGE,
        "layouts/_default/list.html": _HUGO_PAGE,
        "layouts/partials/menu.html": '{{ range site.RegularPages }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}',
        "layouts/index.json": '[{{ range site.RegularPages }}{{ dict "url" .RelPermalink "text" .Plain | jsonify }},{{ end }}0]',
    }
    return [
        Generator(
            "Waggoner",
            [WAGGONER, "build"],
            [WAGGONER, "serve", "--port={}"],
            "content",
            "/{}.html",
            {"waggoner.yaml": "rulesets: []"},
        ),
        Generator(
            "Material",
            [mkdocs, "build", "-q"],
            [mkdocs, "serve", "-q", "--livereload", "-a", "127.0.0.1:{}"],
            "docs",
            "/{}/",
            {"mkdocs.yml": "site_name: Bench\ntheme: {name: material, font: false}"},
        ),
        Generator(
            "Zensical",
            [zensical, "build"],
            [zensical, "serve", "-a", "127.0.0.1:{}"],
            "docs",
            "/{}/",
            {"zensical.toml": '[project]\nsite_name = "Bench"\n[project.theme]\nfont = false'},
        ),
        Generator(
            "Hugo",
            [hugo, "--quiet"],
            [hugo, "server", "--quiet", "--port={}"],
            "content",
            "/{}/",
            hugo_files,
        ),
    ]
