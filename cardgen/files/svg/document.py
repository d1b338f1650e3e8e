"""An SVG file, checked and made whole: it is within the limits, and names no other file.

resvg opens whatever path an <image> or <feImage> gives, wherever that leads. So each linked picture
is found here, as any file of a game is, and put inside the document; every other link is removed.
"""

import binascii
import posixpath
import re
import warnings
from base64 import b64decode, b64encode
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element

from cardgen.files.pictures import read_asset
from cardgen.files.svg import problems, values
from cardgen.files.svg.styles import Styles
from cardgen.files.svg.xml_tree import parse_svg, svg_text
from cardgen.model import limits
from cardgen.model.diagnostic import InputError
from cardgen.model.game import FileRole, Folder
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.model.length import Rect, Size

# These draw nothing where they stand, but only where something refers to them.
DEFINITIONS = frozenset(
    {"defs", "symbol", "clipPath", "mask", "marker", "pattern", "filter", "style", "script"}
    | {"linearGradient", "radialGradient", "meshgradient", "metadata", "title", "desc"}
)
_URL = lazy_pattern(r"""url\(\s*["']?#([^"'()\s]+)""")
_FAMILY_IN_FONT = lazy_pattern(r"\d(?:px|pt|em|%)\S*\s+(.+)")
_MARKUP = lazy_pattern(rb"\x1f\x8b|\xff\xfe|\xfe\xff|(?:\xef\xbb\xbf)?\s*<")


