"""A game's own symbols and keywords, on its cards, in its rulebook and in its exports."""

import json

import pytest
from PIL import Image

from tests.support.fonts import bar_font
from tests.support.pdfs import characters, page_texts, picture_of

GREEN, BLUE = (0, 200, 80), (0, 0, 255)
SVG = '<svg viewBox="0 0 {0} 10"><rect width="{0}" height="10" fill="{1}"/></svg>'
TEXT_ONLY = "format: 1\nfront: {t: {text: '{{ card.text }}', size: 12pt, color: blue, %s}}"


@pytest.fixture
def game(write):
    def game(card, top="", look=None):
        write("g/icons/Gold Bar.svg", SVG.format(30, "#00c850"))
        if look is not None:
            write("g/look.yaml", TEXT_ONLY % look)
            top += "\ntheme: {template: look.yaml}"
        write("g/game.yaml", f"format: 1\ntitle: G\ndecks: {{main: {{cards: [{card}]}}}}\n{top}")

    return game


def box_of(color, name="cards", page=0):
    image = picture_of(f"output/g/{name}.pdf", page, 100).convert("RGB")
    bands = [
        b.point(lambda v, c=c: 255 * (v == c)) for b, c in zip(image.split(), color, strict=True)
    ]
    return Image.merge("RGB", bands).convert("L").point(lambda v: v == 255).getbbox()


def test_in_text_it_keeps_its_colour_and_proportions(game, run):
    game('{name: A, text: "H{G}H"}', 'symbols: {gold-bar: {written: "{G}"}}', look="")
    run("build", "g")
    left, top, right, bottom = box_of(GREEN)
    assert (right - left) / (bottom - top) == pytest.approx(3, abs=0.3)
    first, second = [c for c in characters("output/g/cards.pdf") if c["text"] == "H"]
    assert first["x1"] < left * 0.72 < right * 0.72 < second["x0"]


def test_it_is_drawn_in_text_that_is_narrowed_to_fit(game, run, write, here):
    """Five letters and a square symbol fill 29.05 pt at 7 pt, before kerning widens them."""
    game('{name: A, text: "AAAAA:x:"}', "symbols: {x: a.png}", look="")
    Image.new("RGB", (40, 40), GREEN).save(here / "g/a.png")
    write("g/a.ttf", bar_font(features="feature kern { pos u0041 u0041 50; } kern;"))
    look = TEXT_ONLY % "left: 50pt, width: 29.1pt, height: 8pt" + "\nfonts: {body: a.ttf}"
    write("g/look.yaml", look)
    run("build", "g")
    assert box_of(GREEN)


@pytest.mark.parametrize(
    "symbol", ["{file: a.png, color: blue}", "{file: icons/Gold Bar.svg, color: blue}", "ink.svg"]
)
def test_it_can_take_a_colour(game, run, write, here, symbol):
    game('{name: A, text: ":x:"}', f"symbols: {{x: {symbol}}}", look="")
    write("g/ink.svg", SVG.format(10, "currentColor"))
    Image.new("RGBA", (40, 40), GREEN).save(here / "g/a.png")
    run("build", "g")
    assert box_of(BLUE) and not box_of(GREEN)


@pytest.mark.parametrize("ink", ["color", "low"])
def test_it_goes_wherever_an_icon_does(game, run, write, ink):
    top = "theme: {icon: gold_bar}\ntypes: {ore: {icon: gold-bar}}\n"
    top += "tokens: [{name: T, icon: Gold Bar}]"
    game("{name: A, type: ore}", top)
    write("g/rules.md", "# G\n\nTake :gold-bar:.")
    assert run("build", "g", "--ink", ink, "--backs", "duplex").stderr == ""
    for name, page in [("cards", 0), ("cards", 1), ("tokens", 0), ("rulebook", 0), ("rulebook", 1)]:
        assert box_of(GREEN, name, page), (name, page)
    assert "game-icons" not in " ".join(page_texts("output/g/rulebook.pdf"))


