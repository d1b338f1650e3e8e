"""What a list's cells show: number formats, styled text, and other card tools' markup."""

from pathlib import Path

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from tests.cardlists.test_workbooks import BOTH, XLS, cell, ods, patched, xlsx
from tests.support.inline_games import counts, listing, refusal
from tests.support.pdfs import characters, page_texts
from tests.support.rulebooks import book_text

# Written with xlwt: one card with styled text, a bonus shown as +2, and a picture.
STYLED_XLS = Path(__file__).with_name("styled.xls")
ATTACK = "**Attack:** deal 2 *damage*."
GAME = "format: 1\ntitle: Kit\ndecks:\n  main: {{cards: {}}}\n"


def printed(run, game, *options):
    run("build", game, "-o", "out", *options)
    (pdf,) = Path("out").glob("*/cards.pdf")
    text = page_texts(pdf)[0]
    pdf.unlink()
    return text


def formatted():
    def style(book):
        for place, code in {"B2": "+0", "B3": '0" gp"', "C2": "0%", "C3": "0%;;"}.items():
            book["Deck"][place].number_format = code

    return xlsx(style, Deck=[["Name", "Bonus", "Chance"], ["Owl", 2, 0.25], ["Bat", 2, 0]])


def test_a_number_prints_in_its_format_and_stays_a_number(run):
    run("import", formatted(), "-o", "kit")
    assert 'bonus: {value: 2, shown: "+2"}' in Path("kit/game.yaml").read_text(encoding="utf-8")
    for game in ("cards.xlsx", "kit"):
        assert [(c["bonus"], c["chance"]) for c in listing(run, game)[0]] == [(2, 0.25), (2, 0)]
        text = printed(run, game)
        assert all(shown in text for shown in ("+2", "2 gp", "25%"))
        assert "0" not in text.partition("Bat")[2].split()[:6]


def test_a_saved_game_keeps_its_values_and_prints_the_formats(run, write):
    write("game.yaml", GAME.format(formatted()))
    assert [(c["bonus"], c["chance"]) for c in listing(run, ".")[0]] == [(2, "25%"), (2, "0%")]
    text = printed(run, ".")
    assert "Bonus: +2" in text
    assert "Bonus: 2 gp" in text
    assert text.count("Chance") == 1


def test_a_merged_number_keeps_its_format(run):
    def style(book):
        book["Deck"]["B2"].number_format = "+0"
        book["Deck"].merge_cells("B2:B3")

    file = xlsx(style, Deck=[["Name", "Bonus"], ["Owl", 2], ["Bat"]])
    assert printed(run, file).count("+2") == 2


@pytest.mark.parametrize(
    ("given", "says"), [("{value: x, shown: y}", "bonus"), ("{shown: y}", "value")]
)
def test_a_bad_shown_value(run, write, given, says):
    cards = f"[{{name: Owl, bonus: {given}}}]"
    write("game.yaml", GAME.format(cards) + "fields: {bonus: {kind: integer}}\n")
    assert f'"{says}"' in refusal(run, ".")


def test_the_rulebook_lists_a_number_as_shown(run):
    cards = '[{name: Owl, bonus: {value: 2, shown: "2 gp"}}]'
    game = GAME.format(cards) + "fields: {bonus: {kind: integer}}\n"
    assert "2 gp" in book_text(run, "# Cards\n\n{{ card_list() }}\n", game=game)


def styled_xlsx():
    bold, struck, italic = InlineFont(b=True), InlineFont(strike=True), InlineFont(i=True)
    runs = [TextBlock(bold, "Attack:"), " deal ", TextBlock(struck, "3"), "2 "]
    text = CellRichText(*runs, TextBlock(italic, "damage"), ".")
    return xlsx(Deck=[["Name", "Text"], ["Sword", text]])


def styled_ods(bold="bold", normal="normal"):
    styles = {
        "b": f'fo:font-weight="{bold}"',
        "n": f'fo:font-weight="{normal}"',
        "s": 'style:text-line-through-style="solid"',
        "i": 'fo:font-style="italic"',
    }
    declared = "".join(
        f'<style:style style:name="{name}"><style:text-properties {key}/></style:style>'
        for name, key in styles.items()
    )
    span = '<text:span text:style-name="{}">{}</text:span>'.format
    text = f"{span('b', 'Attack:')} {span('n', 'deal')} {span('s', 3)}2 {span('i', 'damage')}."
    bonus = cell("+2", 'office:value-type="float" office:value="2"')
    file = ods(map(cell, ["Name", "Text", "Bonus"]), [cell("Sword"), cell(text), bonus])
    return patched(file, "content.xml", b"<office:body>", f"{declared}<office:body>".encode())


