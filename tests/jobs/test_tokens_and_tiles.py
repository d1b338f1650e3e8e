"""Two-sided tokens and decks of tiles, from the game file to the PDFs and exports."""

import json

import pytest
from PIL import Image

from tests.support.pdfs import MM, is_near, page_texts, picture_of

HEAD = "format: 1\ntitle: Isle\n"
RED, GREEN = (200, 0, 0), (0, 120, 0)
WOUND = (
    "{name: Wound, count: 3, shape: rectangle, size: 30x15mm, color: '#c80000',"
    " back: {text: Healed, color: '#007800'}}"
)
TOKENS = HEAD + f"tokens: [{WOUND}, {{name: Coin, count: 2}}]\n"
TILES = """
format: 1
title: Isle
theme: {template: TEMPLATE}
types: {sea: {}, land: {}}
fields: {cost: {kind: integer}, gold: {kind: integer}}
decks:
  map:
    shape: SHAPE
    size: 50mm
    cards:
      - {name: Forest, count: 2}
      - {name: Harbour, type: [sea, land], cost: 3, gold: 2, text: Trade two goods for one.}
      - name: The Old Lighthouse
        text: When a ship ends its move next to this tile, its owner draws two cards.
        flavor: It never sleeps.
"""


def tiles(shape="hexagon", template="default"):
    return TILES.replace("SHAPE", shape).replace("TEMPLATE", template)


def words(path):
    return [
        {word: text.count(word) for word in ("Wound", "Healed", "Coin") if word in text}
        for text in page_texts(path)
    ]


def pdfs(here):
    return {path.name: words(path) for path in (here / "output/isle").glob("*.pdf")}


@pytest.mark.parametrize(
    ("backs", "advice", "files"),
    [
        (
            "separate",
            "3 backs behind tokens.pdf",
            {"tokens.pdf": [{"Wound": 3, "Coin": 2}], "token-backs.pdf": [{"Healed": 3}]},
        ),
        ("duplex", "two-sided (duplex)", {"tokens.pdf": [{"Wound": 3, "Coin": 2}, {"Healed": 3}]}),
        ("fold", "fold on the dashed", {"tokens.pdf": [{"Wound": 3, "Healed": 3}, {"Coin": 2}]}),
        ("none", "warning[unprinted-back]", {"tokens.pdf": [{"Wound": 3, "Coin": 2}]}),
    ],
)
def test_where_the_backs_of_tokens_go(write, run, here, backs, advice, files):
    write("isle.yaml", TOKENS)
    assert advice in run("build", "isle.yaml", "--backs", backs).output
    assert pdfs(here) == files


def test_tokens_with_no_back_print_alike_whatever_the_backs(write, run, here):
    write("isle.yaml", HEAD + "tokens: [{name: Coin, count: 9}, {name: Hex, shape: hexagon}]")
    printed = set()
    for backs in ("separate", "duplex", "fold", "none"):
        assert (
            "on 1 sheet of Letter, one-sided\n"
            in run("build", "isle.yaml", "--backs", backs).output
        )
        [path] = (here / "output/isle").glob("*.pdf")
        printed.add(path.read_bytes())
    assert len(printed) == 1


def test_a_back_is_the_front_but_for_what_it_gives(write, run, here):
    Image.new("RGB", (200, 200), RED).save(here / "red.png")
    backs = {"same": "{}", "icon": "{icon: anchor}", "bare": '{art: ""}'}
    listed = (f"{{name: {n}, art: red.png, color: '#007800', back: {b}}}" for n, b in backs.items())
    write("isle.yaml", HEAD + f"tokens: [{', '.join(listed)}]")
    run("export", "isle.yaml", "--to", "png", "--dpi", "127")
    for name, color in {"same": RED, "icon": GREEN, "bare": GREEN}.items():
        with Image.open(here / f"output/isle/png/tokens/{name}.back.png") as image:
            assert is_near(image.getpixel((15, 35))[:3], color)


def test_a_token_has_its_own_template(write, run):
    write("own.yaml", 'format: 1\ntoken: {label: {text: "{{ token.side }} {{ token.text }}"}}')
    write("isle.yaml", TOKENS.replace("count: 3", "template: own.yaml"))
    run("build", "isle.yaml", "--backs", "duplex")
    fronts, backs = page_texts("output/isle/tokens.pdf")
    assert "front Wound" in fronts and "back Healed" in backs and fronts.count("front") == 1
    write("own.yaml", "format: 1\nfront: {label: {text: Hello}}")
    assert 'has no "token" section' in run("check", "isle.yaml").output


