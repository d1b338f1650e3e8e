"""File names of pictures that stand for values print as words."""

import json

from tests.support.inline_games import listing

HEADINGS = "Name,Type,Text,Weapon,Frame,Art\n"
ROWS = "".join(
    f"snowy_owl{n}.png,img/blue.png2,Fly far.,{weapon}.png,f{n % 2}.png,a{n}.png\n"
    for n, weapon in enumerate(["icon_long_sword", "spear"] * 2)
)


def test_names_types_and_few_values_lose_their_endings_but_frames_do_not(write, run):
    card = listing(run, write("cards.csv", HEADINGS + ROWS))[0][0]
    assert card["name"] == "snowy owl0"
    assert all(value in json.dumps(card) for value in ('"blue 2"', '"long sword"', '"f0.png"'))


def test_no_markup_keeps_the_file_names(write, run):
    shown = run("list", write("cards.csv", HEADINGS + ROWS), "--json", "--no-markup").stdout
    assert '"spear.png"' in shown


def test_a_picture_under_back_icon_is_the_art_of_the_back(write, run):
    file = write("cards.csv", "Name,Text,Back icon\nOwl,Fly.,moon.png\n")
    said = run("check", file).stderr
    assert "unknown-icon" not in said
    assert 'there is no file "moon.png"' in said
