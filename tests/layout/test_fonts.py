"""A game's own fonts: each format, variable fonts, features, and what can't be used."""

import shutil
import subprocess
from io import BytesIO

import pytest
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.ttLib import TTFont

from tests.conftest import ROOT
from tests.support.fonts import bar_font, collection
from tests.support.pdfs import characters, page_texts, picture_of

LARGE = "front: {text: {text: '{{ card.text }}', inset: 2mm, size: 50pt, color: black%s}}"


def in_font(font):
    return f"theme: {{fonts: {{body: {font}}}}}"


def bar_widths(pdf, page=0):
    """The width of each black bar across the middle of a card, in thousandths of 50 pt."""
    picture = picture_of(pdf, page, dpi=288).convert("L")
    row = picture.crop((0, picture.height // 2, picture.width, picture.height // 2 + 1))
    bars = "".join("#" if grey < 128 else " " for grey in row.tobytes()).split()
    return pytest.approx([len(bar) * 5 for bar in bars], abs=8)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.ttf", lambda: bar_font(300)),
        ("a.otf", lambda: bar_font(300, cff=True)),
        ("a.woff", lambda: bar_font(300, flavor="woff")),
        ("a.woff2", lambda: bar_font(300, cff=True, flavor="woff2")),
        ("a.ttc", lambda: collection(bar_font(300), bar_font(100))),
        ("a.ttc#2", lambda: collection(bar_font(100), bar_font(300, cff=True))),
    ],
)
def test_each_format_prints_and_copies(card, write, name, content):
    write(name.removesuffix("#2"), content())
    pdf = card("{name: N, text: BA B}", template=LARGE % "", top=in_font(name))
    assert bar_widths(pdf) == [300] * 3
    assert page_texts(pdf) == ["BA B"]
    if shutil.which("pdftotext"):
        poppler = subprocess.run(["pdftotext", "-raw", pdf, "-"], capture_output=True, text=True)
        assert (poppler.stdout.split(), poppler.stderr) == (["BA", "B"], "")


@pytest.mark.parametrize(("weight", "regular"), [("", 200), (", weight: 300", 150)])
def test_a_variable_font_gives_its_bold_and_italic(card, write, weight, regular):
    write("v.ttf", bar_font(50, variable=True))
    cards = [f"{{name: N, text: '{text}'}}" for text in ("A", "**A**", "*A*", "***A***")]
    pdf = card(*cards, template=LARGE % "", top=in_font(f"{{regular: v.ttf{weight}}}"))
    assert [bar_widths(pdf, n) for n in range(4)] == [[regular + by] for by in (0, 150, 25, 175)]
    assert "missing-style" not in card.messages


def test_a_heavy_font_named_alone_is_bold_enough(card, write):
    write("a.ttf", (ROOT / "fonts/alegreya/bold.ttf").read_bytes())
    card("{name: N, text: '**A**'}", template=LARGE % "", top=in_font("a.ttf"))
    assert "missing-style" not in card.messages
    card("{name: N, text: '***A***'}", template=LARGE % "", top=in_font("a.ttf"))
    assert "has no bold italic" in card.messages


def test_what_a_font_lacks_gets_one_note_if_the_text_uses_it(card, write):
    write("a.ttf", bar_font())
    card("{name: N, text: A}", template=LARGE % "", top=in_font("a.ttf"))
    assert "missing-style" not in card.messages
    cards = "{name: N, text: '**A** **B**'}", "{name: M, text: '**B**'}"
    template = LARGE % ", features: 'small-caps'"
    card(*cards, template=template, top=in_font("{regular: a.ttf, weight: 300}"))
    assert card.messages.count("note[missing-style]") == 3
    for lack in ("has no bold, so that text prints in regular", '"smcp"', "no weight 300"):
        assert lack in card.messages


def test_kerning_and_ligatures_are_on_and_other_features_are_asked_for(card, write):
    features = """
        feature liga { sub u0042 u0042 by u0041; } liga;
        feature smcp { sub u0041 by u0020; } smcp;
        feature kern { pos u0041 u0042 -100; } kern;
    """
    write("a.ttf", bar_font(features=features))
    cards, top = ("{name: N, text: AB}", "{name: M, text: BB}"), in_font("a.ttf")

    def step(pdf):
        first, second = characters(pdf)
        return round(second["x0"] - first["x0"])

    pdf = card(*cards, template=LARGE % "", top=top)
    assert (step(pdf), bar_widths(pdf, 1), page_texts(pdf)) == (25, [200], ["AB", "BB"])
    pdf = card(*cards, template=LARGE % ", features: [no-kerning, no-ligatures]", top=top)
    assert (step(pdf), bar_widths(pdf, 1)) == (30, [200, 200])
    pdf = card(*cards, template=LARGE % "", top=in_font("{regular: a.ttf, features: small-caps}"))
    assert bar_widths(pdf) == [200]
    wrong = card(*cards, template=LARGE % ", features: smallcaps", top=top, status=1)
    assert 'did you mean "small-caps"' in wrong


