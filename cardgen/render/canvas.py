"""Create ReportLab canvases with the settings that all of cardgen's PDFs share."""

from pathlib import Path
from typing import BinaryIO

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from cardgen.model.length import Size
from cardgen.model.print_settings import Flip
from cardgen.render.pdf_resources import FontlessCanvas


def new_canvas(
    target: Path | BinaryIO, title: str, size: Size, duplex: Flip | None = None
) -> Canvas:
    """A canvas whose PDF has reproducible bytes, embeds every font, and prints unscaled."""
    rl_config.useA85 = 0
    canvas = FontlessCanvas(
        str(target) if isinstance(target, Path) else target,
        pagesize=size,
        invariant=True,
        pageCompression=True,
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
