"""Cards and tokens on the page: how many, how large, and with what marks."""

import pytest
from PIL import ImageChops

from tests.support.pdfs import MM, game, is_near, page_sizes, page_texts, picture_of

RED, WHITE = (255, 0, 0), (255, 255, 255)
FLAT = """
    format: 1
    front:
      ground: {fill: red}
      square: {fill: blue, left: 10mm, top: 10mm, width: 20mm, height: 20mm}
    token:
      ground: {fill: red}
"""
CARDS = "output/g/cards.pdf"


@pytest.fixture
def build(write, run):
    def build(*options, count=9, size="poker", top="", status=0):
        write("flat.yaml", FLAT)
        top = f"theme: {{template: flat.yaml}}\n{top}"
        write("g.yaml", game([f"{{name: A, count: {count}}}"], top=top, deck=f"size: {size}"))
        return run("build", "g.yaml", *options, status=status)

    return build


def box_of(image, color):
    bands = [
        band.point(lambda level, c=c: 255 * (abs(level - c) < 60))
        for band, c in zip(image.split(), color, strict=True)
    ]
    return ImageChops.darker(ImageChops.darker(bands[0], bands[1]), bands[2]).getbbox()


@pytest.mark.parametrize(
    ("size", "options", "per_sheet", "page"),
    [
        ("poker", [], 9, (612, 792)),
        ("poker", ["--paper", "a4"], 9, (595.3, 841.9)),
        ("poker", ["--paper", "legal"], 10, (1008, 612)),
        ("poker", ["--paper", "a3"], 18, (1190.6, 841.9)),
        ("poker", ["--bleed", "2mm"], 6, (612, 792)),
        ("poker", ["--paper", "a4", "--gap", "3mm"], 9, (595.3, 841.9)),
        ("poker", ["--backs", "fold"], 4, (792, 612)),
        ("mini", [], 18, (792, 612)),
        ("tarot", [], 4, (612, 792)),
        ("10x7in", [], 1, (792, 612)),
    ],
)
def test_the_fewest_sheets(build, size, options, per_sheet, page):
    build(*options, size=size, count=per_sheet)
    assert page_sizes(CARDS) == [page]
    build(*options, size=size, count=per_sheet + 1)
    assert page_sizes(CARDS) == [page, page]


def test_nine_poker_cards_touch_at_true_size_and_run_a_little_past_the_grid(build):
    build()
    image = picture_of(CARDS, dpi=254)  # Ten pixels to a millimetre.
    assert box_of(image, RED) == pytest.approx((117, 53.5, 2042, 2740.5), abs=1.6)
    assert box_of(image, (0, 0, 255)) == pytest.approx(
        (227, 163.5, 227 + 1270 + 200, 163.5 + 1778 + 200), abs=1.6
    )
    assert all(is_near(image.getpixel((x, 600)), RED) for x in range(120, 2040))
    assert (
        box_of(
            image.point(lambda level: 255 * (level > 250)).convert("L").convert("RGB"), (0, 0, 0)
        )[0]
        >= 49
    )


def test_crop_marks_stand_on_the_cuts_outside_the_cards(build):
    build("--paper", "a4")
    for file in (CARDS, "output/g/backs.pdf"):
        image = picture_of(file, dpi=254).convert("L")
        dark = [x for x in range(80, 2020) if image.getpixel((x, 120)) < 200]
        assert sorted({round((x - 97.5) / 635, 1) for x in dark}) == [0, 1, 2, 3]


def test_a_card_sized_paper_is_grown_by_a_bleed_that_extends_the_design(build):
    build("--paper", "2.5x3.5in", "--bleed", "3mm", count=2, top="tokens: [{name: Coin}]")
    assert page_sizes(CARDS) == [(round(180 + 6 * MM, 1), round(252 + 6 * MM, 1))] * 2
    image = picture_of(CARDS, dpi=254)
    assert box_of(image, (0, 0, 255)) == pytest.approx((130, 130, 330, 330), abs=1.1)
    assert len(image.crop((0, 340, 694, 948)).getcolors()) == 1
    assert page_texts(CARDS) == ["", ""]
    assert page_sizes("output/g/tokens.pdf") == [(612, 792)]


