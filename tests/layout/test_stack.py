"""Stacks, and the crop and number that a card brings to its template."""

import json

import pytest
from PIL import Image

from cardgen.layout.face_builder import FaceBuilder
from cardgen.loader.load_game import read_game
from tests.support.pdfs import characters, game, page_texts, picture_of

COLUMN = """front:
  all:
    stack: column
    gap: 10pt
    elements:
      art: {fill: red, min_height: 100pt}
      text: {text: "{{ card.text }}", size: 20pt, leading: 1, spacing: 0}
      foot: {text: "{{ card.number }}/{{ deck.distinct }}", size: 20pt}
"""


def test_text_takes_its_room_and_shrinks_together_and_the_picture_has_the_rest(card):
    texts = ["", "a\\nb", "a\\n" * 9 + "b"]
    pdf = card(*[f'{{name: A{n}, text: "{t}"}}' for n, t in enumerate(texts)], template=COLUMN)
    pages = [picture_of(pdf, page) for page in range(3)]
    reds = [sum(p.getpixel((2, y)) == (255, 0, 0) for y in range(p.height)) for p in pages]
    assert reds[:2] == [252 - 30, 252 - 80] and 100 <= reds[2] < 106
    assert {round(c["size"], 2) for c in characters(pdf, 2)} == {12}  # 11 lines in 132 pt.
    assert [text.split()[-1] for text in page_texts(pdf)] == ["1/3", "2/3", "3/3"]


def test_each_card_crops_its_own_art(card, run, here):
    art = Image.new("RGB", (1200, 600), "red")
    art.paste("blue", (600, 0, 1200, 600))
    art.save(here / "a.png")
    cards = [f"{{name: A{x}, art: {{file: a.png, focus: [{x}%, 0%], zoom: 1.1}}}}" for x in (0, 90)]
    pdf = card(*cards, template='front: {art: {image: "{{ card.art }}"}}')
    for page, channel in ((0, 0), (1, 2)):
        assert all(picture_of(pdf, page).getpixel((x, 99))[channel] > 240 for x in (3, 176))
    assert json.loads(run("list", "g.yaml", "--json").stdout)[0]["art"] == "a.png"


@pytest.mark.parametrize("fit", ["cover", "contain", "whole"])
def test_a_crop_zooms_in_from_the_templates_fit(card, here, fit):
    Image.new("RGB", (2400, 1200), "red").save(here / "a.png")
    template = 'front: {art: {image: "{{ card.art }}", fit: ' + fit + "}}"
    picture = picture_of(card("{name: A, art: {file: a.png, zoom: 2}}", template=template))
    # Contained and doubled, it is 180 pt high on a card of 252.
    assert picture.getpixel((90, 40))[1] < 20
    assert (picture.getpixel((90, 32))[1] < 20) == (fit == "cover")


def faces_of(write, template, *cards):
    write("t.yaml", "format: 1\n" + template)
    made = read_game(write("g.yaml", game(cards, deck="\n    template: t.yaml"))).valid_game()
    builder = FaceBuilder(made)
    return [builder.front(card) for card in made.cards()]


def boxes(face, *names):
    return [tuple(round(number, 2) for number in face.regions[name]) for name in names]


def test_a_row_shares_what_fixed_parts_leave_by_weight_and_within_limits(write):
    template = """front:
      row:
        {stack: row, top: 0pt, height: 30pt, padding: 5pt, gap: 10pt, elements: {
          fixed: {fill: red, width: 20pt}, capped: {fill: red, grow: 9, max_width: 30pt},
          one: {fill: red, grow: 1}, two: {fill: red, grow: 2}}}
    """
    (face,) = faces_of(write, template, "{name: A}")
    assert boxes(face, "fixed", "capped", "one", "two") == [
        (5, 5, 20, 20),
        (35, 5, 30, 20),
        (75, 5, 30, 20),
        (115, 5, 60, 20),
    ]


def test_a_stack_in_a_stack_is_as_large_as_the_parts_that_each_gives_it(write):
    template = """front:
      all:
        stack: column
        elements:
          rest: {fill: red}
          list:
            stack: column
            gap: 4pt
            elements:
              line:
                each: range(card.name | length)
                stack: row
                align: right
                elements: {pip: {fill: blue, width: "{{ 10 * (index + 1) }}pt", height: 12pt}}
    """
    one, three = faces_of(write, template, "{name: A}", "{name: ABC}")
    assert boxes(one, "rest", "pip") == [(0, 0, 180, 240), (170, 240, 10, 12)]
    assert boxes(three, "list", "pip") == [(0, 208, 180, 44), (150, 240, 30, 12)]


def test_parts_that_cannot_fit_are_one_error_that_says_by_how_much(card):
    parts = "{a: {fill: red, height: 60mm}, b: {fill: red, height: 40mm}}"
    said = card(
        "{name: A}", template=f"front: {{all: {{stack: column, elements: {parts}}}}}", status=1
    )
    assert said.count("error[") == 1 and '11.1 mm too long for its "all"' in said


def test_text_overflows_at_7_pt_unless_it_has_a_smaller_min_size(card):
    long = '{name: A, text: "' + "a\\n" * 19 + 'b"}'  # 20 lines in 122 pt.
    assert 'more text than fits in its "text"' in card(long, template=COLUMN, status=1)
    pdf = card(long, template=COLUMN.replace("spacing: 0", "spacing: 0, min_size: 5pt"))
    sizes = {round(c["size"], 2) for c in characters(pdf, 0) if c["text"] in "ab"}
    assert len(sizes) == 1 and 5 <= sizes.pop() < 7


def test_parts_that_read_the_same_and_stand_alike_are_the_very_same(write):
    cards = ["{name: A, text: a}", "{name: B, text: b}", '{name: C, text: "a\\nb"}']
    faces = faces_of(write, COLUMN, *cards)
    (art, text, _), (same_art, other_text, _), (lower_art, *_) = (f.parts[0].items for f in faces)
    assert art is same_art and text is not other_text and lower_art.digest != art.digest