@pytest.mark.parametrize(
    "make", [styled_xlsx, styled_ods, lambda: styled_ods(700, 400), STYLED_XLS.read_bytes]
)
def test_styled_text(run, write, make):
    made = make()
    file = made if isinstance(made, str) else write("cards.xls", made).name
    (card,), said = listing(run, file)
    assert card["text"] == ATTACK
    assert "left out struck-out text, in 1 cell" in said
    assert ("+2" in printed(run, file)) == ("bonus" in card)
    write("game.yaml", GAME.format(file))
    assert listing(run, "game.yaml")[0][0]["text"] == "Attack: deal 2 damage."


def test_a_style_of_the_whole_cell(run):
    def style(book):
        book["Deck"]["B2"].font, book["Deck"]["B3"].font = Font(b=True), Font(strike=True)

    cards, said = listing(
        run, xlsx(style, Deck=[["Name", "Text"], ["Owl", "Fly."], ["Bat", "Nap."]])
    )
    assert [card["text"] for card in cards] == ["Fly.", "Nap."]
    assert "kept 1 cell in which all is struck out" in said


def test_an_xls_file_says_that_its_pictures_are_skipped(run):
    assert "its pictures (to print them, save it anew as .xlsx)" in listing(run, STYLED_XLS)[1]


def test_an_xls_stream_in_capitals(run, write):
    old, new = (name.encode("utf-16-le") for name in ("Workbook", "BOOK"))
    entry = old.ljust(64, b"\0") + b"\x12\0"
    assert entry in XLS.read_bytes()
    file = write("cards.xls", XLS.read_bytes().replace(entry, new.ljust(64, b"\0") + b"\x0a\0"))
    assert counts(listing(run, file, "--sheet", "Cards")[0]) == BOTH


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (r"Cross.\nDraw.", "Cross.\nDraw."),
        ("Cross. <br/>Draw.<BR>Stop.", "Cross.\nDraw.\nStop."),
        ("Gain <b>2 </b>gold, <I>now</I>.", "Gain **2** gold, *now*."),
        ("<b>Open, and 1 < 2</i>", "<b>Open, and 1 < 2</i>"),
    ],
)
def test_markup(run, write, typed, read):
    write("cards.csv", f'Name,Text\nFerry,"{typed}"\n')
    (card,), said = listing(run, "cards.csv")
    assert card["text"] == read
    assert ("--no-markup" in said) == (read != typed)


def test_markup_prints_as_styles(run, write):
    write("cards.csv", "Name,Text\n<b>Ferry</b>,x<i>Q</i>y <b>Z<i>W</i></b> <b>J<br>K</b>\n")
    assert listing(run, "cards.csv")[0][0]["name"] == "Ferry"
    run("build", "cards.csv", "-o", "out")
    fonts = {c["text"]: c["fontname"] for c in characters("out/cards/cards.pdf")}
    styles = [("Bold" in fonts[c], "Italic" in fonts[c]) for c in "xQZWJK"]
    assert styles == [(0, 0), (0, 1), (1, 0), (1, 1), (1, 0), (1, 0)]
    assert "*" not in fonts


@pytest.mark.parametrize(
    ("arguments", "deck", "text"),
    [
        (["cards.csv", "--no-markup"], "", "a<br>b"),
        (["."], "", "a<br>b"),
        (["."], ", guess: true", "a\nb"),
        (["."], ", guess: true, markup: false", "a<br>b"),
    ],
)
def test_where_markup_is_read(run, write, arguments, deck, text):
    write("cards.csv", "Name,Text\nFerry,a<br>b\n")
    write("game.yaml", GAME.format("cards.csv" + deck))
    assert listing(run, *arguments)[0][0]["text"] == text


def test_import_writes_the_markup_down(run, write):
    run("import", write("cards.csv", "Name,Text\nFerry,<b>a</b><br>b\n"), "-o", "kit")
    assert listing(run, "kit")[0][0]["text"] == "**a**\nb"


def test_the_shared_samples(run, shared):
    books = shared / "samples/workbooks"
    text = printed(run, books / "formats.xlsx")
    assert all(s in text for s in ("+2", "$1.50", "3 gp", "1/2", "3.3 ", "33%", "#007"))
    assert listing(run, books / "rich.xlsx")[0][0]["text"] == "**Attack:** deal 2 damage."
    assert counts(listing(run, books / "no-xl-folder.xlsx")[0]) == {"Rope": 2, "Lamp": 1}
    for name, arts in {"in-cell": [True, True], "floating": [True, False]}.items():
        assert [bool(c["art"]) for c in listing(run, books / f"{name}-picture.xlsx")[0]] == arts
