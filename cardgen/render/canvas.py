"""Creating ReportLab canvases with the settings that all of cardgen's PDFs share."""

from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from cardgen.model.face import Face, Group, Item
from cardgen.model.length import Size
from cardgen.model.print_settings import Flip
from cardgen.render.painter import Painter
from cardgen.text.font_files import embeddable
from cardgen.text.fonts import fallback_font


def new_canvas(
    target: Path | BinaryIO, title: str, size: Size, duplex: Flip | None = None
) -> Canvas:
    """A canvas whose PDF has reproducible bytes, embeds every font, and prints unscaled."""
    font = fallback_font().name
    pdfmetrics.registerFont(embeddable(font))
    rl_config.useA85 = 0
    rl_config.canvas_basefontname = font  # Else Helvetica slips in, unembedded.
    canvas = Canvas(
        str(target) if isinstance(target, Path) else target,
        pagesize=size,
        invariant=True,
        pageCompression=True,
        initialFontName=font,  # type: ignore[arg-type]
        pdfVersion=(1, 4),
    )
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("cardgen")
    canvas.setViewerPreference("PrintScaling", "None")
    if duplex:
        canvas.setViewerPreference("Duplex", f"DuplexFlip{duplex.title()}Edge")
    return canvas


def pages_pdf(title: str, size: Size, pages: Iterable[Iterable[Item]]) -> bytes:
    """A PDF of pages of one size, each given as what is drawn on it."""
    output = BytesIO()
    canvas = new_canvas(output, title, size)
    painter = Painter(canvas)
    for items in pages:
        painter.paint(Face(size, (Group(tuple(items)),)), 0, 0)
        canvas.showPage()
    canvas.save()
    return output.getvalue()
