"""Put shaped text in a PDF, as a Type0 subset of each font, so that it copies as it was typed.

Each pair of a glyph and its text has a code of its own. One glyph of a cluster carries the
cluster's text and width, and the others are drawn as shapes. This copies rightly in more viewers
than one text for each glyph, or ActualText.
"""

import zlib
from collections.abc import Callable, Iterable
from typing import Any

from reportlab.pdfbase import pdfdoc

from cardgen.model.glyphs import Cluster, Glyph, ShapedText
from cardgen.text.font_files import Font
from cardgen.text.glyph_shapes import glyph_outline, is_colored

_IDENTITY = "<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
_MOST_IN_A_BLOCK = 100  # Entries of a CMap.
_SYMBOLIC = 4  # The flag of a font that has more than Latin letters.


class PdfFont:
    """One font in one PDF: the codes of the glyphs that are shown, and at last its objects."""

    def __init__(self, font: Font, key: str) -> None:
        self.font, self.key = font, key
        self._is_cff = "glyf" not in font.face.table_tags
        # By glyph, text and width in thousandths of an em. Code 0 stays the missing glyph's.
        self._codes: dict[tuple[int, str, int], int] = {(0, "", self._width(0)): 0}
        self._clusters: tuple[dict[Cluster, str], dict[Cluster, str]] = {}, {}  # By direction.
        self._words: dict[ShapedText, str] = {}
        self.shapes: dict[Cluster, list[Glyph]] = {}  # Those that `shown` has left out so far.

    def shown(self, words: tuple[ShapedText, ...]) -> str:
        """The operator that shows words."""
        known, codes = self._words, ""
        for word in words:
            codes += known.get(word) or self._word(word)
        shown = f"[<{codes}>]TJ".replace("<>", " ")
        # All of a colour font's glyphs are drawn as shapes, so its text is there only to be copied.
        return f" 3 Tr{shown} 0 Tr" if self.font.has_color else shown

    def left_out(self, words: tuple[ShapedText, ...]) -> list[Glyph]:
        """The glyphs that `shown` left to be drawn as shapes, placed from the words' start."""
        glyphs: list[Glyph] = []
        pen = 0.0
        for word in words:
            for cluster in word.clusters:
                glyphs += [Glyph(id, pen + x, y) for id, x, y in self.shapes.get(cluster, ())]
                pen += cluster.advance
        return glyphs

    def dictionary(self, refer: Callable[[object], object]) -> object:
        """The font's dictionary, once all text is shown. `refer` stores an object in the PDF."""
        subset, new_ids = self.font.subset(glyph for glyph, _, _ in self._codes)
        ids = [new_ids.get(glyph, 0) for glyph, _, _ in self._codes]
        widths = [width for _, _, width in self._codes]
        name = self._name()
        descendant: dict[str, object] = {"Type": "/Font", "BaseFont": name}
        encoding: object
        if self._is_cff:  # Its glyphs are found by their own numbers, so the encoding gives those.
            program = _stream(subset.reference_table("CFF ").data, Subtype="/CIDFontType0C")
            file = {"FontFile3": refer(program)}
            by_id = dict(zip(ids, widths, strict=True))
            widths = [by_id.get(id, 0) for id in range(max(ids) + 1)]
            cmap = _cmap("Codes", 1, "cidchar", map(str, ids))
            encoding = refer(
                _stream(cmap, Type="/CMap", CMapName="/Codes", CIDSystemInfo=_IDENTITY)
            )
            descendant["Subtype"] = "/CIDFontType0"
        else:
            content = subset.blob.data
            file = {"FontFile2": refer(_stream(content, Length1=len(content)))}
            encoding = "/Identity-H"
            descendant["Subtype"] = "/CIDFontType2"
            descendant["CIDToGIDMap"] = refer(_stream(b"".join([id.to_bytes(2) for id in ids])))
        descendant["CIDSystemInfo"] = _IDENTITY
        descendant["W"] = f"[0[{' '.join(map(str, widths))}]]"
        descendant["FontDescriptor"] = refer(pdfdoc.PDFDictionary(self._descriptor(name) | file))
        texts = [text.encode("utf-16-be", "replace").hex() for _, text, _ in self._codes]
        to_unicode = _cmap("Texts", 2, "bfchar", (f"<{text or 'fffd'}>" for text in texts))
        entries = {"Type": "/Font", "Subtype": "/Type0", "BaseFont": name, "Encoding": encoding}
        entries["DescendantFonts"] = pdfdoc.PDFArray([refer(pdfdoc.PDFDictionary(descendant))])
        entries["ToUnicode"] = refer(_stream(to_unicode))
        return pdfdoc.PDFDictionary(entries)

    def _word(self, word: ShapedText) -> str:
        known = self._clusters[word.right_to_left]
        codes = [known.get(c) or self._cluster(c, word.right_to_left) for c in word.clusters]
        return self._words.setdefault(word, "".join(codes))

    def _cluster(self, cluster: Cluster, right_to_left: bool) -> str:
        """A cluster's code in hex, with the moves before and after it outside the brackets."""
        font, advance = self.font, round(cluster.advance * 1000)
        plain = [glyph for glyph in cluster.glyphs if not is_colored(font, glyph.id)]
        carrier = self._carrier(plain)
        if carrier in plain and not font.has_color:
            plain.remove(carrier)
        if shapes := [glyph for glyph in plain if font.ink(glyph.id)]:
            self.shapes[cluster] = shapes
        lead, width = round(carrier.x * 1000), self._width(carrier.id)
        if cluster.glyphs != (carrier,) and not self._is_cff:  # A CFF glyph has just one width.
            width = max(advance - lead, 0)
        # Viewers turn right-to-left text around letter by letter, even within one glyph's text.
        text = cluster.text[::-1] if right_to_left else cluster.text
        code = self._codes.setdefault((carrier.id, text, width), len(self._codes))
        codes = f"{_move(lead)}{code:04x}{_move(advance - lead - width)}"
        return self._clusters[right_to_left].setdefault(cluster, codes)

    def _carrier(self, glyphs: list[Glyph]) -> Glyph:
        """The first glyph on the baseline: a viewer would take a gap before it for a space."""
        font = self.font
        for glyph in glyphs:
            if not glyph.y and font.advance(glyph.id):
                return glyph
        if font.has_color:  # It won't show, and PDFium passes over text that has no outline.
            return Glyph(_first_glyph(font, draws=True))
        return Glyph(font.glyph_of(" ") or _first_glyph(font, draws=False))

    def _width(self, glyph: int) -> int:
        return round(self.font.advance(glyph) * 1000)  # PDFium drops a width's fraction.

    def _name(self) -> str:
        """The font's PostScript name, after the six capitals that tell one subset from another."""
        number = zlib.crc32(ascii((self.font.name, *self._codes)).encode())
        tag = "".join(chr(ord("A") + number // 26**place % 26) for place in range(6))
        name = self.font.face.get_name(6) or self.font.family
        return f"/{tag}+{''.join(c for c in name if c.isascii() and (c.isalnum() or c == '-'))}"

    def _descriptor(self, name: str) -> dict[str, object]:
        font = self.font
        inks = [ink for glyph, _, _ in self._codes if (ink := font.ink(glyph))] or [(0, 0, 1, 1)]
        sides = zip((min, min, max, max), zip(*inks, strict=True), strict=True)
        box = " ".join(str(round(extreme(side) * 1000)) for extreme, side in sides)
        # Viewers find lines of text by these, so every font has the same.
        heights = {"Ascent": 780, "Descent": -220, "CapHeight": round(font.cap_height * 1000)}
        style = {"Flags": _SYMBOLIC, "ItalicAngle": 0, "StemV": 80, "FontBBox": f"[{box}]"}
        return {"Type": "/FontDescriptor", "FontName": name, **heights, **style}


def _first_glyph(font: Font, draws: bool) -> int:
    ids = range(1, font.face.glyph_count)
    return next((id for id in ids if bool(glyph_outline(font, id)) == draws), 0)


def _move(right: int) -> str:
    return f">{-right}<" if right else ""


def _stream(content: bytes, **entries: Any) -> object:
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), content, [pdfdoc.PDFZCompress])


def _cmap(name: str, kind: int, section: str, values: Iterable[str]) -> bytes:
    """A CMap that gives each two-byte code, from 0, one of `values`."""
    entries = [f"<{code:04x}> {value}" for code, value in enumerate(values)]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        f"/CIDSystemInfo {_IDENTITY} def /CMapName /{name} def /CMapType {kind} def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
    ]
    for start in range(0, len(entries), _MOST_IN_A_BLOCK):
        block = entries[start : start + _MOST_IN_A_BLOCK]
        lines += [f"{len(block)} begin{section}", *block, f"end{section}"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end\n")
    return "\n".join(lines).encode()
