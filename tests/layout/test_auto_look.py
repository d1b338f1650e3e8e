"""The template `auto` on awkward lists: many columns, long text, clip art and colour words."""

from itertools import combinations

import pytest
from PIL import Image

from cardgen.model.color import channels, contrast
from cardgen.model.face import Icon, Picture, Shape, TextRun
from cardgen.model.length import MM
from tests.layout.test_auto_template import drawn, faces, runs, words


def text_of(face):
    return " ".join(words(face).split())


def band_color(face):
    """The third thing painted, after the frame and the paper."""
    return drawn(face, Shape)[2].fill


def test_zeros_and_words_for_nothing_stay_off_a_card_with_many_columns(write):
    rows = """Name,Wood,Ore,Wool,Clay,Salt,Tin,Jade,Silk,Fame,Perk,isRare,Alias
Mill,2,0,0,0,0,0,0,0,0,N/A,1,Mill
Mine,0,3,0,0,0,1,0,0,4,Dig twice in a turn.,0,Pit
Farm,0,0,1,0,0,0,1,0,5,None,0,Field
Kiln,0,0,0,2,1,0,0,1,6,0,0,Oven
"""
    made = faces(write("c.csv", rows))
    assert text_of(made["Mill"]) == "is Rare Alias: Mill 2 WOOD Mill C"
    assert "Rare" not in text_of(made["Mine"]) and "None" not in text_of(made["Farm"])


def test_the_columns_of_one_ability_make_one_paragraph(write):
    header = "Name,HP,Move 1 Name,Move 1 Cost,Move 1 Text,Move Name 2,Move Cost 2,Move Text 2\n"
    rows = "Imp,7,Kick,1,Push a foe away.,Bite,3,Deal two wounds.\nOwl,4,Hoot,2,Wake all.,,0,\n"
    made = faces(write("c.csv", header + rows))
    both = "Move 1: Kick · Cost 1 Push a foe away. Move 2: Bite · Cost 3 Deal two wounds. 7 HP"
    assert both in text_of(made["Imp"])
    assert "Move 2" not in text_of(made["Owl"])


def test_a_card_tools_settings_stay_off_with_a_note(write, run):
    path = write("c.csv", "Name,Text,Font Size,Might\nRope,Cross a gap.,17,3\n")
    assert "17" not in runs(faces(path)["Rope"])
    assert '"Font Size"' in run("check", "c.csv").output


def test_a_false_answer_prints_under_its_question(write):
    rows = "Question,Answer\nIs the moon a planet?,false\nIs the sun a star?,true\n"
    first, second = map(text_of, faces(write("c.csv", rows)).values())
    assert "Answer: false" in first and "Answer: true" in second


def test_questions_with_more_text_are_party_cards_but_short_cries_are_not(write):
    rows = "Name,Text\nWhat would you do with a free day?,Ask why.\nWho taught you most?,Ask how.\n"
    assert not any("art" in face.regions for face in faces(write("c.csv", rows)).values())
    rows = "Name,Text\nCharge!,Move twice.\nHold the line!,Block twice.\n"
    assert all("art" in face.regions for face in faces(write("c.csv", rows)).values())


def test_values_in_play_are_large_and_a_number_in_the_footer_has_its_label(write):
    rows = [f"Card {name},{n % 2 + 7},Q,Forest,2,Cups" for n, name in enumerate("UVWXYZ")]
    at = runs(
        faces(write("c.csv", "\n".join(["Name,Credit,Rank,Set,Edition,Suit", *rows])))["Card U"]
    )
    (tags,) = [run for text, run in at.items() if "Forest" in text]
    assert at["7"].size > 12 and tags.y < at["7"].y
    assert at["Q"].x < 12 * MM and at["Q"].y < 12 * MM
    assert "Edition 2" in at


def test_a_number_for_a_name_is_never_cut_short(write):
    made = faces(write("c.csv", "Name,Text\n100,Score it.\n+25,Add it.\n"))
    for name, face in made.items():
        assert [run.text for run in drawn(face, TextRun)].count(name) == 2


def test_an_emblem_goes_before_the_text_gets_small(write):
    rows = [f"Anchor {n},{'Draw two more cards. ' * n}" for n in range(14, 34, 2)]
    made = faces(write("c.csv", "\n".join(["Name,Text", *rows]))).values()
    sizes = [min(r.size for r in drawn(f, TextRun) if "Draw" in r.text) for f in made]
    emblems = [bool(drawn(face, Icon)) for face in made]
    assert emblems[0] and not emblems[-1]
    assert min(size for size, emblem in zip(sizes, emblems, strict=True) if emblem) > 8


@pytest.mark.parametrize(
    ("pixels", "ground", "is_whole"),
    [((900, 600), 255, False), ((900, 600), 0, True), ((630, 880), 255, True)],
)
def test_only_an_opaque_landscape_is_cropped(write, here, pixels, ground, is_whole):
    picture = Image.new("RGBA", pixels, (0, 90, 0, ground))
    picture.paste("red", (100, 100, 500, 500))
    picture.save(here / "a.png")
    face = faces(write("c.csv", "Name,Art,Text\nRope,a.png,Cross a gap.\n"))["Rope"]
    assert face.regions["art"].holds(drawn(face, Picture)[0].box) == is_whole