@pytest.mark.parametrize("shape", ["hexagon", "circle"])
@pytest.mark.parametrize("template", ["default", "auto"])
def test_the_shipped_templates_keep_all_words_inside_the_shape(write, run, shape, template):
    write("isle.yaml", tiles(shape, template))
    assert not run("build", "isle.yaml").stderr
    [text] = page_texts("output/isle/cards.pdf")
    assert all(word in text for word in ("Forest", "Gold", "3", "LAND", "Trade", "owner", "sleeps"))


@pytest.mark.parametrize("shape", ["hexagon", "circle"])
def test_a_front_of_ones_own_is_used_and_its_corners_are_checked(write, run, shape):
    write("isle.yaml", tiles(shape, "own.yaml"))
    title = 'format: 1\nfront: {title: {text: "{{ card.name }}", size: 8pt, %s}}'
    write("own.yaml", title % "align: left, valign: top, inset: 2mm")
    assert run("check", "isle.yaml").output.count(f"has text that its {shape} cuts off") == 1
    write("own.yaml", title % "inset: 2mm")
    assert "unsafe-text" not in run("check", "isle.yaml").output


@pytest.mark.parametrize("template", ["default", "auto"])
def test_a_long_title_fits_the_back_of_a_tile_of_any_size(write, run, template):
    decks = {
        size: f"{{shape: hexagon, size: {size}, cards: [{{name: A}}]}}" for size in ("20mm", "40mm")
    }
    listed = ", ".join(f"of{size}: {deck}" for size, deck in decks.items())
    head = HEAD.replace("Isle", "The Traders of the Far Isles")
    write("isle.yaml", f"{head}theme: {{template: {template}}}\ndecks: {{{listed}}}")
    assert not run("build", "isle.yaml").stderr
    assert page_texts("output/isle/backs.pdf")[0].count("Traders") == 2  # One is the margin's.


def test_a_square_picture_fills_a_hexagon_to_its_points(write, run, here):
    Image.new("RGB", (400, 400), RED).save(here / "red.png")
    deck = "{shape: hexagon, size: 50mm, template: picture, cards: [{name: A, art: red.png}]}"
    write("isle.yaml", HEAD + f"decks: {{map: {deck}}}")
    assert not run("export", "isle.yaml", "--to", "png", "--dpi", "127").stderr
    with Image.open(here / "output/isle/png/map/a.png") as image:
        assert is_near(image.getpixel((5, 108))[:3], RED)


def test_low_ink_lightens_tiles(write, run):
    write("isle.yaml", tiles())
    dark = {}
    for ink in ("low", "color"):
        run("build", "isle.yaml", "--ink", ink, "-o", ink)
        dark[ink] = sum(picture_of(f"{ink}/isle/cards.pdf").convert("L").histogram()[:128])
    assert dark["low"] * 4 < dark["color"]


@pytest.mark.parametrize(
    ("part", "says"),
    [
        ("tokens: [{name: A, shape: rectangle, size: 30mm}]", "such as 30x15mm"),
        ("tokens: [{name: A, shape: circle, size: 30x15mm}]", "a circle takes one length"),
        ("tokens: [{name: A, size: 300x15mm}]", "from 8 to 180 mm"),
        ("tokens: [{name: A, back: {size: 9mm}}]", '"size"'),
        ("tokens: [{name: A, back: {art: gone.png}}]", 'the back of the token "A"'),
        ("tokens: [{name: A, size: 150mm, back: {}}]", "with its back beside it, doesn't fit"),
        ("decks: {a: {size: 50mm, cards: [{name: A}]}}", "or add shape: hexagon"),
        ("decks: {a: {shape: hexagon, size: poker, cards: [{name: A}]}}", "from point to point"),
        ("decks: {a: {shape: star, cards: [{name: A}]}}", "hexagon"),
        ("decks: {a: {shape: circle, size: 150mm, cards: [{name: A}]}}", "use --paper"),
    ],
)
def test_a_mistake_is_named(write, run, here, part, says):
    write("isle.yaml", HEAD + part)
    said = run("build", "isle.yaml", "--backs", "fold", status=1).stderr
    assert says in said and "isle.yaml:3" in said and not (here / "output").exists()


