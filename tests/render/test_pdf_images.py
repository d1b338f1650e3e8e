"""How pictures are stored in a PDF, and the colours that they then show."""

import random
from contextlib import contextmanager
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image, ImageFile, ImageOps
from PIL.PngImagePlugin import PngInfo

from cardgen.cli import messages
from tests.support.pdfs import is_near, picture_of

PDF, SIZE = Path("output/c/cards.pdf"), (400, 560)


@pytest.fixture
def build(here, run):
    (here / "c").mkdir()
    return lambda *options: run("build", "c", "--paper", "poker", "--backs", "none", *options)


def photograph(seed):
    return Image.frombytes("RGB", (50, 70), random.Random(seed).randbytes(10500)).resize(SIZE)


def stored():
    with pdfplumber.open(PDF) as pdf:
        [stream] = {i["stream"].objid: i["stream"] for i in pdf.pages[0].images}.values()
        return stream["Filter"].name, stream.get_data()


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_jpeg_passes_through_and_is_turned_upright(build, orientation):
    image = Image.frombytes("RGB", (2, 2), bytes([255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0]))
    image = image.resize(SIZE[::-1] if orientation > 4 else SIZE, Image.Resampling.NEAREST)
    exif = Image.Exif()
    exif.update({0x0112: orientation, 0x010F: "Secret"})
    image.save("c/a.jpg", exif=exif, progressive=orientation % 2)
    build()
    source, content = Path("c/a.jpg").read_bytes(), PDF.read_bytes()
    assert source[source.index(b"\xff\xda") :] in content and b"Secret" not in content
    with Image.open("c/a.jpg") as saved:
        upright, shown = ImageOps.exif_transpose(saved).resize((180, 252)), picture_of(PDF)
    for point in ((20, 20), (160, 20), (20, 230)):
        assert is_near(shown.getpixel(point), upright.getpixel(point))


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_photograph_is_a_jpeg_unless_lossless(build, mode):
    photograph(1).convert(mode).save("c/a.png")
    build()
    assert stored()[0] == "DCTDecode"
    build("--lossless")
    assert stored() == ("FlateDecode", photograph(1).tobytes())


def test_a_drawing_stays_lossless(build):
    photograph(1).quantize(40).convert("RGB").save("c/a.png", compress_level=0)
    build()
    assert stored()[0] == "FlateDecode"


def test_a_picture_is_decoded_once_and_the_cache_changes_nothing(build, here, monkeypatch):
    monkeypatch.setenv("CARDGEN_CACHE", str(here / "cache"))
    decoded, prepare = [], ImageFile.ImageFile.load_prepare
    monkeypatch.setattr(
        ImageFile.ImageFile, "load_prepare", lambda it: decoded.append(it) or prepare(it)
    )
    for number in range(3):
        photograph(number + 10).save(f"c/{number}.png", compress_level=1)
    build()
    first = PDF.read_bytes()
    build()
    assert len(decoded) == 3
    for entry in (here / "cache").iterdir():
        entry.write_bytes(entry.read_bytes()[:100])
    build()
    assert PDF.read_bytes() == first


def test_progress_moves_with_each_picture(build, monkeypatch):
    bars = {}

    @contextmanager
    def progress(label, total):
        bars[label] = total, []
        yield bars[label][1].append

    monkeypatch.setattr(messages, "progress", progress)
    for number in range(4):
        photograph(number).save(f"c/{number}.jpg")
    build("--paper", "a4")
    assert bars == {"Reading pictures": (4, [1] * 4), "Building": (4, [1] * 4)}


def test_inks_deep_transparency_and_display_p3(build):
    Image.new("CMYK", SIZE, (255, 0, 0, 0)).save("c/1.jpg")
    Image.new("I;16", SIZE, 0).save("c/2.png", transparency=0)
    p3 = PngInfo()
    p3.add(b"cICP", bytes([12, 13, 0, 1]))
    Image.new("RGB", SIZE, (200, 100, 50)).save("c/3.png", pnginfo=p3)
    build()
    # The last is from the matrix that CSS Color 4 gives.
    for page, color in enumerate([(0, 174, 239), (255, 255, 255), (215, 93, 31)]):
        assert is_near(picture_of(PDF, page).getpixel((90, 126)), color, within=3)
