"""How a book lies on its pages."""

import random
import re
from pathlib import Path

import pdfplumber
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageStat

from cardgen.imposition.booklet import booklet_order
from tests.support.pdfs import page_texts
from tests.support.rulebooks import GAME, book_text, build_book, page_words, save_game


def long_rules(seed):
    """Chapters of every kind of block, whose words are numbered w0, w1… and headings h0, h1…"""
    chance, numbers = random.Random(seed), iter(range(10**6))

    def words(most):
        return " ".join(f"w{next(numbers)}" for _ in range(chance.randint(1, most)))

    kinds = [
        lambda: words(120),
        lambda: "\n".join(f"- {words(30)}\n  1. {words(9)}" for _ in range(3)),
        lambda: f"> {words(chance.choice([40, 400]))}",
        lambda: "| a |\n|-|\n" + "\n".join(f"| {words(chance.choice([4, 300]))} |" for _ in "abc"),
        lambda: '{{ show(["Salt"] * %d) }}' % chance.randint(1, 9),  # noqa: UP031
    ]
    parts = []
    for heading in range(12):
        parts += [f"{'#' * (1 + heading % 3)} h{heading}", words(40)]
        parts += [chance.choice(kinds)() for _ in range(2)]
    return "\n\n".join(parts), next(numbers)


@pytest.mark.parametrize(("seed", "paper"), [(1, "letter"), (2, "a3"), (3, "100x140mm")])
def test_every_word_is_printed_once_in_order_and_no_heading_is_stranded(run, seed, paper):
    rules, count = long_rules(seed)
    book = build_book(run, rules, "--paper", paper)
    texts = page_texts(book)
    assert [int(n) for n in re.findall(r"\bw(\d+)", " ".join(texts))] == list(range(count))
    after_contents = " | ".join(texts).split("h0")[-1]
    assert len(re.findall(r"\bh\d+ w\d", after_contents)) == 11
    with pypdfium2.PdfDocument(book) as document:
        for number in range(1, len(document)):
            width, height = document[number].get_size()
            text = document[number].get_textpage()
            boxes = [text.get_rect(n) for n in range(text.count_rects())]
            assert all(20 < a < c < width - 20 and 14 < b < d < height - 20 for a, b, c, d in boxes)
            lowest = min(bottom for _, bottom, _, _ in boxes if bottom > 48)
            assert lowest < height / 2 or number == len(document) - 1


def test_contents_bookmarks_and_footers_agree(run):
    book = build_book(run, long_rules(4)[0])
    texts = page_texts(book)
    with pypdfium2.PdfDocument(book) as document:
        marks = {m.get_title(): (m.level, m.get_dest().get_index()) for m in document.get_toc()}
    assert list(marks) == ["Contents", *(f"h{n}" for n in range(12) if n % 3 < 2)]
    for title, (level, page) in list(marks.items())[1:]:
        assert level == int(title[1:]) % 3
        assert f"{title} w" in texts[page]
        assert level or f"{title} {page + 1} " in texts[1]
    for number, text in enumerate(texts[1:], 2):
        assert sorted(text.split()[-3:]) == [str(number), "River", "Traders"]


def test_markdown_prints_its_words_and_no_html(run):
    rules = """
        # River Traders
        ## Rules
        <script>R&D</script> *a* **b** \\*c\\* [site](https://example.org/x) [back](#rules)

            indented
    """
    text = book_text(run, rules)
    assert "Rules <script>R&D</script> a b *c* site (https://example.org/x) back (page" in text
    assert "2) indented" in text
    assert text.count("River Traders") == 1  # The footer's.


def test_a_picture_comes_from_the_games_folder(run, here):
    save_game("")
    Image.new("RGB", (3000, 1000), "teal").save(here / "river/my map.png")
    book = build_book(run, "![The *river*](my%20map.png)")
    with pdfplumber.open(book) as document:
        (image,) = document.pages[1].images
    assert image["width"] == pytest.approx(3 * image["height"], rel=0.01)
    assert 400 < image["width"] < 540
    assert "The river" in page_texts(book)[1]


