"""The pictures of a PDF as its objects, without metadata and not far finer than print needs."""

import math
from collections.abc import Callable, Iterator
from typing import Any

from reportlab.pdfbase import pdfdoc

from cardgen.files.picture_encoding import EncodedPicture
from cardgen.files.pictures import encoded_picture
from cardgen.model.face import ImageFile
from cardgen.model.length import INCH
from cardgen.parallel.thread_map import thread_map

KEPT_DPI = 450  # A large picture is reduced to this where it has twice as much.
_LARGE_PIXELS = 3_000_000  # Reducing a smaller picture takes long, and saves little.
_COLOR_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}
# What turns the unit square upright, by EXIF orientation.
UPRIGHT = {
    2: "-1 0 0 1 1 0",
    3: "-1 0 0 -1 1 1",
    4: "1 0 0 -1 0 1",
    5: "0 -1 -1 0 1 1",
    6: "0 -1 1 0 0 1",
    7: "0 1 1 0 0 0",
    8: "0 1 -1 0 1 0",
}


class PdfPictures:
    """One PDF's pictures. They are encoded while it is saved, once their largest uses are known.

    `raster_dpi` is that of the raster that the PDF is for, if it is for one. `before_each` is
    called as each picture's turn comes.
    """

    def __init__(self, raster_dpi: float, lossless: bool, before_each: Callable[[], None]) -> None:
        self.widest: dict[ImageFile, float] = {}  # In points, in the order of their objects.
        self._raster_dpi, self._lossless, self._before_each = raster_dpi, lossless, before_each
        self._encoded: Iterator[EncodedPicture] | None = None

    def next_encoded(self) -> EncodedPicture:
        self._before_each()
        self._encoded = self._encoded or thread_map(self._encode, list(self.widest))
        return next(self._encoded)

    def _encode(self, file: ImageFile) -> EncodedPicture:
        share = self.widest[file] / INCH * max(self._raster_dpi, KEPT_DPI) / file.pixels[0]
        if self._lossless or share > 0.5 or math.prod(file.pixels) < _LARGE_PIXELS:
            share = 1.0
        # A raster gains nothing from a small PDF, and would show a JPEG's flaws.
        return encoded_picture(file, share, self._lossless or bool(self._raster_dpi))


class StoredPicture(pdfdoc.PDFObject):
    """The image object of the next of a PDF's pictures. ReportLab formats objects in order."""

    def __init__(self, pictures: PdfPictures) -> None:
        self._pictures = pictures

    def format(self, document: Any) -> bytes:
        picture = self._pictures.next_encoded()
        stream = _stream(picture)
        if picture.alpha:
            mask = EncodedPicture(picture.pixels, "L", False, False, picture.alpha)
            stream.dictionary["SMask"] = document.Reference(_stream(mask))
        formatted: bytes = stream.format(document)
        return formatted


def _stream(picture: EncodedPicture) -> Any:
    width, height = picture.pixels
    entries = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": width,
        "Height": height,
        "BitsPerComponent": 8,
        "ColorSpace": _COLOR_SPACES[picture.mode],
        "Filter": "/DCTDecode" if picture.is_jpeg else "/FlateDecode",
    }
    if not picture.is_jpeg:
        entries["DecodeParms"] = f"<</Predictor 15/Colors {len(picture.mode)}/Columns {width}>>"
    if picture.is_inverted:
        entries["Decode"] = "[1 0 1 0 1 0 1 0]"
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), picture.colors)
