"""Boards print whole or in tiles, and tiles that are joined by their lines make the board again."""

import json
import random
import re

import pdfplumber
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

from cardgen.imposition.board_tiles import best_tiling
from cardgen.imposition.sheet import printable_area
from cardgen.model.length import PAPERS, Size
from cardgen.model.print_settings import PrintSettings
from tests.support.pdfs import MM, page_sizes, page_texts

PDF = "output/harbour/boards.pdf"
A4, LETTER = (210, 297), (215.9, 279.4)


@pytest.fixture
def boards(write):
    def make(*entries, top=""):
        listed = "".join(f"  - {{{entry}}}\n" for entry in entries)
        write("harbour/game.yaml", f"format: 1\ntitle: Harbour\n{top}\nboards:\n{listed}")

    return make


def long_lines(page):
    """A page's cut lines and dashed lines, as sorted x of the upright and y of the level ones."""
    found = {(dashed, axis): set() for dashed in (False, True) for axis in "xy"}
    for line in page.lines:
        if max(line["width"], line["height"]) > 52 * MM and line["stroking_color"][0] < 1:
            upright = line["height"] > line["width"]
            dashed = bool(line["dash"] and line["dash"][0])
            found[dashed, "x" if upright else "y"].add(line["x0" if upright else "top"])
    return {key: sorted(places) for key, places in found.items()}


def glued(path, size):
    """Cut and glue the tiles as a person would, knowing only what each sheet shows. 72 dpi."""
    whole = Image.new("RGB", [round(side * MM) for side in size], "magenta")
    corners = {("A", 1): (0, 0)}
    with pdfplumber.open(path) as drawn, pypdfium2.PdfDocument(path) as pdf:
        for page, picture, text in zip(drawn.pages, pdf, page_texts(path), strict=True):
            letter, number = re.search(r"([A-Z])(\d) · Map", text).groups()
            x, y = corners[letter, int(number)]
            lines = long_lines(page)
            # A line's edge is the seam, so that none of it shows on the board.
            (left, *right), (top, *bottom) = lines[False, "x"], lines[False, "y"]
            left, top = left + 0.45, top + 0.45
            for seam in lines[True, "x"]:
                corners[chr(ord(letter) + 1), int(number)] = x + seam - 0.45 - left, y
            for seam in lines[True, "y"]:
                corners[letter, int(number) + 1] = x, y + seam - 0.45 - top
            width = (right[0] - 0.45 if right else page.width) - left
            height = (bottom[0] - 0.45 if bottom else page.height) - top
            box = [round(n) for n in (x, y, x + width, y + height)]
            sheet = picture.render().to_pil().convert("RGB")
            a, d = sheet.width / page.width, sheet.height / page.height  # PDFium rounds a page up.
            shift = a, 0, a * (box[0] + left - x), 0, d, d * (box[1] + top - y)
            piece = box[2] - box[0], box[3] - box[1]
            cut = sheet.transform(piece, Image.Transform.AFFINE, shift, Image.Resampling.BILINEAR)
            whole.paste(cut, box[:2])
    return whole


@pytest.mark.parametrize(
    ("size", "options", "sheets"),
    [
        ((400, 400), "--paper a4", 6),
        ((520, 360), "--paper a4 --bleed 3mm", 4),  # Turned, with the legend at its side.
        ((600, 150), "--paper letter", 3),  # Turned.
    ],
)
def test_the_joined_tiles_are_the_whole_board(boards, run, here, size, options, sheets):
    width, height = size
    boards(f"name: Map, size: {width}x{height}mm, art: map.png")
    squares = width // 10, height // 10
    noise = Image.frombytes("RGB", squares, random.Random(1).randbytes(3 * squares[0] * squares[1]))
    noise.resize(size, Image.Resampling.NEAREST).save(here / "harbour/map.png")
    run("build", "harbour", *options.split())
    run("export", "harbour", "--to", "png", "--dpi", "72")
    assert len(page_sizes(PDF)) == sheets
    joined = glued(PDF, size)

    def worst(expected):
        """The greatest difference in any patch of 2 mm, but for the board's very edge."""
        patches = ImageChops.difference(joined, expected).reduce(6).convert("L")
        return patches.crop((1, 1, patches.width - 1, patches.height - 1)).getextrema()[1]

    with Image.open(here / "output/harbour/png/boards/map.png") as whole:
        # PDFium moves a picture to whole pixels, which is allowed. A slip of 1 mm is not.
        assert worst(whole) < 55 < worst(ImageChops.offset(whole, 3, 0))


