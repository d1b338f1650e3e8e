"""A picture as a PDF object: upright, without metadata, and no finer than print needs."""

import zlib
from io import BytesIO
from typing import Any

from PIL import Image, ImageOps
from reportlab.pdfbase import pdfdoc

from cardgen.files.pictures import open_picture
from cardgen.model.diagnostic import InputError, Span, error
from cardgen.model.face import ImageFile
from cardgen.model.length import INCH

KEPT_DPI = 450  # A picture is reduced to this where it has half as much again.


class StoredPicture(pdfdoc.PDFObject):
    """An image object that is encoded when the PDF is saved, once its largest use is known."""

    def __init__(self, file: ImageFile, dpi: float) -> None:
        self.file = file
        self.dpi = dpi
        self.widest = 0.0  # In points.

    def format(self, document: Any) -> bytes:
        image, photo = self._decoded()
        mask = None
        if image.mode == "RGBA":
            alpha = image.getchannel("A")
            if alpha.getextrema() != (255, 255):
                mask = document.Reference(_stream(alpha, photo=False))
            image = image.convert("RGB")
        stream = _stream(image, photo)
        if mask:
            stream.dictionary["SMask"] = mask
        formatted: bytes = stream.format(document)
        return formatted

    def _decoded(self) -> tuple[Image.Image, bool]:
        share = self.widest / INCH * self.dpi / self.file.pixels[0]
        size = self.file.pixels
        if share < 1 / 1.5:
            size = max(round(size[0] * share), 1), max(round(size[1] * share), 1)
        try:
            with open_picture(self.file.path) as source:
                photo = source.format != "PNG"
                source.draft(None, (max(size), max(size)))
                image = _to_srgb(ImageOps.exif_transpose(source))
        except (OSError, ValueError, SyntaxError):
            message = f'"{self.file.path.name}" changed while it was being read'
            span = Span(str(self.file.path))
            raise InputError(error("bad-picture", message, span, "run again")) from None
        return image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3), photo


def _to_srgb(image: Image.Image) -> Image.Image:
    """As 8-bit sRGB, with or without alpha."""
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion clips to white.
        return image.convert("I").point(lambda level: level / 257).convert("L").convert("RGB")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if (profile := image.info.get("icc_profile")) and image.mode in ("RGB", "RGBA", "CMYK"):
        from PIL import ImageCms

        try:
            srgb = ImageCms.createProfile("sRGB")
            source = image if image.mode == "CMYK" else image.convert(mode)
            converted = ImageCms.profileToProfile(source, BytesIO(profile), srgb, outputMode=mode)
            return converted or image
        except ImageCms.PyCMSError:
            pass  # A damaged profile is ignored, as viewers ignore it.
    return image.convert(mode)


def _stream(image: Image.Image, photo: bool) -> Any:
    if photo:
        encoded = BytesIO()
        image.info.clear()
        image.save(encoded, "JPEG", quality=92, subsampling=0)
        content = encoded.getvalue()
    else:
        content = zlib.compress(image.tobytes())
    entries = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": image.width,
        "Height": image.height,
        "BitsPerComponent": 8,
        "ColorSpace": "/DeviceGray" if image.mode == "L" else "/DeviceRGB",
        "Filter": "/DCTDecode" if photo else "/FlateDecode",
    }
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), content)
