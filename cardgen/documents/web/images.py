"""The pictures of a web page: which faces to save as PNGs, and the tags that show them.

A game's own pictures are drawn again, never copied, since an SVG may hold a script.
"""

import re
from html import escape

from cardgen.files.artwork import Artwork, artwork_item
from cardgen.files.icons import ICON_BOX, icon_operators
from cardgen.layout.rotation import upright
from cardgen.layout.search_text import printed_text
from cardgen.layout.symbols import Symbols
from cardgen.model.color import BLACK
from cardgen.model.face import Face, Group, Icon
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.model.length import INCH, Rect, Size
from cardgen.render.raster import RasterSpec, raster_spec

_DPI = 200
_LONGEST = 1600  # Pixels.
_SCREEN_PIXELS = 1.6  # To a point: the page's text is that much larger than a book's.
_SYMBOL = Rect(0, 0, 192, 24)
_PATH_STEP = lazy_pattern(r"([-\d. ]*)([mlch])")


class PageImages:
    def __init__(self, symbols: Symbols) -> None:
        self.specs: dict[str, RasterSpec] = {}  # By file name.
        self._symbols = symbols
        self._icons: set[str] = set()

    def file(self, face: Face) -> str:
        """The name under which a face is saved. Faces that look alike share one."""
        name = f"images/{face.digest}.png"
        self.specs[name] = raster_spec(face, min(_DPI, _LONGEST * INCH / max(face.size)))
        return name

    def face(self, face: Face, name: str = "") -> str:
        """A side of a component, described by the words that it prints, or else by `name`."""
        face = upright(face)
        return self._tag(face, printed_text([face]) or name, "token" if face.cut else "card")

    def drawing(self, face: Face, description: str) -> str:
        return self._tag(face, description, "drawing")

    def artwork(self, artwork: Artwork, size: Size, description: str) -> str:
        """A picture of the game's own. With no description, its file's name stands for one."""
        face = Face(size, (Group((artwork_item(artwork, Rect(0, 0, *size)),)),))
        return self.drawing(face, description or re.sub("[-_]", " ", artwork.path.stem))

    def icon(self, name: str, color: str | None) -> str:
        """A shipped icon as an outline, or a symbol of the game's own as a picture."""
        box = self._symbols.extent(name, _SYMBOL)._replace(x=0, y=0)
        item, words = self._symbols.item(name, box, color or BLACK), name.replace("-", " ")
        if not isinstance(item, Icon):
            return self._tag(Face(Size(box.width, box.height), (Group((item,)),)), words, "icon")
        self._icons.add(item.name)
        fill = item.fill if color or item.fill != BLACK else "currentColor"
        opening = f'<svg class="icon" role="img" aria-label="{escape(words)}" fill="{fill}">'
        return f'{opening}<use href="#icon-{item.name}"/></svg>'

    def icon_definitions(self) -> str:
        """The outlines that `icon` has referred to."""
        symbols = "".join(
            f'<symbol id="icon-{name}" viewBox="0 0 {ICON_BOX} {ICON_BOX}">'
            f'<path d="{_svg_path(icon_operators(name))}"/></symbol>'
            for name in sorted(self._icons)
        )
        return f'<svg class="definitions" aria-hidden="true">{symbols}</svg>'

    def _tag(self, face: Face, description: str, kind: str) -> str:
        width, height = (round(side * _SCREEN_PIXELS) for side in face.size)
        alt = escape(" ".join(description.split()))
        return (
            f'<img class="{kind}" src="{self.file(face)}" width="{width}" height="{height}"'
            f' alt="{alt}" loading="lazy">'
        )


def _svg_path(operators: str) -> str:
    steps = _PATH_STEP.findall(operators)
    return "".join("Z" if verb == "h" else verb.upper() + xy.strip() for xy, verb in steps)
