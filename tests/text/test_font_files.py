"""The measurements kept beside the shipped fonts are theirs, as fontTools reads them."""

import pytest
from fontTools.ttLib import TTFont

from cardgen.files.shipped import FONTS
from cardgen.text.font_files import shipped_font


@pytest.mark.parametrize("family", sorted(FONTS.iterdir()), ids=lambda folder: folder.name)
def test_the_widths_are_up_to_date(family):
    assert (family / "LICENSE.txt").exists() and (family / "regular.ttf").exists()
    for file in family.glob("*.ttf"):
        with TTFont(file) as font:
            em, metrics, names = font["head"].unitsPerEm, font["hmtx"], font.getBestCmap()
        widths = {
            code: metrics[name][0] * 1000 / em for code, name in names.items() if name != ".notdef"
        }
        kept = dict(shipped_font(file).widths)
        for alike in (kept, widths):
            alike.pop(0xA0, None)  # A no-break space is printed as a plain one.
        assert kept == widths


def test_a_collection_of_postscript_fonts_is_told_from_a_damaged_font(run, write):
    write("mine.ttc", b"ttcf\0\1\0\0" + (1).to_bytes(4) + (16).to_bytes(4) + b"OTTO" + bytes(100))
    decks = "decks: {main: {cards: [{name: A}]}}"
    write("game.yaml", "format: 1\ntitle: T\ntheme: {fonts: {title: mine.ttc}}\n" + decks)
    assert "PostScript" in run("check", "game.yaml", status=1).output
