"""SVG files as a game's pictures: where they go, what they may read, and their limits."""

import gzip
import json
import shutil
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image

from cardgen.files.shipped import FONTS
from cardgen.model import limits
from tests.support.pdfs import picture_of

GREEN = (0, 200, 80)
FILL = '<rect width="100" height="100" fill="#00c850"/>'
GAME = """
format: 1
title: Art
decks:
  main:
    cards:
      - {name: Drake, art: art/a.svg}
"""


def svg(body, before=""):
    return f'{before}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'


def image(link, tag="image"):
    return f'<{tag} width="100" height="100" href="{link}"/>'


def png():
    output = BytesIO()
    Image.new("RGB", (8, 8), GREEN).save(output, "PNG")
    return output.getvalue()


def embedded(content):
    return image(f"data:;base64,{b64encode(content).decode()}")


def green_on(pdf, page=0):
    colors = picture_of(pdf, page, 30).convert("RGB").getcolors(10**6)
    return sum(count for count, color in colors if color == GREEN)


@pytest.fixture
def check(write, run):
    def check(content, status=1):
        write("g/game.yaml", GAME)
        write("g/art/a.svg", content)
        return json.loads(run("check", "g", "--json", status=status).stdout)["diagnostics"]

    return check


def test_it_goes_wherever_a_picture_does(write, run, here):
    write("g/a.svg", svg(FILL))
    write("g/b.svgz", gzip.compress(svg(embedded(png())).encode()))
    write("g/look.yaml", "format: 1\nextends: default\nfront: {all: {image: b.svgz, inset: 1mm}}")
    write("g/rules.md", "# Art\n\n![A map](a.svg)")
    write(
        "g/game.yaml",
        """
        format: 1
        title: Art
        print: {backs: duplex}
        theme: {template: look.yaml}
        decks: {main: {back: {art: a.svg}, cards: [{name: Drake}]}}
        tokens: [{name: Coin, art: a.svg}]
        """,
    )
    assert "warning" not in run("build", "g").stderr
    out = here / "output/g"
    assert min(green_on(out / "cards.pdf", 0), green_on(out / "cards.pdf", 1)) > 6000
    assert green_on(out / "tokens.pdf") > 300
    assert 700 < green_on(out / "rulebook.pdf", 1) < 1100  # 100 pixels are 31 at 30 dpi.


def test_a_linked_picture_is_found_from_the_svg(check, write, run, here):
    write("g/art/my photo.png", png())
    assert check(svg(image("my%20photo.png")), 0) == []
    run("build", "g")
    assert green_on(here / "output/g/cards.pdf") > 1000


@pytest.mark.parametrize("how", ["image", "absolute", "file", "filter", "inner", "link", "entity"])
def test_it_reads_nothing_outside_the_folder(check, write, here, how):
    secret = write("secret.png", png())
    write("g/art/other.txt", "")
    (here / "g/art/link.png").symlink_to(secret)
    effect = f'<filter id="f">{image(secret, "feImage")}</filter><g filter="url(#f)">{FILL}</g>'
    [problem] = check(
        {
            "image": svg(image("../../secret.png")),
            "absolute": svg(image(secret)),
            "file": svg(image(secret.as_uri())),
            "filter": svg(effect),
            "inner": svg(embedded(svg(image(secret)).encode())),
            "link": svg(image("link.png")),
            "entity": svg("<text>&s;</text>", f'<!DOCTYPE svg [<!ENTITY s SYSTEM "{secret}">]>'),
        }[how]
    )
    assert problem["code"] == "outside-folder"


def test_illustrators_entities_and_a_hidden_sketch_do_no_harm(check):
    doctype = '<!DOCTYPE svg [<!ENTITY st0 "fill:red">]>'
    body = f'<g display="none">{image("../../gone.png")}</g><circle r="9" style="&st0;"/>'
    assert check(svg(body, doctype), 0) == []


@pytest.mark.parametrize(
    "content",
    [
        "",
        svg(FILL)[:-9],
        "<html/>",
        png(),
        svg(embedded(png()[:45])),
        svg('<use id="a" href="#a"/>'),
    ],
    ids=["empty", "cut", "html", "png", "cut picture", "own clone"],
)
def test_a_damaged_one_names_its_format_and_card(check, content):
    [problem] = check(content)
    assert problem["code"] == "bad-picture" and problem["line"] == 6
    assert all(word in problem["message"] for word in ('"Drake"', "SVG", "art/a.svg"))


CLONES = "".join(f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 10 + "</g>" for n in range(9))
SLOW = '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="999999"/></filter>'


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        (svg("<g>" * 101 + "</g>" * 101), "100 levels"),
        (svg(f'<g id="a0"/>{CLONES}'), "2,000 elements"),
        (svg("", '<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>'), "1 level"),
        (svg("&a;" * 9000, f'<!DOCTYPE svg [<!ENTITY a "{"x" * 9000}">]>'), "1 MB"),
        (gzip.compress(svg(" " * 2_000_000).encode()), "1 MB"),
        (svg(image("a.svg")), "3 levels"),
        (svg(f'{SLOW}<g filter="url(#f)">{FILL}</g>'), "0.2 seconds"),
    ],
    ids=["nesting", "clones", "entities", "entity size", "size", "itself", "time"],
)
def test_limits(check, monkeypatch, content, limit):
    for name, value in {"SVG_ELEMENTS": 2000, "SVG_BYTES": limits.MB, "SVG_SECONDS": 0.2}.items():
        monkeypatch.setattr(limits, name, value)
    [problem] = check(content)
    assert problem["code"] == "past-limit" and problem["message"].endswith(limit)


def test_text_in_a_missing_font_warns_until_the_game_has_it(check, here, run):
    from fontTools.ttLib import TTFont

    text = '<text y="90" font-size="110" fill="#00c850" style="font-family:\'Our Own\'">M</text>'
    [problem] = check(svg(text), 0)
    assert problem["code"] == "missing-font" and '"Our Own"' in problem["message"]
    run("build", "g")
    stand_in = green_on(here / "output/g/cards.pdf")
    (here / "g/fonts").mkdir()
    with TTFont(shutil.copy(FONTS / "cinzel/bold.ttf", here / "font.ttf")) as font:
        for record in font["name"].names:
            record.string = "Our Own"
        font.save(here / "g/fonts/own.ttf")
    assert run("build", "g").stderr == ""
    assert 0 < stand_in != green_on(here / "output/g/cards.pdf") > 0


def test_flowed_text_warns(check):
    [problem] = check(svg("<flowRoot><flowPara>Lost</flowPara></flowRoot>"), 0)
    assert problem["code"] == "unsupported-svg" and "flowed text" in problem["message"]
