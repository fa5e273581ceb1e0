"""The proportions of a picture, as a browser shows it."""

import io
import re
from pathlib import Path
from xml.etree import ElementTree

from waggoner import limits
from waggoner.problems import Fault
from waggoner.rules.files import read_bytes

_ORIENTATION, _FIRST_ON_ITS_SIDE = 0x0112, 5  # in EXIF
_LONGEST = 8  # times its shorter side
_NUMBER = r"[\d.]+(?:e[+-]?\d+)?"


def shape_of(path: Path, name: str) -> float:
    """Width over height."""
    data = read_bytes(path, name, limits.IMAGE_BYTES)
    try:
        width, height = _svg_size(data) if path.suffix.lower() == ".svg" else _size(data)
        shape = width / height
    except Exception:  # each format's reader has errors of its own
        remedy = "Save it again as PNG or JPEG."
        raise Fault("broken-image", f"{name} can't be read as a picture.", remedy) from None
    if not 1 / _LONGEST <= shape <= _LONGEST:
        message = f"One side of {name} is more than {_LONGEST} times the other."
        raise Fault("broken-image", message, "Crop it, or add a margin to its long sides.")
    return shape


def _size(data: bytes) -> tuple[float, float]:
    from PIL import Image  # slow to import

    with Image.open(io.BytesIO(data)) as picture:
        width, height = picture.size
        is_on_its_side = picture.getexif().get(_ORIENTATION, 1) >= _FIRST_ON_ITS_SIDE
    return (height, width) if is_on_its_side else (width, height)


def _svg_size(data: bytes) -> tuple[float, float]:
    root = ElementTree.fromstring(data)
    sides = root.get("viewBox") or f"{root.get('width')} {root.get('height')}"
    *_, width, height = re.findall(_NUMBER, sides)
    return float(width), float(height)
