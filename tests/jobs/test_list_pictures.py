"""A list's pictures, in its workbook or found by name, through each job that uses them."""

import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl.drawing.image import Image as SheetPicture
from PIL import Image

from cardgen.model import limits
from tests.cardlists.test_workbooks import cell, ods, patched, xlsx
from tests.support.inline_games import listing
from tests.support.pdfs import page_texts, picture_of

COLORS = {"red": (255, 0, 0), "lime": (0, 255, 0), "blue": (0, 0, 255)}
ROWS = [["Name", "Art"], ["Owl"], ["Bat"]]
GAME = "format: 1\ntitle: Kit\ndecks:\n  main: {{cards: {}}}\n"


def png(color):
    saved = BytesIO()
    Image.new("RGB", (600, 600), color).save(saved, "PNG")
    return saved.getvalue()


def floating(**pictures):
    def add(book):
        for place, color in pictures.items():
            book["Deck"].add_image(SheetPicture(BytesIO(png(color))), place)

    return xlsx(add, Deck=ROWS)


def with_parts(file, parts):
    with zipfile.ZipFile(file, "a") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file


def built(run, *arguments):
    """The pure colours on the first page, and its text."""
    run("build", *arguments, "-o", "out")
    (pdf,) = Path("out").glob("*/cards*.pdf")
    seen = {color for _, color in picture_of(pdf, dpi=20).getcolors(10**6)}
    text = page_texts(pdf)[0]
    pdf.unlink()
    return {name for name, color in COLORS.items() if color in seen}, text


def test_a_picture_over_a_row_is_its_art(run, write):
    file = floating(B2="red", B3="lime", H3="blue")
    assert "left out 1 picture" in listing(run, file)[1]
    assert built(run, file, "--card", "Bat")[0] == {"lime"}
    run("import", file, "-o", "kit")
    assert len(list(Path("kit/art").iterdir())) == 2
    write("game.yaml", GAME.format(file))
    for game in ("game.yaml", "kit"):
        assert built(run, game)[0] == {"red", "lime"}


def in_cell(picture='<rv s="0"><v>0</v></rv>'):
    placed = b'<c r="B3" t="e" vm="1"><v>#VALUE!</v></c></row></sheetData>'
    file = patched(xlsx(Deck=ROWS), "xl/worksheets/sheet1.xml", b"</row></sheetData>", placed)
    key = '<k n="_rvRel:LocalImageIdentifier"/>'
    link = '<Relationship Id="a" Target="../media/a.png"/>'
    blocks = '<rvb i="0"/><valueMetadata><bk><rc v="0"/></bk></valueMetadata>'
    parts = {
        "xl/metadata.xml": f"<metadata>{blocks}</metadata>",
        "xl/richData/rdrichvalue.xml": f"<rvData>{picture}</rvData>",
        "xl/richData/rdrichvaluestructure.xml": f"<rvStructures><s>{key}</s></rvStructures>",
        "xl/richData/richValueRel.xml": '<richValueRels><rel r:id="a"/></richValueRels>',
        "xl/richData/_rels/richValueRel.xml.rels": f"<Relationships>{link}</Relationships>",
        "xl/media/a.png": png("red"),
    }
    return with_parts(file, parts)


def test_a_picture_in_a_cell(run):
    assert "bad-cell" not in listing(run, file := in_cell())[1]
    assert built(run, file, "--card", "Bat")[0] == {"red"}


@pytest.mark.parametrize("picture", ["", "<rv", '<rv s="0"><v>7</v></rv>', '<rv s="x"/>'])
def test_a_damaged_picture_in_a_cell_leaves_the_cards(run, picture):
    cards, said = listing(run, in_cell(picture))
    assert (len(cards), "skipped: its pictures" in said, "bad-cell" in said) == (2, True, False)


def test_a_picture_that_fails_its_checksum_leaves_the_cards(run, here):
    file = here / in_cell()
    file.write_bytes(file.read_bytes().replace(b"IHDR", b"IHDX"))
    cards, said = listing(run, file)
    assert (len(cards), "skipped: its pictures" in said) == (2, True)


