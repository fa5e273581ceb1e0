"""Sets a document in the site's layout, with its menu and the scripts that it needs."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import chain
from urllib.parse import quote

from markupsafe import Markup

from waggoner.documents.blocks import (
    Block,
    CalculatorBlock,
    ChartBlock,
    Heading,
    Listing,
    ToolBlock,
    walk,
)
from waggoner.documents.content import Page
from waggoner.documents.document import Document
from waggoner.documents.from_rules.summaries import set_summary
from waggoner.documents.inlines import (
    FootnoteLink,
    HtmlTag,
    Inlines,
    Link,
    MarkedFigure,
    Rollable,
    Sign,
    Styled,
)
from waggoner.documents.library import Library
from waggoner.documents.logo import logo_path
from waggoner.documents.navigation import Entry
from waggoner.documents.paths import relative_url
from waggoner.language.definitions import Constant
from waggoner.language.formats import plain
from waggoner.publish.colors import site_colors
from waggoner.publish.templating import Templates
from waggoner.publish.web.assets import Assets, RuleScripts, weekly_files
from waggoner.publish.web.listings import Listings, Papers, accent
from waggoner.publish.web.roll_scripts import PageRolls, RollScripts
from waggoner.publish.web.writer import WebWriter
from waggoner.rules.tools import read_declaration

_FEWEST_SECTIONS = 3  # for a page to list them


class WebPages:
    """`papers` gives those that a page has PDFs on."""

    def __init__(
        self, library: Library, templates: Templates, assets: Assets, papers: Papers
    ) -> None:
        self._library = library
        self._outline = library.outline
        self._templates = templates
        self._assets = assets
        self._papers = papers
        self._colors = site_colors(self._outline.settings.color)
        self._menus: dict[tuple[str, ...], list[tuple[Entry, Markup]]] = {}
        self._compiled: dict[str, RuleScripts] = {}
        self._roll_scripts = RollScripts(library)

    def files(
        self, document: Document, writer: Callable[..., WebWriter] = WebWriter
    ) -> dict[str, bytes]:
        """The page, and the compiled rules and other pages' tables that it runs."""
        blocks = list(walk(document.blocks))
        files = {}
        scripts = dict(self._assets.scripts)
        for name, calculators in _rules_run(blocks).items():
            path, files[path] = self._script(name, calculators)
            scripts[f"rules-{name}"] = path
        if any(map(_rolls_each_week, blocks)):
            for path, data in weekly_files(self._library).items():
                scripts["each-week"], files[path] = path, data
        rolls = PageRolls(self._roll_scripts, document)
        with self._templates.faults():
            files[document.path] = self._laid_out(document, blocks, scripts, rolls, writer).encode()
        return files | rolls.files()

    def _script(self, name: str, calculators: list[str]) -> tuple[str, bytes]:
        if name not in self._compiled:
            self._compiled[name] = RuleScripts(self._outline.sets[name])
        scripts = self._compiled[name]
        return scripts.for_forms(calculators) if calculators else scripts.whole

    def _laid_out(
        self,
        document: Document,
        blocks: list[Block],
        scripts: dict[str, str],
        rolls: PageRolls,
        new_writer: Callable[..., WebWriter],
    ) -> str:
        page = self._outline.pages[document.path]
        rules = self._outline.set_of(page)
        listings = Listings(self._library, self._papers, page.path)

        def write_listing(listing: Listing) -> str:
            template = f"pages/{listing.kind}.html"
            return self._templates.render(template, **listings.data(listing))

        def link_to(other: Page | None) -> tuple[str, str] | None:
            return (relative_url(page.path, other.path), other.title) if other else None

        writer = new_writer(self._templates, page.path, write_listing, rolls.json_of)
        before, after = self._outline.navigation.neighbors(page)
        sections = [
            (block.anchor, writer.write(_without_controls(block.content)))
            for block in blocks
            if isinstance(block, Heading) and block.level == 2 and block.anchor
        ]
        return self._templates.render(
            "layout.html",
            site=self._outline.settings.title,
            subtitle=self._outline.settings.subtitle,
            logo=quote(logo_path(self._outline)),
            colors=self._colors,
            title=page.title,
            summary=page.summary,
            kind=page.kind or "page",
            for_gm=not self._outline.edition.is_for_players,
            root="../" * page.path.count("/"),
            styles=self._styles(blocks),
            scripts=scripts,
            usage_die=self._usage_die,
            ruleset=set_summary(rules) if rules else "",
            accent=accent(rules) if rules else "",
            menu=self._menu(page),
            sections=sections if len(sections) >= _FEWEST_SECTIONS and page.kind != "home" else [],
            body=writer.write(document.blocks),
            signs=_signs(document, blocks),
            before=link_to(before),
            after=link_to(after),
        )

    def _styles(self, blocks: list[Block]) -> list[str]:
        """The chart's come after the site's, and before the project's own."""
        styles = self._assets.styles
        has_chart = any(isinstance(block, ChartBlock) for block in blocks)
        return [*styles[:1], *self._assets.chart_styles, *styles[1:]] if has_chart else styles

    @cached_property
    def _usage_die(self) -> str:
        """The highest face on which a usage die steps down, if any rule set says."""
        for rules in self._outline.sets.values():
            if isinstance(found := rules.find(rules.about.usage_die), Constant):
                return plain(found.figure.value, found.figure.format)
        return ""

    def _menu(self, page: Page) -> Markup:
        """Neighbors share a menu, but for which entry is the current one."""
        key = self._outline.navigation.menu_key(page)
        if key not in self._menus:
            entries = self._outline.navigation.menu(page)
            self._menus[key] = [(entry, self._menu_entry(entry, page, False)) for entry in entries]
        written = [
            self._menu_entry(entry, page, True) if entry.page is page else html
            for entry, html in self._menus[key]
        ]
        return self._templates.menu.menu(Markup("".join(written)))

    def _menu_entry(self, entry: Entry, page: Page, is_current: bool) -> Markup:
        url = relative_url(page.path, entry.page.path)
        return _entry(
            self._templates, url, entry.page.title, entry.depth, entry.is_more, is_current
        )