def test_the_png_export_cuts_both_sides(write, run, here):
    write("isle.yaml", tiles() + f"tokens: [{WOUND}]")
    run("export", "isle.yaml", "--to", "png", "--dpi", "127")  # Five pixels to a millimetre.
    folder = here / "output/isle/png"
    manifest = json.loads((folder / "manifest.json").read_text())
    for side, color in ("file", RED), ("back", GREEN):
        with Image.open(folder / manifest["tokens"][0][side]) as image:
            assert image.size == (150, 75) and is_near(image.getpixel((12, 12))[:3], color)
        with Image.open(folder / manifest["cards"][0][side]) as image:
            assert image.size == (250, 217)
            assert [image.getpixel(at)[3] for at in ((20, 20), (125, 3), (5, 108))] == [0, 255, 255]


def test_a_grid_has_every_tile(write, run, here):
    write("isle.yaml", tiles())
    run("export", "isle.yaml", "--to", "grid")
    with Image.open(here / "output/isle/grid/map-1.fronts.png") as image:
        covered = sum(image.getchannel("A").histogram()[128:])
    hexagon = 3 * 3**0.5 / 8 * (50 * MM / 72 * 300) ** 2
    assert covered == pytest.approx(3 * hexagon, rel=0.03)


def test_tabletop_simulator_gets_tiles_with_two_pictures(write, run, here):
    write("isle.yaml", tiles() + f"tokens: [{WOUND}, {{name: Coin}}]")
    run("export", "isle.yaml", "--to", "tts")
    folder = here / "output/isle/tts"
    bags = json.loads((folder / "isle.json").read_text())["ObjectStates"]
    held = {bag["Nickname"]: bag["ContainedObjects"] for bag in bags}
    assert {name: [one["Name"] for one in things] for name, things in held.items()} == {
        "Map": ["Custom_Tile"] * 4,
        "Wound": ["Custom_Tile"] * 3,
        "Coin": ["Custom_Token"],
    }
    assert held["Map"][2]["Description"] == "Trade two goods for one."
    tile, wound = held["Map"][0]["CustomImage"], held["Wound"][0]["CustomImage"]
    assert (tile["CustomTile"]["Type"], wound["CustomTile"]["Type"]) == (1, 0)
    for key, color in ("ImageURL", RED), ("ImageSecondaryURL", GREEN):
        with Image.open(folder / wound[key].rpartition("/")[2]) as image:
            assert image.size == (512, 256) and is_near(image.getpixel((40, 40)), color)
        with Image.open(folder / tile[key].rpartition("/")[2]) as image:
            assert image.width == image.height


@pytest.mark.parametrize("shop", ["mpc", "gamecrafter", "drivethru"])
def test_a_shop_refuses_a_shape_even_of_a_size_that_it_sells(write, run, here, shop):
    write("isle.yaml", tiles("circle").replace("50mm", "2.5in"))
    said = run("export", "isle.yaml", "--to", shop, status=1).stderr
    assert 'only rectangular cards, and those of "map" are circles' in said
    assert not (here / "output").exists()


def test_diff_names_a_back_a_size_and_a_shape(write, run):
    write("old/game.yaml", tiles() + f"tokens: [{WOUND}]")
    changed = WOUND.replace("Healed", "Cured").replace("x15", "x20")
    write("new/game.yaml", tiles("circle") + f"tokens: [{changed}]")
    said = run("diff", "old", "new", status=None).output.replace('"', "")
    assert "back.text: Healed → Cured" in said and "shape: hexagon → circle" in said
    assert "size: 30 × 15 mm → 30 × 20 mm" in said and "back.size" not in said


def test_the_rulebook_shows_them(write, run):
    write("isle/game.yaml", tiles() + f"tokens: [{WOUND}]")
    write("isle/rules.md", '# Box\n\n{{ components() }}\n\n{{ show(token("Wound"), back=true) }}\n')
    run("build", "isle", "--only", "rulebook")
    text = " ".join(" ".join(page_texts("output/isle/rulebook.pdf")).split())
    assert all(words in text for words in ("Map 4 cards", "Wound 3 tokens", "Healed"))
