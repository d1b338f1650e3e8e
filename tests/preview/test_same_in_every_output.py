"""Gradients, crops, stacks and card numbers look the same in the preview and in every file."""

from functools import reduce

import pytest
from PIL import Image, ImageChops

from tests.support.pdfs import is_near, page_texts, picture_of

GAME = """
format: 1
title: Test
version: "2.1"
rulebook: rules.md
theme: {template: look.yaml}
decks:
  main:
    cards:
      - {name: Pixels, count: 2, art: {file: a.png, focus: [100%, 100%], zoom: 2}}
      - {name: Shapes, art: {file: a.svg, focus: [100%, 100%], zoom: 2}}
"""
# Four bands, of which the stack gives the first whatever the others leave: a quarter.
LOOK = """
format: 1
front:
  bands:
    stack: column
    elements:
      art: {image: "{{ card.art }}", grow: true}
      blend: {height: 63pt, fill: "linear-gradient(to right, #c04030, #4080c0)"}
      fade:
        height: 63pt
        elements:
          ground: {fill: "#e0c040"}
          veil: {fill: "radial-gradient(circle 50% at 50% 50%, #404040, transparent)"}
      number:
        height: 63pt
        text: "No. {{ card.number }} of {{ deck.distinct }} v{{ game.version }}"
"""
SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">
<path d="M0 0H20V10H0Z" fill="#c04030"/><path d="M9 6H20V10H9Z" fill="#409050"/></svg>"""
GREEN = (64, 144, 80)
# Colours by their place on the card, worked out from the template.
EXPECTED = {
    (0.1, 0.03): GREEN,  # Uncropped, the picture is red here.
    (0.9, 0.22): GREEN,
    (0.25, 0.28): (160, 80, 84),
    (0.75, 0.47): (96, 112, 156),
    (0.5, 0.625): (64, 64, 64),
    (0.5, 0.6875): (144, 128, 64),
    (0.05, 0.625): (224, 192, 64),
    (0.5, 0.78): (255, 255, 255),
}


@pytest.fixture(autouse=True)
def files(write, here):
    for name, text in {"game.yaml": GAME, "look.yaml": LOOK, "a.svg": SVG}.items():
        write(name, text)
    write("rules.md", '# Rules\n\n{{ show("Shapes") }}\n')
    art = Image.new("RGB", (1000, 500), "#c04030")
    art.paste(GREEN, (450, 300, 1000, 500))
    art.save(here / "a.png")


def wrong_colours(card, within=12):
    card = card.convert("RGB")
    found = {
        (x, y): card.getpixel((int(x * card.width), int(y * card.height))) for x, y in EXPECTED
    }
    return {at: pixel for at, pixel in found.items() if not is_near(pixel, EXPECTED[at], within)}


@pytest.mark.parametrize("ink", ["color", "low"])
def test_sheets(run, here, ink):
    run("build", "--only", "cards", "--paper", "2.5x3.5in", "--backs", "none", "--ink", ink)
    [pdf] = here.glob("output/*/*.pdf")
    assert page_texts(pdf) == ["No. 1 of 2 v2.1", "No. 1 of 2 v2.1", "No. 2 of 2 v2.1"]
    assert [wrong_colours(picture_of(pdf, page)) for page in (0, 2)] == [{}, {}]


def test_png_export(run, here):
    run("export", "game.yaml", "--to", "png")
    for name in ("pixels", "shapes"):
        [file] = here.glob(f"output/*/png/main/{name}.png")
        assert wrong_colours(Image.open(file)) == {}


def test_the_preview(preview):
    page = preview(GAME)
    addresses = page.addresses(page.settled()).values()
    assert [wrong_colours(page.picture(address, 350)) for address in addresses] == [{}, {}]


def test_the_cmyk_file(run, here):
    run("export", "game.yaml", "--to", "drivethru")
    [pdf] = here.glob("output/*/drivethru/main.pdf")
    assert page_texts(pdf)[1::2] == ["No. 1 of 2 v2.1", "No. 1 of 2 v2.1", "No. 2 of 2 v2.1"]
    for page in (1, 5):
        assert wrong_colours(picture_of(pdf, page).crop((9, 9, 189, 261)), within=24) == {}


def test_a_rulebooks_picture(run, here):
    run("build", "--only", "rulebook")
    [pdf] = here.glob("output/*/rulebook.pdf")
    [number] = [n for n, text in enumerate(page_texts(pdf)) if "No. 2 of 2 v2.1" in text]
    page = picture_of(pdf, number, dpi=100)
    is_art = [
        band.point(lambda level, want=want: 255 * (abs(level - want) < 3)).convert("1")
        for band, want in zip(page.split(), GREEN, strict=True)
    ]
    left, top, right, _ = reduce(ImageChops.logical_and, is_art).getbbox()
    assert wrong_colours(page.crop((left, top, right, top + (right - left) * 1.4)), 16) == {}


def test_a_games_own_field_named_number_wins(write, run, here):
    own = GAME.replace("decks:", "fields: {number: {kind: integer}}\ndecks:")
    write("game.yaml", own.replace("count: 2", "number: 77"))
    write("look.yaml", "format: 1\nfront: {n: {text: \"No. {{ card.number or 'unset' }}\"}}")
    run("build", "--only", "cards", "--paper", "2.5x3.5in", "--backs", "none")
    [pdf] = here.glob("output/*/*.pdf")
    assert page_texts(pdf) == ["No. 77", "No. unset"]
