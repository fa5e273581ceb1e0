"""Everything that one PDF is made from, so that its key says whether it must be made again."""

import re
from typing import NamedTuple

from waggoner import limits
from waggoner.problems import Problem, Problems, Where
from waggoner.publish.book import book_html
from waggoner.publish.site import BOOK, Site
from waggoner.publish.templating import render
from waggoner.rules.files import digest, read_bytes

_NO_ALT = re.compile(r'<img\b(?![^<>]*\salt="[^"])')


class Document(NamedTuple):
    html: str
    css: str
    paper: str
    images: dict[str, bytes]
    where: Where

    @property
    def key(self) -> str:
        images = [(path, digest(data)) for path, data in sorted(self.images.items())]
        return digest(repr((self.html, self.css, self.paper, images)).encode())


def document(site: Site, path: str, paper: str) -> tuple[Document, list[Problem]]:
    if path == BOOK:
        html, writers = book_html(site)
        where = Where("content")
    else:
        printable, writer = site.on_paper(path)
        writers, where = [writer], printable.where
        html = render(
            site.folder,
            "print/sheet.html",
            site=site.project.settings.title,
            fingerprint=printable.fingerprint,
            **printable._asdict(),
        )
    images, problems, files = {}, Problems(), site.outline.content.files
    for link in (link for writer in writers for link in writer.links if link.is_image):
        with problems.at(link.where):
            if link.path in files:
                images[link.path] = read_bytes(
                    files[link.path], f"content/{link.path}", limits.IMAGE_BYTES
                )
            else:
                remedy = 'Add the image, or put "book: no" in the front matter of the page.'
                problems.add(
                    link.where,
                    "pdf",
                    f"The image {link.path} is missing, so this can't be printed.",
                    remedy,
                )
    # A tagged PDF needs words for every image.
    described = _NO_ALT.sub('<img alt="Illustration"', str(html))
    return Document(described, site.assets.print_css, paper, images, where), problems
