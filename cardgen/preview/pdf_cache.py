"""The PDFs that a build would write, each made in memory when it is first asked for."""

import hashlib
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

import pypdfium2

from cardgen.jobs.build_job import PlannedPdf
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.preview.image_cache import png
from cardgen.preview.render_lock import RenderLock, Unavailable


@frozen_dataclass
class Pdf:
    content: bytes
    address: str  # A build gives the same bytes each time, so an unchanged PDF keeps it.
    pages: tuple[tuple[float, float], ...]


class PdfCache:
    """One planned PDF, written once and then kept."""

    def __init__(self, document: PlannedPdf, render_lock: RenderLock) -> None:
        self.document, self._render_lock = document, render_lock
        self._write_lock = Lock()
        self._pdf: Pdf | None = None

    def pdf(self) -> Pdf:
        """Write the PDF, unless it is cached. Raises InputError."""
        with self._write_lock:
            if self._pdf is None:
                self._pdf = self._write()
            return self._pdf

    def page(self, address: str, number: int, pixels: int) -> bytes:
        """Render a page, counted from 0, as a PNG whose longer side has that many pixels."""
        pdf = self.pdf()
        if address != pdf.address or number >= len(pdf.pages):
            raise Unavailable("that page belongs to an earlier save")
        with self._render_lock, pypdfium2.PdfDocument(pdf.content) as document:
            image = document[number].render(scale=pixels / max(pdf.pages[number])).to_pil().copy()
        return png(image)

    def _write(self) -> Pdf:
        with self._render_lock, TemporaryDirectory(prefix="cardgen-") as scratch:
            path = Path(scratch, self.document.name)
            self.document.write(path, self._render_lock.give_way)
            content = path.read_bytes()
            with pypdfium2.PdfDocument(content) as document:
                pages = tuple(map(document.get_page_size, range(len(document))))
        return Pdf(content, hashlib.sha256(content).hexdigest()[:20], pages)
