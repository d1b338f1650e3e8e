"""The template `auto` makes what a player reads large, and leaves out what tells them nothing."""

import openpyxl
from PIL import Image

from tests.layout.test_auto_look import text_of
from tests.layout.test_auto_template import faces, runs
from tests.support.pdfs import page_texts


def test_a_sentence_that_is_all_a_card_has_fills_it(write):
    rows = "Name,Type\nShut the gate!,Order\nIt snows,Claim\nWe own a boat,Claim\nSit down!,Order\n"
    for face in faces(write("c.csv", rows)).values():
        assert "art" not in face.regions
        assert max(run.size for run in runs(face).values()) > 20


def test_a_short_text_prints_larger_than_a_long_one(write):
    rows = f"Name,Text\nRope,Climb.\nMap,{'Look at the top three cards of any pile. ' * 2}\n"
    made = faces(write("c.csv", rows))
    long = next(run for text, run in runs(made["Map"]).items() if text.startswith("Look"))
    assert runs(made["Rope"])["Climb."].size > 1.2 * long.size


def test_zeros_keep_their_boxes(write):
    rows = (
        "Name,Wood,Ore,Wool,Clay,Salt,Fame\nMill,2,0,0,0,0,0\nMine,0,3,0,0,0,4\nPit,0,0,1,1,1,0\n"
    )
    made = [runs(face) for face in faces(write("c.csv", rows)).values()]
    assert len({(at["SALT"].x, at["SALT"].y) for at in made}) == 1


def test_a_zero_prints_where_the_many_other_columns_are_empty(write):
    header = "Name,Fuel,Wood,Ore,Wool,Clay,Salt,Tin,Jade,Silk\n"
    rows = "Mill,0,2,,,,,,,\nMine,0,,3,1,1,,,,\nPit,2,,,,,1,4,2,1\n"
    assert "0 FUEL" in text_of(faces(write("c.csv", header + rows))["Mill"])


def test_labels_and_rules_say_only_what_they_must(write):
    rows = "Name,Type Keywords,Provides,PowerText,Ability\n" + "".join(
        f"Hull {n},Heavy Tug,Fuel,{n},{'Tow a ship.' if n else 'None'}\n" for n in range(4)
    )
    text = text_of(faces(write("c.csv", rows))["Hull 0"])
    assert "Provides: Fuel" in text and "Heavy Tug" in text and "POWER" in text
    assert not any(word in text for word in ("Keywords", "TEXT", "None"))


def test_default_sheet_names_do_not_print(run, here):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title in ("Feuil1", "Sheet2", "Wave 3"):
        sheet = book.create_sheet(title)
        for row in (["Name", "Text"], [f"Rope {title[-1]}", "Climb a wall."]):
            sheet.append(row)
    book.save(here / "c.xlsx")
    run("build", "c.xlsx")
    text = " ".join(t for pdf in (here / "output/c").glob("*.pdf") for t in page_texts(pdf)).lower()
    assert "wave 3" in text and "feuil" not in text and "sheet2" not in text


def test_the_note_on_blank_cells_points_at_one(write, run):
    write("c.csv", "Name,Text,Perk\nRope,Climb a wall.,Dig\nMap,Look ahead now.,none\n")
    assert "c.csv:3:" in run("check", "c.csv").output.split("prints nothing")[1]


def test_a_small_picture_is_reported_once(write, run, here):
    Image.new("RGB", (40, 30), "red").save(here / "a.png")
    write("c.csv", "Name,Text,Art\nRope,Climb.,a.png\nMap,Look.,a.png\nAxe,Chop.,a.png\n")
    assert run("check", "c.csv").output.count("[low-resolution]") == 1
