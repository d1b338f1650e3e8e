"""Stacks, and the crop and number that a card brings to its template."""

import json

from PIL import Image

from tests.support.pdfs import characters, page_texts, picture_of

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
