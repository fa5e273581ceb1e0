"""How wide words are, by the font's own advances."""

from functools import cache

from waggoner.publish.static_files import font_files

_FOREIGN_ADVANCE = 1.25  # in ems: the widest that another font is likely to make a character


@cache
def _advances(is_bold: bool) -> dict[str, float]:
    from fontTools.ttLib import TTFont  # slow to import

    face = "SemiBold" if is_bold else "Regular"
    with TTFont(font_files()[f"static/fonts/{face}.ttf"], lazy=True) as font:
        em, metrics = font["head"].unitsPerEm, font["hmtx"].metrics
        return {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}


def ems(text: str, is_bold: bool = False) -> float:
    advances = _advances(is_bold)
    return sum(advances.get(character, _FOREIGN_ADVANCE) for character in text)
