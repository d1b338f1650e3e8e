"""What a PDF stores once and uses often: forms, gradients, pictures and font subsets.

This reaches under ReportLab's canvas, whose own drawing calls are too slow for large decks and
lose transparency inside forms. No other module may use ReportLab's private parts.
"""

import zlib
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from cardgen.model.color import channels
from cardgen.model.face import Gradient, ImageFile
from cardgen.render.pdf_fonts import PdfFont
from cardgen.render.pdf_gradients import matrix_operands, samples, shading
from cardgen.text.font_files import font_named

if TYPE_CHECKING:
    from cardgen.render.pdf_images import PdfPictures

_PAGE_COMPRESSION = 3  # Half the time of the usual 6, for a tenth more bytes.
_EVERYWHERE = b"[ -9000 -9000 9000 9000 ]"


class FontlessCanvas(Canvas):
    """A canvas whose pages don't start by choosing Helvetica, which would slip in unembedded.

    It also writes each page's content and list of forms itself, which is much the quicker.
    """

    def _make_preamble(self) -> None:
        self._preamble = ""

    def showPage(self) -> None:
        super().showPage()
        page = vars(self)["_doc"].Pages.pages[-1]
        page.Contents, page.stream = _PageStream(page.stream), None

    def _setXObjects(self, page: Any) -> None:
        canvas: Any = self
        page.XObjects = _xobjects(canvas._doc, canvas._formsinuse) if canvas._formsinuse else None


class _PageStream(pdfdoc.PDFObject):
    """A page's operators, compressed as soon as the page ends."""

    __RefOnly__ = 1

    def __init__(self, operators: str) -> None:
        self._content = zlib.compress(operators.encode(), _PAGE_COMPRESSION)

    def format(self, document: object) -> bytes:
        head = b"<<\n/Filter [ /FlateDecode ] /Length %d\n>>" % len(self._content)
        return b"%s\nstream\n%sendstream\n" % (head, self._content)


def _xobjects(document: Any, names: Iterable[str]) -> bytes:
    """The dictionary of these forms and pictures. ReportLab's own takes ten times as long."""
    numbers = document.idToObjectNumberAndVersion
    keys = sorted(map(pdfdoc.xObjectName, set(names)))
    entries = "\n ".join([f"/{key} {numbers[key][0]} 0 R" for key in keys])
    return f"<<\n{entries}\n>>".encode()