def test_a_card_too_large_names_a_paper_that_fits(build):
    assert "use --paper a3" in build(size="9x12in", status=1).stderr
    hint = build("--backs", "fold", size="12x20in", status=1).stderr.split("--paper ")[-1].strip()
    build("--backs", "fold", "--paper", hint, size="12x20in", count=1)


def test_the_margins_hold_the_notice_and_a_true_ruler(build):
    build(top="notice: Free to print.")
    assert "Test · Free to print." in page_texts(CARDS)[0]
    image = picture_of(CARDS, dpi=254).convert("L")
    ticks = [y for y in range(2230, 2760) if image.getpixel((2092, y)) < 200]
    assert max(ticks) - min(ticks) == pytest.approx(500, abs=2)
    assert "warning[not-shown]" in build(top="notice: " + "Long. " * 200).stderr


def test_a_game_keeps_its_print_options_and_flags_override_them(build, here):
    build(top="print: {paper: a4, backs: duplex}")
    assert page_sizes(CARDS) == [(595.3, 841.9)] * 2
    build("--backs", "none", top="print: {paper: a4, backs: duplex, offset: '1mm,0'}")
    assert page_sizes(CARDS) == [(595.3, 841.9)]
    assert not (here / "output/g/backs.pdf").exists()


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--backs fold --offset 1mm,0", "prints on one side only"),
        ("--backs none --flip short", "prints no backs"),
        ("--only cards --booklet", "folds the rulebook"),
        ("--only tokens --deck main", "leaves the cards out"),
        ("--bleed 3", "with its unit"),
        ("--gap -1mm", "from 0 to"),
        ("--offset 1mm", "two lengths"),
        ("--paper leter", 'did you mean "letter"'),
    ],
)
def test_options_that_make_no_sense_are_refused_with_the_reason(build, here, options, reason):
    assert reason in build(*options.split(), status=2).stderr
    assert not (here / "output").exists()


def test_tokens_have_their_size_and_a_cut_line_and_fill_more_sheets(build):
    build(top="tokens: [{name: Coin, size: 30mm}]")
    image = picture_of("output/g/tokens.pdf", dpi=254)
    left, top, right, bottom = box_of(image, RED)
    assert (right - left, bottom - top) == pytest.approx((320, 320), abs=2)
    row = [image.getpixel((x, (top + bottom) // 2)) for x in range(left + 3, right - 3)]
    cut = [x for x, pixel in enumerate(row) if not is_near(pixel, RED, 60)]
    assert max(cut) - min(cut) == pytest.approx(300, abs=4)
    assert is_near(image.getpixel((left + 5, top + 5)), WHITE)
    assert (
        "200 tokens on 6 sheets"
        in build(top="tokens: [{name: Coin, size: 30mm, count: 200}]").stdout
    )


def test_options_that_make_no_sense_for_this_game(build, write, run):
    assert "there is none" in build("--booklet", status=1).stderr
    assert "one card a page" in build("--paper", "poker", "--gap", "2mm", status=1).stderr
    assert "--paper 63.5x88.9mm" in build("--paper", "63x88mm", status=1).stderr
    write("m.yaml", game(["{name: A}"]) + "  small: {size: mini, cards: [{name: B}]}\n")
    assert "some sideways" in run("build", "m.yaml", "--offset", "1mm,0").stderr


def test_a_run_of_like_sheets_ends_where_one_card_differs(write, run):
    write("g.yaml", game(["{name: Ant, count: 35}", "{name: Bee, count: 20}"]))
    run("build", "g.yaml")
    counts = [(text.count("Ant"), text.count("Bee")) for text in page_texts(CARDS)]
    assert counts == [(9, 0), (9, 0), (9, 0), (8, 1), (0, 9), (0, 9), (0, 1)]
    assert picture_of(CARDS, 0) == picture_of(CARDS, 2)
