"""Reads any one page on demand, so that a build can share them out and `serve` can be quick."""

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from waggoner.documents.blocks import Block, Group, Heading, Listing, Paragraph
from waggoner.documents.content import Page
from waggoner.documents.document import Document, Reading
from waggoner.documents.fingerprints import fingerprint, page_fingerprint
from waggoner.documents.from_rules.handouts import handout_blocks
from waggoner.documents.from_rules.legend import legend
from waggoner.documents.from_rules.named import rule_blocks
from waggoner.documents.from_rules.summaries import set_summary
from waggoner.documents.from_rules.word_rules import WordRules
from waggoner.documents.generated.appendices import credits_page, downloads_page, glossary_page
from waggoner.documents.generated.house_names import names_page
from waggoner.documents.generated.house_rules import house_rules_page
from waggoner.documents.generated.rulings import rulings_in_force, rulings_page
from waggoner.documents.lints.other_tools import unrendered
from waggoner.documents.markdown.reader import read_markdown
from waggoner.documents.outline import Outline
from waggoner.documents.paths import RULINGS_HANDOUT, sheet_of_page
from waggoner.documents.places import Places
from waggoner.documents.titles import title_and_body, under_one_title
from waggoner.problems import Where
from waggoner.rules.notes import Prose
from waggoner.rules.ruleset import RuleSet

if TYPE_CHECKING:
    from waggoner.documents.weekly_tables import WeeklyTables

_SECRET_PAGE = "Secret: this page is only in the GM's edition."


class Sheet(NamedTuple):
    """A handout, as it is printed."""

    title: str
    ruleset: str
    document: Document
    landscape: bool
    fingerprint: str
    where: Where
    is_page: bool = False  # it is to be read through, and not looked things up in


class Library:
    def __init__(self, outline: Outline, follows_links: bool = True) -> None:
        self.outline = outline
        self._follows_links = follows_links
        self._places: dict[str, Places] = {}
        self._sheets: dict[str, Sheet] = {}
        self.word_rules = WordRules(outline, self.reading, self._blocks)

    def reading(self, path: str) -> Reading:
        return Reading(self.outline, path, self.places_of if self._follows_links else None)

    def sheet_reading(self, path: str) -> Reading:
        reading = self.reading(path)
        reading.is_clean = self.outline.settings.clean_print
        return reading

    def places_of(self, path: str) -> Places:
        """Where a link to this page can land."""
        if path not in self._places:
            reading = self._following_no_links.reading(path)
            self._following_no_links._read(reading)
            self._places[path] = Places(reading.places, reading.anchors.names)
        return self._places[path]

    @cached_property
    def _following_no_links(self) -> "Library":
        """Pages may link to each other, and would otherwise be read for ever."""
        return Library(self.outline, follows_links=False)

    @cached_property
    def weekly_tables(self) -> "WeeklyTables | None":
        world = self.outline.project.world
        if not world or not world.each_week:
            return None
        from waggoner.documents.weekly_tables import WeeklyTables  # which imports this module

        return WeeklyTables(self, world.each_week)

    def page(self, path: str) -> Document:
        return self._read(self.reading(path))

    def _read(self, reading: Reading) -> Document:
        page = self.outline.pages[reading.path]
        blocks: list[Block] = []
        with reading.problems.at(Where(page.file or page.path)):
            blocks = self.word_rules.put_into(self._blocks(page, reading), reading)
        return reading.finish(blocks)

    def sheet(self, path: str) -> Sheet:
        if path not in self._sheets:
            if path in self.outline.page_sheets.pages:
                self._sheets[path] = self._page_sheet(self.outline.page_sheets.pages[path])
            elif path == RULINGS_HANDOUT:
                self._sheets[path] = self._rulings_sheet()
            else:
                self._sheets[path] = self._rule_sheet(path)
        return self._sheets[path]

    def _page_sheet(self, path: str) -> Sheet:
        page = self.outline.pages[path]
        rules = self.outline.set_of(page)
        reading = self.sheet_reading(path)
        blocks = self._read(reading).blocks + legend(reading)
        title, body = title_and_body(blocks)
        return Sheet(
            title=title or page.title,
            ruleset=set_summary(rules) if rules else "",
            document=reading.finish(body),
            landscape=False,
            fingerprint=page_fingerprint(blocks, self.outline.content.files),
            where=Where(page.file),
            is_page=True,
        )

    def _rulings_sheet(self) -> Sheet:
        reading = self.sheet_reading(RULINGS_HANDOUT)
        blocks = rulings_in_force(self.word_rules.every(reading), reading) + legend(reading)
        return Sheet(
            title=self.outline.pages[RULINGS_HANDOUT].title,
            ruleset=" · ".join(rules.about.title for rules in self.outline.sets.values()),
            document=reading.finish(blocks),
            landscape=False,
            fingerprint=fingerprint(blocks),
            where=Where("house.yaml"),
        )

    def _rule_sheet(self, path: str) -> Sheet:
        rules, handout = self.outline.handouts[path]
        reading = self.sheet_reading(path)
        blocks = handout_blocks(handout, rules, reading)
        return Sheet(
            title=handout.title,
            ruleset=set_summary(rules),
            document=reading.finish(blocks),
            landscape=handout.landscape,
            fingerprint=fingerprint(blocks),
            where=handout.where,
        )

    def _blocks(self, page: Page, reading: Reading) -> list[Block]:
        # A sheet's anchors are settled already, so the page's own words must give way to them.
        sheet = reading.include(self.sheet(page.path).document) if page.kind == "handout" else None
        if page.calculator and page.calculator in page.text.lower():
            reading.main_calculator = page.calculator
        prose = Prose(page.text, Where(page.file))
        ours = page.path in self.outline.content.ours
        blocks = read_markdown(prose, reading, self.outline.set_of(page), ours, page.line_numbers)
        blocks = under_one_title(blocks, page.title, page.text, reading.anchors)
        reading.problems += unrendered(page.text, page.line_numbers, page.file)
        place = 1 if isinstance(blocks[0], Heading) else 0
        if page.is_handout and sheet is None:
            with reading.problems.at(Where(page.file)):
                self.outline.page_sheets.refuse_a_clash(page)
                blocks.insert(place, Listing("handout", sheet_of_page(page.path)))
        if page.is_secret:
            blocks.insert(place, Paragraph([_SECRET_PAGE], "secret secret-label"))
        if sheet is not None:
            return [*blocks, Listing("handout", page.path), Group("div", sheet, "handout")]
        return blocks + self._generated(page, reading)

    def _generated(self, page: Page, reading: Reading) -> list[Block]:
        """What follows the Markdown."""
        match page.kind:
            case "home" | "folder" | "handouts":
                return [Listing(page.kind, page.opens)]
            case "more":
                return self._unplaced(reading.sets[page.folder], reading)
            case "rulings":
                return rulings_page(reading.sets[page.folder], reading)
            case "names":
                return names_page(reading.sets[page.folder], reading)
            case "house":
                return house_rules_page(self.word_rules.every(reading), reading)
            case "glossary":
                return glossary_page(reading)
            case "credits":
                return credits_page(reading)
            case "downloads":
                return downloads_page(reading)
        return []

    def _unplaced(self, rules: RuleSet, reading: Reading) -> list[Block]:
        blocks = []
        # What the GM has added comes first, and so the first such calculator is the open one.
        for name in sorted(self.outline.unplaced(rules), key=rules.is_ours):
            with reading.problems.at(Where(f"rulesdata/{rules.name}")):
                blocks += rule_blocks(name, rules, reading)
        return blocks
