"""One font: its measurements for laying text out, and ReportLab's reading of it for a PDF.

A shipped font's measurements lie beside it, so that a check needn't import ReportLab or parse it.
"""

import json
import threading
from collections.abc import Mapping
from dataclasses import dataclass
from io import BytesIO
from itertools import repeat
from pathlib import Path
from typing import Any


@dataclass(frozen=True, eq=False)
class Font:
    name: str  # By which a run of text refers to it.
    family: str
    widths: Mapping[int, float]  # Of each character that it has, in thousandths of the size.
    cap_height: float
    file: Path | None  # Of a shipped font.

    def width(self, text: str) -> float:
        """The width of text in ems."""
        return sum(map(self.widths.get, map(ord, text), repeat(600))) / 1000

    def has(self, text: str) -> bool:
        return all(map(self.widths.__contains__, map(ord, text)))


_fonts: dict[str, Font] = {}
_parsed: dict[str, Any] = {}
_lock = threading.Lock()  # The preview lays out cards in more than one thread.


def shipped_font(file: Path) -> Font:
    name = f"{file.parent.name}-{file.stem}"
    if name not in _fonts:
        _register(name, json.loads(file.with_suffix(".json").read_bytes()), file)
    return _fonts[name]


def own_font(content: bytes) -> Font:
    """Load a game's own font file. Raises whatever the parser does for a damaged one."""
    import hashlib

    name = hashlib.sha256(content).hexdigest()[:12]
    with _lock:
        if name not in _fonts:
            font = parse_font(name, content)
            face = font.face
            face.makeSubset(list(range(32, 127)))  # Fail now, and not while a PDF is being saved.
            # Two files may share one name.
            face.name = type(face.name)(face.name + b"-" + name.encode())
            _parsed[name] = font
            _register(name, measurements(font), None)
    return _fonts[name]


def embeddable(name: str) -> Any:
    """ReportLab's TTFont for the font of that name."""
    if name not in _parsed and (file := _fonts[name].file):
        _parsed[name] = parse_font(name, file.read_bytes())
    return _parsed[name]


def parse_font(name: str, content: bytes) -> Any:
    from reportlab.pdfbase.ttfonts import TTFont

    return TTFont(name, BytesIO(content))


def measurements(font: Any) -> dict[str, Any]:
    """The metrics of a parsed font, as they are stored beside a shipped one."""
    face = font.face
    characters = sorted(code for code, glyph in face.charToGlyph.items() if glyph)
    return {
        "family": face.familyName.decode("utf-8", "replace"),
        "cap_height": face.capHeight / 1000 if 550 < face.capHeight < 750 else 0.7,
        "characters": characters,
        "widths": [face.getCharWidth(code) for code in characters],
    }


def _register(name: str, measured: Mapping[str, Any], file: Path | None) -> None:
    widths = dict(zip(measured["characters"], measured["widths"], strict=True))
    _fonts.setdefault(name, Font(name, measured["family"], widths, measured["cap_height"], file))
