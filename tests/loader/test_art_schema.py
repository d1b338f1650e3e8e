"""A token's and the box's `art` are cropped as a card's is. A board's is shown whole."""

from pathlib import Path

import pytest
from PIL import Image

from tests.support.pdfs import game

RED, BLUE = (255, 0, 0), (0, 0, 255)


def save(write, keys):
    picture = Image.new("RGB", (3000, 700), RED)
    picture.paste(BLUE, (1500, 0, 3000, 700))
    picture.save("a.png")
    return write("g.yaml", game(["{name: A}"], top=keys))


def art(across):
    return f"art: {{file: a.png, focus: [{across}%, 50%]}}"


def colors(path):
    with Image.open(Path("output/g/png", path)) as image:
        return {color for _, color in image.convert("RGB").getcolors(1 << 24)} & {RED, BLUE}


def test_each_token_and_side_shows_the_part_that_it_asks_for(write, run):
    tokens = f"{{name: L, {art(0)}, back: {{{art(100)}}}}}, {{name: R, {art(100)}, back: {{}}}}"
    whole = f"{{name: W, {art(0)}, back: {{art: a.png}}}}"
    run("export", save(write, f"tokens: [{tokens}, {whole}]"), "--to", "png", "--dpi", 60)
    seen = [colors(f"tokens/{name}.png") for name in ("l", "l.back", "r", "r.back", "w.back")]
    assert seen == [{RED}, {BLUE}, {BLUE}, {BLUE}, {RED, BLUE}]


@pytest.mark.parametrize(("across", "color"), [(0, RED), (100, BLUE)])
def test_the_box_shows_the_part_that_it_asks_for(write, run, across, color):
    result = run("export", save(write, f"box: {{{art(across)}}}"), "--to", "png", "--dpi", 30)
    assert colors("boxes/tuck-box.png") == {color}
    assert "picture-cropped" not in result.output


def test_diff_sees_a_new_focus(write, run):
    keys = "box: {{{0}}}\ntokens: [{{name: Coin, back: {{{0}}}}}]"
    save(write, keys.format(art(0))).rename("old.yaml")
    said = run("diff", "old.yaml", save(write, keys.format(art(100)))).stdout
    assert "box Tuck box, art.focus" in said and "token Coin, back.art.focus" in said


def test_a_boards_crop_is_refused_with_its_cause(write, run):
    path = save(write, f"boards: [{{name: Sea, size: a4, {art(0)}}}]")
    assert "a board shows its picture whole" in run("check", path, status=1).output
