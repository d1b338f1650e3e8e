import re

import pytest

from cardgen.export.targets import gamecrafter, mpc
from cardgen.model.length import parse_size
from tests.support.export_games import (
    BACK,
    TEMPLATE,
    card,
    centre,
    decoded,
    files,
    shade,
    write_game,
)

DECK = [card(1, count=2), card(2, back=card(9)), card(3)]


@pytest.mark.parametrize(
    ("target", "size", "pixels"),
    [
        ("gamecrafter", "poker", (825, 1125)),
        ("gamecrafter", "63x88mm", (825, 1125)),
        ("gamecrafter", "3.5x2.5in", (825, 1125)),
        ("mpc", "poker", (822, 1122)),
        ("mpc", "63x88mm", (816, 1110)),
        ("mpc", "tarot", (897, 1497)),
    ],
)
def test_exact_pixels_with_bleed_to_every_edge(run, write, here, target, size, pixels):
    write_game(write, {"main": {"size": size, "cards": [card(1)]}})
    run("export", "g", "--to", target)
    folder = here / "output/g" / target
    [front] = map(decoded, folder.glob("main/*/*.png"))
    back = decoded(folder / "main/back.png")
    assert (front.size, front.mode, back.size) == (pixels, "RGB", pixels)
    assert back.getcolors() == [(pixels[0] * pixels[1], BACK)]
    assert front.getpixel((pixels[0] - 1, pixels[1] - 1)) == shade(1)
    assert (folder / "CREDITS.txt").exists()


@pytest.mark.parametrize("product", [*gamecrafter.SHOP.products, *mpc.SHOP.products])
def test_every_size_in_a_table_has_about_an_eighth_of_an_inch_of_bleed(product):
    for side, pixels in zip(parse_size(product.size), product.pixels, strict=True):
        assert 35 <= (pixels - side / 72 * 300) / 2 <= 48


def test_gamecrafter_names_carry_sides_and_copies(run, write, here):
    write_game(write, {"main": DECK})
    run("export", "g", "--to", "gamecrafter")
    cards = here / "output/g/gamecrafter/main/cards"
    assert {path.name: centre(decoded(path)) for path in cards.iterdir()} == {
        "card-1[face,2].png": shade(1),
        "card-2[face,1].png": shade(2),
        "card-2[back].png": shade(9),
        "card-3[face,1].png": shade(3),
    }


def test_mpc_has_a_distinct_file_for_each_copy_and_backs_in_step(run, write, here):
    write_game(write, {"main": DECK})
    run("export", "g", "--to", "mpc")
    deck = here / "output/g/mpc/main"
    fronts, backs = (
        [centre(decoded(path)) for path in sorted((deck / side).iterdir())]
        for side in ("fronts", "backs")
    )
    assert fronts == [shade(1), shade(1), shade(2), shade(3)]
    assert backs == [BACK, BACK, shade(9), BACK]
    assert len(set(files(deck).values())) == 8


@pytest.mark.parametrize("target", ["gamecrafter", "mpc"])
def test_a_size_that_the_shop_lacks_lists_those_it_has(run, write, here, target):
    write_game(write, {"main": [card(1)], "odd": {"size": "50x81mm", "cards": [card(2)]}})
    said = run("export", "g", "--to", target, status=1).stderr
    assert re.search(r'shop-size.*50 × 81 mm.*"odd".*game.yaml:\d+.*poker, bridge', said, re.S)
    assert not (here / "output").exists()
    run("export", "g", "--to", target, "--deck", "main")


@pytest.mark.parametrize("target", ["gamecrafter", "mpc", "drivethru"])
def test_text_outside_the_safe_area_is_named(run, write, target):
    look = TEMPLATE.replace("left: 6mm, right: 6mm", "left: 1mm, right: 1mm, align: center")
    cards = [card(1, text="Short"), card(2, text="m" * 29)]
    write_game(write, {"main": cards}, look)
    said = run("export", "g", "--to", target).stderr
    assert 'warning[unsafe-text]: "Card 2"' in said
    assert '"Card 1"' not in said


@pytest.mark.parametrize(("left", "warned"), [("2.8mm", True), ("3.2mm", False)])
def test_the_safe_area_is_measured_to_the_ink(run, write, left, warned):
    look = TEMPLATE.replace("left: 6mm", f"left: {left}, align: left")
    write_game(write, {"main": [card(1, text="Hello")]}, look)
    assert ("unsafe-text" in run("export", "g", "--to", "gamecrafter").stderr) == warned
