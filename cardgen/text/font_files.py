"""One font, as HarfBuzz reads it: its glyphs, their shaping, and a subset of them for a PDF."""

import struct
from collections.abc import Iterable, Mapping
from functools import cache, cached_property, partial
from itertools import chain, islice, pairwise
from operator import attrgetter
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from cardgen.model.font_features import Features
from cardgen.model.glyphs import Cluster, Glyph, ShapedText
from cardgen.text.font_formats import FontError, damaged, unpacked

REGULAR_WEIGHT = 400
_ADVANCE = attrgetter("advance")
_UNUSED_IN_PDF = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"MATH", b"STAT", b"COLR", b"CPAL", b"SVG ")

_Position = tuple[int, int, int, int]  # A glyph's offsets and advances, in the font's units.

_fonts: dict[str, "Font"] = {}


class Font:
    """One face of a font file, with each axis that it has at one value. Lengths are in ems."""

    def __init__(self, name: str, face: Any, axes: Mapping[str, float] | None = None) -> None:
        self.name = name  # By which a run of text refers to it.
        self.face: Any = face
        self.axes = axes or {}
        self.harfbuzz: Any = hb.Font(face)
        if axes:
            self.harfbuzz.set_variations(axes)
        self.units: int = face.upem
        # A variable font's first name is that of its default style, such as "Inter Thin".
        self.family: str = (axes and face.get_name(16)) or face.get_name(1) or "an unnamed font"
        self._cluster = cache(partial(_one_glyph, self.units))  # Words share these.
        self._present: set[str] = set()  # Characters that it is known to have.

    @cached_property
    def cap_height(self) -> float:
        table = self.face.reference_table("OS/2").data.ljust(90, b"\0")
        version, ascent, capital = struct.unpack_from(">H66xh18xh", table)
        height: float = (capital if version > 1 else ascent) / self.units
        return height if 0.55 < height < 0.75 else 0.7

    @property
    def weight(self) -> float:
        return float(self.harfbuzz.get_style_value(hb.StyleTag.WEIGHT))

    @cached_property
    def has_color(self) -> bool:
        return bool(self.face.has_color_layers or self.face.has_color_paint)

    @cached_property
    def features(self) -> frozenset[str]:
        """The tags of the OpenType features that it has."""
        return frozenset(
            tag
            for table in ("GSUB", "GPOS")
            for script in range(len(self.face.get_table_script_tags(table)))
            for language in (0xFFFF, *range(len(self.face.get_script_language_tags(table, script))))
            for tag in self.face.get_language_feature_tags(table, script, language)
        )

    @cached_property
    def _unvaried(self) -> Any:
        return hb.Font(self.face) if self.axes else self.harfbuzz

    def has(self, text: str) -> bool:
        if not self._present.issuperset(text):
            if not all(map(self.harfbuzz.get_nominal_glyph, map(ord, text))):
                return False
            self._present.update(text)
        return True

    def glyph_of(self, char: str) -> int:
        """A character's glyph before shaping, or 0."""
        return self.harfbuzz.get_nominal_glyph(ord(char)) or 0

    def advance(self, glyph: int) -> float:
        return float(self.harfbuzz.get_glyph_h_advance(glyph) / self.units)

    def unshaped_width(self, text: str) -> float:
        """The sum of the letters' own widths, with each axis at the file's default."""
        widths = map(self._unvaried.get_glyph_h_advance, map(self.glyph_of, text))
        return float(sum(widths) / self.units)

    def ink(self, glyph: int) -> tuple[float, float, float, float] | None:
        """The left, bottom, right and top of what a glyph draws, if it draws anything."""
        left, top, width, height = self.harfbuzz.get_glyph_extents(glyph) or (0, 0, 0, 0)
        em = self.units
        box = left / em, (top + height) / em, (left + width) / em, top / em
        return box if width and height else None

    def shape(
        self, text: str, right_to_left: bool = False, features: Features = (), tracking: float = 0
    ) -> ShapedText:
        """Choose and place the glyphs for text of one script."""
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.language = "und"  # Else the computer's own language would choose letter forms.
        buffer.guess_segment_properties()
        hb.shape(self.harfbuzz, buffer, dict(features))
        infos, places = buffer.glyph_infos, buffer.glyph_positions or ()
        starts = [info.cluster for info in infos]
        if starts == list(range(len(text))):  # A glyph for each letter, as in most words.
            clusters = [
                self._cluster(letter, info.codepoint, place.position, tracking)
                for letter, info, place in zip(text, infos, places, strict=True)
            ]
            return ShapedText(tuple(clusters), sum(map(_ADVANCE, clusters)), right_to_left)
        ends = dict(pairwise(sorted({*starts, len(text)})))
        clusters, last, em = [], -1, self.units
        for start, info, place in zip(starts, infos, places, strict=True):
            if start == last:
                letters, pen, glyphs = clusters.pop()
                x, y, advance, _ = place.position
                glyph = Glyph(info.codepoint, pen - tracking + x / em, y / em)
                clusters.append(Cluster(letters, pen + advance / em, (*glyphs, glyph)))
            else:
                letters = text[start : ends[start]]
                clusters.append(self._cluster(letters, info.codepoint, place.position, tracking))
            last = start
        return ShapedText(tuple(clusters), sum(map(_ADVANCE, clusters)), right_to_left)

    def subset(self, glyphs: Iterable[int]) -> tuple[Any, Mapping[int, int]]:
        """A face of just these glyphs, with no axes, and each glyph's new number in it."""
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(set(glyphs))
        wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in _UNUSED_IN_PDF})
        flags = hb.SubsetFlags
        wanted.flags = (
            flags.NO_LAYOUT_CLOSURE
            | flags.NOTDEF_OUTLINE
            | flags.CFF_IDENTITY_CHARSET
            | flags.DOWNGRADE_CFF2  # Ghostscript draws nothing of a CFF2 font.
        )
        for tag, value in self.axes.items():
            wanted.pin_axis_location(self.face, tag, value)
        plan = hb.SubsetPlan(self.face, wanted)
        return plan.execute(), dict(plan.old_to_new_glyph_mapping.items())

    def file_for(self, text: str) -> bytes:
        """A font file that can shape `text`, with no axes and few other glyphs."""
        wanted = hb.SubsetInput()
        wanted.unicode_set.update(set(map(ord, text)))
        for tag, value in self.axes.items():
            wanted.pin_axis_location(self.face, tag, value)
        return bytes(hb.subset(self.face, wanted).blob.data)

    def at_weight(self, weight: float) -> "Font":
        """This font as near to a weight as it goes. One without that axis is itself."""
        return self._varied("wght", weight)

    def slanted(self) -> "Font":
        """This font's italic, if one of its axes gives that, or else itself."""
        return self._varied("ital", 1) if "ital" in self.axes else self._varied("slnt", -12)

    def _varied(self, tag: str, value: float) -> "Font":
        for axis in self.face.axis_infos:
            if axis.tag == tag:
                axes = {**self.axes, tag: float(min(max(value, axis.min_value), axis.max_value))}
                return _registered(self.name.partition("@")[0], self.face, axes)
        return self