@pytest.mark.parametrize("name", ["a.png", "a.svg"])
def test_white_clip_art_gets_a_dark_ground(write, here, name):
    picture = Image.new("RGBA", (600, 600))
    picture.paste("white", (100, 100, 500, 500))
    picture.save(here / "a.png")
    shape = '<circle cx="5" cy="5" r="4" fill="#fff"/>'
    write("a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{shape}</svg>')
    face = faces(write("c.csv", f"Name,Type,Art,Text\nRope,Yellow,{name},Cross a gap.\n"))["Rope"]
    assert contrast(drawn(face, Shape)[3].fill, "#ffffff") > 4


def test_a_colour_word_or_code_gives_that_colour(write):
    cells = ["Red", "rouge", "Grün", "amarillo", "#123456", "white"]
    rows = [f"Imp {n},Beast,{cell},Go on." for n, cell in enumerate(cells)]
    made = list(faces(write("c.csv", "\n".join(["Name,Type,Colour,Text", *rows]))).values())
    red, rouge, green, yellow, coded, white = (channels(band_color(face)) for face in made)
    assert red == rouge and red[0] > 2 * max(red[1:]) and green[1] > 2 * green[0]
    assert min(yellow[:2]) > 0.7 > 0.3 > yellow[2] and min(white) > 0.8
    assert coded == channels("#123456")
    for n, face in enumerate(made):
        assert contrast(runs(face)[f"Imp {n}"].color, band_color(face)) > 4.5


@pytest.mark.parametrize(
    "types",
    [
        "Action,Attack,Defense,Enemy,Event,Item,Spell,Weapon,Creature,Treasure",
        "Age 1,Age 2,Age 3,Age 4,Age 5",
        "Tier I,Tier II,Tier III",
        "A,B,C,D",
        "Hearts,Diamonds,Clubs,Spades",
    ],
)
def test_types_that_often_meet_look_unlike(write, types):
    rows = [f"Imp {n},{kind},Go on." for n, kind in enumerate(types.split(","))]
    made = faces(write("c.csv", "\n".join(["Name,Type,Text", *rows])))
    for one, other in combinations((channels(band_color(face)) for face in made.values()), 2):
        assert sum(abs(a - b) for a, b in zip(one, other, strict=True)) > 0.25


def test_numbers_with_long_labels_and_no_rules_make_a_table(write):
    rows = "Name,Top speed on a level road,Price when new,Seats\nComet,180,12500000,4\n"
    at = runs(faces(write("c.csv", rows))["Comet"])
    pairs = {"Top speed on a level road": "180", "Price when new": "12 500 000", "Seats": "4"}
    at = {" ".join(text.split()): run for text, run in at.items()}
    for label, value in pairs.items():
        assert at[label].y == pytest.approx(at[value].y, abs=1.5) and at[label].size > 8
    assert at["180"].y < at["12 500 000"].y < at["4"].y


def test_the_number_of_an_unnamed_row_is_not_its_picture(write):
    (face,) = faces(write("c.csv", "Name,Text\n#12,Cross a gap.\n")).values()
    assert [run.size < 20 for run in drawn(face, TextRun) if "12" in run.text] == [True]


def test_a_long_run_of_words_does_not_shrink_the_rules(write):
    cell = "burning;freezing;poisoned;stunned;blinded;rooted"
    at = runs(faces(write("c.tsv", f"Name\tText\tCures\nHerb\tHeal one.\t{cell}\n"))["Herb"])
    assert at["Heal one."].size > 9


def test_an_emoji_column_gives_the_picture(write):
    face = faces(write("c.csv", "Name,Text,Card emoji\nAnchor,Stay here.,🐙\n"))["Anchor"]
    assert runs(face)["🐙"].size > 40 and not drawn(face, Icon)


def test_phrases_are_party_cards_and_titles_are_not(write):
    made = faces(write("p.txt", "a damp sock\nMars\nthe last biscuit\nmy first bicycle\n"))
    assert not any("art" in face.regions for face in made.values())
    made = faces(write("p.txt", "Ace of Cups\nMars\nThe Old Mill\n"))
    assert all("art" in face.regions for face in made.values())


def test_bare_names_take_the_look_of_the_sentences_among_them(write):
    names = "Mars\nOld socks\nTea\nWet dogs\nA goat that has eaten all of the maps\n"
    assert not any("art" in face.regions for face in faces(write("p.txt", names)).values())


def test_a_file_s_path_under_icon_never_prints(write):
    rows = "- {name: Owl, icon: icons/owl.png, art: a.png}\n- {name: Bat, icon: sword}\n"
    assert "owl.png" not in text_of(faces(write("c.yaml", rows))["Owl"])


def test_each_choice_of_a_question_has_its_own_line(write):
    rows = "Question,A,B,C,D,E,Answer\nHow many legs has a snake?,0,2,4,6,None,A\n"
    (face,) = faces(write("c.csv", rows)).values()
    assert "A: 0 B: 2 C: 4 D: 6 E: None Answer: A" in text_of(face)
    assert len({runs(face)[f"{letter}:"].x for letter in "ABCDE"}) == 1


def test_a_cost_in_braces_fits_the_corner_and_subtypes_share_a_colour(write):
    rows = "Name,Cost,Type\nImp,{2}{R}{R},Beast — Imp\nOwl,{U},Beast — Bird\n"
    imp, owl = faces(write("c.csv", rows)).values()
    assert runs(imp)["2RR"].y < 12 * MM and band_color(imp) == band_color(owl)