def test_exports_and_changed_cards(game, run, write, here):
    game('{name: A, text: "Pay {G}."}, {name: B}', 'symbols: {gold-bar: {written: "{G}"}}')
    run("export", "g", "--to", "tts")
    [saved] = (here / "output").rglob("g.json")
    assert '"Pay (gold bar)."' in saved.read_text()
    write("old/game.yaml", (here / "g/game.yaml").read_bytes())
    write("old/icons/gold-bar.svg", SVG.format(30, "red"))
    run("build", "g", "--changed-since", "old", "-o", "new")
    text = " ".join(t for pdf in (here / "new").rglob("cards*.pdf") for t in page_texts(pdf))
    assert "Pay" in text and "B" not in text.split()


def test_a_diff_tells_of_a_changed_reminder(game, run, write, here):
    game("{name: A}", "keywords: {Flying: Soars.}")
    write("old/game.yaml", (here / "g/game.yaml").read_text().replace("Soars", "Glides"))
    said = run("diff", "g", "--since", "old", status=None).stdout
    assert all(words in said for words in ("Flying", "Glides.", "Soars.", "gold-bar"))


def test_a_cmyk_export_has_its_inks(game, run, here):
    game('{name: A, text: ":gold-bar:"}', look="")
    run("export", "g", "--to", "drivethru")
    [pdf] = (here / "output").rglob("*.pdf")
    colors = picture_of(pdf, 1).convert("RGB").getcolors(10**6)
    assert sum(count for count, (red, green, blue) in colors if green > max(red, blue) + 50) > 300


def test_keywords_are_bold_and_reminded_once(game, run):
    card = '{name: A, text: "Flying. Flyingfish have Flying."}'
    game(card, "keywords: {Flying: Soars., Quick: }", look="reminders: true")
    run("build", "g")
    assert "Flying. (Soars.) Flyingfish have Flying." in " ".join(
        page_texts("output/g/cards.pdf")[0].split()
    )
    bold = [c["text"] for c in characters("output/g/cards.pdf") if "bold" in c["fontname"].lower()]
    assert "".join(bold) == "FlyingFlying"


@pytest.mark.parametrize(
    ("symbols", "code", "words"),
    [
        ("x: gone.svg", "missing-file", 'the symbol "x"'),
        ("x: {icon: no-such-thing}", "unknown-icon", 'the symbol "x"'),
        ("x: {icon: fire, file: a.svg}", "bad-value", "both"),
        ("fire: {written: F}, sun: {written: F}", "bad-value", "already stands"),
    ],
)
def test_a_faulty_symbol_is_reported_at_its_line(game, run, symbols, code, words):
    game("{name: A}", f"symbols: {{{symbols}}}")
    problem = json.loads(run("check", "g", "--json", status=1).stdout)["diagnostics"][0]
    assert (problem["code"], problem["line"]) == (code, 4) and words in problem["message"]


def test_importing_a_list_takes_its_symbols_along(write, run):
    write("list/cards.csv", "Name,Text\nA,Pay :gold:.")
    write("list/icons/gold.svg", '<svg viewBox="0 0 9 9"><image href="../art/coin.svg"/></svg>')
    write("list/art/coin.svg", SVG.format(10, "gold"))
    run("import", "list/cards.csv", "-o", "g")
    assert run("check", "g").stderr == ""


def test_a_damaged_file_in_the_icons_folder_leaves_the_shipped_icon_of_its_name(
    game, run, write, here
):
    game('{name: A, icon: anchor, text: "Pay :anchor:."}')
    run("build", "g", "-o", "without")
    write("g/icons/anchor.svg", "not a drawing")
    assert "warning[bad-picture]" in run("build", "g").stderr
    assert (here / "output/g/cards.pdf").read_bytes() == (here / "without/g/cards.pdf").read_bytes()
    game("{name: A, icon: anchor}", "symbols: {anchor: icons/anchor.svg}")
    assert "error[bad-picture]" in run("build", "g", status=1).stderr
