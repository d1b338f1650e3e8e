"""Flat faces as a CMYK PDF/X-1a, a page each, with trim and bleed boxes.

ReportLab builds a whole file in memory, so it only leaves a place for each picture. They are added
afterwards, from their files, in the way that the PDF format has for updating a document.
"""

import re
import shutil
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import BinaryIO, NamedTuple

from reportlab.pdfgen.canvas import Canvas

from cardgen.model.color import channels
from cardgen.model.face import Face, Gradient, ImageFile
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.model.length import Size
from cardgen.render.canvas import new_canvas
from cardgen.render.cmyk.profile import OutputProfile
from cardgen.render.cmyk.separation import inks_of
from cardgen.render.painter import Painter
from cardgen.render.pdf_gradients import Sample, samples, shading
from cardgen.render.pdf_resources import PdfResources

# Text in brackets comes first, so that nothing in it is taken for a colour.
_COLOR = lazy_pattern(r"\((?:\\.|[^\\()])*\)|(BT )?([\d.]+) ([\d.]+) ([\d.]+) (rg|RG)\b")
_NEAR_BLACK, _NEAR_GREY = 0.2, 0.06
_BLEND_STEPS = 16  # Inks don't blend as light does, so a gradient gets so many between two stops.


class CmykImage(NamedTuple):
    """A picture's CMYK pixels, deflated."""

    path: Path
    pixels: tuple[int, int]


def write_cmyk_pdf(
    path: Path,
    title: str,
    credits: str,
    pages: Sequence[Face],
    bleed: float,
    pictures: Mapping[str, CmykImage],
    profile: OutputProfile,
) -> None:
    """Write faces of one size, a page each. `pictures` holds their pictures, by digest."""
    width, height = pages[0].size
    size, output = Size(width + 2 * bleed, height + 2 * bleed), BytesIO()
    canvas = new_canvas(output, title, size)
    canvas.setSubject(credits)
    canvas.setBleedBox((0, 0, *size))
    canvas.setTrimBox((bleed, bleed, bleed + width, bleed + height))
    resources = _CmykResources(canvas, profile)
    painter = Painter(canvas, resources)
    for face in pages:
        painter.paint(face, bleed, bleed, bleed=bleed)
        canvas.showPage()
    canvas.save()
    with path.open("wb") as file:
        file.write(output.getbuffer())
        by_number = {number: pictures[name] for name, number in resources.places.items()}
        _add_pictures(file, output.getvalue(), by_number)


class _CmykResources(PdfResources):
    """Stores what the painter draws with inks for its colours, and places for its pictures."""

    def __init__(self, canvas: Canvas, profile: OutputProfile) -> None:
        super().__init__(canvas)
        self.places: dict[str, int] = {}  # The number of each picture's object.
        self._table = profile.table
        self._in_inks = partial(_COLOR.sub, partial(_in_inks, profile.table))
        self.mark_pdfx("PDF/X-1a:2003", profile.name, profile.icc)

    def draw(self, operators: str, uses: Iterable[str]) -> None:
        super().draw(self._in_inks(operators), uses)

    def form(self, operators: str, uses: Iterable[str] = (), opacity: float = 1.0) -> str:
        assert opacity == 1, "a flat face has nothing see-through"
        return super().form(self._in_inks(operators), uses)

    def color_shading(self, gradient: Gradient) -> str:
        inks: list[Sample] = []
        colors = samples(gradient, lambda stop: channels(stop.color))
        for (start, first), (end, second) in pairwise(colors):
            steps = _BLEND_STEPS if start < end and first != second else 1
            for share in (step / steps for step in range(steps + 1)):
                red, green, blue = (a + (b - a) * share for a, b in zip(first, second, strict=True))
                color = inks_of((red, green, blue), self._table)
                inks.append((start + (end - start) * share, color))
        return shading(gradient, "DeviceCMYK", inks)

    def picture(self, file: ImageFile, width: float) -> str:
        if file.digest not in self.places:
            self.places[file.digest] = self.reserve(file.digest)
        return file.digest


def _in_inks(table: bytes, match: re.Match[str]) -> str:
    text, red, green, blue, verb = match.groups()
    if not verb:
        return match[0]
    color = float(red), float(green), float(blue)
    # Small letters in several inks blur where the inks are a little out of register.
    black = text and max(color) < _NEAR_BLACK and max(color) - min(color) < _NEAR_GREY
    shares = (0, 0, 0, 1) if black else inks_of(color, table)
    inks = " ".join(f"{round(share, 4):g}" for share in shares)
    return f"{text or ''}{inks} {'k' if verb == 'rg' else 'K'}"


def _add_pictures(file: BinaryIO, pdf: bytes, pictures: Mapping[int, CmykImage]) -> None:
    if not pictures:
        return
    table = b"xref\n0 1\n0000000000 65535 f \n"
    for number, (path, pixels) in sorted(pictures.items()):
        table += b"%d 1\n%010d 00000 n \n" % (number, file.tell())
        file.write(
            b"%d 0 obj\n<< /Type /XObject /Subtype /Image /Width %d /Height %d /BitsPerComponent 8"
            b" /ColorSpace /DeviceCMYK /Filter /FlateDecode /Length %d >>\nstream\n"
            % (number, *pixels, path.stat().st_size)
        )
        with path.open("rb") as content:
            shutil.copyfileobj(content, file)
        file.write(b"\nendstream\nendobj\n")
    trailer, _, end = pdf[pdf.rindex(b"trailer") :].rpartition(b">>")
    previous = int(end.split()[1])
    ending = b"/Prev %d\n>>\nstartxref\n%d\n%%%%EOF\n" % (previous, file.tell())
    file.write(table + trailer + ending)
