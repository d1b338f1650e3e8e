import random
import unicodedata
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops

from cardgen.export.file_names import FileNames
from cardgen.jobs.check import check_game
from cardgen.loader.load_game import read_game
from cardgen.render.raster import rasterize
from tests.support.export_games import (
    BACK,
    card,
    centre,
    decoded,
    files,
    read_json,
    shade,
    write_game,
)

DEVICES = {
    "con",
    "prn",
    "aux",
    "nul",
    *(f"{d}{n}" for d in ("com", "lpt") for n in "0123456789¹²³"),
}


@pytest.fixture
def folder(here):
    return here / "output/g/png"


def test_each_card_and_back_is_one_image_in_the_manifest(run, write, folder):
    write_game(
        write, {"main": [card(1, count=3), card(2, back=card(9)), card(3), card(4, count=0)]}
    )
    assert "manifest.json" in run("export", "g", "--to", "png").stdout
    cards = read_json(folder / "manifest.json")["cards"]
    assert [(c["name"], c["count"]) for c in cards] == [("Card 1", 3), ("Card 2", 1), ("Card 3", 1)]
    assert [centre(decoded(folder / c["file"])) for c in cards] == [shade(1), shade(2), shade(3)]
    assert [centre(decoded(folder / c["back"])) for c in cards] == [BACK, shade(9), BACK]
    images = [decoded(path) for path in folder.rglob("*.png")]
    assert [(i.size, i.mode, round(i.info["dpi"][0])) for i in images] == [
        ((750, 1050), "RGB", 300)
    ] * 5


@pytest.mark.parametrize(
    ("options", "size", "mark_ends"),
    [
        (["--dpi", "100"], (250, 350), 15),
        (["--bleed"], (825, 1125), 84),
        (["--bleed", "0.1in", "--dpi", "50"], (135, 185), 12),
    ],
)
def test_dpi_and_bleed(run, write, folder, options, size, mark_ends):
    write_game(write, {"main": [card(1)]})
    run("export", "g", "--to", "png", *options)
    image = decoded(folder / "main/card-1.png")
    assert image.size == size
    assert image.getpixel((size[0] - 1, size[1] - 1)) == shade(1)
    assert image.getpixel((mark_ends - 1, mark_ends - 1)) == (0, 0, 0)
    assert image.getpixel((mark_ends + 1, mark_ends - 1)) == shade(1)


def test_flat_cards_photographs_and_shared_frames_lose_nothing(run, write, here, folder):
    cards = [{"name": "Flat", "icon": "crown", "text": "Hi"}, {"name": "Photo", "art": "a.png"}]
    cards += [{"name": f"{icon}{n}", "icon": icon} for n in range(3) for icon in ("fire", "crown")]
    write_game(write, {"main": cards}, None)
    Image.frombytes("RGB", (200, 200), random.Random(1).randbytes(120_000)).save(here / "g/a.png")
    run("export", "g", "--to", "png", "--dpi", "150")
    checked = check_game(read_game(here / "g"))
    for one in checked.game.cards():
        painted = rasterize(checked.face_builder.front(one), 150)
        saved = decoded(folder / f"main/{one.name.lower()}.png")
        off = ImageChops.difference(painted, saved).getextrema()
        assert max(high for _, high in off) <= 1  # A shape that is stored as a form rounds apart.
    assert "lorc" in (folder / "CREDITS.txt").read_text("utf-8")


def test_cards_that_share_several_layers_each_keep_their_own(run, write, here):
    rows = [f"Card {n},{'AB'[n % 2]},{('fire', 'crown', 'owl')[n % 3]},Go {n}." for n in range(60)]
    write("c.csv", "\n".join(["name,type,icon,text", *rows]))
    run("export", "c.csv", "--to", "png", "--dpi", "50", "-o", "out")
    checked = check_game(read_game(here / "c.csv"))
    for number, one in enumerate(checked.game.cards()):
        [file] = (here / "out").rglob(f"card-{number}.png")
        painted = rasterize(checked.face_builder.front(one), 50)
        off = ImageChops.difference(painted, decoded(file)).getextrema()
        assert max(high for _, high in off) <= 1


def test_the_rows_are_one_whole_zlib_stream(run, write, folder):
    write_game(write, {"main": [card(1), card(1, "Twin", text="Words")]})
    run("export", "g", "--to", "png", "--dpi", "100")
    png = (folder / "main/twin.png").read_bytes()
    stream = png[png.index(b"IDAT") + 4 : png.rindex(b"IEND") - 8]
    assert len(zlib.decompress(stream)) == (1 + 3 * 250) * 350


def test_a_token_is_clear_outside_its_cut_without_a_pale_rim(run, write, folder):
    token = {"name": "Coin", "count": 7, "size": "1in", "color": "#203060"}
    write_game(write, {"main": [card(1)]}, None, tokens=[token])
    run("export", "g", "--to", "png")
    [entry] = read_json(folder / "manifest.json")["tokens"]
    image = decoded(folder / entry["file"])
    assert (entry["count"], image.size, image.mode) == (7, (300, 300), "RGBA")
    pixels = [pixel for _, pixel in image.getcolors(90_000)]
    alpha = image.getchannel("A").histogram()
    assert sum(level * n for level, n in enumerate(alpha)) / 255 == pytest.approx(70_686, rel=0.01)
    assert {pixel[:3] for pixel in pixels if 0 < pixel[3] < 255} == {(0x20, 0x30, 0x60)}


