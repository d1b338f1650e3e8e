"""Faces as pixels, rastered from the PDF that the painter makes of them."""

from collections.abc import Iterable, Iterator
from io import BytesIO

import pypdfium2
from PIL import Image

from cardgen.model.face import Face
from cardgen.model.length import CARD_SIZES, INCH
from cardgen.render.document import new_canvas
from cardgen.render.painter import Painter


def rasterize(face: Face, dpi: float, bleed: float = 0.0) -> Image.Image:
    [image] = page_images(face_pages([face], dpi, bleed), dpi)
    return image


def face_pages(faces: Iterable[Face], dpi: float, bleed: float = 0.0) -> bytes:
    """A PDF with a page for each face, a whole number of pixels wide and high."""
    output = BytesIO()
    canvas = new_canvas(output, "", CARD_SIZES["poker"])
    painter = Painter(canvas, dpi)
    pixel = INCH / dpi
    for face in faces:
        width, height = (max(round((side + 2 * bleed) / pixel), 1) * pixel for side in face.size)
        canvas.setPageSize((width, height))
        x, y = (width - face.size.width) / 2, (height - face.size.height) / 2
        painter.paint(face, x, y, bleed=bleed if face.cut else bleed + pixel)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def page_images(pdf: bytes, dpi: float) -> Iterator[Image.Image]:
    """Each page, in RGB. PDFium may be used by one thread at a time only."""
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            # PDFium rounds a size up, so a hair less keeps a whole number of pixels whole.
            yield (
                page.render(scale=dpi / INCH * (1 - 1e-5), rev_byteorder=True)
                .to_pil()
                .convert("RGB")
            )
            page.close()