def fewest_sheets(board, paper):
    """By laying tiles until the board is covered, with the room that the manual states."""

    def along(length, room):
        count, covered = 1, room
        while covered < length + 2:
            count, covered = count + 1, covered + room - 10
        return count

    rooms = [(a - 18.6, b - 25) for a, b in (paper, paper[::-1])]
    rooms += [room[::-1] for room in rooms]
    return min(along(board[0], across) * along(board[1], down) for across, down in rooms)


@pytest.mark.parametrize(("name", "paper"), [("a4", A4), ("letter", LETTER)])
def test_it_takes_the_fewest_sheets_and_keeps_within_the_printers_reach(name, paper):
    chance, turns = random.Random(2), set()
    for _ in range(300):
        size = chance.uniform(8, 2000), chance.uniform(8, 2000)
        tiling = best_tiling(Size(size[0] * MM, size[1] * MM), PrintSettings(PAPERS[name]))
        assert tiling.sheets == fewest_sheets(size, paper)
        parts = tiling.shown, tiling.legend, *tiling.margins
        assert all(printable_area(tiling.page).holds(part) for part in parts)
        for other in parts[1:]:
            a, b = tiling.shown, other
            assert a.right < b.x or b.right < a.x or a.bottom < b.y or b.bottom < a.y
        turns.add(tiling.page.width > tiling.page.height)
    assert turns == {False, True}


def test_each_sheet_says_which_it_is_and_its_map_marks_it(boards, run):
    boards("name: Map, size: 300x400mm, count: 2", top="notice: A draft")
    assert "2 boards on 8 sheets of A4" in run("build", "harbour", "--paper", "a4").output
    texts = page_texts(PDF)
    assert texts[:4] == texts[4:]
    with pdfplumber.open(PDF) as pdf:
        for number, label in enumerate(["A1", "B1", "A2", "B2"]):
            for words in f"{label} · Map", f"Sheet {number + 1} of 4", "A draft", "5 cm", "glue":
                assert words in texts[number]
            page = pdf.pages[number]
            white = [c for c in page.chars if tuple(c["non_stroking_color"]) == (1, 1, 1)]
            assert "".join(char["text"] for char in white) == label
    assert [text.count("B2") for text in texts[:3]] == [1, 2, 2]  # On the map, and on two flaps.


def test_the_sheets_speak_the_games_language(boards, run):
    boards("name: Karte, size: 300x200mm", top="language: de\nwords: {join_tiles: Kleben!}")
    run("build", "harbour")
    assert "Blatt 1 von 2 · 300 × 200 mm Kleben!" in page_texts(PDF)[0]


def test_small_mats_share_sheets_and_have_their_names(boards, run):
    boards("name: Wharf *A*, size: 180x120mm, count: 3, text: Lay **cargo** here.")
    run("build", "harbour", "--backs", "duplex")
    texts = page_texts(PDF)
    assert [text.count("Wharf *A* Lay cargo here.") for text in texts] == [2, 1]
    assert "Sheet" not in texts[0]


def test_a_narrow_track_has_room_for_its_name_and_text(boards, run):
    boards("name: Score, size: 180x15mm, text: First to 20 wins.")
    run("build", "harbour")
    assert "Score First to 20 wins." in page_texts(PDF)[0]


def test_a_board_of_the_papers_size_fills_one_page(boards, run):
    boards("name: Map, size: a4")
    assert "leave the outer 5 mm white" in run("build", "harbour", "--paper", "a4").output
    assert page_sizes(PDF) == [(595.3, 841.9)]


def test_only_chooses_or_leaves_out_the_boards(boards, run, here):
    boards("name: Map, size: 100x100mm", top="tokens: [{name: Coin}]")
    for part in "boards", "tokens":
        run("build", "harbour", "--only", part, "-o", part)
        assert [path.name for path in (here / part).rglob("*.pdf")] == [f"{part}.pdf"]


def test_art_of_another_shape_is_whole_and_a_size_is_suggested(boards, run, here):
    boards("name: Map, size: 100x100mm, art: map.png")
    Image.new("RGB", (800, 400), "red").save(here / "harbour/map.png")
    assert "size: 100x50mm would fit" in run("build", "harbour").output
    with pdfplumber.open(PDF) as pdf:
        sizes = {(round(i["width"] / MM), round(i["height"] / MM)) for i in pdf.pages[0].images}
    assert sizes == {(100, 50)}


