import math
import re
from pathlib import Path

import pdfplumber
import pypdfium2
import pytest
from pdfminer.pdftypes import PDFStream
from PIL import Image, ImageChops, ImageCms, ImageDraw, ImageStat

from cardgen.render.cmyk.separation import ink_table, to_cmyk
from tests.support.export_games import decoded, read_json, write_game

CARDS = [
    {"name": "Photo", "type": "a", "art": "a.png", "count": 2, "text": "Say (1 0 0 rg) aloud."},
    {"name": "Again", "type": "a", "art": "a.png", "back": {"name": "Night"}},
    {"name": "Clear", "type": "b", "art": "clear.png"},
    {"name": "Crown", "type": "b", "icon": "crown"},
]


@pytest.fixture
def pdf(run, write, here):
    types = {"a": {"color": "#100004"}, "b": {"color": "#2a6f97"}}
    write_game(write, {"main": {"name": "Behind", "cards": CARDS}}, None, types=types)
    ramp = Image.linear_gradient("L").point(lambda level: level // 2 + 60)
    Image.merge("RGB", (ramp, ramp.rotate(90), ramp.rotate(180))).save(here / "g/a.png")
    clear = Image.new("RGBA", (60, 40))
    ImageDraw.Draw(clear).ellipse((5, 5, 55, 35), (200, 60, 40, 150))
    clear.save(here / "g/clear.png")
    run("export", "g", "--to", "drivethru")
    folder = here / "output/g/drivethru"
    assert {path.name for path in folder.glob("[!.]*")} == {"main.pdf", "CREDITS.txt"}
    return folder / "main.pdf"


def most_ink(pixels):
    return max(map(sum, zip(*(pixels[ink::4] for ink in range(4)), strict=True))) / 255


def test_the_file_is_what_a_press_needs_and_looks_like_the_cards(pdf, run, here):
    with pdfplumber.open(pdf) as document:
        words = [page.extract_text() for page in document.pages]
        assert [text.split()[0] for text in words[1::2]] == [
            "Photo",
            "Photo",
            "Again",
            "Clear",
            "Crown",
        ]
        assert ["BEHIND" in text for text in words[::2]] == [True, True, False, True, True]
        assert "Night" in words[4] and "Say (1 0 0 rg) aloud." in words[1]
        for page in document.pages:
            boxes = [page.page_obj.attrs[box] for box in ("MediaBox", "BleedBox", "TrimBox")]
            assert boxes == [[0, 0, 198, 270], [0, 0, 198, 270], [9, 9, 189, 261]]
        assert not any("ArtBox" in page.page_obj.attrs for page in document.pages)
        info = document.metadata
        assert (info["GTS_PDFXVersion"], info["Trapped"]) == ("PDF/X-1a:2003", "False")
        assert info["Title"].endswith(": Behind")
        assert all(re.match(r"D:\d{14}", info[date]) for date in ("CreationDate", "ModDate"))
        assert pdf.read_bytes().startswith(b"%PDF-1.4")
        assert all("ID" in table.get_trailer() for table in document.doc.xrefs)
        [intent] = document.doc.catalog["OutputIntents"]
        assert intent["S"].name == "GTS_PDFX"
        assert intent["OutputConditionIdentifier"] == b"CGATS TR 001" and intent["RegistryName"]
        say = [char for char in document.pages[1].chars if char["text"] == "S"]
        assert say[-1]["non_stroking_color"] == (0, 0, 0, 1)

        numbers = {number for table in document.doc.xrefs for number in table.get_objids()}
        objects = [document.doc.getobj(number) for number in numbers]
        assert not re.search(r"SMask|ExtGState|'Group'|RGB|ICCBased", repr(objects))
        fonts = [o for o in objects if isinstance(o, dict) and "FontName" in o]
        assert fonts and all("FontFile2" in font for font in fonts)
        streams = [one for one in objects if isinstance(one, PDFStream)]
        images = [stream for stream in streams if "Width" in stream]
        assert {image["ColorSpace"].name for image in images} == {"DeviceCMYK"}
        assert [image["Width"] for image in images].count(256) == 1  # On three cards.
        for image in images:
            inks = Image.frombytes("CMYK", (image["Width"], image["Height"]), image.get_data())
            assert max(sum(color) for _, color in inks.getcolors(1 << 20)) / 255 <= 2.4

        drawn = b"\n".join(s.get_data() for s in streams if "Width" not in s and "Length1" not in s)
        drawn = re.sub(rb"\((?:\\.|[^\\()])*\)", b"", drawn)
        assert not re.search(rb"\s(rg|RG|g|G|sc|scn|gs)\s", drawn)
        colors = re.findall(rb"((?:[\d.]+ ){4})[kK]\s", drawn)
        assert 1.5 < max(sum(map(float, color.split())) for color in colors) <= 2.4

    run("export", "g", "--to", "png", "--bleed", "--dpi", "144")
    folder = here / "output/g/png"
    cards = read_json(folder / "manifest.json")["cards"]
    with pypdfium2.PdfDocument(pdf) as document:
        for page, entry in zip((1, 5, 7, 9), cards, strict=True):
            printed = document[page].render(scale=2).to_pil().convert("RGB")
            off = ImageChops.difference(printed, decoded(folder / entry["file"])).reduce(18)
            assert max(ImageStat.Stat(off).mean) < 6
            assert max(high for _, high in off.getextrema()) < 40


def test_no_colour_takes_too_much_ink_and_white_takes_none():
    levels = [*range(0, 40, 2), *range(40, 256, 9), 255]
    cube = bytes(level for r in levels for g in levels for b in levels for level in (r, g, b))
    inks = to_cmyk(Image.frombytes("RGB", (len(cube) // 3, 1), cube), ink_table()).tobytes()
    assert most_ink(inks) <= 2.4
    assert inks[-4:] == bytes(4)


def test_another_size_warns_and_keeps_its_bleed(run, write, here):
    write_game(write, {"main": {"size": "tarot", "cards": [{"name": "A", "art": "a.png"}]}}, None)
    Image.new("L", (1, 1)).save(here / "g/a.png")
    assert "warning[shop-size]" in run("export", "g", "--to", "drivethru").stderr
    with pdfplumber.open(here / "output/g/drivethru/main.pdf") as document:
        assert [(page.width, page.height) for page in document.pages] == [(216, 360)] * 2


@pytest.fixture
def swop():
    """Ghostscript's SWOP profile, which cardgen's own table owes nothing to."""
    path = Path("/usr/share/color/icc/ghostscript/default_cmyk.icc")
    if not path.exists():
        pytest.skip("Ghostscript's profiles are absent")
    return path


def lab(pixel, profile):
    flags = ImageCms.Flags.BLACKPOINTCOMPENSATION
    to_lab = ImageCms.buildTransform(
        profile, ImageCms.createProfile("LAB"), pixel.mode, "LAB", 1, flags=flags
    )
    lightness, a, b = (band.tobytes()[0] for band in to_lab.apply(pixel).split())
    return lightness / 2.55, a, b


COLORS = ["#009688", "#00bcd4", "#00b050", "#008080", "#b5651d", "#100004"]


@pytest.mark.parametrize("own_profile", [False, True])
def test_teal_and_green_print_as_they_look(run, write, here, swop, own_profile):
    boxes = [f"b{n}: {{fill: '{c}', top: {10 * n}%, height: 10%}}" for n, c in enumerate(COLORS)]
    write("g/t.yaml", f"format: 1\nfront: {{{', '.join(boxes)}}}")
    write_game(write, {"main": {"cards": [{"name": "A"}], "template": "t.yaml"}}, None)
    run("export", "g", "--to", "drivethru", *(["--profile", swop] if own_profile else []))
    with pdfplumber.open(here / "output/g/drivethru/main.pdf") as document:
        inks = [box["non_stroking_color"] for box in document.pages[1].rects]
        [intent] = document.doc.catalog["OutputIntents"]
        if own_profile:
            assert intent["DestOutputProfile"].resolve().get_data() == swop.read_bytes()
            assert inks[0][:2] == pytest.approx((0.82, 0.19), abs=0.03)  # cardgen's has no magenta.
    for color, shares in zip(COLORS, inks, strict=True):
        printed = Image.new("CMYK", (1, 1), tuple(round(255 * share) for share in shares))
        meant = lab(Image.new("RGB", (1, 1), color), ImageCms.createProfile("sRGB"))
        assert sum(shares) <= 2.4
        assert math.dist(lab(printed, str(swop)), meant) < (7 if color == "#100004" else 5), color


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"not a profile", "is no ICC profile"),
        (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "for RGB, not for"),
    ],
    ids=["damaged", "rgb"],
)
def test_an_unfit_profile_is_refused(run, write, here, content, cause):
    write_game(write, {"main": {"cards": [{"name": "A"}]}}, None)
    write("shop.icc", content)
    said = run("export", "g", "--to", "drivethru", "--profile", "shop.icc", status=1).stderr
    assert cause in said
    assert not (here / "output").exists()