def test_a_colour_font_prints_in_its_colours(card, write):
    font = TTFont(BytesIO(bar_font(300)))
    solid = {"Format": 2, "PaletteIndex": 0, "Alpha": 1}
    stops = [{"StopOffset": at, "PaletteIndex": 1, "Alpha": 1} for at in (0, 1)]
    ends = {"x0": 0, "y0": 0, "x1": 300, "y1": 0, "x2": 0, "y2": 300}
    blend = {"Format": 4, "ColorLine": {"ColorStop": stops, "Extend": "pad"}, **ends}
    left, right = ({"Format": 10, "Glyph": "u0042", "Paint": paint} for paint in (solid, blend))
    layers = [left, {"Format": 14, "dx": 300, "dy": 0, "Paint": right}]
    font["COLR"] = buildCOLR({"u0041": {"Format": 1, "Layers": layers}})
    font["CPAL"] = buildCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
    font.save("a.ttf")
    pdf = card("{name: N, text: AB}", template=LARGE % "", top=in_font("a.ttf"))
    colors = [picture_of(pdf).getpixel((x, 126)) for x in (67, 82, 97)]
    assert (colors, page_texts(pdf)) == ([(255, 0, 0), (0, 0, 255), (0, 0, 0)], ["AB"])


def test_text_that_fitted_unkerned_still_fits(card, write):
    """Five letters of 0.6 em fill 21 pt at 7 pt. Kerning adds 0.2 em; a sixth never fitted."""
    write("a.ttf", bar_font(features="feature kern { pos u0041 u0041 50; } kern;"))
    box = "front: {text: {text: '{{ card.text }}', left: 50pt, width: 21.01pt, height: 8pt}}"
    pdf = card("{name: N, text: AAAAA}", template=box, top=in_font("a.ttf"))
    letters = characters(pdf)
    assert "text-overflow" not in card.messages and {round(c["height"], 2) for c in letters} == {7}
    assert letters[0]["x0"] >= 49.99 and letters[-1]["x1"] <= 71.02
    longer = card("{name: N, text: AAAAAA}", template=box, top=in_font("a.ttf"), status=1)
    assert "error[text-overflow]" in longer


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.ttf", lambda: bar_font()[:400], "a damaged TrueType file"),
        ("a.otf", lambda: bar_font(cff=True)[:200].ljust(2000, b"\0"), "a damaged OpenType file"),
        ("a.woff2", lambda: bar_font(flavor="woff2")[:-40], "a damaged WOFF2 file"),
        ("a.woff", lambda: b"wOFF" + b"\x7f" * 60, "unpacks to more than"),
        ("a.ttc#3", lambda: collection(bar_font(), bar_font()), "no font 3; it holds 2"),
        ("a.pfb", lambda: b"\x80\x01....%!PS-AdobeFont", "a PostScript Type 1 font"),
        ("a.ttf", lambda: b"<!DOCTYPE html>", "not a font"),
    ],
)
def test_a_font_that_cannot_be_used_is_named_with_its_format(card, write, name, content, cause):
    write(name.removesuffix("#3"), content())
    messages = card("{name: A}", top=in_font(name), status=1)
    assert f'error[bad-font]: can\'t use "{name}"' in messages and cause in messages


def test_a_font_that_cannot_be_used_names_the_first_card_that_needs_it(card, write):
    write("a.ttf", bar_font()[:400])
    cards = "{name: Blank}", "{name: Wolf, text: A}", "{name: Bear, text: AA}"
    messages = card(*cards, template=LARGE % "", top=in_font("a.ttf"), status=1)
    assert messages.count("bad-font") == 1
    assert 'damaged TrueType file; "Wolf" is the first to need it' in messages


def test_an_installed_font_is_found_and_named(card, write, here, monkeypatch):
    write("installed/deep/bars.otf", bar_font(300, chars="一二", cff=True))
    write("installed/broken.ttf", b"not a font")
    monkeypatch.setenv("CARDGEN_FONT_FOLDERS", str(here / "installed"))
    pdf = card("{name: N, text: 二一}", template=LARGE % "")
    assert (bar_widths(pdf), page_texts(pdf)) == ([300, 300], ["二一"])
    assert card.messages.count("note[installed-font]") == 1 and "in Bars" in card.messages
    assert "error[missing-glyph]" in card("{name: N, text: 三}", template=LARGE % "", status=1)
