"""Small fonts made for tests. Each glyph is a bar, whose width tells which font printed it."""

from io import BytesIO

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation

ADVANCE = 600


def _bar(pen, width):
    if width:
        pen.moveTo((0, 0)), pen.lineTo((0, 700)), pen.lineTo((width, 700)), pen.lineTo((width, 0))
        pen.closePath()
    return pen


def bar_font(width=200, *, chars="AB", cff=False, flavor=None, variable=False, features=""):
    """A font's bytes. A variable one is thinnest by default, and its bars grow by half a unit
    for each step of weight; its italic adds 25."""
    names = {ord(char): f"u{ord(char):04X}" for char in " " + chars}
    widths = {".notdef": 50} | {name: width * (code != 32) for code, name in names.items()}
    builder = FontBuilder(1000, isTTF=not cff)
    builder.setupGlyphOrder(list(widths))
    builder.setupCharacterMap(names)
    if cff:
        bars = {
            n: _bar(T2CharStringPen(ADVANCE, None), w).getCharString() for n, w in widths.items()
        }
        builder.setupCFF("Bars", {}, bars, {})
    else:
        builder.setupGlyf({name: _bar(TTGlyphPen(None), w).glyph() for name, w in widths.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(widths, (ADVANCE, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    builder.setupOS2(sCapHeight=700)
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", 100, 100, 900, "Weight"), ("ital", 0, 0, 1, "Italic")], [])
        wider = [
            TupleVariation({tag: (0, 1, 1)}, [(0, 0)] * 2 + [(by, 0)] * 2 + [(0, 0)] * 4)
            for tag, by in (("wght", 400), ("ital", 25))
        ]
        builder.setupGvar({name: wider for name, width in widths.items() if width})
    if features:
        builder.addOpenTypeFeatures(features)
    builder.font.flavor = flavor
    builder.save(output := BytesIO())
    return output.getvalue()


def collection(*fonts):
    whole = TTCollection()
    whole.fonts = [TTFont(BytesIO(font)) for font in fonts]
    whole.save(output := BytesIO())
    return output.getvalue()
