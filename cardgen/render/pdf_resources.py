"""What a PDF stores once and uses often: forms, pictures and font subsets.

This reaches under ReportLab's canvas, whose own drawing calls are too slow for large decks and
lose transparency inside forms. No other module may use ReportLab's private parts.
"""

from collections.abc import Iterable
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from cardgen.model.face import ImageFile
from cardgen.text.font_files import embeddable

_EVERYWHERE = pdfdoc.PDFArray([-9000, -9000, 9000, 9000])


class PdfResources:
    """The forms, pictures and fonts of one canvas, and the operators that use them."""

    def __init__(self, canvas: Canvas, dpi: float = 0.0) -> None:
        self._canvas: Any = canvas
        self._document: Any = vars(canvas)["_doc"]
        self._dpi = dpi  # Of the raster that the PDF is for, if it is for one.
        self._ascii_fonts: dict[str, str] = {}

    def draw(self, operators: str, uses: Iterable[str]) -> None:
        """Add operators to the page, with the names of the forms and pictures that they call."""
        self._canvas.addLiteral(operators)
        in_use = self._canvas._formsinuse
        in_use[:] = dict.fromkeys([*in_use, *uses])

    def call(self, name: str) -> str:
        return f"/{self._document.getXObjectName(name)} Do"

    def form(self, operators: str, uses: Iterable[str] = (), opacity: float = 1.0) -> str:
        """Store operators, and return their name."""
        entries: dict[str, object] = {
            "Font": pdfdoc.PDFObjectReference(pdfdoc.BasicFonts),
            "XObject": self._document.xobjDict(list(dict.fromkeys(uses))),
        }
        if opacity < 1:
            state = pdfdoc.PDFDictionary({"ca": round(opacity, 3), "CA": round(opacity, 3)})
            entries["ExtGState"] = pdfdoc.PDFDictionary({"Faint": state})
            operators = "/Faint gs " + operators
        form = {"Type": "/XObject", "Subtype": "/Form", "BBox": _EVERYWHERE}
        dictionary = pdfdoc.PDFDictionary({**form, "Resources": pdfdoc.PDFDictionary(entries)})
        name = f"F{self._document.objectcounter}"
        self._add(name, pdfdoc.PDFStream(dictionary, operators, [pdfdoc.PDFZCompress]))
        return name

    def picture(self, file: ImageFile, width: float) -> str:
        """Store a picture that is drawn `width` points wide, and return its name."""
        from cardgen.render.pdf_images import KEPT_DPI, StoredPicture

        key = self._document.getXObjectName(file.digest)
        stored: StoredPicture | None = self._document.idToObject.get(key)
        if stored is None:
            stored = StoredPicture(file, max(self._dpi, KEPT_DPI))
            self._add(file.digest, stored)
        stored.widest = max(stored.widest, width)
        return file.digest

    def text(self, text: str, font_name: str, size: float) -> str:
        """The operators that choose a font and show text in it."""
        subset = self._ascii_fonts.get(font_name)
        if subset and text.isascii() and text.isprintable():
            return f"{subset} {size:g} Tf({_escaped(text)})Tj"
        font = embeddable(font_name)
        shown = [
            f"{font.getSubsetInternalName(number, self._document)} {size:g} Tf<{codes.hex()}>Tj"
            for number, codes in font.splitString(text, self._document)
        ]
        self._ascii_fonts[font_name] = font.getSubsetInternalName(0, self._document)
        return " ".join(shown)

    def reserve(self, name: str) -> int:
        """Store an empty object for a picture that is added after saving, and return its number."""
        self._add(name, pdfdoc.PDFDictionary({}))
        return int(self._document.objectcounter)

    def set_output_intent(self, intent: dict[str, str]) -> None:
        catalog = self._document.Catalog
        catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]
        catalog.OutputIntents = pdfdoc.PDFArray([pdfdoc.PDFDictionary(intent)])

    def _add(self, name: str, thing: object) -> None:
        self._document.Reference(thing, self._document.getXObjectName(name))


def _escaped(text: str) -> str:
    return text.replace("\\", r"\\").replace("(", r"\(").replace(")", r"\)")