class SvgDocument:
    """Making one raises InputError. `outer` is the document that holds this one as a picture."""

    def __init__(
        self,
        content: bytes,
        name: str,
        folder: Folder,
        role: FileRole,
        outer: "SvgDocument | None" = None,
    ) -> None:
        self.name, self._folder, self._role = name, folder, role
        self._top: SvgDocument = outer._top if outer else self  # It keeps the totals.
        self._level: int = outer._level + 1 if outer else 0
        self._bytes = self._elements = self._pixels = 0
        self.font_families: set[str] = set()  # Each `font-family` that text is set in, as written.
        self.left_out: set[str] = set()  # What it shows in its editor that resvg can't draw.
        self.linked: list[str] = []  # The paths of the pictures that it links to.
        if self._level > limits.SVG_FILE_NESTING:
            limit = f"{limits.SVG_FILE_NESTING} levels"
            raise problems.past_limit(self._top.name, "has SVG files inside one another", limit)
        self.root = parse_svg(content, name)
        self._spend(len(content))
        self.styles = Styles(self.root)
        self.ids = {e.attrib["id"]: e for e in reversed(list(self.root.iter())) if "id" in e.attrib}
        self.parents = {child: parent for parent in self.root.iter() for child in parent}
        self._shown: set[Element] = set()
        self._visit(self.root, "", ())
        for element in self.root.iter():
            self._resolve_link(element)

    @property
    def view_box(self) -> Rect | None:
        with suppress(ValueError):
            x, y, width, height = values.numbers(self.root.get("viewBox", ""))
            if min(width, height) > 0:
                return Rect(x, y, width, height)
        return None

    @property
    def size(self) -> Size | None:
        """In SVG's pixels, if it states one."""
        width, height = self._side("width"), self._side("height")
        if width and height:
            return Size(width, height)
        if not (view := self.view_box):
            return None
        scale = width / view.width or height / view.height or 1
        return Size(view.width * scale, view.height * scale)

    def target(self, element: Element) -> Element | None:
        """The element that this one's `href` names."""
        link = element.get("href", "").strip()
        return self.ids.get(link[1:]) if link.startswith("#") else None

    def _side(self, key: str) -> float:
        try:
            return max(values.length(self.root.get(key, "")), 0)
        except ValueError:
            return 0

    def _visit(self, element: Element, family: str, above: tuple[Element, ...]) -> None:
        """Note what is drawn, and count it as often as it is cloned."""
        self._top._elements += 1
        if self._top._elements > limits.SVG_ELEMENTS:
            raise problems.too_many_elements(self._top.name)
        if len(above) >= limits.SVG_NESTING:
            raise problems.too_deep(self.name)
        given = self.styles.of(element)
        if given.get("display") == "none" and self.styles.complete:
            return
        shorthand = _FAMILY_IN_FONT.search(given.get("font", ""))
        family = given.get("font-family", shorthand[1] if shorthand else family)
        is_new, above = element not in self._shown, (*above, element)
        self._shown.add(element)
        if self._note_content(element, family):
            return
        inside = [child for child in element if child.tag not in DEFINITIONS]
        if element.tag == "switch":
            inside = [child for child in inside if child.tag != "foreignObject"]
        if (target := self.target(element)) is not None and element.tag == "use":
            if target in above:
                raise problems.damaged(self.name, f'"{target.get("id")}" is a clone of itself')
            inside.append(target)
        for child in inside:
            self._visit(child, family, above)
        if is_new:
            named = [self.ids.get(id) for value in given.values() for id in _URL.findall(value)]
            for definition in (*named, None if element.tag == "a" else target):
                if definition is not None and definition not in self._shown:
                    self._visit(definition, family, above)

    def _note_content(self, element: Element, family: str) -> bool:
        """Note an element's font, or that it will be left out. Returns whether it will."""
        left_out = None
        if element.tag in ("text", "tspan", "textPath"):
            if any((text or "").strip() for text in (element.text, *(e.tail for e in element))):
                self._top.font_families.add(family)
        elif element.tag == "flowRoot" and "".join(element.itertext()).strip():
            left_out = "flowed text"
        elif element.tag == "foreignObject":
            left_out = "HTML"
        elif element.tag == "meshgradient":
            left_out = "a mesh gradient"
        elif element.tag == "use" and element.get("href", "#").strip()[:1] != "#":
            left_out = "a clone from another file"
        if left_out:
            self._top.left_out.add(left_out)
        return bool(left_out)

    def _resolve_link(self, element: Element) -> None:
        link = element.get("href", "").strip()
        is_picture = element.tag in ("image", "feImage")
        if link.startswith("#") and element.tag != "image":
            # resvg takes an <feImage>'s id for a path, where it finds no such element.
            if not is_picture or re.fullmatch(r"#[\w.-]+", link):
                return
        elif link and is_picture and (element in self._shown or not self.styles.complete):
            element.set("href", self._embedded(link))
            return
        element.attrib.pop("href", None)

    def _embedded(self, link: str) -> str:
        """A picture that is linked or embedded, checked, as a data address."""
        name, content = self._read(link)
        if _MARKUP.match(content):
            inner = SvgDocument(content, name, self._folder, self._role, self)
            kind, content = "image/svg+xml", svg_text(inner.root).encode()
        else:
            try:
                kind, pixels = _checked_picture(content)
            except Exception:  # A damaged picture fails in its decoder in many ways.
                cause = "a picture in it is no sound PNG, JPEG, GIF or WebP"
                raise problems.damaged(self.name, cause) from None
            self._top._pixels += pixels
            if self._top._pixels > limits.IMAGE_PIXELS:
                limit = f"{limits.IMAGE_PIXELS:,} pixels"
                raise problems.past_limit(self._top.name, "holds too many pixels", limit)
        return f"data:{kind};base64,{b64encode(content).decode()}"

    def _read(self, link: str) -> tuple[str, bytes]:
        if link.startswith("data:"):
            header, _, data = link.partition(",")
            content = unquote_to_bytes(data)
            try:
                return self.name, b64decode(content + b"==") if "base64" in header else content
            except binascii.Error:
                raise problems.damaged(self.name, "a picture in it is cut short") from None
        name = re.sub(r"^file://(/(?=\w:))?", "", unquote(link))
        if ":" not in name:
            name = posixpath.join(posixpath.dirname(self.name.replace("\\", "/")), name)
        try:
            _, content = read_asset(self._folder, name, None, self._role)
        except InputError as problem:
            [cause] = problem.diagnostics
            message = f'the SVG file "{self.name}" links to a picture, but {cause.message}'
            hint = "embed the picture in the SVG, or keep it in the game's folder and link it again"
            raise InputError(replace(cause, message=message, hint=hint)) from None
        self._spend(len(content))
        self._top.linked.append(name)
        return name, content

    def _spend(self, size: int) -> None:
        self._top._bytes += size
        if self._top._bytes > limits.SVG_BYTES:
            raise problems.too_large(self._top.name)


@lru_cache(8)  # The preview reads a game again at each save.
def _checked_picture(content: bytes) -> tuple[str, int]:
    """A picture's media type and its number of pixels. resvg drops a damaged one in silence."""
    from PIL import Image

    formats = ("PNG", "JPEG", "GIF", "WEBP")
    with warnings.catch_warnings(action="ignore"):
        try:
            image = Image.open(BytesIO(content), formats=formats)
        except Image.DecompressionBombError:
            return "", limits.IMAGE_PIXELS + 1
        pixels = image.width * image.height
        if pixels <= limits.IMAGE_PIXELS:
            image.draft("RGB", (64, 64))
            image.load()
    return f"image/{str(image.format).lower().replace('mpo', 'jpeg')}", pixels
