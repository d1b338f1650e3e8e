"""Faces as pixels, rastered from the PDF that the painter makes of them."""

import ctypes
from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import TYPE_CHECKING, Any, NamedTuple

import pypdfium2.raw

from cardgen.model.face import Face
from cardgen.model.length import CARD_SIZES, INCH, Rect, Size

if TYPE_CHECKING:
    from PIL import Image

_CLIP_INSET = 0.05  # Of a pixel. PDFium rounds a clip outwards, into the next cell.


class RasterSpec(NamedTuple):
    """What one image shows: faces in rows, each at the centre of its cell, with as much bleed as
    fills the cell. A token has `bleed` around its cut. A cell of None stays white."""

    faces: tuple[Face | None, ...]
    dpi: float
    cell: tuple[int, int]  # In pixels.
    columns: int = 1
    bleed: float = 0.0

    @property
    def pixels(self) -> tuple[int, int]:
        return self.cell[0] * self.columns, self.cell[1] * -(-len(self.faces) // self.columns)


def raster_spec(face: Face, dpi: float, bleed: float = 0.0) -> RasterSpec:
    return RasterSpec((face,), dpi, pixels_of(face.size, dpi, bleed), bleed=bleed)


def pixels_of(size: Size, dpi: float, bleed: float = 0.0) -> tuple[int, int]:
    width, height = (max(round((side + 2 * bleed) * dpi / INCH), 1) for side in size)
    return width, height


def rasterize(face: Face, dpi: float, bleed: float = 0.0) -> "Image.Image":
    [image] = page_images(face_pages([face], dpi, bleed), dpi)
    return image


def face_pages(faces: Iterable[Face], dpi: float, bleed: float = 0.0) -> bytes:
    """A PDF with a page for each face, a whole number of pixels wide and high."""
    return raster_pdf((raster_spec(face, dpi, bleed) for face in faces), dpi)


def raster_pdf(specs: Iterable[RasterSpec], dpi: float) -> bytes:
    """A PDF with a page for each spec, whose pictures are fine enough for `dpi`."""
    # A process that only rasters starts sooner without ReportLab.
    from cardgen.imposition.sheet import Slot
    from cardgen.render.canvas import new_canvas
    from cardgen.render.painter import Painter
    from cardgen.render.pdf_resources import PdfResources

    output = BytesIO()
    canvas = new_canvas(output, "", CARD_SIZES["poker"])
    painter = Painter(canvas, PdfResources(canvas, dpi))
    for spec in specs:
        pixel = INCH / spec.dpi
        page = Size(*(side * pixel for side in spec.pixels))
        width, height = (side * pixel for side in spec.cell)
        canvas.setPageSize(page)
        for index, face in enumerate(spec.faces):
            if face:
                row, column = divmod(index, spec.columns)
                cell = Rect(column * width, row * height, width, height)
                x, y = cell.centre
                trim = Rect(x - face.size.width / 2, y - face.size.height / 2, *face.size)
                shown = trim.grown(spec.bleed) if face.cut else cell.grown(-_CLIP_INSET * pixel)
                painter.place(face, Slot(trim, shown), page.height)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def page_images(pdf: bytes, dpi: float) -> "Iterator[Image.Image]":
    """Rasterize each page to RGB. PDFium may be used by one thread at a time only."""
    with pypdfium2.PdfDocument(pdf) as document:
        for index in range(len(document)):
            yield page_bitmap(document, index, dpi).to_pil()


def page_bitmap(
    document: Any, index: int, dpi: float, background: Any = None, spare: Any = None
) -> Any:
    """Rasterize a page of a PDFium document to a bitmap of three bytes a pixel: red, green, blue.

    It is painted on white, or on a copy of `background`, the bitmap of a page of the same size.
    A `spare` bitmap of the right size is painted over, which is quicker than making a new one.
    An unused byte follows each row, where a PNG has the next row's filter.
    """
    page = document[index]
    size = pixels_of(Size(*page.get_size()), dpi)
    bitmap = spare
    if spare is None or (spare.width, spare.height) != size:
        bitmap = pypdfium2.PdfBitmap.new_native(
            *size, pypdfium2.raw.FPDFBitmap_BGR, rev_byteorder=True, stride=3 * size[0] + 1
        )
    if background is None:
        ctypes.memset(bitmap.buffer, 255, len(bitmap.buffer))
    else:
        ctypes.memmove(bitmap.buffer, background.buffer, len(bitmap.buffer))
    flags = pypdfium2.raw.FPDF_REVERSE_BYTE_ORDER
    pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, flags)
    page.close()
    return bitmap
