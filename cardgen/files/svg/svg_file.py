"""An SVG picture, which is drawn at whatever size is asked for."""

import math
from collections.abc import Iterator
from functools import lru_cache

from cardgen.files.made_pictures import made_picture, silhouette
from cardgen.files.pictures import read_asset
from cardgen.files.svg import fonts, problems
from cardgen.files.svg.document import SvgDocument
from cardgen.files.svg.raster import svg_png
from cardgen.files.svg.vector import SIDE, recolored, vector_drawing
from cardgen.files.svg.xml_tree import svg_text
from cardgen.model.color import BLACK
from cardgen.model.diagnostic import Diagnostic, warning
from cardgen.model.english import listed, quoted
from cardgen.model.face import Group, ImageFile, Item, Picture, Shape, leaves
from cardgen.model.game import FileRole, Folder
from cardgen.model.length import INCH, Rect, Size

_DPI = 600
_HAIRLINE = INCH / _DPI  # A PDF draws a thinner line a whole pixel wide, and so too dark.
_LEAST_SIDE = 512  # Pixels, so that a symbol in text of any size is drawn once.
_MOST_PIXELS, _MOST_SIDE = 36_000_000, 16_000
_SIZES_TO_DOUBLE = 4  # Near sizes share one picture.


class SvgFile:
    """Making one raises InputError, and so may drawing it."""

    def __init__(self, folder: Folder, name: str, role: FileRole) -> None:
        self.path, content = read_asset(folder, name, None, role)
        self._name = name
        self._document = document = SvgDocument(content, name, folder, role)
        self.linked = document.linked
        self._fonts = fonts.game_fonts(folder) if document.font_families else ()
        self._missing_fonts = fonts.missing_fonts(document.font_families, self._fonts)
        self._takes_ink = "currentColor" in svg_text(document.root)
        self._vectors: dict[tuple[str, str | None], Group | None] = {}
        self._rasters: dict[tuple[tuple[int, int], str], ImageFile] = {}
        # Its size, in pixels of 1/96 inch. One that states none is as large as what it draws.
        self.pixels = document.size or Size(*made_picture(self._png()).pixels)
        if not 1e-4 < self.pixels.width / self.pixels.height < 1e4:
            raise problems.damaged(name, "it has next to no width or height")

    def warnings(self) -> Iterator[Diagnostic]:
        """What will look different from the drawing in its editor."""
        subject = f'the SVG file "{self._name}"'
        if self._missing_fonts:
            names = listed(map(quoted, self._missing_fonts), most=4)
            message = f"{subject} has text in a missing font, {names}, and prints it in another"
            hint = (
                f"put the font in the game's {fonts.FONT_FOLDER} folder, or turn the text to paths"
            )
            yield warning("missing-font", message, None, hint)
        if left_out := sorted(self._document.left_out):
            message = f"{subject} has {listed(left_out)}, which won't print"
            hint = "in its editor, turn that to plain text or paths; or export a PNG"
            yield warning("unsupported-svg", message, None, hint)

    def item(self, box: Rect, ink: str = BLACK, color: str | None = None) -> Item:
        """The drawing, filling `box`: all in `color` if given, and with `ink` for currentColor."""
        ink = ink if self._takes_ink else BLACK
        scale = max(self.pixels) / SIDE
        across, down = (
            box.width / self.pixels.width * scale,
            box.height / self.pixels.height * scale,
        )
        if (vector := self._vector(ink, color)) and _thinnest_stroke(vector) * across >= _HAIRLINE:
            return Group((vector,), matrix=(across, 0, 0, down, box.x, box.y))
        file = self.raster(box, ink)
        return Picture(silhouette(file, color) if color else file, box)

    def raster(self, box: Rect, ink: str = BLACK) -> ImageFile:
        """The drawing as resvg makes it, fine enough to fill `box`."""
        width, height = self.pixels
        wanted = max(max(box.width, box.height) / INCH * _DPI, _LEAST_SIDE)
        side = 2 ** (math.ceil(math.log2(wanted) * _SIZES_TO_DOUBLE) / _SIZES_TO_DOUBLE)
        scale = min(
            min(side, _MOST_SIDE) / max(width, height), math.sqrt(_MOST_PIXELS / width / height)
        )
        pixels = max(round(width * scale), 1), max(round(height * scale), 1)
        if (pixels, ink) not in self._rasters:
            root = {"width": str(pixels[0]), "height": str(pixels[1])}
            root["color"] = self._document.root.get("color", ink)
            view = self._document.view_box
            if not view:
                root["viewBox"] = f"0 0 {width} {height}"
            if not view or math.isclose(view.width * height, view.height * width, rel_tol=1e-3):
                root["preserveAspectRatio"] = "none"  # Else rounding leaves a clear edge.
            self._rasters[pixels, ink] = made_picture(self._png(**root))
        return self._rasters[pixels, ink]

    def _vector(self, ink: str, color: str | None) -> Group | None:
        if (ink, color) not in self._vectors:
            if color:
                own = self._vector(ink, None)
                drawing = own and Group((recolored(own, color),))
            else:
                drawing = vector_drawing(self._document, self.pixels, ink)
            self._vectors[ink, color] = drawing
        return self._vectors[ink, color]

    def _png(self, **root: str) -> bytes:
        has_text = bool(self._document.font_families)
        options = fonts.font_options(self._fonts) if has_text else {"skip_system_fonts": True}
        svg = svg_text(self._document.root, **root)
        return svg_png(svg, self._name, options, self._fonts, tuple(self._missing_fonts))


@lru_cache(256)
def _thinnest_stroke(drawing: Group) -> float:
    shapes = (leaf for leaf in leaves(drawing.items) if isinstance(leaf, Shape))
    return min((shape.stroke_width for shape in shapes if shape.stroke), default=math.inf)
