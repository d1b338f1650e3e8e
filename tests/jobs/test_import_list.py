"""`cardgen import`."""

import shutil

import yaml
from openpyxl.drawing.image import Image as SheetPicture
from PIL import Image

from tests.support.inline_games import listing
from tests.support.workbooks import xlsx


def picture(path, color):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (900, 900), color).save(path)
    return path.read_bytes()


def test_the_game_has_the_lists_cards_as_plain_yaml(write, run, here):
    text = 'Title;Qty;Type;Hit Points;Text\nNo;2;bird/spy;2,5;"a: b\n#c"\n007;0;spy;;\nElk;;;1;\n'
    run("import", write("my-beasts.csv", text), "-o", "beasts")
    assert listing(run, "beasts")[0] == listing(run, "my-beasts.csv")[0]
    game = yaml.safe_load((here / "beasts/game.yaml").read_bytes())
    assert (game["title"], list(game["types"])) == ("My Beasts", ["bird", "spy"])
    assert game["fields"] == {"hit_points": {"kind": "number"}}
    assert game["decks"]["main"]["cards"] == [
        {"name": "No", "type": ["bird", "spy"], "count": 2, "hit_points": 2.5, "text": "a: b\n#c"},
        {"name": "007", "type": "spy", "count": 0},
        {"name": "Elk", "hit_points": 1},
    ]
    run("check", "beasts", "--strict")


def test_used_pictures_are_copied(write, run, here):
    owl, back = picture(here / "in/pics/owl.png", "red"), picture(here / "in/b.png", "blue")
    far = picture(here / "far/bat.png", "green")
    picture(here / "in/unused.png", "black")
    write("in/cards.csv", "Name,Image,Back\nOwl,pics\\owl.png,b.png\nBat,../far/bat.png,\n")
    run("import", "in/cards.csv", "-o", "game", "--allow", "far")
    shutil.rmtree("in")
    shutil.rmtree("far")
    copied = {p.relative_to(here).as_posix(): p.read_bytes() for p in here.rglob("*.png")}
    assert copied == {"game/pics/owl.png": owl, "game/b.png": back, "game/art/bat.png": far}
    run("check", "game", "--strict")


def test_no_two_pictures_get_names_that_differ_only_in_case(write, run, here):
    owl, other = picture(here / "in/art/Owl.png", "red"), picture(here / "far/owl.png", "blue")
    write("in/cards.csv", "Name,Image\nOwl,art/Owl.png\nOther,../far/owl.png\n")
    run("import", "in/cards.csv", "-o", "game", "--allow", "far")
    copied = {path.name: path.read_bytes() for path in (here / "game/art").iterdir()}
    assert copied == {"Owl.png": owl, "owl-2.png": other}
    assert [card["art"] for card in listing(run, "game")[0]] == ["art/Owl.png", "art/owl-2.png"]


def test_what_is_missing_or_out_of_reach_stays_a_warning(write, run, here):
    picture(here / "private.png", "red")
    write(
        "in/cards.csv", "Name,Icon,Image\nOwl,no-such-icon,\nBat,,gone.png\nElk,,../private.png\n"
    )
    said = run("import", "in/cards.csv", "-o", "game").stderr
    assert all(name in said for name in ("no-such-icon", "gone.png", "private.png"))
    assert {path.name for path in (here / "game").iterdir()} == {"game.yaml", "game.schema.json"}
    assert listing(run, "game")[0] == listing(run, "in/cards.csv")[0]
    assert "warning[unknown-icon]" in run("build", "game").stderr


def test_nothing_is_written_after_an_error_or_over_a_folder(write, run, here):
    run("import", write("bad.csv", "Name,Qty\nOwl,two\n"), status=1)
    assert "a game already" in run("import", "labyrinth-quest", "-o", "copy", status=1).stderr
    assert [path.name for path in here.iterdir()] == ["bad.csv"]
    kept = write("good/game.yaml", "precious")
    assert "already exists" in run("import", write("good.txt", "2x Owl"), status=1).stderr
    assert kept.read_bytes() == b"precious"


def test_cropped_art_keeps_its_picture_and_its_crop(write, run, here):
    front, back = picture(here / "a.png", "red"), picture(here / "b.png", "blue")
    art = {"file": "a.png", "focus": ["10%", "20%"], "zoom": 1.5}
    card = {"name": "Elk", "art": art, "back": {"art": {"file": "b.png", "zoom": 3}}}
    run("import", write("list.yaml", yaml.safe_dump([card])), "-o", "g")
    game = yaml.safe_load((here / "g/game.yaml").read_bytes())
    assert game["decks"]["main"]["cards"] == [card]
    assert [(here / "g" / name).read_bytes() for name in ("a.png", "b.png")] == [front, back]
    run("check", "g")


def test_pictures_from_a_workbook_are_named_after_their_cards(run, here):
    colors = {"B2": "red", "B3": "blue", "B4": "green", "C2": "black"}
    given = {cell: picture(here / f"in/{cell}.png", color) for cell, color in colors.items()}

    def paste(book):
        for cell in colors:
            book["Deck"].add_image(SheetPicture(f"in/{cell}.png"), cell)

    rows = [["Name", "Art", "Back"], ["Snowy Owl"], ["Bat"], ["Bat!"]]
    run("import", xlsx(paste, Deck=rows), "-o", "game")
    names = {"B2": "snowy-owl", "B3": "bat", "B4": "bat-2", "C2": "snowy-owl-back"}
    copied = {path.stem: path.read_bytes() for path in (here / "game/art").iterdir()}
    assert copied == {name: given[cell] for cell, name in names.items()}
    assert [card["art"] for card in listing(run, "game")[0]][1:] == ["art/bat.png", "art/bat-2.png"]