class PdfResources:
    """The forms, pictures and fonts of one canvas, and the operators that use them."""

    def __init__(self, canvas: Canvas, dpi: float = 0.0, lossless: bool = False) -> None:
        self._canvas: Any = canvas
        self._document: Any = vars(canvas)["_doc"]
        self._dpi = dpi  # Of the raster that the PDF is for, if it is for one.
        self._fonts: dict[str, PdfFont] = {}
        self._lossless = lossless
        self._pictures: PdfPictures | None = None
        self._picture_names: dict[ImageFile, str] = {}
        self.on_picture: Callable[[], None] = lambda: None  # Called for each, while saving.
        self._gradients: dict[tuple[Gradient, float, str], str] = {}

    def draw(self, operators: str, uses: Iterable[str]) -> None:
        """Add operators to the page, with the names of the forms and pictures that they call."""
        self._canvas.addLiteral(operators)
        self._canvas._formsinuse += uses

    def call(self, name: str) -> str:
        return f"/{self._document.getXObjectName(name)} Do"

    def form(self, operators: str, uses: Iterable[str] = (), opacity: float = 1.0) -> str:
        """Store operators, and return their name."""
        entries: dict[str, object] = {
            "Font": pdfdoc.PDFObjectReference(pdfdoc.BasicFonts),
            "XObject": _xobjects(self._document, uses),
        }
        if opacity < 1:
            state = pdfdoc.PDFDictionary({"ca": round(opacity, 3), "CA": round(opacity, 3)})
            entries["ExtGState"] = pdfdoc.PDFDictionary({"Faint": state})
            operators = "/Faint gs " + operators
        return self._form(operators, entries)

    def gradient(self, gradient: Gradient, opacity: float = 1.0, line: str = "") -> str:
        """Store a form that fills the clip with a gradient, or strokes the path `line` with it."""
        key = gradient, opacity, line
        if key not in self._gradients:
            self._gradients[key] = self._gradient_form(*key)
        return self._gradients[key]

    def color_shading(self, gradient: Gradient) -> str:
        """The shading dictionary of a gradient's colours."""
        return shading(gradient, "DeviceRGB", samples(gradient, lambda stop: channels(stop.color)))

    def _gradient_form(self, gradient: Gradient, opacity: float, line: str) -> str:
        matrix, colors = matrix_operands(gradient), self.color_shading(gradient)
        flood = f"{matrix} cm /Blend sh"
        entries: dict[str, object]
        if line:
            # A pattern is placed in the space of its form, so this one moves with the shape.
            entries = {"Pattern": f"<</Blend<</PatternType 2/Matrix[{matrix}]/Shading{colors}>>>>"}
            operators = f"/Pattern CS /Blend SCN 1 j {line} S"
        else:
            entries, operators = {"Shading": f"<</Blend{colors}>>"}, flood
        if opacity < 1 or gradient.is_translucent:
            levels = samples(gradient, lambda stop: [stop.opacity * opacity])
            greys = {"Shading": f"<</Blend{shading(gradient, 'DeviceGray', levels)}>>"}
            mask = self._form(flood, greys, Group="<</S/Transparency/CS/DeviceGray>>")
            reference = pdfdoc.PDFObjectReference(self._document.getXObjectName(mask))
            soft_mask = pdfdoc.PDFDictionary({"S": "/Luminosity", "G": reference})
            state = pdfdoc.PDFDictionary({"SMask": soft_mask})
            entries["ExtGState"] = pdfdoc.PDFDictionary({"Faint": state})
            operators = "/Faint gs " + operators
        return self._form(operators, entries)

    def _form(self, operators: str, entries: Mapping[str, object], **more: str) -> str:
        form = {"Type": "/XObject", "Subtype": "/Form", "BBox": _EVERYWHERE, **more}
        resources = pdfdoc.PDFDictionary(dict(entries))
        dictionary = pdfdoc.PDFDictionary({**form, "Resources": resources})
        name = f"F{self._document.objectcounter}"
        self._add(name, pdfdoc.PDFStream(dictionary, operators, [pdfdoc.PDFZCompress]))
        return name

    def picture(self, file: ImageFile, width: float) -> str:
        """Store a picture that is drawn `width` points wide, and return its name."""
        from cardgen.render.pdf_images import UPRIGHT, PdfPictures, StoredPicture

        if self._pictures is None:
            self._pictures = PdfPictures(self._dpi, self._lossless, self._before_picture)
        if file not in self._picture_names:
            name = file.digest
            self._add(name, StoredPicture(self._pictures))
            if matrix := UPRIGHT.get(file.orientation):
                name = self.form(f"{matrix} cm {self.call(name)}", [name])
            self._picture_names[file] = name
        self._pictures.widest[file] = max(self._pictures.widest.get(file, 0.0), width)
        return self._picture_names[file]

    @property
    def picture_count(self) -> int:
        return len(self._picture_names)

    def _before_picture(self) -> None:
        """Write out what is formatted so far. ReportLab would hold the whole file twice over."""
        target, formatted = self._canvas._filename, self._document.__accum__.strings
        if hasattr(target, "writelines"):
            target.writelines(formatted)
            formatted.clear()
        self.on_picture()

    def font(self, name: str) -> PdfFont:
        """The font of that name in this PDF. Its subset is made when the PDF is saved."""
        if name not in self._fonts:
            delayed = self._document.delayedFonts
            self._fonts[name] = PdfFont(font_named(name), f"T{len(delayed)}")
            delayed.append(_DelayedFont(self._fonts[name]))
        return self._fonts[name]

    def reserve(self, name: str) -> int:
        """Store an empty object for a picture that is added after saving, and return its number."""
        self._add(name, pdfdoc.PDFDictionary({}))
        return int(self._document.objectcounter)

    def mark_pdfx(self, version: str, condition: str, icc: bytes | None) -> None:
        """Mark the file as PDF/X, for a registered printing `condition` or else a CMYK profile."""
        name = pdfdoc.PDFString(condition)
        intent = {"Type": "/OutputIntent", "S": "/GTS_PDFX", "Info": name}
        intent["OutputConditionIdentifier"] = name
        if icc:
            stream = pdfdoc.PDFStream(pdfdoc.PDFDictionary({"N": 4}), icc, [pdfdoc.PDFZCompress])
            intent["DestOutputProfile"] = self._document.Reference(stream)
        else:
            intent["RegistryName"] = "(http://www.color.org)"
        catalog, info = self._document.Catalog, self._document.info
        # ReportLab's information dictionary takes no further key.
        usual, opening = info.format, f"<< /GTS_PDFXVersion ({version})".encode()
        info.format = lambda document: usual(document).replace(b"<<", opening, 1)
        catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]
        catalog.OutputIntents = pdfdoc.PDFArray([pdfdoc.PDFDictionary(intent)])

    def _add(self, name: str, thing: object) -> None:
        self._document.Reference(thing, self._document.getXObjectName(name))


class _DelayedFont:
    def __init__(self, font: PdfFont) -> None:
        self._font = font

    def addObjects(self, document: Any) -> None:
        """ReportLab calls this as it saves."""
        stored = document.Reference(self._font.dictionary(document.Reference))
        document.idToObject[pdfdoc.BasicFonts].dict[self._font.key] = stored