def _one_glyph(em: int, text: str, glyph: int, position: _Position, tracking: float) -> Cluster:
    x, y, advance, _ = position
    return Cluster(text, advance / em + tracking, (Glyph(glyph, x / em, y / em),))


def font_named(name: str) -> Font:
    return _fonts[name]


@cache
def shipped_font(file: Path) -> Font:
    face = hb.Face(hb.Blob(file.read_bytes()))
    return _registered(f"{file.parent.name}-{file.stem}", face, {})


def own_font(content: bytes, index: int = 0) -> Font:
    """Load font `index` of a file, at the regular weight. Raises FontError."""
    import hashlib

    name = f"{hashlib.sha256(content).hexdigest()[:12]}-{index}"
    if name not in _fonts:
        face = hb.Face(hb.Blob(unpacked(content, index)), index)
        font = Font(name, face, {axis.tag: axis.default_value for axis in face.axis_infos})
        _check(font, content)
        _fonts.setdefault(name, font)
    return _fonts[name].at_weight(REGULAR_WEIGHT)  # A file's default weight may be very thin.


def _registered(file_name: str, face: Any, axes: Mapping[str, float]) -> Font:
    name = file_name + "".join(f"@{tag}={value:g}" for tag, value in axes.items())
    # The preview lays out cards in more than one thread, and all must get the same font.
    return _fonts.get(name) or _fonts.setdefault(name, Font(name, face, axes))


def _check(font: Font, content: bytes) -> None:
    """Fail now, and not while a PDF is being saved. HarfBuzz reads a damaged table as empty."""
    codes = chain(range(33, 127), islice(font.face.unicodes, 200))
    glyphs = {font.glyph_of(chr(code)) for code in codes if code < 0x110000} - {0}
    if not any(font.ink(glyph) for glyph in glyphs) or not any(map(font.advance, glyphs)):
        raise damaged(content)
    try:
        subset, _ = font.subset(glyphs)
    except (RuntimeError, MemoryError):
        raise damaged(content) from None
    if not {"glyf", "CFF "} & set(subset.table_tags):
        raise FontError("its outlines can't be put in a PDF")