def test_a_board_has_its_own_template_and_a_var_named_board_keeps_its_meaning(boards, write, run):
    look = """format: 1
extends: default
vars: {board: Plank}
front: {word: {text: "{{ board }}"}}
board: {word: {text: "Own {{ board.name }}"}}
"""
    write("harbour/look.yaml", look)
    deck = "decks: {main: {template: look.yaml, cards: [{name: Salt}]}}"
    boards("name: One, size: 90x90mm, template: look.yaml", "name: Two, size: 90x90mm", top=deck)
    run("build", "harbour")
    [text] = page_texts(PDF)
    assert "Own One" in text and "Two" in text and "Own Two" not in text
    assert "Plank" in page_texts("output/harbour/cards.pdf")[0]


@pytest.mark.parametrize(
    ("keys", "paper", "says"),
    [
        ("size: 2001x400mm", "a4", "each side must be from 8 to 2000 mm"),
        ("size: 400mm", "a4", "400x400mm"),
        ("count: 2", "a4", '"size"'),
        ("size: a3, count: 101", "a4", "101 boards, past the limit of 100"),
        ("size: 2000x2000mm", "100x150mm", "paper, past the limit of 200"),
        ("size: a3", "30x30mm", 'too small to hold a tile of the board "Map"'),
    ],
)
def test_a_board_that_cant_print_is_an_error_and_nothing_is_lost(
    boards, run, here, keys, paper, says
):
    boards("name: Map, size: 50x50mm")
    run("build", "harbour")
    before = (here / PDF).read_bytes()
    boards(f"name: Map, {keys}")
    output = run("build", "harbour", "--paper", paper, status=1).output
    assert says in output and "game.yaml:" in output
    assert (here / PDF).read_bytes() == before


def test_the_check_warns_of_a_board_that_the_games_paper_cant_print(boards, run):
    boards("name: Map, size: a3", top="print: {paper: 30x30mm}")
    assert "warning[too-large]" in run("check", "harbour").output


def test_a_large_boards_image_is_reduced_and_the_cards_are_not(boards, run, here, monkeypatch):
    monkeypatch.setattr("cardgen.model.limits.EXPORT_PIXELS", 1_000_000)
    boards("name: Map, size: 2000x1000mm", top="decks: {main: {cards: [{name: Salt}]}}")
    assert "is drawn at 17 dpi" in run("export", "harbour", "--to", "png").output
    folder = here / "output/harbour/png"
    [entry] = json.loads((folder / "manifest.json").read_text())["boards"]
    with Image.open(folder / entry["file"]) as board, Image.open(folder / "main/salt.png") as card:
        assert (entry["dpi"], board.size, card.size) == (17, (1339, 669), (750, 1050))


def test_tabletop_simulator_gets_each_copy_at_its_size(boards, run, here):
    boards("name: Road, size: 2000x100mm", "name: Mat, size: 50x50mm, count: 2")
    run("export", "harbour", "--to", "tts")
    folder = here / "output/harbour/tts"
    road, mat, other = json.loads((folder / "harbour.json").read_text())["ObjectStates"]
    assert [(o["Name"], o["Nickname"]) for o in (road, other)] == [
        ("Custom_Tile", "Road"),
        ("Custom_Tile", "Mat"),
    ]
    scale = mat["Transform"]["scaleX"]
    assert road["Transform"]["scaleX"] == pytest.approx(2 * scale, abs=0.01)
    assert other["Transform"]["posX"] - mat["Transform"]["posX"] > 2 * scale  # Side by side.
    with Image.open(folder / road["CustomImage"]["ImageURL"].rpartition("/")[2]) as image:
        assert image.size == (4096, 205)
        assert ImageStat.Stat(image.convert("L")).stddev[0] > 5


def test_an_export_of_cards_alone_says_that_boards_are_left_out(boards, run):
    boards("name: Map, size: a3", top="decks: {main: {cards: [{name: Salt}]}}")
    assert "Boards are left out" in run("export", "harbour", "--to", "mpc").output


def test_diff_gives_a_changed_size_in_millimetres(boards, run, here):
    boards("name: Map, size: 300x200mm")
    (here / "harbour").rename(here / "old")
    boards("name: Map, size: 300x250mm")
    assert "300 × 200 mm → 300 × 250 mm" in run("diff", "old", "harbour", status=None).output


def test_a_board_and_a_sheet_take_the_paper_names_that_a_rulebook_does(write, run):
    write("g.yaml", "format: 1\ntitle: T\nboards: [{name: Mat, size: a5}]\n")
    run("build", "g.yaml", "--paper", "a5")
    assert page_sizes("output/g/boards.pdf") == [(419.5, 595.3)]
