"""Create ReportLab canvases with the settings that all of cardgen's PDFs share."""

from pathlib import Path
from typing import BinaryIO

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from cardgen.model.length import Size
from cardgen.model.print_settings import Flip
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