def test_a_deck_gives_up_its_folder_only_to_a_kind_that_the_game_has(run, write, folder):
    decks = {"boards": [card(1)], "boxes": [card(2)]}
    write_game(write, decks, boards=[{"name": "Map", "size": "50x50mm"}])
    run("export", "g", "--to", "png", "--dpi", "72")
    assert {"boards/map.png", "boards-2/card-1.png", "boxes/card-2.png"} <= files(folder).keys()


def test_a_sideways_card_is_upright(run, write, folder):
    write_game(write, {"main": {"template": "landscape", "cards": [{"name": "A"}]}}, None)
    run("export", "g", "--to", "png", "--dpi", "100")
    assert decoded(folder / "main/a.png").size == (350, 250)


def test_awkward_names_each_keep_their_own_file(run, write, folder):
    names = ["Ace", "Ace", "ACE", "ace-2", "CON", "a/b", "a\\b", "../up", "Dots...", "back", "???"]
    names += ["x" * 300, "x" * 301, "Caf\u00e9", "Cafe\u0301", "火の玉" * 40, "ı", "I", "nul.txt"]
    cards = [card(n, name) for n, name in enumerate(names)]
    decks = {"tokens": cards, "aux": [card(50)], "Aux": [card(51)]}
    write_game(write, decks, tokens=[{"name": "Ace"}])
    run("export", "g", "--to", "png", "--dpi", "20")
    entries = read_json(folder / "manifest.json")["cards"]
    shades = [shade(n) for n in (*range(len(names)), 50, 51)]
    assert [centre(decoded(folder / entry["file"])) for entry in entries] == shades
    written = files(folder)
    assert len({name.upper() for name in written}) == len(written)
    assert all(name.count("/") <= 1 and len(name.encode()) < 120 for name in written)
    assert not {part.split(".")[0] for name in written for part in name.split("/")} & DEVICES


@given(st.lists(st.text() | st.text("aAıIİßſséÉ\u0301-2. con¹", max_size=4), max_size=30))
def test_names_are_safe_and_distinct_on_every_system(texts):
    names = FileNames()
    given = [names.new(text, "card") for text in texts]
    for fold in (str.upper, str.casefold):
        assert len({fold(unicodedata.normalize("NFD", name)) for name in given}) == len(given)
    for name in given:
        assert name.isprintable() and not set(name) & set('<>:"/\\|?*. []')
        assert name and name.lower() not in DEVICES


def test_a_new_export_removes_only_its_own_stale_files(run, write, folder):
    write_game(write, {"main": [card(1), card(2), card(3)], "more": [card(4)]})
    run("export", "g", "--to", "png", "--dpi", "20")
    write("output/g/png/main/mine.png", "mine")
    write("output/g/png/main/card-3.png", "retouched")
    write_game(write, {"main": [card(1)]})
    run("export", "g", "--to", "png", "--dpi", "20")
    left = {path.name for path in folder.glob("*/*")}
    assert left == {"back.png", "card-1.png", "card-3.png", "mine.png"}
    assert not (folder / "more").exists()


def test_a_file_of_the_users_that_is_in_the_way_is_kept(run, write, folder):
    write_game(write, {"main": [card(1), card(2)]})
    for turn in ("1", "2"):  # The first time it is the user's own, and then one of ours, retouched.
        write("output/g/png/main/card-1.png", turn)
        said = run("export", "g", "--to", "png", "--dpi", "20").stderr
        assert "replaced main/card-1.png, which" in said
        assert centre(decoded(folder / "main/card-1.png")) == shade(1)
    assert run("export", "g", "--to", "png", "--dpi", "30").stderr == ""
    kept = {name: content for name, content in files(folder).items() if "replaced" in name}
    assert kept == {"replaced.1/main/card-1.png": b"1", "replaced.2/main/card-1.png": b"2"}


@pytest.mark.parametrize(
    ("deck", "options", "status", "said"),
    [
        ([card(1, text="word " * 400)], [], 1, "Card 1"),
        ([card(1, count=0)], [], 1, "nothing-to-export"),
        ([card(1)], ["--deck", "mane"], 1, 'did you mean "main"'),
        ([card(1)], ["--dpi", "100000"], 2, "2400"),
        ({"size": "500x500mm", "cards": [card(1)]}, ["--dpi", "600"], 1, "--dpi 405 or less"),
        ([card(1)], ["--bleed", "3"], 2, "with its unit"),
        ([card(1)], ["--base-url", "https://example.com"], 2, "goes with --to tts only"),
    ],
)
def test_a_refused_export_writes_nothing(run, write, here, deck, options, status, said):
    write_game(write, {"main": deck})
    assert said in run("export", "g", "--to", "png", *options, status=status).stderr
    assert not (here / "output").exists()