@lru_cache(maxsize=512)
def _entry(
    templates: Templates, url: str, title: str, depth: int, is_more: bool, is_current: bool
) -> Markup:
    """The top of the menu is the same in every folder."""
    return templates.menu.entry(url, title, depth, is_more, is_current)


def _signs(document: Document, blocks: list[Block]) -> list[str]:
    charts = (block for block in blocks if isinstance(block, ChartBlock))
    results = (result for chart in charts for each in chart.calculators for result in each.results)
    kinds = {sign.kind for result in results for sign in result.signs}
    return sorted(kind.value for kind in kinds | {mark.kind for mark in document.marks})


def _rolls_each_week(block: Block) -> bool:
    return isinstance(block, ToolBlock) and read_declaration(block.ruleset, block.name).each_week


def _rules_run(blocks: list[Block]) -> dict[str, list[str]]:
    """The calculators with a form, by rule set. None is listed where a tool needs them all."""
    run: dict[str, list[str]] = {}
    charts = [block for block in blocks if isinstance(block, ChartBlock)]
    forms = [block for block in blocks if isinstance(block, CalculatorBlock)]
    for name in sorted({each.name for each in chain(forms, *(c.calculators for c in charts))}):
        rules, _, calculator = name.partition(".")
        run.setdefault(rules, []).append(calculator)
    run |= {chart.ruleset: [] for chart in charts if not chart.calculators}
    return run | {block.ruleset: [] for block in blocks if isinstance(block, ToolBlock)}


def _without_controls(content: Inlines) -> Inlines:
    """A heading's words, fit to stand inside a link."""
    kept: Inlines = []
    for node in content:
        match node:
            case Link() | Rollable():
                kept += _without_controls(node.content)
            case Styled():
                kept.append(node._replace(content=_without_controls(node.content), subject=""))
            case MarkedFigure():
                kept.append(node._replace(content=_without_controls(node.content), signs=[]))
            case Sign() | FootnoteLink() | HtmlTag(name="a" | "button" | "h2"):
                pass
            case _:
                kept.append(node)
    return kept
