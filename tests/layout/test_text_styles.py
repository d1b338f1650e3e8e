"""The keys of text that change its look: outline, shadow, justified lines, and small sizes."""

import pdfplumber
import pytest
from PIL import ImageChops

from tests.support.pdfs import characters, page_texts, picture_of

TEXT = "front: {text: {text: '{{ card.text }}', left: 20pt, right: 20pt, %s}}"


def box_of(picture, color):
    bands = [
        band.point(lambda v, c=c: 255 * (abs(v - c) < 60))
        for band, c in zip(picture.split(), color, strict=True)
    ]
    box = ImageChops.darker(ImageChops.darker(bands[0], bands[1]), bands[2]).getbbox()
    return [side / 4 for side in box]


def test_an_outline_and_a_shadow_lie_behind_text_that_copies_once(card):
    keys = "size: 60pt, color: '#00f', outline: '#f00', outline_width: 5%, shadow: '#0f0'"
    pdf = card("{name: N, text: HI}", template=TEXT % f"{keys}, shadow_offset: 4pt")
    picture = picture_of(pdf, dpi=288)
    letters = box_of(picture, (0, 0, 255))
    outline = [side + by for side, by in zip(letters, (-3, -3, 3, 3), strict=True)]
    assert box_of(picture, (255, 0, 0)) == pytest.approx(outline, abs=0.6)
    assert box_of(picture, (0, 255, 0)) == pytest.approx([side + 4 for side in outline], abs=0.6)
    assert page_texts(pdf) == ["HI"]


def test_justified_lines_fill_the_width_but_for_the_last(card):
    text = "Draw a card, then **discard** any of your cards and gain one coin for each of them. Go"
    pdf = card(f'{{name: N, text: "{text}"}}', template=TEXT % "size: 11pt, align: justify")
    with pdfplumber.open(pdf) as document:
        *full, last = document.pages[0].extract_text_lines()
    assert len(full) > 1 and {(round(line["x0"]), round(line["x1"])) for line in full} == {
        (20, 160)
    }
    assert round(last["x0"]) == 20 and last["x1"] < 150
    assert page_texts(pdf) == [text.replace("*", "")]


@pytest.mark.parametrize(
    ("keys", "size"),
    [
        ("size: 5pt", 5),
        ("size: 1u", 7),
        ("size: 1%", 7),
        ("size: 1u, min_size: 4pt", 4),
        ("size: 12pt, height: 5pt, min_size: 3pt", 5),
    ],
)
def test_the_smallest_size(card, keys, size):
    pdf = card("{name: N, text: Go}", template=TEXT % keys)
    assert {round(c["size"], 2) for c in characters(pdf)} == {size}


def test_text_does_not_shrink_below_its_min_size(card):
    template = TEXT % "size: 12pt, height: 8.9pt, min_size: 9pt"
    assert "even at 9 pt" in card("{name: N, text: Go}", template=template, status=1)