def test_a_picture_in_an_ods_cell(run):
    frame = '<draw:frame><draw:image xlink:href="Pictures/a.png"/></draw:frame>'
    row = [cell("Owl"), f"<table:table-cell>{frame}</table:table-cell>"]
    file = with_parts(ods(map(cell, ROWS[0]), row), {"Pictures/a.png": png("red")})
    assert built(run, file)[0] == {"red"}


def test_a_changed_picture_in_a_workbook_is_a_changed_card(run, commit):
    floating(B2="red", B3="lime")
    commit()
    colors, text = built(run, floating(B2="red", B3="blue"), "--changed-since", "HEAD")
    assert (colors, "Owl" in text) == ({"blue"}, False)


def test_a_changed_picture_that_was_found_is_a_changed_card(run, write, commit):
    write("data/cards.csv", "Name,Image\nOwl,owl\nBat,bat\n")
    write("images/owl.png", png("red"))
    write("images/bat.png", png("lime"))
    commit()
    write("images/bat.png", png("blue"))
    colors, text = built(run, "data/cards.csv", "--changed-since", "HEAD")
    assert (colors, "Owl" in text) == ({"blue"}, False)


def test_pictures_are_found_by_name(run, write):
    write("data/cards.csv", "Name,Art\nOwl,OWL\nBat,C:\\Me\\new\\bat.png\nYak,images/yak.png\n")
    write("data/deep/er/owl.png", png("red"))
    write("old/bat.png", png("black"))
    write("pics/new/bat.png", png("lime"))
    write("images/yak.png", png("blue"))
    assert "found 3 pictures by name" in listing(run, "data/cards.csv")[1]
    run("import", "data/cards.csv", "-o", "kit")
    assert built(run, "kit")[0] == COLORS.keys()


def test_the_search_stays_in_its_folders(run, write, here, monkeypatch):
    cards = write("data/cards.csv", "Name,Image\nOwl,owl.png\n")
    write("other/owl.png", png("red"))
    (here / "data/link").symlink_to(here / "other")
    monkeypatch.chdir(here / "other")
    assert listing(run, cards)[0][0]["art"] == "owl.png"


@pytest.mark.parametrize(("deck", "art"), [("", None), (", guess: true", "a/owl.png")])
def test_a_saved_game_searches_only_if_it_guesses(run, write, deck, art):
    write("cards.csv", "Name,Image\nOwl,owl\n")
    write("game.yaml", GAME.format("cards.csv" + deck))
    for folder in "ab":
        write(f"{folder}/owl.png", png("red"))
    (card,), said = listing(run, ".")
    assert (card["art"], "several pictures are called" in said) == (art, bool(deck))


def test_the_search_has_a_limit(run, write, monkeypatch):
    write("cards.csv", "Name,Image\nOwl,owl\n")
    write("a/owl.png", png("red"))
    assert listing(run, "cards.csv")[0][0]["art"] == "a/owl.png"
    monkeypatch.setattr(limits, "SEARCHED_FILES", 2)
    assert listing(run, "cards.csv")[0][0]["art"] is None


@pytest.mark.parametrize(
    ("places", "options", "taken"),
    [("C2", [], 0), ("C2 C3", [], 2), ("A3", [], 1), ("A2 B3", ["--column", "art=none"], 0)],
)
def test_which_pictures_are_art(run, places, options, taken):
    cards, said = listing(run, floating(**dict.fromkeys(places.split(), "red")), *options)
    assert sum(bool(card["art"]) for card in cards) == taken
    assert (f"took {taken} picture" in said) == bool(taken)


def test_a_damaged_drawing_leaves_the_cards(run):
    file = patched(floating(B2="red"), "xl/drawings/drawing1.xml", b"</wsDr>", b"")
    cards, said = listing(run, file)
    assert (len(cards), "skipped: its pictures" in said) == (2, True)


def test_pictures_that_unpack_too_large(run, monkeypatch):
    monkeypatch.setattr(limits, "ASSET_BYTES", 100)
    assert "pictures unpack to" in run("list", floating(B2="red"), status=1).stderr