def test_a_summary_has_one_page_to_itself(run):
    steps = "\n".join(f"1. Step s{n}" for n in range(44))
    rules = f"# Before\n\nText.\n\n{{{{ summary() }}}}\n\n# Short\n\n{steps}\n\n# After\n\nEnd."
    _, before, summary, after = page_texts(build_book(run, rules, "--paper", "170x260mm"))
    assert "Text." in before
    assert re.findall(r"s(\d+)", summary) == [str(n) for n in range(44)]
    assert after.startswith("After End.")


def test_a_booklet_folds_into_reading_order(run):
    pages = "{{ page_break() }}".join(f"\n\nleaf{n}\n\n" for n in (2, 3, 4))
    rules = pages + "{{ credits() }}{{ summary() }}\n\n# Summary\n\nleaf8"
    book = build_book(run, rules, "--booklet", "--paper", "a4")
    assert b"/DuplexFlipShortEdge" in book.read_bytes()
    halves = []
    for width, height, words in page_words(book):
        assert (round(width), round(height)) == (842, 595)
        assert all(word["height"] > 9 for word in words if word["text"].startswith("leaf"))
        for on_right in (False, True):
            half = [w["text"] for w in words if (w["x0"] > width / 2) == on_right]
            halves.append(next((w for w in half if re.match("leaf|Notes", w)), "cover"))
    assert halves == ["leaf8", "cover", "leaf2", "Notes", "Notes", "leaf3", "leaf4", "Notes"]


@given(st.integers(1, 30))
def test_nested_sheets_read_in_order(sheets):
    sides = booklet_order(4 * sheets)
    pairs = list(zip(sides[::2], sides[1::2], strict=True))
    to_the_middle = [page for outside, inside in pairs for page in (outside[1], inside[0])]
    and_out = [page for outside, inside in pairs[::-1] for page in (inside[1], outside[0])]
    assert to_the_middle + and_out == list(range(4 * sheets))


def test_low_ink_drops_the_fills(run):
    def ink(*options):
        rules = "# One\n\n> Tip\n\n# Two\n\n{{ legend() }}\n\n{{ components() }}"
        with pypdfium2.PdfDocument(build_book(run, rules, *options)) as document:
            pages = [page.render(0.5).to_pil().convert("L") for page in document]
        return [255 - ImageStat.Stat(page).mean[0] for page in pages]

    assert all(low < full / 3 for low, full in zip(ink("--ink", "low"), ink(), strict=True))


def test_a_glyph_falls_back_to_an_embedded_font(run):
    book = build_book(run, "# Ωmega ★\n\nЖук ★ Łódź")
    assert "Ωmega ★ Жук ★ Łódź" in page_texts(book)[1]
    content = book.read_bytes()
    # A Type0 font is named twice.
    assert content.count(b"/BaseFont") / 2 == content.count(b"/FontFile2") > 1


def test_chinese_breaks_between_characters_in_a_users_font(run, here):
    font = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")
    if not font.exists():
        pytest.skip("needs the font WenQuanYi Micro Hei")
    save_game("")
    (here / "river/cjk.ttc").write_bytes(font.read_bytes())
    sentence = "每位玩家抽两张牌，然后打出一组牌。" * 9
    book = build_book(run, sentence, game=GAME + "theme: {fonts: {body: cjk.ttc}}\n")
    lines = [word for word in page_texts(book)[1].split() if not word.isascii()]
    assert "".join(lines) == sentence
    assert len(lines) > 2
    assert not any(line[0] in "，。" for line in lines)


def test_a_long_call_out_is_one_box(run):
    rules = "> First " + "and so on " * 80 + "last."
    pdf = build_book(run, rules, game=GAME + "rulebook: {file: rules.md, size: 140x140mm}\n")
    *_, words = page_words(pdf)[1]
    first, last = (next(w for w in words if w["text"] == text) for text in ("First", "last."))
    page = pypdfium2.PdfDocument(pdf)[1].render().to_pil().convert("RGB")
    # Down the box's margin, between its bar and its words.
    rows = range(int(first["top"]), int(last["bottom"]))
    (ground,) = {page.getpixel((int(first["x0"]) - 3, y)) for y in rows}
    assert len(rows) > 110
    assert ground != (255, 255, 255)
